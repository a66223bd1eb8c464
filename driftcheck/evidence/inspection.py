"""Runs inspectors: once per file version, through the cache, and on all cores when there is much to parse."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from driftcheck.basics.cache import Cache
from driftcheck.basics.errors import Unreadable
from driftcheck.catalog.file_types import language_of
from driftcheck.changes.memory import MemoryTree
from driftcheck.changes.model import Source
from driftcheck.syntax.parsers import holds_python_tree

T = TypeVar("T")

# A module-level function of the file's path and content alone. It may raise Unreadable.
Inspector = Callable[[Source], T]
Outcome = tuple[Any, str]  # the result, or None and why the file could not be read

# Below this much text, starting processes costs more than it saves.
_PARALLEL_BYTES = 300_000
_MAX_WORKERS = 8
# libcst's trees are about a hundred times as large as their text. Beyond this much text, the oldest go.
_OPEN_CHARACTERS = 400_000


class _Remains(NamedTuple):
    """All that a rule may yet ask of a Python file whose libcst tree has been dropped."""

    tree: bytes
    exports: Outcome


class Inspection:
    def __init__(self, cache: Cache) -> None:
        self._cache = cache.for_files()
        self._outcomes: dict[tuple[object, str, object], Outcome] = {}
        self._open: dict[str, Source] = {}  # by text, the files whose libcst tree is held, oldest first
        self._open_characters = 0

    def outcome(self, inspector: Inspector[T], source: Source) -> tuple[T | None, str]:
        if not self._recall(inspector, source):
            self._keep(inspector, source, _attempt(inspector, source))
            self._limit_open_trees(source)
        return self._outcomes[_identity(inspector, source)]

    def prepare(self, inspector: Inspector[Any], sources: Iterable[Source]) -> None:
        """Inspect ahead of need. What is left undone is done when it is asked for."""
        waiting = []
        for source in sources:
            if not self._recall(inspector, source) and _suits_a_worker(source):
                waiting.append(source)
        workers = min(os.cpu_count() or 1, _MAX_WORKERS, len(waiting) // 4)
        if workers < 2 or sum(len(source.data) for source in waiting) < _PARALLEL_BYTES:
            return
        results = _in_parallel(inspector, waiting, workers)
        for done, ((outcome, remains), source) in enumerate(zip(results, waiting, strict=False), 1):
            self._keep(inspector, source, outcome)
            self._keep_remains(source, remains)
            _show_progress(f"Inspecting {done} of {len(waiting)} files")
        _show_progress("")

    def _limit_open_trees(self, source: Source) -> None:
        if not _is_held(source) or source.text in self._open:
            return
        self._open[source.text] = source
        self._open_characters += len(source.text)
        while self._open_characters > _OPEN_CHARACTERS and len(self._open) > 1:
            oldest = self._open.pop(next(iter(self._open)))
            self._open_characters -= len(oldest.text)
            self._keep_remains(oldest, _close(oldest))

    def _keep_remains(self, source: Source, remains: _Remains | None) -> None:
        if remains:
            from driftcheck.syntax.tree import keep_packed_tree

            keep_packed_tree(source.text, remains.tree)
            self._keep(_export_reader(), source, remains.exports)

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


def _is_held(source: Source) -> bool:
    """Whether libcst's tree of the file is in memory."""
    return language_of(source.path).name == "python" and holds_python_tree(source.text)


def _suits_a_worker(source: Source) -> bool:
    """ast-grep's trees cannot leave a process and are quick to make, so their files stay in this one."""
    from driftcheck.syntax.tree import is_parsed_python

    language = language_of(source.path).name
    if language == "python":
        return not is_parsed_python(source.text)
    return not language


def _export_reader() -> Inspector[Any]:
    from driftcheck.languages.python.exports import python_exports

    return python_exports


def _close(source: Source, exports: Outcome | None = None) -> _Remains | None:
    """Drop libcst's tree. Only the export reader needs it, so that runs first, in case a later rule asks."""
    from driftcheck.syntax.tree import pack_python_tree

    if not _is_held(source):
        return None
    if exports is None:
        exports = _attempt(_export_reader(), source)
    packed, _ = _attempt(lambda source: pack_python_tree(source.text), source)
    return _Remains(packed or b"", exports)


def _attempt_in_worker(job: tuple[Inspector[Any], str, bytes]) -> tuple[Outcome, _Remains | None]:
    inspector, path, data = job
    source = Source(path, data, MemoryTree({}))
    outcome = _attempt(inspector, source)
    if _is_held(source) and inspector is _export_reader():
        return outcome, _close(source, exports=outcome)
    return outcome, _close(source)


def _in_parallel(
    inspector: Inspector[Any], sources: list[Source], workers: int
) -> Iterator[tuple[Outcome, _Remains | None]]:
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
