"""Reads which implementation language a row chooses, and for how much of the project."""

import re
from collections.abc import Iterator
from functools import cache

from driftcheck.catalog.ecosystems import implementation_languages
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.names import stems
from driftcheck.rules.kinds.pattern.language import LanguageRule
from driftcheck.rules.model import Context
from driftcheck.wording.model import Clause, Reading, Scope


def language_rules(reading: Reading, context: Context) -> Iterator[LanguageRule]:
    part = _part_of(reading)
    named = list(_languages_named(reading)) if part is not None else []
    chosen = [(name, clause) for name, clause in named if clause.stance == "chosen" and not clause.aside]
    if part is None or not chosen:
        return
    names = tuple(dict.fromkeys(name for name, _ in chosen))
    rejected = [name for name, clause in named if clause.stance == "rejected" and not clause.scope.text]
    scope = reading.scope if reading.scope.paths else Scope(area=reading.scope.area if part == "kin" else "")
    if len(chosen) == 1 and chosen[0][1].scope.paths:
        scope = chosen[0][1].scope
    elif len(chosen) == 1 and chosen[0][1].scope.vague and not part:
        part = _part_named(stems(chosen[0][1].scope.text))
    allowed = [name for peer in context.peers for name in _allowed_by(peer, names, context)]
    rejected = [name for name in dict.fromkeys(rejected) if name not in names]
    rule = LanguageRule(names, tuple(rejected), tuple(sorted({*allowed} - {*names, *rejected})), part, scope)
    if part != "kin" or rule.rejected or ("JavaScript" in rule.kin()):
        yield rule


def _part_of(reading: Reading) -> str | None:
    """How much of the project the row's language is for, or None if it decides no language."""
    known = vocabulary("languages")
    if not reading.subject:
        rest = {*stems(reading.text)} - {word for each in _spellings() for word in stems(each)}
        rest = {word for word in rest if not word.isdigit()} - {*known["filler"]}
        if rest <= {*known["whole"]}:
            return "" if rest & {*known["everything"]} else "kin"
        return None
    subject = stems(reading.subject)
    if not {*subject}.isdisjoint(known["other_languages"]):
        return None
    if not {*subject}.isdisjoint(stems(" ".join(known["subjects"]))):
        return _part_named(subject)
    if {*subject} <= {*known["backend"], *known["hints"], *known["filler"], *known["whole"]}:
        return "backend" if {*subject} & {*known["backend"]} else "kin"
    return None


def _part_named(said: tuple[str, ...]) -> str:
    known = vocabulary("languages")
    rest = {*said} - {*stems(" ".join(known["subjects"])), *known["filler"], *known["whole"], "runtime"}
    return "backend" if rest and rest <= {*known["backend"]} else "kin" if rest else ""


@cache
def _spellings() -> dict[str, str]:
    return {each: name for name, entry in implementation_languages().items() for each in (name, *entry.aka)}


def _languages_named(reading: Reading) -> Iterator[tuple[str, Clause]]:
    # Short names are words too, so their case counts.
    names = "|".join(re.escape(each) if len(each) < 4 else f"(?i:{re.escape(each)})" for each in _spellings())
    folded = {each.lower(): name for each, name in _spellings().items()}
    for clause in reading.clauses:
        for found in re.finditer(
            rf"(?<![\w./-])({names})(?![A-Za-z+#_]|[.-][A-Za-z](?!nly)| with\b(?<=Go with))", clause.text
        ):
            yield folded[found[1].lower()], clause


def _allowed_by(peer: Reading, chosen: tuple[str, ...], context: Context) -> Iterator[str]:
    """The languages that a row names, and those that its frameworks are written in."""
    known = implementation_languages()
    yield from (name for name, clause in _languages_named(peer) if clause.stance in ("chosen", "allowed"))
    own = {known[name].ecosystem for name in chosen}
    for mention in peer.mentions:
        for technology in map(context.catalog.technology, mention.technologies):
            if mention.stance in ("chosen", "allowed") and own.isdisjoint(technology.ecosystems):
                tooling = context.catalog.categories[technology.category].tooling
                if len(technology.ecosystems) == 1 and not tooling:
                    yield from (name for name in known if known[name].ecosystem in technology.ecosystems)
