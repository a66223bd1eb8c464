"""The work tree as it lies on the disk, for when a snapshot would cost too much."""

import os
import stat
from collections.abc import Collection, Iterable
from functools import cached_property

from driftcheck.changes.blobs import MAX_FILE_BYTES
from driftcheck.changes.git import Repository, git, split_paths
from driftcheck.changes.model import Source


class DiskTree:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._sources: dict[str, Source | None] = {}

    def paths(self) -> Collection[str]:
        return self._paths

    def sources(self, paths: Iterable[str]) -> list[Source]:
        return list(filter(None, map(self.source, paths)))

    def source(self, path: str) -> Source | None:
        if path not in self._sources:
            self._sources[path] = self._read(path)
        return self._sources[path]

    def _read(self, path: str) -> Source | None:
        place = os.path.join(self._repository.root, path)
        try:
            status = os.lstat(place)
            if not stat.S_ISREG(status.st_mode) or status.st_size > MAX_FILE_BYTES:
                return None
            with open(place, "rb") as file:
                return Source(path, file.read(), self)
        except (OSError, ValueError):
            return None

    @cached_property
    def _paths(self) -> dict[str, None]:
        listing = git(self._repository, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
        return dict.fromkeys(split_paths(listing))
