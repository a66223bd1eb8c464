"""A change as rules see it: only the files that count as evidence, each inspected at most once."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, TypeVar

from driftcheck.basics.cache import Cache
from driftcheck.basics.paths import PathSet
from driftcheck.basics.text_file import is_binary
from driftcheck.catalog.file_types import is_prose, language_of
from driftcheck.catalog.lookup import Catalog
from driftcheck.changes.hunks import Hunks, read_hunks
from driftcheck.changes.model import Change, Citation, FileChange, Source
from driftcheck.evidence.inspection import Inspection, Inspector
from driftcheck.inspectors.provenance import Origin, Provenance, origin_by_content

T = TypeVar("T")
_UNREAD = ("binary", "too-large", "filtered", "unreadable")


class Evidence:
    def __init__(self, change: Change, catalog: Catalog, exclude: PathSet, cache: Cache) -> None:
        self.change = change
        self.before, self.after = change.before, change.after
        self.catalog = catalog
        self.unread: dict[str, str] = {}  # the files that could not be inspected, and why
        for item in change.left_out:
            if item.reason in _UNREAD:
                self.unread[item.path] = item.detail
        # Filters only save time. This switch lets the tests show that they change no result.
        self.unfiltered = bool(os.environ.get("DRIFTCHECK_NO_FILTER"))
        self.seeks_honours = True  # False where only violations are wanted
        self.is_audit = False  # the change is the whole tree, shown as new
        self.spared: list[str] = []  # why a rule let something pass, for `explain --against`
        self.exclude = exclude
        self.cache = cache
        self.provenance = Provenance(change.before, change.after)
        self._inspection = Inspection(cache)
        self._shared: dict[object, Any] = {}

    @cached_property
    def named_files(self) -> tuple[FileChange, ...]:
        """For rules that name paths: every changed file that is not excluded, vendored ones too."""
        return tuple(file for file in self.change.files if not self.exclude.matches(file.path))

    @cached_property
    def all_files(self) -> tuple[FileChange, ...]:
        """Every changed file that is not excluded, vendored or generated: docs and binaries too."""
        files = []
        for file in self.named_files:
            if self.origin(file):
                continue
            if file.before and not self.counts(file.before.path):
                # What it holds was never checked where it came from.
                file = file._replace(before=None)
            files.append(file)
        return tuple(files)

    @cached_property
    def files(self) -> tuple[FileChange, ...]:
        """The changed code, manifests and configuration, deleted files included."""
        files = []
        for file in self.all_files:
            now_binary = file.after is not None and is_binary(file.after.data)
            if not is_prose(file.path) and not now_binary:
                files.append(file)
        return tuple(files)

    def counts(self, path: str) -> bool:
        """Whether a file at this path, changed or not, is the project's own and is not excluded."""
        return not self.provenance.origin(path) and not self.exclude.matches(path)

    def origin(self, file: FileChange) -> Origin:
        """Why the file is not the project's own. One that only gained a generator's header still is."""
        if by_path := self.provenance.origin(file.path):
            return by_path
        origins = [origin_by_content(source) for source in (file.before, file.after) if source]
        if not all(origins):
            return ""
        return origins[-1]

    def written_in(self, *languages: str) -> list[FileChange]:
        files = []
        for name in languages:
            files += self._by_language.get(name, [])
        return files

    def suspects(self, files: Iterable[T], predicate: Callable[[T], object]) -> list[T]:
        """The files that pass a cheap test, or all of them when filters are off.

        The test goes before a parser, so it must pass every file in which the rule would find something.
        """
        if self.unfiltered:
            return list(files)
        return [file for file in files if predicate(file)]

    def mentioning(self, words: Iterable[str], files: Iterable[FileChange] | None = None) -> list[FileChange]:
        """The files that now hold any of the lower-case words: a cheap filter to go before a parser."""
        wanted = tuple(words)
        if files is None:
            files = self.files
        present = [file for file in files if file.after]
        return self.suspects(present, lambda file: _mentions(file.after, wanted))

    def inspect(self, inspector: Inspector[T], source: Source) -> T | None:
        """The inspector's result, or None for a file that it cannot read, which the report then lists."""
        result, problem = self._inspection.outcome(inspector, source)
        if problem:
            self.warn(source, problem)
        return result

    def inspect_ahead(self, inspector: Inspector[Any], sources: Iterable[Source]) -> None:
        """Call this before inspecting many files, to use every core."""
        self._inspection.prepare(inspector, sources)

    def warn(self, source: Source, problem: str) -> None:
        """List a file as not fully checked. What was wrong only at the baseline is nobody's concern now."""
        if source.tree is self.after:
            self.unread.setdefault(source.path, problem)

    def hunks(self, file: FileChange) -> Hunks:
        return self.shared(("hunks", file.path), lambda: read_hunks(self.change, file))

    def new_lines(self, file: FileChange) -> dict[int, str]:
        """By number, the lines whose text the file did not have. Unlike `hunks`, it asks git nothing."""
        return self.shared(("new lines", file.path), lambda: _new_lines(file))

    def first_new_line(self, file: FileChange, among: Iterable[int | None] | None = None) -> Citation | None:
        """The first of these lines that is new, or without them the first new line of the file."""
        new = self.new_lines(file)
        for number in new if among is None else among:
            if number in new:
                return Citation(file.path, number)
        return None

    def shared(self, key: object, compute: Callable[[], T]) -> T:
        """A result that several rules need, computed once in a run."""
        if key not in self._shared:
            self._shared[key] = compute()
        result: T = self._shared[key]
        return result

    @cached_property
    def _by_language(self) -> dict[str, list[FileChange]]:
        groups: dict[str, list[FileChange]] = {}
        for file in self.files:
            groups.setdefault(language_of(file.path).name, []).append(file)
        return groups


def _new_lines(file: FileChange) -> dict[int, str]:
    if not file.after:
        return {}
    old = {""}
    if file.before:
        old.update(line.strip() for line in file.before.lines)
    return {number: line for number, line in enumerate(file.after.lines, 1) if line.strip() not in old}


def _mentions(source: Source | None, words: tuple[str, ...]) -> bool:
    return source is not None and any(word in source.lowered for word in words)
