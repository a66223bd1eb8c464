"""Reads that cannot hang, and writes that a kill or a full disk cannot leave half done."""

import errno
import os
import stat
import time

_READ_FLAGS = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)
_REPLACE_WAITS = (0.01, 0.05, 0.2, 0.5)  # seconds


def read_regular_file(path: str, limit: int = -1) -> bytes | None:
    """The file's bytes, or None if there is none. A pipe in its place is an OSError, not an endless wait."""
    try:
        descriptor = os.open(path, _READ_FLAGS)
    except (FileNotFoundError, NotADirectoryError):
        return None
    try:
        status = os.fstat(descriptor)
        if not stat.S_ISREG(status.st_mode):
            raise OSError(errno.EINVAL, "it is not a regular file", path)
        if status.st_size < limit:
            limit = -1  # Python would set aside memory for the whole of the limit
        with open(descriptor, "rb", closefd=False) as file:
            return file.read(limit)
    finally:
        os.close(descriptor)


def write_atomically(path: str, data: bytes, *, durable: bool = True) -> None:
    """Replace the file whole or not at all, keeping its mode and owner.

    `durable` also waits for the disk.
    """
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    partial = f"{path}.{os.urandom(4).hex()}.partial"
    try:
        with open(partial, "xb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        if os.path.exists(path):
            former = os.stat(path)
            set_owner(partial, (former.st_uid, former.st_gid))
            os.chmod(partial, stat.S_IMODE(former.st_mode))
        _replace(partial, path)
    except BaseException:
        remove_quietly(partial)
        raise


def _replace(source: str, target: str) -> None:
    """Windows refuses to replace a file for as long as another process is reading it."""
    for wait in _REPLACE_WAITS:
        try:
            os.replace(source, target)
            return
        except PermissionError:
            time.sleep(wait)
    os.replace(source, target)


def set_owner(path: str, owner: tuple[int, int]) -> bool:
    """Give the file to that user and group. Returns whether this process was allowed to."""
    status = os.stat(path)
    if (status.st_uid, status.st_gid) == owner:
        return True
    try:
        os.chown(path, *owner)
    except OSError:
        return False
    return True


def remove_quietly(path: str) -> None:
    try:  # noqa: SIM105 - contextlib is slow to import
        os.unlink(path)
    except OSError:
        pass
