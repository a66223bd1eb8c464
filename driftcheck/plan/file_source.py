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
        in_tree = [path for path in self.tree.paths() if is_ledger(path)] if self.tree else []
        return self._existing([*(in_tree or find_ledgers(self.root)), *filter(is_ledger, self.replaced)])

    def records(self, folder: str) -> list[str]:
        """The decision files below a folder that the user named."""
        prefix = "" if folder == "." else f"{folder}/"
        in_tree = [path for path in self.tree.paths() if path.startswith(prefix)] if self.tree else []
        on_disk = (
            self.relative(os.path.join(parent, name))
            for parent, _, names in os.walk(os.path.join(self.root, folder))
            for name in names
        )
        found = [*(in_tree or on_disk), *(path for path in self.replaced if path.startswith(prefix))]
        return self._existing(list(filter(is_record, found)))

    def relative(self, path: str) -> str:
        """An absolute path as the shelf names it."""
        root = os.path.join(os.path.normpath(self.root), "")
        inside = os.path.normpath(path)
        if not os.path.join(inside, "").startswith(root):
            # The root is a real path, and this one may reach it through a link.
            inside = os.path.join(os.path.realpath(os.path.dirname(inside)), os.path.basename(inside))
        name = inside[len(root) :] or "." if os.path.join(inside, "").startswith(root) else inside
        return name.replace(os.sep, "/")

    def after(self, change: Change) -> "FileSource":
        return self._replace(replaced=_one_side(change, before=False))

    def before(self, change: Change) -> "FileSource":
        return self._replace(replaced=_one_side(change, before=True))

    def _existing(self, paths: list[str]) -> list[str]:
        return sorted({path for path in paths if self.replaced.get(path, True)})


def _one_side(change: Change, *, before: bool) -> dict[str, Source | None]:
    sources = [(file.before, file.after) if before else (file.after, file.before) for file in change.files]
    absent: dict[str, Source | None] = {other.path: None for _, other in sources if other}
    return absent | {wanted.path: wanted for wanted, _ in sources if wanted}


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
