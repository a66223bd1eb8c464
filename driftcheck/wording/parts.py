"""Cuts a row into the parts that become its statements, and gives each the qualifiers that reach it."""

from typing import NamedTuple

from driftcheck.wording.cues import words
from driftcheck.wording.model import Span
from driftcheck.wording.qualifiers import Qualifiers, has_content, phrase_at, phrases_in, take_qualifiers
from driftcheck.wording.units import Unit

# After a comma, one of these cues starts a statement of its own: "date-fns, never Moment".
_OWN_VERBS = ("choose", "prefer", "negate", "forbid")
_OWN_QUALIFIERS = ("hedge", "preference", "hedged_denial", "past", "present", "approval", "exception")


class Part(NamedTuple):
    units: list[Unit]
    sentence: int
    in_brackets: bool = False
    qualifiers: Qualifiers = Qualifiers()
    span: Span = (0, 0)  # with its qualifiers


def read_parts(text: str, units: list[Unit]) -> list[Part]:
    """The parts in the order in which they begin, each without the units of its qualifiers."""
    parts: list[Part] = []
    waiting = Qualifiers()  # those that opened the row, and so are about what follows
    for part in _cut(units):
        rest, qualifiers = take_qualifiers(text, part.units)
        if len(rest) < len(part.units) and not has_content(rest):
            if parts:
                parts = _reach_back(parts, part, qualifiers)
            else:
                waiting = waiting.joined(qualifiers)
            continue
        if parts and parts[-1].sentence != part.sentence:
            waiting = Qualifiers()
        if _opens_with(part.units, "present"):
            waiting = waiting._replace(force="firm")
        # "An ORM, no raw SQL outside `reports/`" does not rule SQL out there by its first half.
        excepted = tuple(scope for scope in qualifiers.scopes if scope.outside)
        if excepted and parts and parts[-1].sentence == part.sentence:
            parts = _reach_back(parts, part, Qualifiers(scopes=excepted))
        span = (part.units[0].start, part.units[-1].end)
        parts.append(part._replace(units=rest, qualifiers=waiting.joined(qualifiers), span=span))
        if _opens_sentence_for_all(parts, part.units, qualifiers):
            waiting = waiting.joined(qualifiers._replace(exception=()))
    return parts


def _opens_sentence_for_all(parts: list[Part], units: list[Unit], qualifiers: Qualifiers) -> bool:
    """Whether qualifiers that open a sentence hold for all of it, as "Previously:" and "In `src/`," do.

    A hedge does only before a colon: "Prefer A, never B" hedges only the first part.
    """
    is_first = len(parts) == 1 or parts[-2].sentence != parts[-1].sentence
    if not is_first or parts[-1].in_brackets or parts[-1].units[:1] == units[:1]:
        return False
    return qualifiers.force != "hedged" or parts[-1].units[0].cue.joiners == "colon"


def _reach_back(parts: list[Part], alone: Part, qualifiers: Qualifiers) -> list[Part]:
    """Qualifiers that stand alone are about their sentence or, as a sentence themselves, the whole row."""
    in_sentence = parts[-1].sentence == alone.sentence
    reached = []
    for part in parts:
        if not in_sentence or part.sentence == alone.sentence:
            part = part._replace(qualifiers=part.qualifiers.joined(qualifiers))
        reached.append(part)
    if qualifiers.exception or (alone.in_brackets and not qualifiers.scopes):
        # "A, and no B except C", "A, no B (ideally)": these are about the nearest part alone.
        return [*parts[:-1], reached[-1]]
    return reached


def _cut(units: list[Unit]) -> list[Part]:
    parts = [Part([], 0)]
    interrupted: list[Part] = []  # by a bracket
    current = parts[0]
    is_struck = False
    for index, unit in enumerate(units):
        joiner = unit.cue.joiners
        if unit.kind == "strike":
            is_struck = not is_struck
        elif is_struck:
            continue
        elif joiner == "open":
            interrupted.append(current)
            current = Part([], current.sentence, in_brackets=True)
            parts.append(current)
        elif joiner == "close" and interrupted:
            current = interrupted.pop()
        elif joiner in ("stop", "end") or _is_dash(unit):
            sentence = current.sentence
            if not interrupted and not _is_dash(unit):
                sentence = parts[-1].sentence + 1
            current = Part([], sentence, bool(interrupted))
            parts.append(current)
        elif joiner in ("comma", "pause") and _starts_part(current.units, units[index + 1 : index + 40]):
            current = Part([], current.sentence, current.in_brackets)
            parts.append(current)
        else:
            current.units.append(unit)
    return [part for part in parts if part.units]


def _is_dash(unit: Unit) -> bool:
    return unit.cue.joiners == "pause" and not unit.key.isalpha()


def _starts_part(so_far: list[Unit], following: list[Unit]) -> bool:
    """Whether what follows a comma or a "but" stands by itself."""
    while following and following[0].key in words("linking"):
        following = following[1:]
    if not following or not has_content(so_far):
        return False
    if following[0].cue.leading in _OWN_VERBS or following[0].key == "ask":
        return True
    opening = phrase_at(following, 0)
    if opening and opening.sort in _OWN_QUALIFIERS:
        return True
    stretch = _up_to_a_mark(following)
    # "httpx, or requests if it must be synchronous" puts no condition on httpx.
    return any(phrase.sort in ("condition", "exemption") for phrase in phrases_in(stretch))


def _up_to_a_mark(units: list[Unit]) -> list[Unit]:
    for index, unit in enumerate(units):
        if unit.cue.joiners in ("comma", "stop", "end", "open", "close", "pause"):
            return units[:index]
    return units


def _opens_with(units: list[Unit], sort: str) -> bool:
    return any(phrase.sort == sort and phrase.start < 3 for phrase in phrases_in(units))
