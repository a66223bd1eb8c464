"""Reads many blobs through one git process, holding no more of a huge one than its beginning."""

import threading
from collections.abc import Iterable
from typing import IO

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import is_binary
from driftcheck.changes.git import Repository, start_git

MAX_FILE_BYTES = 5_000_000
TOO_LARGE = f"larger than {MAX_FILE_BYTES // 1_000_000} MB"
_SAMPLE_BYTES = 8000


def read_blobs(repository: Repository, ids: Iterable[str]) -> dict[str, bytes | None]:
    """None stands for text beyond the limit. Of a binary file only the beginning is kept."""
    wanted = list(dict.fromkeys(ids))
    if not wanted:
        return {}
    with start_git(repository.root, "cat-file", "--batch", "--buffer") as process:
        assert process.stdin and process.stdout
        # Asking from another thread keeps either pipe from filling while the other waits.
        threading.Thread(target=_ask, args=(process.stdin, wanted), daemon=True).start()
        return {blob: _next_blob(process.stdout, blob) for blob in wanted}


def _ask(pipe: IO[bytes], ids: list[str]) -> None:
    try:
        with pipe:
            pipe.write("".join(f"{blob}\n" for blob in ids).encode())
    except (OSError, ValueError):
        pass  # git has gone, and the reader says so


def _next_blob(pipe: IO[bytes], blob: str) -> bytes | None:
    header = pipe.readline().split()
    if len(header) != 3:
        raise DriftcheckError(f"git lacks the object {blob}; the repository is incomplete or damaged")
    size = int(header[2])
    data = pipe.read(size if size <= MAX_FILE_BYTES else _SAMPLE_BYTES)
    left = size - len(data) + 1
    while left > 0 and (chunk := pipe.read(min(left, 1 << 20))):
        left -= len(chunk)
    if is_binary(data):
        return data[:_SAMPLE_BYTES]
    return data if size <= MAX_FILE_BYTES else None
