"""Reads and replaces single files of the work tree and the index, byte for byte and never through a link."""

import errno
import os
import stat
from collections.abc import Mapping
from typing import NamedTuple

from driftcheck.basics.storage import remove_quietly, set_owner, write_atomically
from driftcheck.changes.git import ALTERNATES, Repository, git, split_paths
from driftcheck.changes.history import History
from driftcheck.changes.trees import REGULAR_FILE


class Unsafe(Exception):
    """The file must be left as it is, for this reason."""


class Content(NamedTuple):
    data: bytes
    mode: int  # permission bits
    owner: tuple[int, int] | None = None  # user and group; None leaves them to the system


class Staged(NamedTuple):
    data: bytes
    mode: int  # git's: 0o100644 or 0o100755
    intended: bool = False  # by `git add --intent-to-add`


def is_same(first: Content | None, second: Content | None) -> bool:
    """Whether content and mode agree. Owners are not compared, since a backup may name none."""
    if first is None or second is None:
        return first is second
    return (first.data, first.mode) == (second.data, second.mode)


def read_file(repository: Repository, path: str) -> Content | None:
    place = repository.root
    try:
        for part in path.split("/"):
            place = os.path.join(place, part)
            status = os.lstat(place)
            # A Windows junction is no symbolic link, but leads elsewhere all the same.
            is_link = stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", False)
            if is_link or part in ("..", ".git"):
                raise Unsafe("it is, or lies behind, a symbolic link")
        if not stat.S_ISREG(status.st_mode):
            raise Unsafe("something other than a file is in its place")
        with open(place, "rb") as file:
            return Content(file.read(), stat.S_IMODE(status.st_mode), (status.st_uid, status.st_gid))
    except FileNotFoundError:
        return None
    except OSError as error:
        raise Unsafe(f"it cannot be read ({error.strerror})") from None


def swap_file(repository: Repository, path: str, expected: Content | None, wanted: Content | None) -> None:
    """Put `wanted` in the place of `expected`, whole or not at all."""
    place = os.path.join(repository.root, path)
    # Prepared outside the work tree, so that a kill leaves nothing there for `git add -A` to find.
    ready = os.path.join(repository.state_dir, "swap")
    try:
        if wanted:
            remove_quietly(ready)
            write_atomically(ready, wanted.data)
            if wanted.owner and not set_owner(ready, wanted.owner):
                raise Unsafe("it belongs to another user or group, and could not be given back to them")
            os.chmod(ready, wanted.mode)
        if not is_same(read_file(repository, path), expected):
            raise Unsafe("it has just been written to")
        if wanted:
            os.makedirs(os.path.dirname(place), exist_ok=True)
            _move(ready, place, wanted)
        elif expected:
            os.unlink(place)
    except OSError as error:
        raise Unsafe(f"it cannot be written ({error.strerror})") from None
    finally:
        remove_quietly(ready)


def _move(ready: str, place: str, wanted: Content) -> None:
    try:
        os.replace(ready, place)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        write_atomically(place, wanted.data)
        if wanted.owner:
            set_owner(place, wanted.owner)
        os.chmod(place, wanted.mode)


def read_staged(history: History, path: str) -> Staged | None:
    listing = split_paths(history.run("ls-files", "-z", "-v", "--stage", "--", path))
    if not listing:
        return None
    details, _, name = listing[0].partition("\t")
    flag, mode, blob, stage = details.split()
    if stage != "0":
        raise Unsafe("it has an unresolved merge conflict")
    if flag != "H":
        raise Unsafe("git has been told to overlook changes to it")
    if name != path or not mode.startswith(REGULAR_FILE):
        raise Unsafe("the index holds something other than a file in its place")
    data = history.run("cat-file", "blob", blob)
    intended = not data and bool(history.run("diff-files", "--name-only", "--diff-filter=A", "--", path))
    return Staged(data, int(mode, 8), intended)


def read_committed(history: History, revision: str, path: str) -> Staged | None:
    """A file of a commit or tree, as the index would hold it."""
    entry = history.run("ls-tree", "-z", revision, "--", path).partition(b"\t")[0].decode().split()
    if not entry:
        return None
    if not entry[0].startswith(REGULAR_FILE):
        raise Unsafe("it was a link or a folder before")
    return Staged(history.run("cat-file", "blob", entry[2]), int(entry[0], 8))


def stage(repository: Repository, entries: Mapping[str, Staged | None]) -> None:
    """Set these entries in one write of the index. Those of `--intent-to-add` follow in a second."""
    if not entries:
        return
    orders = []
    for path, entry in entries.items():
        data, mode = b"", 0  # this mode takes the path out of the index
        if entry:
            data = entry.data
            if not entry.intended:
                mode = entry.mode
        # With our store in view, git would not write a blob that only the store holds.
        written = git(
            repository, "hash-object", "-w", "--no-filters", "--stdin", stdin=data, env={ALTERNATES: ""}
        )
        blob = written.decode().strip()
        orders.append(f"{mode:o} {blob}\t{path}\0")
    git(repository, "update-index", "-z", "--index-info", stdin=os.fsencode("".join(orders)))
    if intended := [path for path, entry in entries.items() if entry and entry.intended]:
        git(repository, "add", "--force", "--intent-to-add", "--", *intended, env={ALTERNATES: ""})
