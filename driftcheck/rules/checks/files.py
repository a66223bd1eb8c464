"""A set of files as a row speaks of it: by their paths, or by their kind."""

from typing import NamedTuple

from driftcheck.basics.paths import PathSet
from driftcheck.catalog.file_types import is_test
from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.rules.matchers.conditions import lies_in
from driftcheck.rules.matchers.detector import Detector


class Files(NamedTuple):
    label: str
    paths: PathSet = PathSet()
    detectors: tuple[Detector, ...] = ()  # with `paths`, a file must fit both
    spare: tuple[str, ...] = ()

    def hold(self, evidence: Evidence, source: Source | None) -> bool:
        if source is None or (self.paths and not self.paths.matches(source.path)):
            return False
        if "tests" in self.spare and is_test(source.path):
            return False
        if self.detectors and not any(detector.hits(evidence, source) for detector in self.detectors):
            return False
        return not any(lies_in(place, source) for place in self.spare)


def what_became_of(file: FileChange) -> str:
    """How a finding says what happened to a file that existed. Empty if nothing did."""
    if not file.before or not file.after:
        return "deleted"
    if file.before.path != file.after.path:
        return f"moved here from {file.before.path}"
    # Other line ends are no edit.
    if file.before.data.replace(b"\r\n", b"\n") == file.after.data.replace(b"\r\n", b"\n"):
        return ""
    return "edited"


def first_added_line(evidence: Evidence, file: FileChange) -> int | None:
    """Hunks cost a git process for each file, so they are asked only if no line has new text."""
    return min(evidence.new_lines(file) or evidence.hunks(file).added, default=None)
