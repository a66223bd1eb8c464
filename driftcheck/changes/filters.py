"""Reads files that git stores through a filter, such as LFS or git-crypt, as their authors see them."""

import os
from collections.abc import Iterable

from driftcheck.basics.storage import read_regular_file
from driftcheck.basics.text_file import is_binary
from driftcheck.changes.blobs import MAX_FILE_BYTES
from driftcheck.changes.git import Repository, join_paths, split_paths, try_git
from driftcheck.changes.model import FileChange, LeftOut, Source

_LFS_POINTER = b"version https://git-lfs"
_ATTRIBUTES = ("filter", "ident", "working-tree-encoding")


def filtered_paths(repository: Repository, paths: Iterable[str]) -> set[str]:
    """Those of the paths whose content git changes in more than its line ends."""
    done = try_git(repository, "check-attr", "-z", "--stdin", *_ATTRIBUTES, stdin=join_paths(list(paths)))
    fields = split_paths(done.stdout)
    answers = zip(fields[0::3], fields[2::3], strict=True)
    return {path for path, value in answers if value not in ("unspecified", "unset")}


def unfiltered(
    repository: Repository, files: list[FileChange], *, on_disk: bool
) -> tuple[list[FileChange], list[LeftOut]]:
    """The files with their true content, and those for which it cannot be had.

    `on_disk` says that the change ends at the work tree, which then has the true content.
    """
    suspects = [
        file.path for file in files if file.after and _may_be_filtered(repository, file.after, on_disk)
    ]
    filtered = filtered_paths(repository, suspects) if suspects else set()
    result, left_out = [], []
    for file in files:
        if file.path in filtered and on_disk and (true := _as_written(repository, file)):
            file = true
        elif file.after and (file.path in filtered or file.after.data.startswith(_LFS_POINTER)):
            left_out.append(LeftOut(file.path, "filtered", "git stores it through a filter"))
        result.append(file)
    return result, left_out


def _may_be_filtered(repository: Repository, stored: Source, on_disk: bool) -> bool:
    """A quick test, so that git is asked only about a few files."""
    if not on_disk:
        return _is_opaque(stored.data)
    written = _from_disk(repository, stored.path)
    return written is not None and written.replace(b"\r", b"") != stored.data.replace(b"\r", b"")


def _as_written(repository: Repository, file: FileChange) -> FileChange | None:
    assert file.after
    new = _from_disk(repository, file.path)
    if new is None or _is_opaque(new):
        return None
    after = Source(file.path, new, file.after.tree)
    if not file.before:
        return FileChange(file.path, None, after)
    if file.before.data.startswith(_LFS_POINTER):
        return None  # LFS might go to the network for it
    done = try_git(repository, "cat-file", "--filters", f"--path={file.before.path}", file.before.blob)
    if done.returncode or _is_opaque(done.stdout):
        return None
    return FileChange(file.path, Source(file.before.path, done.stdout, file.before.tree), after)


def _is_opaque(data: bytes) -> bool:
    return is_binary(data) or data.startswith(_LFS_POINTER)


def _from_disk(repository: Repository, path: str) -> bytes | None:
    try:
        data = read_regular_file(os.path.join(repository.root, path), MAX_FILE_BYTES + 1)
    except OSError:
        return None
    return data if data is not None and len(data) <= MAX_FILE_BYTES else None
