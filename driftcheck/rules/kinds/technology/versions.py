"""The rule that keeps a choice at the major version that its row states."""

import re
from typing import NamedTuple

from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.usage import declared, suspects, technology_of, uses
from driftcheck.rules.model import Judgement, Violation
from driftcheck.rules.scope import binds
from driftcheck.syntax.fact import Fact
from driftcheck.wording.model import Scope


class VersionRule(NamedTuple):
    technology: str
    name: str
    major: int
    or_later: bool
    packages: tuple[str, ...]  # those that share the technology's version
    images: bool
    scope: Scope

    @property
    def needs(self) -> tuple[View, ...]:
        return ()

    @property
    def summary(self) -> str:
        summary = f"{self.name} stays at version {self.major}"
        if self.or_later:
            summary += " or later"
        return summary

    def judge(self, evidence: Evidence) -> Judgement:
        violations = []
        for file in suspects(evidence, [self.technology]):
            # Source files hold no versions, and parsing them is slow.
            if language_of(file.path).name:
                continue
            fact = self._wrong_version(evidence, file.after)
            if not fact or self._wrong_version(evidence, file.before):
                continue
            if fact.kind == "package" and self._was_wrong_elsewhere(evidence):
                continue
            reason = f"The row states {self.name} {self.major}, and this is a move to another version."
            found = f"{self.name} {fact.detail}"
            violations.append(Violation("MINOR", found, file.path, fact.line, reason, fact.name))
        return Judgement(tuple(violations))

    def _wrong_version(self, evidence: Evidence, source: Source | None) -> Fact | None:
        if source is None:
            return None
        for technology, fact in uses(evidence, source):
            if technology == self.technology and binds(self.scope, source.path, fact) and self._strays(fact):
                return fact
        return None

    def _was_wrong_elsewhere(self, evidence: Evidence) -> bool:
        """Whether a wrong requirement stood in another manifest, from which it may have moved."""
        for _, fact in declared(evidence, evidence.before):
            if technology_of(evidence, fact) == self.technology and self._strays(fact):
                return True
        return False

    def _strays(self, fact: Fact) -> bool:
        return self._shares_version(fact) and not any(map(self._is_admitted_by, fact.detail.split("||")))

    def _shares_version(self, fact: Fact) -> bool:
        if fact.kind == "image":
            return self.images
        return fact.kind == "package" and fact.name.lower() in self.packages

    def _is_admitted_by(self, requirement: str) -> bool:
        majors = _major_range(requirement)
        if majors is None:
            return True
        lowest, highest = majors
        if self.or_later:
            return self.major <= highest
        return lowest <= self.major <= highest


def _major_range(requirement: str) -> tuple[int, float] | None:
    """The lowest and highest major version that a requirement or tag admits, if it says."""
    if not re.match(r"\s*[\^~<>=!]*\s*v?\d", requirement) or " - " in requirement:
        return None
    lowest, highest = 0, float("inf")
    for operator, major, rest in re.findall(r"(?:^|[\s,])([\^~<>=!]*)\s*v?(\d+)([.\d]*)", requirement):
        if operator in (">", ">="):
            lowest = int(major)
        elif operator == "<" and not rest.strip(".0"):
            highest = int(major) - 1  # `<3.0` admits no 3, where `<3.1` does
        elif operator in ("<", "<="):
            highest = int(major)
        elif operator != "!=":
            lowest = highest = int(major)
    return lowest, highest
