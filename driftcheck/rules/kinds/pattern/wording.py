"""Reads which sides of a pattern a row takes, and turns them into rules."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.names import stems
from driftcheck.rules.kinds.pattern.language_wording import language_rules
from driftcheck.rules.kinds.pattern.rule import PatternRule, detectors_of
from driftcheck.rules.model import Context, Derived
from driftcheck.wording.cues import words
from driftcheck.wording.model import Clause, Reading, Scope, Stance, Statement

Entry = Mapping[str, Any]
Words = tuple[str, ...]

# A longer row without a subject tells of one piece of the code, and sets no course for the rest.
_SHORT_ROW = 100


class _Said(NamedTuple):
    side: str
    name: str
    stance: Stance
    scope: Scope
    firm: bool  # plain enough to rule something out; if not, it can only excuse
    ecosystems: Words = ()
    only: bool = False  # "only" stands in its clause


def pattern_rules(reading: Reading, context: Context) -> Derived:
    return Derived([*_rules_from("patterns", reading, context), *language_rules(reading, context)])


def auth_rules(reading: Reading, context: Context) -> Derived:
    return Derived(list(_rules_from("auth", reading, context)))


def reads_exception(statement: Statement, catalog: Catalog) -> bool:
    """Whether it names only what some pattern spares anyway: "except in migrations"."""
    text = " ".join(word.text for word in statement.exception)
    patterns = vocabulary("patterns")["patterns"].values()
    return any(_is_made_of(text, pattern.get("exceptions", ())) for pattern in patterns)


def _rules_from(source: str, reading: Reading, context: Context) -> Iterator[PatternRule]:
    for name, pattern in vocabulary(source)["patterns"].items():
        said = _sides_said(source, name, reading, context.catalog)
        for rule in _candidates(PatternRule(source, name, ""), pattern, said, reading):
            allowed = _allowances(rule, pattern, said, reading, context)
            if all(scope.text and not scope.vague for scope in allowed):
                yield rule._replace(allowed=tuple(dict.fromkeys(allowed)))


def _candidates(
    blank: PatternRule, pattern: Entry, said: tuple[_Said, ...], reading: Reading
) -> Iterator[PatternRule]:
    chosen = [each for each in said if each.firm and each.stance == "chosen"]
    for name, side in pattern["sides"].items():
        ban = next(
            (each for each in said if each.side == name and each.firm and each.stance == "rejected"), None
        )
        rivals = [each for each in chosen if name in pattern["sides"][each.side].get("rules_out", ())]
        rival = rivals[0] if rivals else None
        ground = ban or rival
        if not ground or not detectors_of(side, bool(ban), bool(rival)):
            continue

        ecosystems = (
            tuple(dict.fromkeys(name for each in rivals for name in each.ecosystems)) if not ban else ()
        )
        reach = {name for each in side["evidence"] for name in each.get("in", ecosystems)}
        if not ecosystems or not reach.isdisjoint(ecosystems):
            yield blank._replace(
                side=name,
                chosen=rival.side if rival else "",
                choice=rival.name if rival else "",
                rejected=bool(ban),
                ecosystems=ecosystems,
                scopes=tuple(each for each in (ground.scope, reading.scope) if each.text),
            )


def _allowances(
    rule: PatternRule, pattern: Entry, said: tuple[_Said, ...], reading: Reading, context: Context
) -> list[Scope]:
    """Where this row or another chooses or allows the side. A scope without a place is everywhere."""
    scopes = [each.scope for each in said if each.side == rule.side and each.stance in ("chosen", "allowed")]
    if rule.rejected:
        return [scope for scope in scopes if scope.text and not _is_exception(scope, pattern)]
    excuses = {rule.side, *pattern["sides"][rule.side].get("excused_by", ())}
    for peer in context.peers:
        if peer is reading:
            continue
        theirs = _sides_said(rule.source, rule.pattern, peer, context.catalog)
        taken = [
            each.scope for each in theirs if each.side in excuses and each.stance in ("chosen", "allowed")
        ]
        scopes += [scope if scope.text else peer.scope for scope in taken]
    for peer in context.peers:
        for mention in peer.mentions:
            roles = {context.catalog.technology(each).category for each in mention.technologies}
            if mention.stance in ("chosen", "allowed") and not roles.isdisjoint(excuses - {rule.side}):
                scopes.append(mention.scope)
    return [scope for scope in scopes if not _is_exception(scope, pattern)]


@lru_cache(maxsize=4096)
def _sides_said(source: str, name: str, reading: Reading, catalog: Catalog) -> tuple[_Said, ...]:
    pattern = vocabulary(source)["patterns"][name]
    subject = stems(reading.subject)
    on_topic = _has_any(subject, pattern["subjects"]) if subject else len(reading.text) <= _SHORT_ROW
    said = [*_by_technology(pattern, reading, catalog, on_topic)]
    for clause in reading.clauses:
        said += _by_phrase(pattern, clause, subject, on_topic, reading)
    return tuple(_settled(each, pattern) for each in said if not _is_excepted(each, pattern))


def _is_excepted(said: _Said, pattern: Entry) -> bool:
    return said.stance == "allowed" and _is_exception(said.scope, pattern)


def _settled(said: _Said, pattern: Entry) -> _Said:
    """A scope that repeats the topic, "for all queries", is none. One that no path shows leaves no rule."""
    scope = said.scope
    if not scope.vague:
        return said
    topical = not scope.outside and _is_made_of(
        scope.text, [*pattern["subjects"], *vocabulary("patterns")["topical"]]
    )
    stored = (
        pattern.get("kept_somewhere") and scope.text.lower().startswith(("in ", "as ")) and not scope.area
    )
    if topical or stored or (scope.outside and _is_exception(scope, pattern)):
        return said._replace(scope=Scope())
    if _is_exception(scope, pattern) and said.stance == "chosen":  # "raw SQL only in migrations"
        return said._replace(scope=Scope(), stance="rejected" if said.only else "mentioned", firm=said.only)
    return said._replace(firm=False)


def _is_exception(scope: Scope, pattern: Entry) -> bool:
    """Whether it names only what the pattern spares anyway: "in migrations"."""
    return scope.vague and _is_made_of(scope.text, pattern.get("exceptions", ()))


def _is_made_of(text: str, phrases: list[str]) -> bool:
    known = {word for phrase in phrases for word in stems(phrase)}
    said = set(stems(text))
    return not said.isdisjoint(known) and said <= known | _small_words()


def _by_technology(pattern: Entry, reading: Reading, catalog: Catalog, on_topic: bool) -> Iterator[_Said]:
    for mention in reading.mentions:
        for technology in map(catalog.technology, mention.technologies):
            implied = {*catalog.implied(technology.id)}
            for name, side in pattern["sides"].items():
                is_it = technology.id in side.get("technologies", ()) or technology.category in side.get(
                    "categories", ()
                )
                if mention.stance == "rejected":
                    # Rejecting one ORM or one logger says nothing of the others.
                    if side.get("technologies", [""])[0] == technology.id and side["name"] == technology.name:
                        yield _Said(name, technology.name, "rejected", mention.scope, mention.bare)
                elif is_it or not {*implied, *technology.companions}.isdisjoint(side.get("technologies", ())):
                    firm = is_it and on_topic and not side.get("worded") and len(mention.technologies) == 1
                    spans = (
                        catalog.categories[technology.category].spans_ecosystems
                        or technology.category == "auth"
                    )
                    ecosystems = () if spans else technology.ecosystems
                    yield _Said(name, technology.name, mention.stance, mention.scope, firm, ecosystems)


def _by_phrase(
    pattern: Entry, clause: Clause, subject: Words, on_topic: bool, reading: Reading
) -> Iterator[_Said]:
    said = stems(clause.text)
    found = [
        (at, at + len(sought), name, key)
        for name, side in pattern["sides"].items()
        for key in ("phrases", "words")
        for sought in map(stems, side.get(key, ()))
        for at in range(len(said))
        if said[at : at + len(sought)] == sought
    ]
    covered = {place for start, end, _, _ in found for place in range(start, end)}
    for start, end, name, key in found:
        if any(a <= start and end <= b and b - a > end - start for a, b, _, _ in found):
            continue
        side = pattern["sides"][name]
        topic = subject or (stems(clause.scope.text) if on_topic else ())
        narrow = _has_any(topic, side.get("narrow_subjects", pattern["subjects"]))
        quoted = f"`{said[start]}`" in clause.text or f"{said[start]}()" in clause.text
        if key == "words" and not (narrow or quoted or _faces_phrase(pattern, name, reading)):
            continue
        if clause.stance == "rejected":
            beside = [said[at] for at in (start - 1, end) if 0 <= at < len(said) and at not in covered]
            firm = all(word in _small_words() for word in beside) and not _is_in_scope(clause, start)
        else:
            firm = (
                (narrow or (on_topic and not subject))
                if "narrow_subjects" in side and key == "words"
                else on_topic
            )
            firm = (
                firm
                and not _is_in_scope(clause, start)
                and not (clause.aside and len(reading.text) > _SHORT_ROW)
            )
        yield _Said(name, side["name"], clause.stance, clause.scope, firm, only="only" in said)


def _is_in_scope(clause: Clause, position: int) -> bool:
    """Whether a word says where the clause holds, as in "no locks in async code"."""
    closes = bool(clause.scope.text) and clause.text.endswith(clause.scope.text)
    return closes and position > len(stems(clause.text)) - len(stems(clause.scope.text))


def _faces_phrase(pattern: Entry, name: str, reading: Reading) -> bool:
    """Whether the row names a rival beyond doubt, which tells what a plain word such as "threads" means."""
    rivals = [side for side in pattern["sides"].values() if name in side.get("rules_out", ())]
    return any(_has_any(stems(reading.text), side.get("phrases", ())) for side in rivals)


def _has_any(said: Words, phrases: list[str]) -> bool:
    text = f" {' '.join(said)} "
    return any(f" {' '.join(stems(phrase))} " in text for phrase in phrases)


@lru_cache(maxsize=1)
def _small_words() -> frozenset[str]:
    cues = vocabulary("cues")
    groups = [*cues["leading"].values(), *cues["trailing"].values(), *cues["joiners"].values()]
    phrases = [
        *words("fillers"),
        *vocabulary("patterns")["filler"],
        *(each for group in groups for each in group),
    ]
    return frozenset(word for phrase in phrases for word in stems(phrase))
