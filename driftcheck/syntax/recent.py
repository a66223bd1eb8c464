"""A store in memory that forgets what was used longest ago."""

from collections.abc import Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    """Keeps values while their sizes add up to no more than the limit, and always the latest one."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._total = 0
        self._entries: dict[Hashable, tuple[T, int]] = {}

    def get(self, key: Hashable) -> T | None:
        entry = self._entries.pop(key, None)
        if entry is None:
            return None
        self._entries[key] = entry
        return entry[0]

    def put(self, key: Hashable, value: T, size: int) -> None:
        self.forget(key)
        self._entries[key] = (value, size)
        self._total += size
        while self._total > self._limit and len(self._entries) > 1:
            self.forget(next(iter(self._entries)))

    def forget(self, key: Hashable) -> None:
        entry = self._entries.pop(key, None)
        if entry is not None:
            self._total -= entry[1]
