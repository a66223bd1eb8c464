"""Reads the net change between two git trees."""

from collections.abc import Callable, Iterator

from driftcheck.changes.git import Repository, git, split_paths
from driftcheck.changes.memory import text_patch
from driftcheck.changes.model import Change, FileChange, Source
from driftcheck.changes.snapshot import Snapshot
from driftcheck.changes.trees import REGULAR_FILE, GitTree

# `git diff` obeys a dozen settings and rewrites the index; `diff-tree` does neither.
_DIFF = ("diff-tree", "-r", "-M", "-l1000", "--no-ext-diff", "--no-textconv", "--no-color")


def read_change(repository: Repository, base: str, now: Snapshot, ignore: Callable[[str], bool]) -> Change:
    before, after = GitTree(repository, base), GitTree(repository, now.tree)
    found = _changed_files(before, after) if base != now.tree else ()
    files = [file for file in found if not ignore(file.path)]
    skipped = list(now.skipped)
    for number, file in enumerate(files):
        if file.after and not file.after.data and file.after.blob in after.unread:
            skipped.append((file.path, after.unread[file.after.blob]))
            # Emptied on both sides, or all that the file held would seem to have been removed.
            files[number] = file._replace(before=file.before and Source(file.before.path, b"", before))
    return Change(before, after, tuple(files), lambda file: _patch(before, after, file), tuple(skipped))


def _changed_files(before: GitTree, after: GitTree) -> Iterator[FileChange]:
    output = git(before.repository, *_DIFF, "-z", "--raw", "--no-abbrev", before.revision, after.revision)
    fields = iter(split_paths(output))
    for record in fields:
        old_mode, new_mode, old_blob, new_blob, status = record[1:].split(" ")
        old_path = next(fields)
        new_path = next(fields) if status.startswith("R") else old_path
        old = before.promise(old_path, old_blob) if old_mode.startswith(REGULAR_FILE) else None
        new = after.promise(new_path, new_blob) if new_mode.startswith(REGULAR_FILE) else None
        if old or new:
            yield FileChange(new_path, old, new)


def _patch(before: GitTree, after: GitTree, file: FileChange) -> str:
    sides = [source for source in (file.before, file.after) if source]
    # git would number the lines of UTF-16, or of a file with bare carriage returns, differently from us.
    if any(b"\0" in each.data or each.data.count(b"\n") + 1 != len(each.lines) for each in sides):
        return text_patch(file)
    options = ("-p", "-U0", "--text", "--ignore-cr-at-eol", before.revision, after.revision, "--")
    output = git(before.repository, *_DIFF, *options, *(source.path for source in sides))
    _, first, rest = output.decode(errors="replace").partition("\n@@ ")
    return f"@@ {rest}".partition("\ndiff --git ")[0] if first else ""
