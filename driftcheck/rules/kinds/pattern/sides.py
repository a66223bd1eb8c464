"""Reads which sides of a pattern a row takes, by its phrases and by the technologies that it names."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.model import Technology
from driftcheck.catalog.names import stems
from driftcheck.wording.cues import words
from driftcheck.wording.model import Clause, Mention, Reading, Scope, Span, Stance

Entry = Mapping[str, Any]
Words = tuple[str, ...]
# A longer row without a subject tells of one piece of the code, and sets no course for the rest.
_SHORT_ROW = 100


class Said(NamedTuple):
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


def sides_said(source: str, name: str, reading: Reading, catalog: Catalog) -> tuple[Said, ...]:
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


def _is_excepted(said: Said, pattern: Entry) -> bool:
    return said.stance == "allowed" and is_exception(said.scope, pattern)


def _settled(said: Said, pattern: Entry) -> Said:
    """Deals with a scope that no path shows. Unless it can be dropped, the side is no longer firm."""
    scope = said.scope
    if not scope.vague:
        return said
    # "JWT in a cookie" chooses JWTs, but "no JWT in localStorage" does not reject them.
    if _narrows_nothing(scope, pattern) or (said.stance != "rejected" and _is_a_store(scope, pattern)):
        return said._replace(scope=Scope())
    if not is_exception(scope, pattern) or said.stance != "chosen":
        return said._replace(firm=False)
    if said.only:  # "raw SQL only in migrations"
        return said._replace(scope=Scope(), stance="rejected", firm=True)
    return said._replace(scope=Scope(), stance="mentioned", firm=False)


def _is_a_store(scope: Scope, pattern: Entry) -> bool:
    """Whether it says where a thing is kept."""
    return "kept_somewhere" in pattern and scope.text.lower().startswith(("in ", "as ")) and not scope.area


def _narrows_nothing(scope: Scope, pattern: Entry) -> bool:
    """Whether it repeats the topic, or excepts what is spared anyway."""
    if scope.outside:
        return is_exception(scope, pattern)
    return is_made_of(scope.text, [*pattern["subjects"], *vocabulary("patterns")["topical"]])


def is_exception(scope: Scope, pattern: Entry) -> bool:
    """Whether it names only what the pattern spares anyway: "in migrations"."""
    return scope.vague and is_made_of(scope.text, pattern.get("exceptions", ()))


def is_made_of(text: str, phrases: list[str]) -> bool:
    known = {word for phrase in phrases for word in stems(phrase)}
    said = set(stems(text))
    return not said.isdisjoint(known) and said <= known | _small_words()


def _by_technology(pattern: Entry, reading: Reading, catalog: Catalog, on_topic: bool) -> Iterator[Said]:
    for mention in reading.mentions:
        for technology in map(catalog.technology, mention.technologies):
            for name, side in pattern["sides"].items():
                if "versions" in side:
                    if _is_at_version(mention, technology, side):
                        # It answers for the version alone, and says nothing of the technology's rivals.
                        spans = ((mention.span[1], mention.end),) if mention.version else ()
                        yield Said(name, side["name"], mention.stance, mention.scope, True, spans=spans)
                elif taken := _side_of_technology(mention, technology, side, catalog):
                    is_meant = on_topic and not _is_for_another_role(technology, pattern, reading, catalog)
                    firm = taken.firm and (is_meant or taken.stance == "rejected")
                    yield taken._replace(side=name, firm=firm, spans=(mention.span,))


def _is_for_another_role(technology: Technology, pattern: Entry, reading: Reading, catalog: Catalog) -> bool:
    """Whether an instruction names it for another job: Supabase as the database decides no sign-in."""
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
) -> Said | None:
    listed = side.get("technologies", [])
    if mention.stance == "rejected":
        # Rejecting one ORM or one logger says nothing of the others.
        if listed[:1] == [technology.id] and side["name"] == technology.name:
            return Said("", technology.name, "rejected", mention.scope, mention.bare)
        return None
    is_it = technology.id in listed or technology.category in side.get("categories", ())
    if not is_it and {*catalog.implied(technology.id), *technology.companions}.isdisjoint(listed):
        return None
    firm = is_it and not side.get("worded") and len(mention.technologies) == 1
    ecosystems = technology.ecosystems
    if catalog.categories[technology.category].spans_ecosystems or technology.category == "auth":
        ecosystems = ()
    return Said("", technology.name, mention.stance, mention.scope, firm, ecosystems)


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
) -> Iterator[Said]:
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
            firm = firm and not _has_any(said, side.get("narrowed_by", []))
        elif clause.aside and len(reading.text) > _SHORT_ROW:
            firm = False
        elif is_plain_word and "narrow_subjects" in side:
            firm = is_narrow or (on_topic and not subject)
        else:
            firm = on_topic
        known = vocabulary("patterns")
        read = " ".join(
            (*said[span.start : span.stop], *pattern["subjects"], *known["filler"], *known["topical"])
        )
        spans = tuple(reading.spans_saying(read, clause.span))
        if clause.start < 0:  # the subject, which the first statement turns down, or an alternative
            spans = tuple(one.span for one in reading.statements if clause in one.clauses)
        yield Said(name, side["name"], clause.stance, clause.scope, firm, only="only" in said, spans=spans)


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


@cache
def _small_words() -> frozenset[str]:
    cues = vocabulary("cues")
    groups = [*cues["leading"].values(), *cues["trailing"].values(), *cues["joiners"].values()]
    phrases = [*words("fillers"), *vocabulary("patterns")["filler"]]
    for group in groups:
        phrases += group
    return frozenset(word for phrase in phrases for word in stems(phrase))
