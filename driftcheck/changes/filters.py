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
    suspects = []
    for file in files:
        # Comparing with the disk spares most runs a git process.
        if file.after and (not on_disk or _differs_on_disk(repository, file.after)):
            suspects.append(file.path)
    filtered: set[str] = set()
    if suspects:
        filtered = filtered_paths(repository, suspects)
    result, left_out = [], []
    for file in files:
        if file.path in filtered and (true := _as_written(repository, file, on_disk)):
            file = true
        elif file.after and (file.path in filtered or file.after.data.startswith(_LFS_POINTER)):
            left_out.append(LeftOut(file.path, "filtered", "git stores it through a filter"))
        result.append(file)
    return result, left_out


def _differs_on_disk(repository: Repository, stored: Source) -> bool:
    written = _from_disk(repository, stored.path)
    if written is None or written == stored.data:
        return False
    return written.replace(b"\r", b"") != stored.data.replace(b"\r", b"")


def _as_written(repository: Repository, file: FileChange, on_disk: bool) -> FileChange | None:
    assert file.after
    new = _from_disk(repository, file.path) if on_disk else _smudged(repository, file.after)
    if new is None or _is_opaque(new):
        return None
    after = Source(file.path, new, file.after.tree)
    if not file.before:
        return FileChange(file.path, None, after)
    old = _smudged(repository, file.before)
    if old is None or _is_opaque(old):
        return None
    return FileChange(file.path, Source(file.before.path, old, file.before.tree), after)


def _smudged(repository: Repository, stored: Source) -> bytes | None:
    if stored.data.startswith(_LFS_POINTER):
        return None  # LFS might go to the network for it
    done = try_git(repository, "cat-file", "--filters", f"--path={stored.path}", stored.blob)
    if done.returncode:
        return None
    return done.stdout


def _is_opaque(data: bytes) -> bool:
    return is_binary(data) or data.startswith(_LFS_POINTER)


def _from_disk(repository: Repository, path: str) -> bytes | None:
    try:
        data = read_regular_file(os.path.join(repository.root, path), MAX_FILE_BYTES + 1)
    except OSError:
        return None
    if data is None or len(data) > MAX_FILE_BYTES:
        return None
    return data
