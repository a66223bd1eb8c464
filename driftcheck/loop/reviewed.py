"""The pairs of a clause and a hunk that agents in this work tree have been asked to review."""

import os
from collections.abc import Sequence

from driftcheck.basics.storage import read_regular_file, write_atomically
from driftcheck.changes.git import Repository

_KEPT = 20_000


def recall_reviewed(repository: Repository) -> list[str]:
    """The keys, oldest first."""
    try:
        return (read_regular_file(_path(repository)) or b"").decode(errors="replace").split()
    except OSError:
        return []


def remember_reviewed(repository: Repository, keys: Sequence[str]) -> None:
    """Raises OSError."""
    known = list(dict.fromkeys([*recall_reviewed(repository), *keys]))
    write_atomically(_path(repository), "\n".join(known[-_KEPT:]).encode(), durable=False)


def _path(repository: Repository) -> str:
    return os.path.join(repository.state_dir, "reviewed")
