"""Where decision files are read from: the disk or a git tree, as it is or as it was before a change."""

import os
from collections.abc import Mapping
from typing import NamedTuple

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.storage import read_regular_file
from driftcheck.changes.blobs import MAX_FILE_BYTES, TOO_LARGE
from driftcheck.changes.model import Change, Source, Tree
from driftcheck.decisions.places import find_ledgers, is_ledger, is_record


class FileSource(NamedTuple):
    """Paths are relative to `root`, or absolute. What the tree lacks is looked for on the disk."""

    root: str
    tree: Tree | None = None
    replaced: Mapping[str, Source | None] = {}  # these come first; None means that there is no such file

    def read(self, path: str) -> bytes | None:
        # git tracks a symbolic link's target under the target's own name.
        for name in (path, self.relative(os.path.realpath(os.path.join(self.root, path)))):
            if name in self.replaced:
                source = self.replaced[name]
                return source.data if source else None
            if self.tree and (source := self.tree.source(name)):
                return source.data
        return _read_file(os.path.join(self.root, path), path)

    def ledgers(self) -> list[str]:
        """The decision files in the usual places."""
        found: list[str] = []
        if self.tree:
            found += filter(is_ledger, self.tree.paths())
        if not found:
            found += find_ledgers(self.root)
        found += filter(is_ledger, self.replaced)
        return self._existing(found)

    def exists(self, path: str) -> bool:
        if path in self.replaced:
            return self.replaced[path] is not None
        if self.tree and path in self.tree.paths():
            return True
        return os.path.isfile(os.path.join(self.root, path))

    def records(self, folder: str) -> list[str]:
        """The decision files below a folder that the user named."""
        return list(filter(is_record, self.files_below(folder)))

    def files_below(self, folder: str) -> list[str]:
        prefix = "" if folder == "." else f"{folder}/"
        found = []
        if self.tree:
            found = [path for path in self.tree.paths() if path.startswith(prefix)]
        if not found:
            for parent, _, names in os.walk(os.path.join(self.root, folder)):
                for name in names:
                    found.append(self.relative(os.path.join(parent, name)))
        found += [path for path in self.replaced if path.startswith(prefix)]
        return self._existing(found)

    def relative(self, path: str) -> str:
        """An absolute path as this source names it: relative if it lies below the root."""
        root = os.path.join(os.path.normpath(self.root), "")
        inside = os.path.normpath(path)
        if not os.path.join(inside, "").startswith(root):
            # The root is a real path, and this one may reach it through a link.
            inside = os.path.join(os.path.realpath(os.path.dirname(inside)), os.path.basename(inside))
        if os.path.join(inside, "").startswith(root):
            inside = inside[len(root) :] or "."
        return inside.replace(os.sep, "/")

    def after(self, change: Change) -> "FileSource":
        return self._replace(replaced=_one_side(change, before=False))

    def before(self, change: Change) -> "FileSource":
        return self._replace(replaced=_one_side(change, before=True))

    def _existing(self, paths: list[str]) -> list[str]:
        return sorted({path for path in paths if self.replaced.get(path, True)})


def _one_side(change: Change, *, before: bool) -> dict[str, Source | None]:
    """The changed paths as they are on one side of the change. None for one that exists only on the other."""
    side: dict[str, Source | None] = {}
    for file in change.files:
        wanted, other = file.after, file.before
        if before:
            wanted, other = other, wanted
        if other:
            side.setdefault(other.path, None)
        if wanted:
            side[wanted.path] = wanted
    return side


def _read_file(place: str, name: str) -> bytes | None:
    if not os.path.exists(place) or os.path.isdir(place):
        return None
    try:
        if os.path.isabs(name):
            # Outside the repository the user may mean a pipe, as with `--decisions <(...)`.
            with open(place, "rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
        else:
            data = read_regular_file(place, MAX_FILE_BYTES + 1) or b""
    except OSError as error:
        raise DriftcheckError(f"cannot read {name}: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise DriftcheckError(f"cannot read {name}: it is {TOO_LARGE}")
    return data
