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
        if files and (inspector := self.matcher.inspector):
            evidence.inspect_ahead(inspector, [file.after for file in files if file.after])

    def hits(self, evidence: Evidence, source: Source) -> list[Hit]:
        return [Hit(fact.line, fact.name) for fact in self.facts(evidence, source)]

    def facts(self, evidence: Evidence, source: Source) -> list[Fact]:
        """What it finds, each renamed to what a finding calls it."""
        if not self.file_conditions.admit(source):
            return []
        facts = []
        for fact in matches(evidence, self.matcher, source):
            if self.line_conditions.admit(evidence, source, fact.line):
                found = self.found.replace("{name}", fact.name).replace("{value}", fact.detail)
                facts.append(fact._replace(name=found or _name_of(fact)))
        return facts

    def may_hit(self, evidence: Evidence, source: Source) -> bool:
        """Whether it may find something in this version of a file, which is not parsed."""
        if not self.file_conditions.admit(source):
            return False
        return bool(evidence.suspects([source], lambda suspect: self.matcher.may_match(evidence, suspect)))


def _name_of(fact: Fact) -> str:
    if fact.kind == "technology":
        return fact.name
    return f"`{fact.name}`"
