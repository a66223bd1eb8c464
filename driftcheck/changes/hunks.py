"""Which lines of a file a change added and removed."""

from typing import NamedTuple

from driftcheck.changes.model import Change, FileChange, Source


class Hunks(NamedTuple):
    added: frozenset[int]  # line numbers after the change
    removed: frozenset[int]  # line numbers before it


def read_hunks(change: Change, file: FileChange) -> Hunks:
    if not (file.before and file.after):
        return Hunks(_every_line(file.after), _every_line(file.before))
    from unidiff.patch import PatchSet

    added, removed = set(), set()
    # The header is a dummy because unidiff misreads quoted paths and those that hold " b/".
    for patched in PatchSet(f"--- a/file\n+++ b/file\n{change.patch(file)}"):
        for hunk in patched:
            for line in hunk:
                if line.is_added and line.target_line_no:
                    added.add(line.target_line_no)
                elif line.is_removed and line.source_line_no:
                    removed.add(line.source_line_no)
    return Hunks(frozenset(added), frozenset(removed))


def _every_line(source: Source | None) -> frozenset[int]:
    if source is None:
        return frozenset()
    return frozenset(range(1, len(source.lines) + 1))
