"""A cache on disk that can only ever save time: whatever is wrong with an entry makes it a miss."""

import io
import os
import sys

# The pure-Python half of `pickle` is slow to import and is not needed.
from _pickle import Unpickler, dumps
from binascii import crc32
from collections.abc import Callable
from typing import Any, TypeVar

from driftcheck.basics.storage import remove_quietly, write_atomically

T = TypeVar("T")

# Keys share this many files, so the cache cannot grow without bound and needs no sweeping.
_SLOTS = 4096


class _ValuesOnly(Unpickler):
    """Builds plain values and driftcheck's own named tuples, so that a cache file cannot run code."""

    def find_class(self, module: str, name: str) -> Any:
        if module.startswith("driftcheck."):
            __import__(module)
            found = getattr(sys.modules[module], name)
            if isinstance(found, type) and issubclass(found, tuple):
                return found
        raise ValueError(f"{module}.{name} has no place in the cache")


def pack(value: object) -> bytes:
    return dumps(value, 5)


def unpack(data: bytes) -> Any:
    return _ValuesOnly(io.BytesIO(data)).load()


class Cache:
    def __init__(self, folder: str | None = None, stamp: str = "") -> None:
        """Without a folder nothing is kept. Entries written under another stamp are misses."""
        self._folder = None if os.environ.get("DRIFTCHECK_NO_CACHE") else folder
        self._stamp = f"{stamp} {sys.hexversion}"
        self._answers: dict[object, Any] = {}

    def for_files(self) -> "Cache":
        """A cache with slots of its own, so that the entries of many files cannot push out the plan."""
        cache = Cache()
        cache._folder = self._folder and f"{self._folder}/files"
        cache._stamp = self._stamp
        return cache

    def get(self, key: object) -> Any:
        """The value, or None. A key is any plain value with a faithful `repr`."""
        if not self._folder:
            return None
        path, header = self._entry(key)
        try:
            with open(path, "rb") as file:
                data = file.read()
            body = data[len(header) + 4 :]
            if data.startswith(header + crc32(body).to_bytes(4)):
                return unpack(body)
        except OSError:
            pass
        except Exception:
            remove_quietly(path)
        return None

    def put(self, key: object, value: object) -> None:
        if not self._folder:
            return
        path, header = self._entry(key)
        body = pack(value)
        try:
            write_atomically(path, header + crc32(body).to_bytes(4) + body, durable=False)
        except OSError:
            self._folder = None

    def remember(self, key: object, compute: Callable[[], T]) -> T:
        value: T | None = self.get(key)
        if value is None:
            value = compute()
            self.put(key, value)
        return value

    def once(self, key: object, compute: Callable[[], T]) -> T:
        """For what may change between runs, and so is kept only as long as this object is."""
        if key not in self._answers:
            self._answers[key] = compute()
        answer: T = self._answers[key]
        return answer

    def _entry(self, key: object) -> tuple[str, bytes]:
        header = f"{self._stamp} {key!a}\n".encode()
        return f"{self._folder}/{crc32(header) % _SLOTS:03x}", header
