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
        return f"{self.name} stays at version {self.major}{' or later' if self.or_later else ''}"

    def judge(self, evidence: Evidence) -> Judgement:
        violations = []
        for file in suspects(evidence, [self.technology]):
            # Source files hold no versions, and parsing them is slow.
            if not file.after or language_of(file.path).name:
                continue
            wrong_version = self._wrong_version(evidence, file.after)
            if (
                wrong_version
                and not self._wrong_version(evidence, file.before)
                and not self._was_wrong_version(evidence, wrong_version[0])
            ):
                fact = wrong_version[0]
                reason = f"The row states {self.name} {self.major}, and this is a move to another version."
                found = f"{self.name} {fact.detail}"
                violations.append(Violation("MINOR", found, file.path, fact.line, reason, fact.name))
        return Judgement(tuple(violations))

    def _wrong_version(self, evidence: Evidence, source: Source | None) -> list[Fact]:
        if source is None:
            return []
        own = (use.fact for use in uses(evidence, source) if use.technology == self.technology)
        return [fact for fact in own if binds(self.scope, source.path, fact) and self._strays(fact)]

    def _was_wrong_version(self, evidence: Evidence, fact: Fact) -> bool:
        """Whether the same requirement stood in another manifest, from which it may have moved."""
        old = (each for _, each in declared(evidence, evidence.before)) if fact.kind == "package" else ()
        return any(technology_of(evidence, each) == self.technology and self._strays(each) for each in old)

    def _strays(self, fact: Fact) -> bool:
        if not (
            self.images
            if fact.kind == "image"
            else fact.kind == "package" and fact.name.lower() in self.packages
        ):
            return False
        ranges = [major_range(part) for part in fact.detail.split("||")]
        return not any(
            span is None or ((self.or_later or span[0] <= self.major) and self.major <= span[1])
            for span in ranges
        )


def major_range(requirement: str) -> tuple[int, float] | None:
    """The lowest and highest major version that a requirement or tag admits, if it says."""
    if not re.match(r"\s*[\^~<>=!]*\s*v?\d", requirement) or " - " in requirement:
        return None
    low, high = 0, float("inf")
    for operator, major, rest in re.findall(r"(?:^|[\s,])([\^~<>=!]*)\s*v?(\d+)([.\d]*)", requirement):
        if operator in (">", ">="):
            low = int(major)
        elif operator in ("<", "<="):
            high = int(major) - (operator == "<" and not rest.strip(".0"))
        elif operator != "!=":
            low = high = int(major)
    return low, high
