"""Carries a person's edit of the decisions into the lock, and leaves an agent's edits out of it."""

from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.basics.text_file import decode
from driftcheck.config.model import CONFIG_NAMES
from driftcheck.decisions.model import Document
from driftcheck.plan.lock.model import Lock
from driftcheck.plan.model import PlanFiles


class LineHunk(NamedTuple):
    """The old lines from `start` up to `end` become `lines`."""

    start: int
    end: int
    lines: list[str]


def carry_into(lock: Lock, now: PlanFiles, path: str, before: bytes | None, after: bytes | None) -> Lock:
    """The lock after a rightful edit that took one of today's files from `before` to `after`."""
    if before == after:
        return lock
    return lock._replace(layers=tuple(_edited(layer, now, path, before, after) for layer in lock.layers))


def _edited(
    plan_files: PlanFiles, now: PlanFiles, path: str, before: bytes | None, after: bytes | None
) -> PlanFiles:
    locked = plan_files.data_of(path)
    if before is not None and after is not None and locked is not None and locked not in (before, after):
        after = _merged(before, locked, after)
    if path in CONFIG_NAMES:
        if after is not None:
            return plan_files._replace(config=Document(path, after))
        if locked is not None:
            return plan_files._replace(config=None)
        return plan_files
    ledgers = {ledger.path: ledger for ledger in plan_files.ledgers}
    if after is None:
        ledgers.pop(path, None)
    else:
        known = now.document_at(path) or ledgers.get(path)
        if known:
            ledgers[path] = known._replace(data=after)
    return plan_files._replace(ledgers=tuple(ledgers.values()))


def _merged(base: bytes, locked: bytes, edited: bytes) -> bytes:
    """A three-way merge in which `edited` wins. git's would make one conflict of neighbouring rows."""
    lines = decode(base).split("\n")
    theirs = list(line_hunks(lines, decode(edited).split("\n")))
    ours = []
    for hunk in line_hunks(lines, decode(locked).split("\n")):
        if not any(_clash(hunk, other) for other in theirs):
            ours.append(hunk)
    # From the bottom up, so that the places of the hunks above stay true.
    hunks = sorted(ours + theirs, key=lambda hunk: (hunk.start, hunk.end))
    for hunk in reversed(hunks):
        lines[hunk.start : hunk.end] = hunk.lines
    return "\n".join(lines).encode()


def line_hunks(old: list[str], new: list[str]) -> Iterator[LineHunk]:
    """A stretch that keeps its length gives a hunk for each line, so that rows merge one by one."""
    from difflib import SequenceMatcher

    for tag, start, end, first, last in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if tag == "replace" and end - start == last - first:
            for place, line in enumerate(new[first:last], start):
                yield LineHunk(place, place + 1, [line])
        elif tag != "equal":
            yield LineHunk(start, end, new[first:last])


def _clash(one: LineHunk, other: LineHunk) -> bool:
    return one == other or (one.start < other.end and other.start < one.end)
