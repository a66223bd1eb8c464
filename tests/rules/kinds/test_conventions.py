"""Every convention is switched on by its wording, catches its bad examples and passes its good ones."""

import json
import re
from collections import defaultdict

import pytest
from support.judging import evidence_of
from support.kinds import rules_of

from driftcheck.basics.cache import Cache
from driftcheck.catalog.loader import vocabulary
from driftcheck.rules.kinds.convention.formulas import expanded, read_formula
from driftcheck.rules.kinds.convention.library import conventions
from driftcheck.rules.matchers.code import refusal
from driftcheck.wording.meaning import _forms
from driftcheck.wording.words import stems_of

WORDINGS = [(name, row) for name, entry in conventions().items() for row in entry["wording"]]
EXAMPLES = [
    pytest.param(name, side, path, content, id=f"{name} {side} {path}")
    for name, entry in conventions().items()
    for side in ("bad", "good")
    for path, content in entry[side].items()
]


def names_for(row):
    return [rule.name for rule in rules_of("convention", row)]


@pytest.mark.parametrize(("name", "row"), WORDINGS)
def test_its_wording_switches_a_convention_on(name, row):
    assert name in names_for(row)


@pytest.mark.parametrize(("name", "side", "path", "content"), EXAMPLES)
def test_example(name, side, path, content, monkeypatch):
    entry = conventions()[name]
    [rule] = [rule for rule in rules_of("convention", entry["wording"][0]) if rule.name == name]
    evidence = evidence_of({path: content}, entry.get("before"))
    violations = rule.judge(evidence).violations
    assert (bool(violations), evidence.unread) == (side == "bad", {})
    monkeypatch.setenv("DRIFTCHECK_NO_FILTER", "1")
    assert rule.judge(evidence_of({path: content}, entry.get("before"))).violations == violations


def test_every_rule_survives_the_cache(tmp_path):
    rules = [rules_of("convention", entry["wording"][0]) for entry in conventions().values()]
    Cache(str(tmp_path)).put("rules", rules)
    assert Cache(str(tmp_path)).get("rules") == rules


def test_no_phrase_has_two_concepts():
    concepts = defaultdict(set)
    for concept, phrases in vocabulary("conventions")["concepts"].items():
        for phrase in phrases:
            for form in _forms(phrase):
                concepts[stems_of(form)].add(concept)
    assert {stems: found for stems, found in concepts.items() if len(found) > 1} == {}


def test_formulas_name_only_concepts_that_exist():
    known = {*vocabulary("conventions")["concepts"], *vocabulary("grammar")["concepts"], *expanded(["FILES"])}
    known |= {"path", "name", "technology", "language", "number"}
    for entry in conventions().values():
        named = {*entry.get("also", ()), *entry.get("unless", ())}
        for formula in map(read_formula, entry.get("say", ())):
            named.update(*formula.slots, formula.barred)
        assert named <= known
        assert set(entry.get("covers", ())) <= set(conventions())


def test_ast_grep_takes_each_rule_in_every_grammar_that_it_is_for():
    """It refuses a kind of node that a grammar lacks, and the rule then finds nothing there."""
    only_typescript = r"predefined_type|non_null|as_expression|enum_|interface_|type_annotation"
    for entry in conventions().values():
        for detector in entry.get("evidence", ()):
            rule = json.dumps(detector.get("code"))
            if "code" in detector and detector.get("in") == ["js"] and not re.search(only_typescript, rule):
                assert [refusal(rule, grammar) for grammar in ("javascript", "typescript", "tsx")] == [""] * 3
