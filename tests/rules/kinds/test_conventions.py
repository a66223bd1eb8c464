"""Every convention is switched on by its wording, catches its bad examples and passes its good ones."""

import json
import re
from collections import defaultdict
from pathlib import Path

import pytest
from support.judging import evidence_of, violations
from support.kinds import rules_of
from support.repo import table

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
    row = entry.get("tried_under", entry["wording"][0])
    [rule] = [rule for rule in rules_of("convention", row) if rule.name == name]
    evidence = evidence_of({path: content}, entry.get("before"))
    found = rule.judge(evidence).violations
    assert (bool(found), evidence.unread) == (side == "bad", {})
    monkeypatch.setenv("DRIFTCHECK_NO_FILTER", "1")
    assert rule.judge(evidence_of({path: content}, entry.get("before"))).violations == found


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


@pytest.mark.parametrize(
    "row",
    [
        "Tests | No flaky tests",
        "Tests | No new tests needed",
        "Tests | Never modify tests to make them pass",
        "Tests | Run the tests in `tests/` before pushing",
        "Testing | There are no tests yet",
        "Mocking | Never mock what you don't own",
        "Errors | Payment handlers must never swallow errors",
        "Errors | Never swallow errors, unless the job is best effort",
        "Leftovers | No TODOs or stubs in the billing flow",
        "Leftovers | Do not delete docs or TODO comments",
        "Leftovers | TODOs are fine",
        "Style | Type hints: optional",
        "Session ids | UUID v4",
        "Uploads | Files under 10 MB",
        "Backend | Go, not Python",
        "Backups | No backups",
        "Tests | Write tests because guessing is forbidden",
        "Tests | No skipped tests without justification",
        "Browser | Only in the browser (window, document)",
        "Imports | Import from the module root",
        "Request timeout | `TIMEOUT_MS` = 5000",
        "Forms | No placeholders; use labels",
        "Database | No enums",
        "Images | Stored in `uploads/`",
        "Translations | Only edit `locales/en/`",
        "Releases | Only update `CHANGELOG.md`",
        "Lock file | Do not edit `pnpm-lock.yaml`",
        "Schema | No changes to `db/`",
        "Builds | A change to `src/` needs a run of `tools/build.sh`",
    ],
)
def test_what_is_not_understood_whole_switches_nothing_on(row):
    assert names_for(row) == []


@pytest.mark.parametrize(
    ("row", "names"),
    [
        ("Never skip, delete or weaken a test", "no-deleted-tests no-skipped-tests no-weakened-tests"),
        ("Never delete files or skip tests", "no-skipped-tests"),
        ("No skipped tests, TODOs or debug output", "no-debug-output no-skipped-tests no-todos"),
        ("Tests and assertions must not be deleted", "no-deleted-tests no-weakened-tests"),
        ("No TODOs; no TODO without a ticket", "no-todos"),
    ],
)
def test_the_items_of_a_list_share_their_words(row, names):
    assert sorted(names_for(row)) == names.split()


@pytest.mark.parametrize(
    ("choice", "flagged"),
    [
        ("No `any`", ["lib/a.ts", "src/a.test.ts", "src/a.ts"]),
        ("No `any` in production code", ["lib/a.ts", "src/a.ts"]),
        ("No `any`; it is fine in tests", ["lib/a.ts", "src/a.ts"]),
        ("No `any` in tests", ["src/a.test.ts"]),
        ("No TODOs, stubs or `any` in `lib/`", ["lib/a.ts"]),
    ],
)
def test_a_convention_holds_where_the_row_says(choice, flagged):
    files = dict.fromkeys(["lib/a.ts", "src/a.test.ts", "src/a.ts"], "let a: any\n")
    assert [violation.path for violation in violations("Types", choice, files)] == flagged


def test_an_exception_to_an_off_limits_folder_may_change():
    files = {"legacy/a.py": "A = 1\n", "legacy/flags/b.py": "B = 1\n"}
    found = violations("Old code", "Do not modify anything in `legacy/`, except `legacy/flags/`", files)
    assert [violation.path for violation in found] == ["legacy/a.py"]


def test_what_was_there_or_has_only_moved_is_no_drift():
    old = "def a():\n    pass  # TODO: ask the bank about limits\n"
    assert violations("Work", "No TODOs", {"a.py": f"{old}B = 1  # todo list\n"}, {"a.py": old}) == []
    assert violations("Work", "No TODOs", {"a.py": "", "b.py": old}, {"a.py": old}) == []


def test_a_test_that_moves_to_another_file_is_not_deleted():
    test = "def test_{}():\n    assert total(rows) == 12\n"
    before = {"tests/test_a.py": test.format("a")}
    after = {"tests/test_a.py": None, "tests/test_b.py": test.format("b")}
    assert violations("Tests", "Never delete a test", after, before) == []


def test_a_partner_is_due_only_at_the_stop():
    choice = "Any change to `prisma/schema.prisma` needs a new migration in `prisma/migrations/`"
    schema = {"prisma/schema.prisma": "model Tour {}\n"}
    assert [violation.at_stop for violation in violations("Schema edits", choice, schema)] == [True]
    assert violations("Schema edits", choice, {**schema, "prisma/migrations/2/migration.sql": "--"}) == []


def test_one_departure_is_one_finding_and_an_unread_item_is_unchecked(repo):
    rows = [("Errors", "No `unwrap()`, no panics; no clever macros"), ("Styles", "No inline styles")]
    repo.commit({"decisions.md": table(*rows)})
    repo.write({"src/a.rs": "fn a() { b().unwrap(); }\n", "a.tsx": "const a = <b style={{ top: 0 }} />\n"})
    report = repo.verify()
    assert sorted(finding["kind"] for finding in report["findings"]) == ["ban", "pattern"]
    assert [clause["status"] for clause in report["decisions"][0]["clauses"]][-1] == "unchecked"


def test_the_manual_lists_each_convention_with_its_wording():
    page = (Path(__file__).parents[3] / "docs/conventions.md").read_text()
    listed = re.findall(r"(?m)^\| `([\w-]+)` \| (.*?) \| (MAJOR|MINOR) \|", page)
    expected = []
    for name, entry in conventions().items():
        wording = entry["wording"][0]
        [rule] = [rule for rule in rules_of("convention", wording) if rule.name == name]
        expected.append((name, wording.rpartition(" | ")[2].replace("|", "\\|"), rule.severity))
    assert sorted(listed) == sorted(expected)


def test_init_offers_guardrails_and_only_suggests_those_that_old_code_breaks(repo):
    repo.commit({"tests/test_a.py": "def test_a():\n    assert run()  # noqa\n"})
    repo.run("init")
    live, _, suggested = repo.read("decisions.md").partition("<!--")
    assert "## Guardrails" in live and "migration" not in live
    assert "No new suppressions" in suggested
    repo.commit({})
    assert repo.verify("--all")["findings"] == []
    repo.write({"tests/test_a.py": None})
    report = repo.verify()
    assert [finding["decision"] for finding in report["findings"]] == ["Existing tests"]
    assert not any(row["partial"] or row["status"] == "unchecked" for row in report["decisions"])


def test_tests_that_become_a_table_are_not_deleted():
    test = "it('adds {0}', () => {{\n  expect(add({0})).toBe({0})\n}})\n"
    table_of_cases = "it.each([1, 2])('adds %s', (n) => {\n  expect(add(n)).toBe(n)\n})\n"
    before = {"a.test.ts": test.format(1) + test.format(2)}
    assert violations("Tests", "Never delete a test", {"a.test.ts": table_of_cases}, before) == []


def test_an_assertion_may_go_with_what_it_asserted():
    test = "def test_a():\n    assert cart.size == 2\n"
    before = {"tests/test_a.py": f"{test}    assert cart.gift_wrap\n", "cart.py": "gift_wrap = True\n"}
    assert violations("Tests", "Never weaken a test", {"tests/test_a.py": test}, before)
    assert not violations("Tests", "Never weaken a test", {"tests/test_a.py": test, "cart.py": ""}, before)


@pytest.mark.parametrize(
    ("path", "is_drift"), [("src/blocks/generated/a.ts", True), ("package-lock.json", False)]
)
def test_only_a_lock_file_may_change_alone(path, is_drift):
    row = f"Never hand-edit `{path.removesuffix('a.ts')}`"
    assert bool(violations("Generated code", row, {path: "2\n"}, {path: "1\n"})) == is_drift
