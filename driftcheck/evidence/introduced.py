"""Tells what a change introduced from what was there already, or has only moved between files."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.syntax.fact import Fact

# The facts of one file version that offend a rule. Those with one `name` count as the same offence.
# It sees the version's own path, so a move into a forbidden folder is new.
Finder = Callable[[Source], Sequence[Fact]]

# How alike two lines must be for one to be the other after a move and a small edit.
_SIMILAR = 0.75
_MAX_COMPARISONS = 20_000


class Sighting(NamedTuple):
    file: FileChange
    fact: Fact


def first_uses(evidence: Evidence, files: Iterable[FileChange], find: Finder) -> list[Sighting]:
    """The first fact of each name that a file did not have before. For imports and the like."""
    moved_from = _MovedFrom(evidence, find)
    sightings = []
    for file in files:
        if not file.after or not (now := find(file.after)):
            continue
        had = {fact.name for fact in _found_in(file.before, find)}
        new: dict[str, list[Fact]] = {}
        for fact in now:
            if fact.name not in had:
                new.setdefault(fact.name, []).append(fact)
        for facts in new.values():
            if not moved_from.explain(file, file.after, facts):
                sightings.append(Sighting(file, facts[0]))
    return sightings


def new_occurrences(evidence: Evidence, files: Iterable[FileChange], find: Finder) -> list[Sighting]:
    """Each fact beyond the number that the file had of that name. For calls, definitions and the like."""
    moved_from = _MovedFrom(evidence, find)
    sightings = []
    for file in files:
        if not file.after or not (now := find(file.after)):
            continue
        old = _found_in(file.before, find)
        surplus = Counter(fact.name for fact in now) - Counter(fact.name for fact in old)
        if not surplus:
            continue
        for fact in _newest_first(evidence, file, now, old):
            if surplus[fact.name] > 0:
                surplus[fact.name] -= 1
                if not moved_from.explain(file, file.after, [fact]):
                    sightings.append(Sighting(file, fact))
    return sightings


def _found_in(source: Source | None, find: Finder) -> Sequence[Fact]:
    if source is None:
        return ()
    return find(source)


def _newest_first(
    evidence: Evidence, file: FileChange, now: Sequence[Fact], old: Sequence[Fact]
) -> Sequence[Fact]:
    before, after = file.before, file.after
    if not (old and before and after):
        return now
    added = evidence.hunks(file).added
    known = {_squeezed(before.line(fact.line)) for fact in old}
    return sorted(now, key=lambda fact: (fact.line not in added, _squeezed(after.line(fact.line)) in known))


class _MovedFrom:
    """The other changed files, from which offending code may have been moved."""

    def __init__(self, evidence: Evidence, find: Finder) -> None:
        self._evidence = evidence
        self._find = find
        self._offences: dict[str, Sequence[Fact]] = {}

    def explain(self, file: FileChange, after: Source, facts: list[Fact]) -> bool:
        """Whether the lines that use the facts are lines that left files which had the same offence."""
        name = facts[0].name
        using = _lines_using(after, facts)
        removed: set[str] = set()
        given_up = False
        for other, before in self._holding(using, file):
            if other.path not in self._offences:
                self._offences[other.path] = self._find(before)
            had = [fact for fact in self._offences[other.path] if fact.name == name]
            if not had:
                continue
            gone = self._evidence.hunks(other).removed
            for number in _numbers_using(before, had):
                if number in gone:
                    removed.add(_squeezed(before.line(number)))
            if all(fact.name != name for fact in _found_in(other.after, self._find)):
                given_up = True
        moved = _count_alike(using, removed)
        # Where a file gave the offence up, it has not spread, so one line in common is enough.
        if given_up:
            return moved > 0
        return 2 * moved > len(using)

    def _holding(self, lines: list[str], besides: FileChange) -> Iterator[tuple[FileChange, Source]]:
        """Files that lost a line sharing a word with these lines. Only they are worth parsing."""
        index = self._evidence.shared("lost words", lambda: _lost_words(self._evidence))
        found = {}
        for word in set(_words(" ".join(lines))):
            for file in index.get(word, ()):
                found[file.path] = file
        for _, file in sorted(found.items()):
            if file.before and file is not besides:
                yield file, file.before


def _lost_words(evidence: Evidence) -> dict[str, list[FileChange]]:
    index: dict[str, list[FileChange]] = {}
    for file in evidence.files:
        if not file.before:
            continue
        kept = Counter(file.after.lines if file.after else ())
        recounted = Counter(file.before.lines).items() - kept.items()
        lost = [line for line, count in recounted if count > kept[line]]
        for word in set(_words(" ".join(lost))):
            index.setdefault(word, []).append(file)
    return index


def _numbers_using(source: Source, facts: Sequence[Fact]) -> set[int]:
    """The lines that use the names an import binds, and the facts' own lines."""
    numbers = set()
    bound: set[str] = set()
    for fact in facts:
        bound.update(fact.binds)
        if fact.line:
            numbers.add(fact.line)
    if bound:
        for number, line in enumerate(source.lines, 1):
            if not bound.isdisjoint(_words(line)):
                numbers.add(number)
    return numbers


def _lines_using(source: Source, facts: list[Fact]) -> list[str]:
    """The lines that use the facts. An import's own line is alike everywhere, so it is only a last resort."""
    own = {fact.line for fact in facts}
    lines, telling = [], []
    for number in sorted(_numbers_using(source, facts)):
        line = _squeezed(source.line(number))
        lines.append(line)
        if number not in own and len(_words(line)) > 1:
            telling.append(line)
    return telling or lines


def _count_alike(lines: list[str], others: set[str]) -> int:
    if not others or len(lines) * len(others) > _MAX_COMPARISONS:
        return sum(line in others for line in lines)
    from difflib import get_close_matches

    return sum(line in others or bool(get_close_matches(line, others, 1, _SIMILAR)) for line in lines)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text)


def _squeezed(line: str) -> str:
    return " ".join(line[:300].replace("'", '"').split()).rstrip(",;")
