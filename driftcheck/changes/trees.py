"""A git tree as files that are read only when asked for."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import cached_property

from driftcheck.changes.blobs import UnreadBlob, read_blobs, read_checked_out
from driftcheck.changes.git import Repository, git, split_paths
from driftcheck.changes.model import Source

REGULAR_FILE = "100"  # how its mode begins; symbolic links and submodules are no evidence
_MANY = 100


class GitTree:
    def __init__(self, repository: Repository, revision: str) -> None:
        self.repository = repository
        self.revision = revision
        self.unread: dict[str, UnreadBlob] = {}  # the blobs that stand as empty, and why
        self._sources: dict[str, Source] = {}
        self._promised: dict[str, str] = {}  # the path of each blob
        self._contents: dict[str, bytes] = {}

    def paths(self) -> Collection[str]:
        return self._blobs.keys()

    def sources(self, paths: Iterable[str]) -> list[Source]:
        found = []
        for path in paths:
            if path in self._sources:
                found.append(self._sources[path])
            elif path in self._blobs:
                found.append(self.promise(path, self._blobs[path]))
        return found

    def source(self, path: str) -> Source | None:
        return next(iter(self.sources([path])), None)

    def promise(self, path: str, blob: str) -> Source:
        """A file whose content is read, along with all others promised, when the first is needed."""
        self._promised[blob] = path
        source = self._sources[path] = _PromisedSource(path, self, blob)
        return source

    def content(self, blob: str) -> bytes:
        if blob not in self._contents:
            if len(self._promised) > _MANY and not self.repository.bare:
                self._contents |= read_checked_out(self.repository, self._promised)
            wanted = (promised for promised in self._promised if promised not in self._contents)
            for read, data in read_blobs(self.repository, wanted).items():
                if isinstance(data, UnreadBlob):
                    self.unread[read] = data
                    self._contents[read] = b""
                else:
                    self._contents[read] = data
            self._promised.clear()
        return self._contents[blob]

    @cached_property
    def _blobs(self) -> dict[str, str]:
        blobs = {}
        for entry in split_paths(git(self.repository, "ls-tree", "-r", "-z", self.revision)):
            if entry.startswith(REGULAR_FILE):
                details, _, path = entry.partition("\t")
                blobs[path] = details.rpartition(" ")[2]
        return blobs


class _PromisedSource(Source):
    tree: GitTree

    def __init__(self, path: str, tree: GitTree, blob: str) -> None:
        self.path, self.tree, self.blob = path, tree, blob

    @cached_property
    def data(self) -> bytes:  # type: ignore[override]
        return self.tree.content(self.blob)
