"""What git's trees do not record of the files at a baseline, and a revert must give back.

git keeps a file's content after its filters and line-end conversion, and nothing of its owner.
"""

import json
import os
import stat
from binascii import crc32
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from driftcheck.basics.storage import read_regular_file
from driftcheck.basics.text_file import SAMPLE_BYTES, is_binary
from driftcheck.changes.blobs import MAX_FILE_BYTES
from driftcheck.changes.filters import filtered_paths
from driftcheck.changes.git import Repository, git
from driftcheck.changes.ignored import files_in
from driftcheck.changes.snapshot import Snapshot
from driftcheck.changes.trees import GitTree

_MAX_IGNORED_FILES = 5000


class Original(NamedTuple):
    size: int
    mode: int  # permission bits
    user: int
    group: int
    checksum: int | None  # only of a file that git filters, whose size says too little

    def had(self, data: bytes) -> bool:
        """Whether these are the file's true bytes, given that they are some form of what git holds."""
        return len(data) == self.size and self.checksum in (None, crc32(data))


def save_originals(repository: Repository, snapshot: Snapshot) -> str:
    """Record the snapshot's files, and those beside it, as they are on the disk. Returns the blob's id."""
    in_tree = list(GitTree(repository, snapshot.tree).paths())
    filtered = filtered_paths(repository, in_tree)
    omitted = [item.path for item in snapshot.omitted if not item.path.endswith("/")]
    ignored = islice(files_in(repository, snapshot.ignored), _MAX_IGNORED_FILES)
    originals = dict(_describe(repository, [*in_tree, *omitted, *ignored], filtered))
    data = json.dumps(originals, separators=(",", ":")).encode()
    return (
        git(repository, "hash-object", "-w", "--stdin", stdin=data, env=repository.writing()).decode().strip()
    )


def load_originals(repository: Repository, blob: str) -> dict[str, Original]:
    """Empty for a baseline that has no such record: one worked out from a time, or made by release 0.1.0."""
    if not blob:
        return {}
    stored = json.loads(git(repository, "cat-file", "blob", blob))
    return {path: Original(*fields) for path, fields in stored.items()}


def _describe(
    repository: Repository, paths: Iterable[str], filtered: set[str]
) -> Iterator[tuple[str, Original]]:
    for path in paths:
        place = f"{repository.root}/{path}"
        try:
            status = os.lstat(place)
            checksum = _checksum(place) if path in filtered else None
        except OSError:
            continue
        mode = stat.S_IMODE(status.st_mode)
        yield path, Original(status.st_size, mode, status.st_uid, status.st_gid, checksum)


def _checksum(place: str) -> int:
    """A binary file's is that of its beginning and so matches nothing: reading all LFS assets is too slow."""
    sample = read_regular_file(place, SAMPLE_BYTES) or b""
    if is_binary(sample):
        return crc32(sample)
    return crc32(read_regular_file(place, MAX_FILE_BYTES) or b"")
