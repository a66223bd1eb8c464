"""Reads many blobs through one git process, holding no more of a huge one than its beginning."""

import os
import threading
from collections.abc import Iterable, Mapping
from typing import IO

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import is_binary
from driftcheck.changes.git import Repository, start_git

MAX_FILE_BYTES = 5_000_000
TOO_LARGE = f"larger than {MAX_FILE_BYTES // 1_000_000} MB"
MISSING = "missing from this clone"
_SAMPLE_BYTES = 8000
_SMALL_BYTES = 100_000
_OPEN_FLAGS = getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)


def read_blobs(repository: Repository, ids: Iterable[str]) -> dict[str, bytes | str]:
    """Each content, or why it cannot be had. Of a binary file only the beginning is kept."""
    wanted = list(dict.fromkeys(ids))
    if not wanted:
        return {}
    with start_git(repository.root, "cat-file", "--batch", "--buffer") as process:
        assert process.stdin and process.stdout
        # Asking from another thread keeps either pipe from filling while the other waits.
        threading.Thread(target=_ask, args=(process.stdin, wanted), daemon=True).start()
        return {blob: _next_blob(process.stdout, blob) for blob in wanted}


def read_checked_out(repository: Repository, paths: Mapping[str, str]) -> dict[str, bytes]:
    """Those blobs that lie unchanged at these paths. git takes five times as long to unpack one."""
    from hashlib import sha1

    found = {}
    for blob, path in paths.items():
        try:
            # A pipe in the file's place must not make us wait.
            descriptor = os.open(f"{repository.root}/{path}", os.O_RDONLY | _OPEN_FLAGS)
        except OSError:
            continue
        try:
            data = os.read(descriptor, _SMALL_BYTES)
        except OSError:
            continue
        finally:
            os.close(descriptor)
        if sha1(b"blob %d\0%b" % (len(data), data), usedforsecurity=False).hexdigest() == blob:
            found[blob] = data[:_SAMPLE_BYTES] if is_binary(data) else data
    return found


def _ask(pipe: IO[bytes], ids: list[str]) -> None:
    try:
        with pipe:
            pipe.write("".join(f"{blob}\n" for blob in ids).encode())
    except (OSError, ValueError):
        pass  # git has gone, and the reader says so


def _next_blob(pipe: IO[bytes], blob: str) -> bytes | str:
    header = pipe.readline().split()
    if header[1:] == [b"missing"]:
        return MISSING
    if len(header) != 3:
        raise DriftcheckError(f"git lacks the object {blob}; the repository is incomplete or damaged")
    size = int(header[2])
    data = pipe.read(size if size <= MAX_FILE_BYTES else _SAMPLE_BYTES)
    left = size - len(data) + 1
    while left > 0 and (chunk := pipe.read(min(left, 1 << 20))):
        left -= len(chunk)
    if is_binary(data):
        return data[:_SAMPLE_BYTES]
    return data if size <= MAX_FILE_BYTES else TOO_LARGE
