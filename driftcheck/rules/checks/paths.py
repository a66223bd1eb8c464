"""Checks of which files change, and of where new ones are put."""

from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.basics.paths import PathSet
from driftcheck.basics.text import listed
from driftcheck.catalog.file_types import is_prose, is_test, language_of
from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.rules.checks.files import Files, first_added_line, what_became_of
from driftcheck.rules.checks.model import Breach, Covers
from driftcheck.rules.matchers.conditions import lies_in


class Frozen(NamedTuple):
    """These files do not change in the forbidden ways."""

    files: Files
    forbidden: tuple[str, ...]  # of added, edited, extended (edited by adding lines), moved and deleted

    def breaches(self, evidence: Evidence, covers: Covers) -> Iterator[Breach]:
        for file in evidence.named_files:
            source = file.before
            if self._holds(evidence, source):
                what = what_became_of(file)
            else:
                source, what = file.after, "added"
                if not self._holds(evidence, source):
                    continue
            if source and covers(source) and self._is_forbidden(evidence, file, what):
                line = first_added_line(evidence, file) if what == "edited" else None
                yield Breach(f"{self.files.label} was {what}", file.path, line)

    def _holds(self, evidence: Evidence, source: Source | None) -> bool:
        if not source or not self.files.hold(evidence, source):
            return False
        return not self.files.paths or _is_meant(evidence, self.files.paths, source.path)

    def _is_forbidden(self, evidence: Evidence, file: FileChange, what: str) -> bool:
        if what == "edited" and "extended" not in self.forbidden and not evidence.hunks(file).removed:
            return False
        return what.partition(" ")[0] in self.forbidden


class Fenced(NamedTuple):
    """Only these paths change. Docs, tests and what tools write beside a change are let be."""

    paths: PathSet

    def breaches(self, evidence: Evidence, covers: Covers) -> Iterator[Breach]:
        for file in evidence.all_files:
            source = file.before or file.after
            if not source or is_prose(file.path) or lies_in("bookkeeping", source):
                continue
            if self.paths.matches(file.path) and self.paths.matches(source.path):
                continue
            if covers(source) and (not file.before or what_became_of(file)):
                found = f"a change outside {quoted(self.paths)}"
                line = None
                if file.before and file.after:
                    line = first_added_line(evidence, file)
                yield Breach(found, file.path, line)


class HandEdits(NamedTuple):
    """A generated file does not change alone. Without paths, it is known by its header or its folder."""

    paths: PathSet

    def breaches(self, evidence: Evidence, covers: Covers) -> Iterator[Breach]:
        edited = []
        for file in evidence.named_files:
            is_generated = self.paths.matches(file.path) or evidence.origin(file) == "generated"
            if not is_generated and not is_prose(file.path) and not is_test(file.path):
                return  # the generator may have read this one
            is_watched = self.paths.matches(file.path) if self.paths else is_generated
            if is_watched and file.after and covers(file.after) and what_became_of(file) == "edited":
                edited.append(file)
        for file in edited:
            yield Breach("a generated file changed alone", file.path, first_added_line(evidence, file))


class Home(NamedTuple):
    """New files of a kind go in one of these places."""

    files: Files
    paths: PathSet
    also: PathSet = PathSet()  # where other statements put such files

    def breaches(self, evidence: Evidence, covers: Covers) -> Iterator[Breach]:
        for file in evidence.all_files:
            if not file.after or self._is_home(file.path):
                continue
            if file.before and not self._is_home(file.before.path) and self.files.hold(evidence, file.before):
                continue
            if file.before and file.before.path == file.path:
                continue
            if not self.files.hold(evidence, file.after) or not covers(file.after):
                continue
            if self._could_live_there(evidence, file):
                yield Breach(f"{self.files.label} outside {quoted(self.paths)}", file.path)

    def _is_home(self, path: str) -> bool:
        return self.paths.matches(path) or self.also.matches(path)

    def _could_live_there(self, evidence: Evidence, file: FileChange) -> bool:
        """Whether the home holds code of the file's own ecosystem, or none yet."""
        ecosystem = language_of(file.path).ecosystem
        if not ecosystem or not language_of(file.path).is_code:
            return True
        present = set()
        for path in _paths_in(evidence, self.paths):
            if language_of(path).is_code:
                present.add(language_of(path).ecosystem)
        return not present or ecosystem in present


def _is_meant(evidence: Evidence, paths: PathSet, path: str) -> bool:
    """Whether a sentence's name means this path: `api/` is not `web/api/` if there is one further up."""
    span = paths.span(path)
    if span is None:
        return False
    start, end = span
    if start == 0 or any("*" in name.rstrip("/*") for name in paths.patterns):
        return True
    name = "/".join(path.lower().split("/")[start:end])
    return not any(f"{other.lower()}/".startswith(f"{name}/") for other in _paths_in(evidence, paths))


def quoted(paths: PathSet) -> str:
    return listed([f"`{pattern}`" for pattern in paths.patterns], "or")


def _paths_in(evidence: Evidence, paths: PathSet) -> list[str]:
    """The baseline's files among these paths."""
    return evidence.shared(("paths in", paths), lambda: list(filter(paths.matches, evidence.before.paths())))
