"""Runs inspectors: once per file version, through the cache, and on all cores when there is much to parse."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from driftcheck.basics.cache import Cache
from driftcheck.basics.errors import Unreadable
from driftcheck.changes.memory import MemoryTree
from driftcheck.changes.model import Source

T = TypeVar("T")

# A module-level function of the file's path and content alone. It may raise Unreadable.
Inspector = Callable[[Source], T]
Outcome = tuple[Any, str]  # the result, or None and why the file could not be read

# Below this much text, starting processes costs more than it saves.
_PARALLEL_BYTES = 300_000
_MAX_WORKERS = 8


class Inspection:
    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._outcomes: dict[tuple[object, str, object], Outcome] = {}

    def outcome(self, inspector: Inspector[T], source: Source) -> tuple[T | None, str]:
        if not self._recall(inspector, source):
            self._keep(inspector, source, _attempt(inspector, source))
        return self._outcomes[_identity(inspector, source)]

    def prepare(self, inspector: Inspector[Any], sources: Iterable[Source]) -> None:
        """Inspect ahead of need. What is left undone is done when it is asked for."""
        waiting = [source for source in sources if not self._recall(inspector, source)]
        workers = min(os.cpu_count() or 1, _MAX_WORKERS, len(waiting) // 4)
        if workers < 2 or sum(len(source.data) for source in waiting) < _PARALLEL_BYTES:
            return
        outcomes = _in_parallel(inspector, waiting, workers)
        for done, (outcome, source) in enumerate(zip(outcomes, waiting, strict=False), 1):
            self._keep(inspector, source, outcome)
            _show_progress(f"Inspecting {done} of {len(waiting)} files")
        _show_progress("")

    def _recall(self, inspector: Inspector[Any], source: Source) -> bool:
        identity = _identity(inspector, source)
        if identity not in self._outcomes and source.blob:
            outcome = self._cache.get(_cache_key(inspector, source))
            if outcome:
                self._outcomes[identity] = outcome
        return identity in self._outcomes

    def _keep(self, inspector: Inspector[Any], source: Source, outcome: Outcome) -> None:
        self._outcomes[_identity(inspector, source)] = outcome
        # A failure may be this machine's, such as a lack of memory, so it is tried again next time.
        if source.blob and not outcome[1]:
            self._cache.put(_cache_key(inspector, source), outcome)


def _identity(inspector: Inspector[Any], source: Source) -> tuple[object, str, object]:
    return inspector, source.path, source.blob or source.data


def _cache_key(inspector: Inspector[Any], source: Source) -> tuple[str, ...]:
    return inspector.__module__, inspector.__qualname__, source.path, source.blob


def _attempt(inspector: Inspector[Any], source: Source) -> Outcome:
    try:
        return inspector(source), ""
    except Unreadable as error:
        return None, str(error)
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in ast-grep is no Exception
        if os.environ.get("DRIFTCHECK_DEBUG"):
            raise
        return None, f"the parser failed ({type(error).__name__}: {error})"


def _attempt_in_worker(job: tuple[Inspector[Any], str, bytes]) -> Outcome:
    inspector, path, data = job
    return _attempt(inspector, Source(path, data, MemoryTree({})))


def _in_parallel(inspector: Inspector[Any], sources: list[Source], workers: int) -> Iterator[Outcome]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    # Where workers are not forked, they would otherwise import from the checked project's folder.
    os.environ["PYTHONSAFEPATH"] = "1"
    jobs = [(inspector, source.path, source.data) for source in sources]
    try:
        with ProcessPoolExecutor(workers) as pool:
            yield from pool.map(_attempt_in_worker, jobs, chunksize=4)
    except (BrokenExecutor, OSError, NotImplementedError):
        return


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)
