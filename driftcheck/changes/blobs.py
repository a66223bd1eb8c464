"""Reads many blobs through one git process, holding no more of a huge one than its beginning."""

import threading
from collections.abc import Iterable, Mapping
from typing import IO, NamedTuple

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.storage import read_regular_file
from driftcheck.basics.text_file import SAMPLE_BYTES, is_binary
from driftcheck.changes.git import PARTIAL_CLONE, Repository, start_git
from driftcheck.changes.model import Omission

MAX_FILE_BYTES = 5_000_000
TOO_LARGE = f"larger than {MAX_FILE_BYTES // 1_000_000} MB"
_SMALL_BYTES = 100_000


class UnreadBlob(NamedTuple):
    """Why a blob's content cannot be had."""

    reason: Omission
    detail: str


def read_blobs(repository: Repository, ids: Iterable[str]) -> dict[str, bytes | UnreadBlob]:
    """Each content, or why it cannot be had. Of a binary file only the beginning is kept."""
    wanted = list(dict.fromkeys(ids))
    if not wanted:
        return {}
    with start_git(repository.root, "cat-file", "--batch", "--buffer", env=repository.reading()) as process:
        assert process.stdin and process.stdout and process.stderr
        # Asking from another thread keeps either pipe from filling while the other waits.
        threading.Thread(target=_ask, args=(process.stdin, wanted), daemon=True).start()
        contents = {}
        for blob in wanted:
            content = _next_blob(process.stdout)
            if content is None and b"promisor" in process.stderr.read():
                raise DriftcheckError(PARTIAL_CLONE)
            if content is None:
                raise DriftcheckError(f"git lacks the object {blob}; the repository is incomplete or damaged")
            contents[blob] = content
        return contents


def read_checked_out(repository: Repository, paths: Mapping[str, str]) -> dict[str, bytes]:
    """Those blobs that lie unchanged at these paths. git takes five times as long to unpack one."""
    from hashlib import sha1

    found = {}
    for blob, path in paths.items():
        try:
            data = read_regular_file(f"{repository.root}/{path}", _SMALL_BYTES) or b""
        except OSError:
            continue
        if sha1(b"blob %d\0%b" % (len(data), data), usedforsecurity=False).hexdigest() == blob:
            found[blob] = _kept(data)
    return found


def _ask(pipe: IO[bytes], ids: list[str]) -> None:
    try:
        with pipe:
            pipe.write("".join(f"{blob}\n" for blob in ids).encode())
    except (OSError, ValueError):
        pass  # git has gone, and the reader says so


def _next_blob(pipe: IO[bytes]) -> bytes | UnreadBlob | None:
    """None if git has given up."""
    header = pipe.readline().split()
    if header[1:] == [b"missing"]:
        return UnreadBlob("unreadable", "missing from this clone")
    if len(header) != 3:
        return None
    size = int(header[2])
    data = pipe.read(size if size <= MAX_FILE_BYTES else SAMPLE_BYTES)
    left = size - len(data) + 1
    while left > 0 and (chunk := pipe.read(min(left, 1 << 20))):
        left -= len(chunk)
    if size <= MAX_FILE_BYTES or is_binary(data):
        return _kept(data)
    return UnreadBlob("too-large", TOO_LARGE)


def _kept(data: bytes) -> bytes:
    if is_binary(data):
        return data[:SAMPLE_BYTES]
    return data
