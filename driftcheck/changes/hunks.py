"""Which lines of a file a change added and removed."""

from typing import NamedTuple

from driftcheck.changes.model import Change, FileChange


class Hunks(NamedTuple):
    added: frozenset[int]  # line numbers after the change
    removed: frozenset[int]  # line numbers before it


def read_hunks(change: Change, file: FileChange) -> Hunks:
    if not (file.before and file.after):
        after, before = (len(source.lines) if source else 0 for source in (file.after, file.before))
        return Hunks(frozenset(range(1, after + 1)), frozenset(range(1, before + 1)))
    from unidiff.patch import PatchSet

    # The header is a dummy because unidiff misreads quoted paths and those that hold " b/".
    patch = PatchSet(f"--- a/file\n+++ b/file\n{change.patch(file)}")
    lines = [line for patched in patch for hunk in patched for line in hunk]
    return Hunks(
        frozenset(line.target_line_no for line in lines if line.is_added and line.target_line_no),
        frozenset(line.source_line_no for line in lines if line.is_removed and line.source_line_no),
    )
