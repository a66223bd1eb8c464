"""Lets one process at a time into a piece of work. The system frees the lock of a process that dies."""

import os
import sys
import time

from driftcheck.basics.errors import DriftcheckError

_PATIENCE_SECONDS = 30


class Mutex:
    def __init__(self, folder: str, name: str) -> None:
        self._path = os.path.join(folder, f"{name}.lock")

    def __enter__(self) -> None:
        os.makedirs(os.path.dirname(self._path), exist_ok=True)
        self._descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o666)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        try:
            while not try_to_lock(self._descriptor):
                if time.monotonic() > deadline:
                    raise DriftcheckError(f"another driftcheck has held {self._path} too long; try again")
                time.sleep(0.02)
        except BaseException:
            os.close(self._descriptor)
            raise

    def __exit__(self, *_: object) -> None:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(self._descriptor, msvcrt.LK_UNLCK, 1)
        os.close(self._descriptor)


def try_to_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
