"""Carries a person's edit of the decisions into the lock, and leaves an agent's edits out of it."""

from collections.abc import Iterator

from driftcheck.basics.text_file import decode
from driftcheck.config.model import CONFIG_NAMES
from driftcheck.decisions.model import Document
from driftcheck.plan.lock.model import Lock
from driftcheck.plan.model import PlanFiles

_Hunk = tuple[int, int, list[str]]  # the lines from here to there become these


def carry_into(lock: Lock, path: str, before: bytes | None, after: bytes | None) -> Lock:
    """The lock after a rightful edit that took one file from `before` to `after`."""
    if before == after:
        return lock
    return lock._replace(layers=tuple(_edited(layer, path, before, after) for layer in lock.layers))


def _edited(plan_files: PlanFiles, path: str, before: bytes | None, after: bytes | None) -> PlanFiles:
    locked = next((each.data for each in plan_files.documents if each.path == path), None)
    if locked is not None and before is not None and after is not None and locked not in (before, after):
        after = _merged(before, locked, after)
    document = None if after is None else Document(path, after)
    if path in CONFIG_NAMES:
        return plan_files._replace(config=document) if document or locked is not None else plan_files
    ledgers = {each.path: each for each in plan_files.ledgers} | {path: document}
    return plan_files._replace(ledgers=tuple(filter(None, ledgers.values())))


def _merged(base: bytes, locked: bytes, edited: bytes) -> bytes:
    """A three-way merge in which `edited` wins. git's would make one conflict of neighbouring rows."""
    lines = decode(base).split("\n")
    theirs = list(line_hunks(lines, decode(edited).split("\n")))
    ours = [h for h in line_hunks(lines, decode(locked).split("\n")) if not any(_clash(h, t) for t in theirs)]
    for start, end, replacement in sorted([*ours, *theirs], key=lambda hunk: hunk[:2])[::-1]:
        lines[start:end] = replacement
    return "\n".join(lines).encode()


def line_hunks(old: list[str], new: list[str]) -> Iterator[_Hunk]:
    from difflib import SequenceMatcher

    for tag, start, end, first, last in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if tag == "replace" and end - start == last - first:
            yield from ((start + n, start + n + 1, [new[first + n]]) for n in range(end - start))
        elif tag != "equal":
            yield start, end, new[first:last]


def _clash(one: _Hunk, other: _Hunk) -> bool:
    return one == other or (one[0] < other[1] and other[0] < one[1])
