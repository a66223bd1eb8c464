"""The check that a change to some files comes with a change to others."""

from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.catalog.file_types import is_prose
from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.rules.checks.added import Added
from driftcheck.rules.checks.files import Files, first_added_line
from driftcheck.rules.checks.model import Breach, Covers
from driftcheck.rules.matchers.lines import without_likely_comments


class Partners(NamedTuple):
    cause: Files
    partner: Files
    only_additions: bool = False  # only a new file counts as a cause, or what `addition` finds
    addition: Added | None = None

    def breaches(self, evidence: Evidence, covers: Covers) -> Iterator[Breach]:
        causes = []
        for file in evidence.named_files:
            if self.partner.hold(evidence, file.after):
                return
            if file.after and self.cause.hold(evidence, file.after) and covers(file.after):
                causes.append(file)
        found = f"no change to {self.partner.label} comes with it"
        if self.addition and causes:
            paths = {file.path for file in causes}
            for breach in self.addition.breaches(evidence, lambda source: source.path in paths):
                yield breach._replace(found=found, at_stop=True)
                return
            return
        for file in causes:
            if self._is_cause(evidence, file):
                yield Breach(found, file.path, first_added_line(evidence, file), at_stop=True)
                return

    def _is_cause(self, evidence: Evidence, file: FileChange) -> bool:
        if not self.cause.paths and evidence.origin(file):
            return False
        if self.only_additions and file.before:
            return False
        return _substance(file.before) != _substance(file.after)


def _substance(source: Source | None) -> str:
    """The text without its comments and layout, so that tidying needs no partner."""
    if source is None:
        return ""
    text = source.text
    if not is_prose(source.path):
        text = without_likely_comments(text.replace("///", "//"))
    return "".join(text.replace("'", '"').replace(",", "").replace(";", "").split())
