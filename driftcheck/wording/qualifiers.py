"""Reads what qualifies a statement: a hedge, the past, a condition, an exception or a place."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from driftcheck.basics.paths import named_paths
from driftcheck.catalog.loader import vocabulary
from driftcheck.wording.cues import has_file_suffix, words
from driftcheck.wording.model import Force, Scope
from driftcheck.wording.scopes import is_place
from driftcheck.wording.units import Unit

_LONGEST = 6


class QualifyingPhrase(NamedTuple):
    """One of the phrases of qualifiers.yaml, found among some units."""

    sort: str  # the list that it is from
    start: int
    end: int


class Qualifiers(NamedTuple):
    force: Force = "firm"
    scopes: tuple[Scope, ...] = ()
    place: tuple[Unit, ...] = ()  # the words of the scopes
    exception: tuple[Unit, ...] = ()  # one that is no place

    def joined(self, other: "Qualifiers") -> "Qualifiers":
        """Both together. The weaker force wins."""
        force = max(self.force, other.force, key=("firm", "hedged", "conditional", "past").index)
        return Qualifiers(
            force, self.scopes + other.scopes, self.place + other.place, self.exception + other.exception
        )


def phrase_at(units: Sequence[Unit], start: int) -> QualifyingPhrase | None:
    """The longest qualifying phrase that starts at this unit."""
    for end in range(min(start + _LONGEST, len(units)), start, -1):
        if sort := _sorts().get(" ".join(unit.key for unit in units[start:end])):
            return QualifyingPhrase(sort, start, end)
    return None


def phrases_in(units: Sequence[Unit]) -> list[QualifyingPhrase]:
    found = []
    start = 0
    while start < len(units):
        phrase = phrase_at(units, start)
        if phrase:
            found.append(phrase)
            start = phrase.end
        else:
            start += 1
    return found


def take_qualifiers(text: str, units: list[Unit]) -> tuple[list[Unit], Qualifiers]:
    """The units of one part of a row without those that qualify it, and what those say."""
    units, force = _take_force(units)
    units, exception = _take_exception(text, units)
    units, place = _take_place(text, units)
    return units, Qualifiers(force).joined(place).joined(exception)


def has_content(units: Sequence[Unit]) -> bool:
    """Whether there is more than punctuation and small words."""
    for unit in units:
        if unit.says_something or unit.cue.leading or unit.cue.trailing:
            return True
        if unit.key in words("enough_alone"):
            return True
    return False


def _take_force(units: list[Unit]) -> tuple[list[Unit], Force]:
    found = Qualifiers()
    taken: set[int] = set()
    for phrase in phrases_in(units):
        span = range(phrase.start, phrase.end)
        if phrase.sort == "approval":
            taken.update(span)
            if any(unit.key in ("by", "from", "with") for unit in units[phrase.end : phrase.end + 1]):
                taken.update(range(phrase.end, _end_of_condition(units, phrase.end)))  # who approves
        elif phrase.sort == "hedge" or (phrase.sort == "preference" and not _compares(units[phrase.end :])):
            found = found.joined(Qualifiers("hedged"))
            taken.update(span)
        elif phrase.sort == "hedged_denial":
            found = found.joined(Qualifiers("hedged"))
            taken.update(index for index in span if units[index].key == "try")
        elif phrase.sort == "past" and _is_at_an_end(units, phrase):
            found = found.joined(Qualifiers("past"))
            taken.update(span)
        elif phrase.sort == "condition" and phrase.end < len(units):
            found = found.joined(Qualifiers("conditional"))
            if not has_content(units[: phrase.start]):
                taken.update(range(phrase.start, _end_of_condition(units, phrase.end)))
    return [unit for index, unit in enumerate(units) if index not in taken], found.force


def _compares(units: Sequence[Unit]) -> bool:
    """Whether a "prefer" goes on to "over Y". "Prefer to use X" does not."""
    return any(unit.key in vocabulary("qualifiers")["comparison"] for unit in units[1:])


def _is_at_an_end(units: Sequence[Unit], phrase: QualifyingPhrase) -> bool:
    if not has_content(units[: phrase.start]):
        return True
    is_bare_verb = units[phrase.start].key in ("was", "used to")
    return not is_bare_verb and not has_content(units[phrase.end :])


def _end_of_condition(units: Sequence[Unit], start: int) -> int:
    for index in range(start, len(units)):
        if units[index].cue.joiners in ("comma", "colon"):
            return index
    return len(units)


def _take_exception(text: str, units: list[Unit]) -> tuple[list[Unit], Qualifiers]:
    for phrase in phrases_in(units):
        closes = phrase.sort == "exemption" and not has_content(units[phrase.end :])
        if closes and (scopes := _scopes(text, units, units[: phrase.start], outside=True)):
            return [], Qualifiers(scopes=scopes, place=tuple(units))
        if phrase.sort != "exception" or not _opens_exception(units, phrase):
            continue
        before, exception = units[: phrase.start], units[phrase.start :]
        if scopes := _scopes(text, exception, units[phrase.end :], outside=True):
            return before, Qualifiers(scopes=scopes, place=tuple(exception))
        if not has_content(before) and any(unit.cue.joiners == "comma" for unit in exception):
            return _take_opening(text, units, phrase, outside=True)
        return before, Qualifiers(exception=tuple(exception))
    return units, Qualifiers()


def _opens_exception(units: Sequence[Unit], phrase: QualifyingPhrase) -> bool:
    """Whether the phrase begins an exception. The noun must be a label, unlike in "custom exceptions"."""
    if units[phrase.start].key in ("exception", "exceptions"):
        is_label = phrase.end < len(units) and units[phrase.end].cue.joiners == "colon"
        return is_label and not has_content(units[: phrase.start])
    rest = units[phrase.end :]
    return has_content(rest) or any(unit.kind == "word" for unit in rest)


def _take_place(text: str, units: list[Unit]) -> tuple[list[Unit], Qualifiers]:
    """A place counts for the whole part where it opens it, is all of it, or closes one with no list."""
    for phrase in phrases_in(units):
        if phrase.sort != "place":
            continue
        before, named = units[: phrase.start], units[phrase.end :]
        scopes = _scopes(text, units[phrase.start :], named, outside=False)
        if not has_content(before) and not scopes:
            return _take_opening(text, units, phrase, outside=False)
        if scopes and (not has_content(before) or _is_closing_folder(before, scopes[0])):
            return before, Qualifiers(scopes=scopes, place=tuple(units[phrase.start :]))
    return units, Qualifiers()


def _is_closing_folder(before: Sequence[Unit], scope: Scope) -> bool:
    """Whether folders at the end limit the whole part. A file does not: "`PORT` = 80 in `app/conf.py`"."""
    if not scope.paths or any(has_file_suffix(name) for name in scope.paths.patterns):
        return False
    if before[-1].cue.joiners == "comma":
        return True
    return not any(unit.cue.joiners in ("comma", "place", "purpose") for unit in before)


def _take_opening(
    text: str, units: list[Unit], phrase: QualifyingPhrase, *, outside: bool
) -> tuple[list[Unit], Qualifiers]:
    """Take the place that opens a part: "In `src/`, no Moment.js"."""
    end = _end_of_condition(units, phrase.end)
    scopes = _scopes(text, units[phrase.start : end], units[phrase.end : end], outside=outside)
    if not scopes:
        return units, Qualifiers()
    return units[end + 1 :], Qualifiers(scopes=scopes, place=tuple(units[phrase.start : end]))


def _scopes(text: str, whole: Sequence[Unit], named: Sequence[Unit], *, outside: bool) -> tuple[Scope, ...]:
    """The scopes of a list of paths and words for tests. There are none if it holds anything else."""
    paths = []
    tests = False
    for unit in named:
        if is_place(unit, "place") or (outside and unit.kind == "code" and has_file_suffix(unit.text)):
            paths.append(unit.text)
        elif unit.key in words("scopes", "tests"):
            tests = True
        elif unit.key not in vocabulary("qualifiers")["place_words"] and any(map(str.isalnum, unit.text)):
            return ()
    written = text[whole[0].start : whole[-1].end].strip(" .,;:()")
    scopes = []
    if paths:
        scopes.append(Scope(written, paths=named_paths(paths), outside=outside))
    # "In tests" is left to its clause: "Postgres, and SQLite in tests".
    if tests and (outside or (not paths and whole[0].key == "only")):
        scopes.append(Scope(written, tests=True, outside=outside))
    elif tests:
        return ()
    return tuple(scopes)


@cache
def _sorts() -> dict[str, str]:
    sorts: dict[str, str] = {}
    for sort, phrases in vocabulary("qualifiers").items():
        if sort not in ("comparison", "place_words"):
            sorts |= dict.fromkeys(phrases, sort)
    return sorts
