"""Checks that a change takes nothing of a kind away: a test, an assertion, an option, a threshold."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.catalog.file_types import is_test
from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.rules.checks.model import (
    Breach,
    Covers,
    change_may_bear_on,
    changed_text,
    facts_found,
    may_bear_on,
)
from driftcheck.rules.matchers.detector import Detector
from driftcheck.rules.matchers.lines import without_likely_comments
from driftcheck.syntax.fact import Fact

# A shorter line, such as a closing bracket, is no sign that code has moved.
_TELLING_LINE = 12
# A row's coverage figure is for lines. New thresholds for these are often set lower.
_OTHER_MEASURES = "branch|function"

_CALL = r"(\w+)!?\("


class Kept(NamedTuple):
    """What the detectors found is still there, in some file, perhaps under another name."""

    detectors: tuple[Detector, ...]
    in_deleted_files: bool = False
    # Words of added code that may stand for several, as a table of cases does.
    merged_by: tuple[str, ...] = ()

    def breaches(self, evidence: Evidence, covers: Covers) -> Iterator[Breach]:
        for file in _losing(evidence, self.detectors, covers):
            if not file.before or not (file.after or self.in_deleted_files):
                continue
            if any(word in changed_text(evidence, file).added for word in self.merged_by):
                continue
            old = facts_found(evidence, self.detectors, file.before)
            new = facts_found(evidence, self.detectors, file.after)
            if len(new) >= len(old) or file.path in evidence.unread:
                continue
            lost = Counter(fact.name for fact in old) - Counter(fact.name for fact in new)
            lost -= evidence.shared(("gained", self), lambda: self._gained(evidence))
            missing = []
            for fact, lines in _stretches(file.before, old):
                if lost[fact.name] and not _has_moved(evidence, lines[1:]):
                    missing.append(fact)
            for fact in missing[: len(old) - len(new)]:
                yield Breach(fact.name, file.path, at_stop=True, gone=file.before.line(fact.line))

    def _gained(self, evidence: Evidence) -> Counter[str]:
        gained: Counter[str] = Counter()
        for file in evidence.files:
            if any(may_bear_on(evidence, file, detector) for detector in self.detectors):
                new = Counter(fact.name for fact in facts_found(evidence, self.detectors, file.after))
                if new:
                    new -= Counter(fact.name for fact in facts_found(evidence, self.detectors, file.before))
                gained += new
        return gained


class Stripped(NamedTuple):
    """A test that stays keeps its assertions. `parts` find the tests, and `detectors` the assertions."""

    parts: tuple[Detector, ...]
    detectors: tuple[Detector, ...]

    def breaches(self, evidence: Evidence, covers: Covers) -> Iterator[Breach]:
        for file in _losing(evidence, self.detectors, covers):
            if not file.before or not file.after:
                continue
            old, new = self._parts(evidence, file.before), self._parts(evidence, file.after)
            for name in sorted(old.keys() & new.keys()):
                was, now = old[name], new[name]
                lost = list(Counter(was.found) - Counter(now.found))
                if len(now.found) >= len(was.found) or _has_moved(evidence, lost, whole=True):
                    continue
                if lost and all(_names_what_is_gone(evidence, line) for line in lost):
                    continue
                # Where other lines went too, so did the behaviour that was asserted.
                # What the assertion called may stay behind as a bare call.
                calls = now.calls - (set(re.findall(_CALL, "\n".join(lost))) - was.calls)
                is_only_loss = was.calls == calls
                is_emptied = not now.found and calls <= was.calls
                if is_only_loss or is_emptied:
                    yield Breach(f"{name} lost an assertion", file.path, now.line, at_stop=True)

    def _parts(self, evidence: Evidence, source: Source) -> dict[str, "_Part"]:
        lines_found = {fact.line for fact in facts_found(evidence, self.detectors, source)}
        facts = facts_found(evidence, self.parts, source)
        names = Counter(fact.name for fact in facts)
        parts = {}
        for fact, lines in _stretches(source, facts):
            found, calls = [], set()
            code = without_likely_comments("\n".join(lines))
            for number, line in enumerate(code.split("\n"), fact.line or 1):
                if number in lines_found:
                    found.append(line.strip())
                else:
                    calls.update(re.findall(_CALL, line))
            if names[fact.name] == 1:
                parts[fact.name] = _Part(fact.line, tuple(found), frozenset(calls))
        return parts


class _Part(NamedTuple):
    line: int | None
    found: tuple[str, ...]
    calls: frozenset[str]  # what its other lines call


class Floors(NamedTuple):
    """No threshold is taken away or lowered; with `least`, lowered below that."""

    detectors: tuple[Detector, ...]
    least: float | None = None

    def breaches(self, evidence: Evidence, covers: Covers) -> Iterator[Breach]:
        lost = []
        is_set_anew = False
        for file in evidence.files:
            detectors = [detector for detector in self.detectors if may_bear_on(evidence, file, detector)]
            source = file.after or file.before
            if not detectors or not source or not covers(source):
                continue
            old, new = (facts_found(evidence, detectors, version) for version in (file.before, file.after))
            for fact in new:
                if self._is_lowered(fact, old):
                    yield Breach(f"{fact.name} is lowered to {fact.detail}", file.path, fact.line)
            if len(new) > len(old):
                is_set_anew = True
            if old and not new and file.before and file.path not in evidence.unread:
                gone = file.before.line(old[0].line)
                lost.append(Breach(f"{old[0].name} is removed", file.path, at_stop=True, gone=gone))
        if not is_set_anew:
            yield from lost

    def _is_lowered(self, fact: Fact, old: list[Fact]) -> bool:
        value = float(fact.detail)
        earlier = [float(other.detail) for other in old if other.name == fact.name]
        if self.least is not None and value >= self.least:
            return False
        if not earlier:
            return self.least is not None and not re.search(_OTHER_MEASURES, fact.name)
        return value not in earlier and value < max(earlier)


def _losing(evidence: Evidence, detectors: tuple[Detector, ...], covers: Covers) -> Iterator[FileChange]:
    """The files that lost a line which may bear on the detectors."""
    relevant = [detector for detector in detectors if change_may_bear_on(evidence, detector)]
    if not relevant:
        return
    for file in evidence.files:
        if not file.before or not changed_text(evidence, file).removed:
            continue
        for detector in relevant:
            if may_bear_on(evidence, file, detector) and detector.may_hit(evidence, file.before):
                if covers(file.before):
                    yield file
                break


def _stretches(source: Source, facts: list[Fact]) -> Iterator[tuple[Fact, list[str]]]:
    """Each fact with its own line and those after it, up to the first that is indented no deeper."""
    for fact in facts:
        start = end = fact.line or 1
        depth = _depth(source.line(start))
        for line in source.lines[start:]:
            if line.strip() and _depth(line) <= depth and not line.lstrip().startswith(")"):
                break
            end += 1
        yield fact, source.lines[start - 1 : end]


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip())


def _names_what_is_gone(evidence: Evidence, line: str) -> bool:
    """Whether the line holds a name or a text that the change took out of the product."""
    clues = re.findall(r"""(?<=["'])[^"']{12,}(?=["'])|\b[a-z]+(?:[A-Z_]\w+)""", line)
    for file in evidence.files:
        if is_test(file.path):
            continue
        removed = changed_text(evidence, file).removed
        now = file.after.lowered if file.after else ""
        if any(clue.lower() in removed and clue.lower() not in now for clue in clues):
            return True
    return False


def _has_moved(evidence: Evidence, lines: list[str], whole: bool = False) -> bool:
    """Whether most of the lines, or with `whole` all of them, were added somewhere in the change."""

    def added_lines() -> set[str]:
        added: set[str] = set()
        for file in evidence.files:
            added.update(map(str.strip, changed_text(evidence, file).added.split("\n")))
        return added

    added = evidence.shared("added lines", added_lines)
    telling = [line.strip().lower() for line in lines if len(line.strip()) >= _TELLING_LINE]
    moved = sum(line in added for line in telling)
    if whole:
        return bool(telling) and moved == len(telling)
    return 2 * moved > len(telling)
