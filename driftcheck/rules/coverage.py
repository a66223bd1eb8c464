"""Cuts a row into clauses by which rules check its words, so that no tick claims too much."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from driftcheck.basics.secrets import mask_secrets
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.names import stems
from driftcheck.rules.model import RowClause, Rule
from driftcheck.wording.cues import words
from driftcheck.wording.model import Reading, Span, Statement, overlap
from driftcheck.wording.roles import roles_of
from driftcheck.wording.units import Unit, read_units
from driftcheck.wording.words import stems_of

_PAUSES = ("comma", "stop", "end", "open", "close", "pause", "colon", "plus")
_SHORT_SUBJECT = 6  # words; a longer one is a statement itself
_EXPLAINING = ("mention", "example")


class _Word(NamedTuple):
    """A word that says something, with the positions of the rules that answer for it."""

    span: Span
    rules: tuple[int, ...]
    is_version: bool = False


def clauses_of(reading: Reading, rules: Sequence[Rule], catalog: Catalog) -> tuple[RowClause, ...]:
    """Every word of the choice is in one clause. Each rejected alternative is a clause too."""
    text = reading.wording
    units = read_units(text, catalog)
    clauses = list(_cut(text, units, _telling_words(reading, units, rules, catalog)))
    if not clauses:
        clauses = [RowClause(_trimmed(text), _answering((0, len(text)), rules))]
    alternatives = [statement for statement in reading.statements if statement.is_alternative]
    for statement, alternative in zip(alternatives, reading.decision.rejected, strict=True):
        clauses.append(RowClause(f"not {_trimmed(alternative.option)}", _answering(statement.span, rules)))
    clauses = _with_written_rules(clauses, rules)
    if reading.decision.private:
        return tuple(clause._replace(text="") for clause in clauses)
    if "@" in text and mask_secrets(text) != text:
        # Cut up, a URL with a password could no longer be masked.
        return tuple(clause._replace(text=_trimmed(mask_secrets(text))) for clause in clauses)
    return tuple(clauses)


def _answering(span: Span, rules: Sequence[Rule]) -> tuple[int, ...]:
    """The positions of the rules that check these words."""
    return tuple(position for position, rule in enumerate(rules) if overlap(span, *rule.spans or ()))


def _with_written_rules(clauses: list[RowClause], rules: Sequence[Rule]) -> list[RowClause]:
    """Written rules check the clauses that no derived rule does or, if there are none, every clause."""
    written = tuple(position for position, rule in enumerate(rules) if rule.spans is None)
    is_all_checked = all(clause.rules for clause in clauses)
    completed = []
    for clause in clauses:
        if is_all_checked or not clause.rules:
            clause = clause._replace(rules=clause.rules + written)
        completed.append(clause)
    return completed


def _telling_words(
    reading: Reading, units: list[Unit], rules: Sequence[Rule], catalog: Catalog
) -> list[_Word]:
    """The words that a rule reads, and those that ask for something and that no rule reads."""
    idle = [*_unbinding(reading, units), *_applied_qualifiers(reading)]
    implied = _implied_words(reading, catalog)
    found = []
    small = []  # fillers, which count where a rule reads nothing else: "No new dependencies"
    for unit in units:
        if unit.kind == "mark" or unit.cue.joiners:
            continue
        name = (unit.start, unit.end)
        if unit.version:
            name = (unit.start, reading.wording.index(unit.text, unit.start) + len(unit.text))
        answering = _answering(name, rules)
        if not unit.says_something:
            small.append(_Word(name, answering))
        elif answering:
            found.append(_Word(name, answering))
            if unit.version:
                version = (unit.end - 1, unit.end)
                found.append(_Word(version, _answering(version, rules), is_version=True))
        elif not overlap(name, *idle) and not _is_implied(unit, implied):
            found.append(_Word((unit.start, unit.end), ()))
    placed = {position for word in found for position in word.rules}
    return sorted(found + [word for word in small if not placed.issuperset(word.rules)])


def _is_implied(unit: Unit, implied: set[str]) -> bool:
    return unit.kind != "code" and not unit.spellings and implied.issuperset(stems_of(unit.text))


def _unbinding(reading: Reading, units: list[Unit]) -> Iterator[Span]:
    """What asks for nothing: the past, a permission, a reason, an example and struck words."""
    struck = [unit for unit in units if unit.kind == "strike"]
    for opening, closing in zip(struck[::2], struck[1::2], strict=False):
        yield opening.start, closing.end
    explaining = {unit.start for unit in units if unit.cue.leading in _EXPLAINING}
    for statement in reading.statements:
        if statement.force == "past":
            yield statement.span
        if statement.force == "conditional":
            continue
        is_explaining = False
        for clause in statement.clauses:
            is_explaining = clause.start in explaining or (is_explaining and clause.stance == "mentioned")
            if clause.start >= 0 and (is_explaining or clause.stance == "allowed"):
                yield clause.span


def _applied_qualifiers(reading: Reading) -> Iterator[Span]:
    """The words for a hedge, and for a place that a path can show."""
    conditional = [statement.span for statement in reading.statements if statement.force == "conditional"]
    for position, character in enumerate(reading.wording):
        is_taken_out = not character.isspace() and not reading.text[position : position + 1].strip()
        if is_taken_out and not overlap((position, position + 1), *conditional):
            yield position, position + 1
    for statement in reading.statements:
        yield from _clause_scopes(statement)


def _clause_scopes(statement: Statement) -> Iterator[Span]:
    for clause in statement.clauses:
        scope = clause.scope
        # "Zod schemas in `schema.ts`" says where they are kept, and no rule holds them to that.
        names_a_file = any("." in name.rpartition("/")[2].lstrip(".") for name in scope.paths.patterns)
        is_applied = (scope.area or not scope.vague) and not names_a_file
        if scope.text and is_applied and clause.start >= 0 and scope.text in clause.text:
            start = clause.start + clause.text.rindex(scope.text)
            yield start, start + len(scope.text)


def _implied_words(reading: Reading, catalog: Catalog) -> set[str]:
    """The stems that add nothing to a name: those of the subject, and of the roles of what is named."""
    phrases = [*words("plain_company"), *words("scopes", "everywhere"), *words("everyone")]
    phrases += vocabulary("grammar")["concepts"]["filler"]
    if len(reading.subject_words) <= _SHORT_SUBJECT:
        phrases.append(reading.subject)
    roles = list(reading.categories)
    for mention in reading.mentions:
        roles += roles_of(mention.technologies, catalog)
    for role in dict.fromkeys(roles):
        category = catalog.categories[role]
        phrases += [category.label, *category.subjects]
    return {stem for phrase in phrases for stem in stems(phrase)} - words("demands")


def _cut(text: str, units: list[Unit], telling: list[_Word]) -> Iterator[RowClause]:
    """A new clause begins where other rules take over, and with each sentence."""
    if not telling:
        return
    start = 0
    label = ""
    rules = telling[0].rules
    for previous, word in pairwise(telling):
        between = [unit for unit in units if previous.span[1] <= unit.start and unit.end <= word.span[0]]
        if word.is_version and word.rules:
            rules = tuple(dict.fromkeys(rules + word.rules))
            continue
        ends_sentence = any(unit.cue.joiners in ("stop", "end") for unit in between)
        if word.rules == previous.rules and not ends_sentence and not previous.is_version:
            continue
        if word.is_version:
            end, next_label = previous.span[1], "version "
        else:
            end, next_label = _cut_point(between, word), ""
        yield RowClause(label + _trimmed(text[start:end]), rules)
        start, rules, label = end, word.rules, next_label
    yield RowClause(label + _trimmed(text[start:]), rules)


def _cut_point(between: list[Unit], following: _Word) -> int:
    """At the last pause, or else before the cue that leads to the next word."""
    pauses = [unit for unit in between if unit.cue.joiners in _PAUSES]
    if pauses and pauses[-1].cue.joiners == "open":
        return pauses[-1].start
    if pauses:
        return pauses[-1].end
    for unit in between:
        if unit.kind == "cue":
            return unit.start
    return following.span[0]


def _trimmed(text: str) -> str:
    """Without markup, the marks that joined it to its neighbours, or half a pair of brackets."""
    text = text.replace("`", "").replace("~~", "")
    text = re.sub(r"^(?:[\s,;:—–]|/ )+|(?:[\s,;:—–.]| [-+]+)+$", "", text)
    if text.startswith("(") and text.find(")") in (-1, len(text) - 1):
        text = text[1:]
    if text.count(")") > text.count("("):
        text = "".join(text.rsplit(")", 1))
    if text.count("(") > text.count(")"):
        text += ")"
    return text.strip()
