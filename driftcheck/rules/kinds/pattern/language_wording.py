"""Reads which implementation language a row chooses, and for how much of the project."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from driftcheck.catalog.ecosystems import implementation_languages
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.names import stems
from driftcheck.rules.allowed import taken_mentions
from driftcheck.rules.kinds.pattern.language import LanguageRule
from driftcheck.rules.model import Context
from driftcheck.rules.peers import Peers, once_for_peers
from driftcheck.wording.model import TAKEN, Clause, Reading, Scope, Span

_SHORT_NAME = 3


class _Named(NamedTuple):
    language: str
    clause: Clause
    span: Span


def language_rules(reading: Reading, context: Context) -> Iterator[tuple[LanguageRule, list[Span]]]:
    """The row's rule, if it has one, with the words that it checks."""
    part = _part_of(reading)
    if part is None:
        return
    named = list(_languages_named(reading))
    chosen = [one for one in named if one.clause.stance == "chosen" and not one.clause.aside]
    if not chosen:
        return
    names = tuple(dict.fromkeys(one.language for one in chosen))
    rejected = []
    for one in named:
        if one.clause.stance == "rejected" and not one.clause.scope.text and one.language not in names:
            rejected.append(one)
    scope = _scope_of(reading, chosen, part)
    own_scope = chosen[0].clause.scope
    if len(chosen) == 1 and own_scope.vague and not part:
        part = _part_named(stems(own_scope.text))
    # An option that lost as the main language may still be right for a part, as any other language may.
    refused = tuple(dict.fromkeys(one.language for one in rejected if one.clause.start >= 0))
    allowed = _allowed_by_any(context.peers, names, context.catalog)
    rule = LanguageRule(names, refused, tuple(sorted(allowed - {*names, *refused})), part, scope)
    if part != "kin" or rule.rejected or "JavaScript" in rule.kin():
        yield rule, [one.span for one in (*chosen, *rejected)]


def _scope_of(reading: Reading, chosen: list[_Named], part: str) -> Scope:
    if len(chosen) == 1 and chosen[0].clause.scope.paths:
        return chosen[0].clause.scope
    if reading.scope.paths:
        return reading.scope
    if part == "kin":
        return reading.scope._replace(text="", tests=False, ecosystems=())
    return Scope()


def _known(*lists: str) -> set[str]:
    """The stems of these lists of languages.yaml."""
    phrases = [phrase for name in lists for phrase in vocabulary("languages")[name]]
    return {*phrases, *stems(" ".join(phrases))}


def _part_of(reading: Reading) -> str | None:
    """How much of the project the row's language is for, or None if it decides no language."""
    if not reading.subject:
        rest = set(stems(reading.text)) - set(stems(" ".join(_spellings()))) - _known("filler")
        if not _known("whole").issuperset(word for word in rest if not word.isdigit()):
            return None
        if rest & _known("everything"):
            return ""
        return "kin"
    subject = stems(reading.subject)
    if not _known("other_languages").isdisjoint(subject):
        return None
    if not _known("subjects").isdisjoint(subject):
        return _part_named(subject)
    if not _known("backend", "hints", "filler", "whole").issuperset(subject):
        return None
    if _known("backend").isdisjoint(subject):
        return "kin"
    return "backend"


def _part_named(said: tuple[str, ...]) -> str:
    rest = set(said) - _known("subjects", "beside_subjects", "filler", "whole")
    if not rest:
        return ""
    if rest <= _known("backend"):
        return "backend"
    return "kin"


@cache
def _spellings() -> dict[str, str]:
    """Each language's name, by each way to write it."""
    spellings: dict[str, str] = {}
    for name, entry in implementation_languages().items():
        spellings |= dict.fromkeys((name, *entry.aka), name)
    return spellings


@cache
def _name_pattern() -> str:
    names = []
    for spelling in _spellings():
        # Short names are words too, so their case counts.
        if len(spelling) <= _SHORT_NAME:
            names.append(re.escape(spelling))
        else:
            names.append(f"(?i:{re.escape(spelling)})")
    verbs = "|".join(vocabulary("languages")["verbs"])
    # No more of a longer name may follow, as in "Java.io" or "Rust-like". "Rust-only" is the language.
    return rf"(?<![\w./-])(?!(?:{verbs})\b)({'|'.join(names)})(?![A-Za-z+#_]|[.-][A-Za-z](?!nly))"


def _languages_named(reading: Reading) -> Iterator[_Named]:
    folded = {spelling.lower(): name for spelling, name in _spellings().items()}
    for clause in reading.clauses:
        for found in re.finditer(_name_pattern(), clause.text):
            span = (clause.start + found.start(), clause.start + found.end())
            yield _Named(folded[found[1].lower()], clause, span)


@once_for_peers
def _allowed_by_any(peers: Peers, chosen: tuple[str, ...], catalog: Catalog) -> set[str]:
    return {language for peer in peers for language in _allowed_by(peer, chosen, catalog)}


def _allowed_by(peer: Reading, chosen: tuple[str, ...], catalog: Catalog) -> Iterator[str]:
    """The languages that a row names, and those that its frameworks are written in."""
    known = implementation_languages()
    for named in _languages_named(peer):
        if named.clause.stance in TAKEN:
            yield named.language
    own = {known[name].ecosystem for name in chosen}
    for mention in taken_mentions((peer,)):
        for technology in map(catalog.technology, mention.technologies):
            is_foreign = len(technology.ecosystems) == 1 and own.isdisjoint(technology.ecosystems)
            if is_foreign and not catalog.categories[technology.category].tooling:
                yield from (name for name in known if known[name].ecosystem in technology.ecosystems)
