"""Reads which sides of a pattern a row takes, and turns them into rules."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.model import Technology
from driftcheck.catalog.names import stems
from driftcheck.decisions.model import Decision
from driftcheck.rules.allowed import taken_mentions
from driftcheck.rules.kinds.pattern.language_wording import language_rules
from driftcheck.rules.kinds.pattern.rule import PatternRule, detectors_of
from driftcheck.rules.model import Context, Derived, KindRule
from driftcheck.rules.peers import Peers, once_for_peers
from driftcheck.wording.cues import words
from driftcheck.wording.model import Clause, Mention, Reading, Scope, Span, Stance, Statement

Entry = Mapping[str, Any]
Words = tuple[str, ...]

# A longer row without a subject tells of one piece of the code, and sets no course for the rest.
_SHORT_ROW = 100
_PERMITTING = ("chosen", "allowed")


class _Said(NamedTuple):
    """A side of a pattern as a row takes it."""

    side: str
    name: str
    stance: Stance
    scope: Scope
    firm: bool  # plain enough to rule something out; if not, it can only excuse
    ecosystems: Words = ()
    only: bool = False  # "only" stands in its clause
    spans: tuple[Span, ...] = ()


class _Occurrence(NamedTuple):
    span: range  # among a clause's words
    side: str
    is_plain_word: bool  # it has other meanings, so it needs a fitting subject


def pattern_rules(reading: Reading, context: Context) -> Derived:
    spans: dict[KindRule, list[Span]] = dict(_rules_from("patterns", reading, context))
    spans.update(_rules_from("dialects", reading, context))
    spans.update(language_rules(reading, context))
    return Derived(list(spans), spans=spans)


def auth_rules(reading: Reading, context: Context) -> Derived:
    spans: dict[KindRule, list[Span]] = dict(_rules_from("auth", reading, context))
    return Derived(list(spans), spans=spans)


def reads_exception(statement: Statement, catalog: Catalog) -> bool:
    """Whether it names only what some pattern spares anyway: "except in migrations"."""
    text = " ".join(word.text for word in statement.exception)
    patterns = vocabulary("patterns")["patterns"].values()
    return any(_is_made_of(text, pattern.get("exceptions", ())) for pattern in patterns)


def _rules_from(source: str, reading: Reading, context: Context) -> Iterator[tuple[PatternRule, list[Span]]]:
    """Each rule with the words that it checks."""
    for name, pattern in vocabulary(source)["patterns"].items():
        said = _sides_said(source, name, reading, context.catalog)
        for rule in _candidates(PatternRule(source, name, ""), pattern, said, reading):
            allowed = _allowances(rule, pattern, said, reading, context)
            if all(scope.text and not scope.vague for scope in allowed):
                yield rule._replace(allowed=tuple(dict.fromkeys(allowed))), _spans_behind(rule, said)


def _spans_behind(rule: PatternRule, said: tuple[_Said, ...]) -> list[Span]:
    sides = ((rule.side, "rejected"), (rule.chosen, "chosen"))
    spans: list[Span] = []
    for taken in said:
        if taken.firm and (taken.side, taken.stance) in sides:
            spans += taken.spans
    return spans


def _candidates(
    blank: PatternRule, pattern: Entry, said: tuple[_Said, ...], reading: Reading
) -> Iterator[PatternRule]:
    """A rule against each side that the row rejects, or that its choice rules out."""
    firm = [taken for taken in said if taken.firm]
    for name, side in pattern["sides"].items():
        bans = [taken for taken in firm if taken.side == name and taken.stance == "rejected"]
        rivals = []
        for taken in firm:
            if taken.stance == "chosen" and name in pattern["sides"][taken.side].get("rules_out", ()):
                rivals.append(taken)
        # "AnyIO, not asyncio" takes the side that it seems to reject, and bans only a library.
        if any(taken.side == name and taken.stance == "chosen" and not taken.scope.text for taken in said):
            bans = [taken for taken in bans if taken.scope.text]
        # A side that the row names outright goes before one that the baseline must bear out.
        rivals.sort(key=lambda taken: "declared" in pattern["sides"][taken.side])
        if not (bans or rivals) or not detectors_of(side, bool(bans), bool(rivals)):
            continue
        scopes = ((bans or rivals)[0].scope, reading.scope)
        rule = blank._replace(side=name, rejected=bool(bans), scopes=tuple(one for one in scopes if one.text))
        if rivals:
            rule = rule._replace(chosen=rivals[0].side, choice=rivals[0].name)
        if not bans:
            ecosystems = (ecosystem for rival in rivals for ecosystem in rival.ecosystems)
            rule = rule._replace(ecosystems=tuple(dict.fromkeys(ecosystems)))
        # "Use async/await" rules out no Python threads in a project that has no Python.
        is_at_home = bool(bans) or _shows_in(side, reading.ecosystems)
        if is_at_home and _shows_in(side, rule.ecosystems):
            yield rule


def _shows_in(side: Entry, ecosystems: Words) -> bool:
    """Whether any of the side's evidence can be found in one of these ecosystems; with none, in any."""
    if not ecosystems:
        return True
    return any(not set(entry.get("in", ecosystems)).isdisjoint(ecosystems) for entry in side["evidence"])


def _allowances(
    rule: PatternRule, pattern: Entry, said: tuple[_Said, ...], reading: Reading, context: Context
) -> list[Scope]:
    """Where this row or another chooses or allows the side. A scope without a place is everywhere."""
    scopes = [taken.scope for taken in said if taken.side == rule.side and taken.stance in _PERMITTING]
    if rule.rejected:
        return [scope for scope in scopes if scope.text and not _is_exception(scope, pattern)]
    for decision, scope in _excusing(context.peers, rule.source, rule.pattern, rule.side, context.catalog):
        if decision is not reading.decision:
            scopes.append(scope)
    return [scope for scope in dict.fromkeys(scopes) if not _is_exception(scope, pattern)]


@once_for_peers
def _excusing(
    peers: Peers, source: str, pattern: str, side: str, catalog: Catalog
) -> list[tuple[Decision | None, Scope]]:
    """Where each row takes the side, or something that excuses it. A technology excuses its own row too."""
    excuses = set(vocabulary(source)["patterns"][pattern]["sides"][side].get("excused_by", ()))
    found: list[tuple[Decision | None, Scope]] = []
    for peer in peers:
        for taken in _sides_said(source, pattern, peer, catalog):
            if taken.side in (side, *excuses) and taken.stance in _PERMITTING:
                found.append((peer.decision, taken.scope if taken.scope.text else peer.scope))
    for mention in taken_mentions(peers):
        if any(catalog.technology(name).category in excuses for name in mention.technologies):
            found.append((None, mention.scope))
    return found


def _sides_said(source: str, name: str, reading: Reading, catalog: Catalog) -> tuple[_Said, ...]:
    pattern = vocabulary(source)["patterns"][name]
    subject = stems(reading.subject)
    is_short = len(reading.text) <= _SHORT_ROW
    on_topic = _has_any(subject, pattern["subjects"])
    if not subject or pattern.get("under_any_subject"):
        on_topic = on_topic or is_short
    said = [*_by_technology(pattern, reading, catalog, on_topic)]
    for clause in reading.clauses:
        said += _by_phrase(pattern, clause, subject, on_topic, reading)
    return tuple(_settled(taken, pattern) for taken in said if not _is_excepted(taken, pattern))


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
            for name, side in pattern["sides"].items():
                if "versions" in side:
                    if _is_at_version(mention, technology, side):
                        # It answers for the version alone, and says nothing of the technology's rivals.
                        spans = ((mention.span[1], mention.end),) if mention.version else ()
                        yield _Said(name, side["name"], mention.stance, mention.scope, True, spans=spans)
                elif taken := _side_of_technology(mention, technology, side, catalog):
                    is_meant = on_topic and not _is_for_another_role(technology, pattern, reading, catalog)
                    firm = taken.firm and (is_meant or taken.stance == "rejected")
                    yield taken._replace(side=name, firm=firm, spans=(mention.span,))


def _is_for_another_role(technology: Technology, pattern: Entry, reading: Reading, catalog: Catalog) -> bool:
    """An instruction that names Supabase as the database says nothing of how users sign in."""
    if not reading.decision.origin.is_discovered or len(technology.roles) == 1:
        return False
    if not catalog.categories[technology.category].spans_ecosystems:
        return False
    return not _has_any(stems(f"{reading.subject} {reading.wording}"), pattern["subjects"])


def _is_at_version(mention: Mention, technology: Technology, side: Entry) -> bool:
    """Whether the row chooses the technology at one of the side's versions. With none stated, it is at 0."""
    if mention.stance != "chosen" or mention.passing or technology.id not in side["technologies"]:
        return False
    major = re.match(r"\d*", mention.version)
    lowest, highest = side["versions"]
    return bool(major and lowest <= int(major[0] or 0) <= highest)


def _side_of_technology(
    mention: Mention, technology: Technology, side: Entry, catalog: Catalog
) -> _Said | None:
    listed = side.get("technologies", [])
    if mention.stance == "rejected":
        # Rejecting one ORM or one logger says nothing of the others.
        if listed[:1] == [technology.id] and side["name"] == technology.name:
            return _Said("", technology.name, "rejected", mention.scope, mention.bare)
        return None
    is_it = technology.id in listed or technology.category in side.get("categories", ())
    if not is_it and {*catalog.implied(technology.id), *technology.companions}.isdisjoint(listed):
        return None
    firm = is_it and not side.get("worded") and len(mention.technologies) == 1
    ecosystems = technology.ecosystems
    if catalog.categories[technology.category].spans_ecosystems or technology.category == "auth":
        ecosystems = ()
    return _Said("", technology.name, mention.stance, mention.scope, firm, ecosystems)


def _occurrences(pattern: Entry, said: Words) -> list[_Occurrence]:
    """Where the sides' phrases and words stand, but for those within a longer one."""
    found = []
    for name, side in pattern["sides"].items():
        for key in ("phrases", "words"):
            for sought in map(stems, side.get(key, ())):
                if sought[0] not in said:
                    continue
                for start in range(len(said)):
                    if said[start : start + len(sought)] == sought:
                        found.append(_Occurrence(range(start, start + len(sought)), name, key == "words"))
    return [one for one in found if not any(set(one.span) < set(other.span) for other in found)]


def _by_phrase(
    pattern: Entry, clause: Clause, subject: Words, on_topic: bool, reading: Reading
) -> Iterator[_Said]:
    said = stems(clause.text)
    found = _occurrences(pattern, said)
    covered = {position for occurrence in found for position in occurrence.span}
    topic = subject
    if not subject and on_topic:
        topic = stems(clause.scope.text)
    for span, name, is_plain_word in found:
        side = pattern["sides"][name]
        is_narrow = _has_any(topic, side.get("narrow_subjects", pattern["subjects"]))
        is_quoted = f"`{said[span.start]}`" in clause.text or f"{said[span.start]}()" in clause.text
        if is_plain_word and not (is_narrow or is_quoted or _faces_phrase(pattern, name, reading)):
            continue
        if _is_in_scope(clause, span.start):
            firm = False
        elif clause.stance == "rejected":
            # "No raw SQL queries" rejects it whole, and "no raw SQL concatenation" does not.
            beside = {span.start - 1, span.stop} & set(range(len(said))) - covered
            firm = all(said[position] in _small_words() for position in beside)
        elif clause.aside and len(reading.text) > _SHORT_ROW:
            firm = False
        elif is_plain_word and "narrow_subjects" in side:
            firm = is_narrow or (on_topic and not subject)
        else:
            firm = on_topic
        read = " ".join((*said[span.start : span.stop], *pattern["subjects"], *_pattern_filler()))
        spans = tuple(reading.spans_saying(read, clause.span))
        if clause.start < 0:  # the subject, which the first statement turns down, or an alternative
            spans = tuple(one.span for one in reading.statements if clause in one.clauses)
        yield _Said(name, side["name"], clause.stance, clause.scope, firm, only="only" in said, spans=spans)


def _pattern_filler() -> list[str]:
    return [*vocabulary("patterns")["filler"], *vocabulary("patterns")["topical"]]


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
        *(phrase for group in groups for phrase in group),
    ]
    return frozenset(word for phrase in phrases for word in stems(phrase))
