"""A built-in detector: a matcher with the conditions that narrow it down."""

from typing import Literal, NamedTuple

from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.rules.matchers.conditions import FileConditions, LineConditions
from driftcheck.rules.matchers.model import FileMatcher, matches
from driftcheck.syntax.fact import Fact


class Hit(NamedTuple):
    line: int | None
    found: str  # what the finding calls it


class Detector(NamedTuple):
    matcher: FileMatcher
    file_conditions: FileConditions
    line_conditions: LineConditions
    found: str = ""  # if empty, each hit goes by the name of what matched
    when: Literal["always", "rejected", "implied"] = "always"

    def suspects(self, evidence: Evidence) -> list[FileChange]:
        """The changed files in which it may find something. None is parsed."""
        files = []
        for file in evidence.mentioning(self.file_conditions.words or [""]):
            if file.after and self.file_conditions.admit(file.after):
                files.append(file)
        return evidence.suspects(
            files, lambda file: file.after and self.matcher.may_match(evidence, file.after)
        )

    def prepare(self, evidence: Evidence, files: list[FileChange]) -> None:
        """Parse the files ahead of `hits`, on all cores."""
        if inspector := self.matcher.inspector:
            evidence.inspect_ahead(inspector, [file.after for file in files if file.after])

    def hits(self, evidence: Evidence, source: Source) -> list[Hit]:
        if not self.file_conditions.admit(source):
            return []
        hits = []
        for fact in matches(evidence, self.matcher, source):
            if self.line_conditions.admit(evidence, source, fact.line):
                hits.append(Hit(fact.line, self.found or _name_of(fact)))
        return hits


def _name_of(fact: Fact) -> str:
    if fact.kind == "technology":
        return fact.name
    return f"`{fact.name}`"
