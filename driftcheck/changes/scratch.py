"""A private folder for one run's copy of the index and the objects of its snapshots."""

import os
import time

from driftcheck.basics.mutex import try_to_lock
from driftcheck.basics.storage import remove_quietly

# A folder is made a moment before its lock is taken, so a very new one is not taken for dead.
_GRACE_SECONDS = 2
# Release 0.1.0 kept copies of the index under this name, and a timeout could leave one behind.
_OLD_INDEX_COPY = "driftcheck-index-"
_OLD_INDEX_SECONDS = 3600


class Scratch:
    """Made on first use and held by a lock, so that a later run can clear away that of a killed one."""

    def __init__(self, git_dir: str) -> None:
        self._git_dir = git_dir
        self._parent = os.path.join(git_dir, "driftcheck", "scratch")
        self._lock = -1
        self.folder = ""  # empty until it is made

    def path(self, name: str) -> str:
        if not self.folder:
            os.makedirs(self._parent, exist_ok=True)
            folder = os.path.join(self._parent, os.urandom(6).hex())
            os.mkdir(folder, 0o700)
            self._lock = os.open(os.path.join(folder, "lock"), os.O_RDWR | os.O_CREAT, 0o600)
            try_to_lock(self._lock)
            os.mkdir(os.path.join(folder, "objects"))
            self.folder = folder
        return os.path.join(self.folder, name)

    def remove(self) -> None:
        if self.folder:
            os.close(self._lock)
            _remove_folder(self.folder)
            self.folder = ""
            self.sweep()

    def sweep(self) -> bool:
        """Remove what killed runs left behind. Returns whether another run is alive."""
        others_alive = False
        for folder in _entries(self._parent):
            if folder == self.folder:
                continue
            if _is_newer_than(folder, _GRACE_SECONDS) or _is_held(folder):
                others_alive = True
            else:
                _remove_folder(folder)
        for path in _entries(self._git_dir):
            is_copy = os.path.basename(path).startswith(_OLD_INDEX_COPY)
            if is_copy and not _is_newer_than(path, _OLD_INDEX_SECONDS):
                remove_quietly(path)
        return others_alive


def _entries(folder: str) -> list[str]:
    try:
        return [os.path.join(folder, name) for name in os.listdir(folder)]
    except OSError:
        return []


def _is_newer_than(path: str, seconds: float) -> bool:
    try:
        return time.time() - os.stat(path).st_mtime < seconds
    except OSError:
        return False


def _is_held(folder: str) -> bool:
    try:
        descriptor = os.open(os.path.join(folder, "lock"), os.O_RDWR)
    except OSError:
        return False
    try:
        return not try_to_lock(descriptor)
    finally:
        os.close(descriptor)


def _remove_folder(folder: str) -> None:
    """`shutil.rmtree` would do, but importing it costs a short run a tenth of its time."""
    try:
        for parent, _, names in os.walk(folder, topdown=False):
            for name in names:
                path = os.path.join(parent, name)
                if os.name == "nt":
                    os.chmod(path, 0o600)  # git's objects are read-only, which there forbids deleting
                remove_quietly(path)
            os.rmdir(parent)
    except OSError:
        return  # the next sweep tries again
