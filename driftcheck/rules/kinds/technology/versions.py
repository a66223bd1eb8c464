"""The rule that keeps a choice at the major version that its row states."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source, Tree
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.tooling import is_agents_own
from driftcheck.evidence.usage import changed_manifests, suspects, technology_of, uses
from driftcheck.evidence.versions import StatedVersion, stated_versions
from driftcheck.languages.registry import ecosystem_language
from driftcheck.rules.model import Judgement, Violation
from driftcheck.rules.scope import binds
from driftcheck.syntax.fact import Fact
from driftcheck.wording.model import Scope


class VersionRule(NamedTuple):
    technology: str
    name: str
    major: int
    or_later: bool
    packages: tuple[str, ...]  # those that have the technology's name, and so its version
    images: bool
    scope: Scope
    called: str = ""  # the name as the row has it, folded. Empty if no package can have the version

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
        found: dict[str, Violation] = {}
        for violation in (*self._wrong_images(evidence), *self._wrong_packages(evidence)):
            found.setdefault(violation.path, violation)
        return Judgement(tuple(found.values()))

    def _violation(self, path: str, entry: Fact, version: str) -> Violation:
        reason = f"The row states {self.name} {self.major}, and this is a move to another version."
        return Violation("MINOR", f"{self.name} {version}", path, entry.line, reason, entry.name)

    def _wrong_images(self, evidence: Evidence) -> Iterator[Violation]:
        if not self.images:
            return
        for file in suspects(evidence, [self.technology]):
            # Source files hold no images, and parsing them is slow.
            if language_of(file.path).name or is_agents_own(file.path):
                continue
            image = self._wrong_image(evidence, file.after)
            if image and not self._wrong_image(evidence, file.before):
                yield self._violation(file.path, image, image.detail)

    def _wrong_image(self, evidence: Evidence, source: Source | None) -> Fact | None:
        if source is None:
            return None
        for technology, fact in uses(evidence, source):
            is_its_image = technology == self.technology and fact.kind == "image"
            if is_its_image and binds(self.scope, source.path, fact) and self._strays(fact):
                return fact
        return None

    def _wrong_packages(self, evidence: Evidence) -> Iterator[Violation]:
        """Each is reported where its version is written, if the change touched that file."""
        changed = {file.path for file in changed_manifests(evidence)}
        if not self.called or not changed:
            return
        for stated in self._departures(evidence):
            touched = [step for step in stated.steps if step[0] in changed]
            if touched and binds(self.scope, stated.manifest, stated.package):
                yield self._violation(*touched[-1], stated.package.detail)

    def _departures(self, evidence: Evidence) -> list[StatedVersion]:
        strays = [stated for stated in self._stated(evidence, evidence.after) if self._strays(stated.package)]
        if not strays:
            return []
        old = [stated.package for stated in self._stated(evidence, evidence.before)]
        # A wrong version that the baseline had may only have moved to another manifest.
        if any(self._shares_version(evidence, package) and self._strays(package) for package in old):
            return []
        # Any other package shows that it goes with the technology by having stood at the stated version.
        in_step = {package.name for package in old if self._starts_at_major(package)}
        in_step -= {package.name for package in old if self._strays(package)}
        departures = []
        for stated in strays:
            if self._shares_version(evidence, stated.package) or stated.package.name in in_step:
                departures.append(stated)
        return departures

    def _stated(self, evidence: Evidence, tree: Tree) -> Iterator[StatedVersion]:
        for stated in stated_versions(evidence, tree):
            is_its_package = technology_of(evidence, stated.package) == self.technology
            if is_its_package or self._shares_version(evidence, stated.package):
                yield stated

    def _shares_version(self, evidence: Evidence, package: Fact) -> bool:
        if package.name.lower() in self.packages:
            return technology_of(evidence, package) == self.technology
        known = evidence.catalog.technology(self.technology).packages.get(package.ecosystem)
        if not known:
            return False
        return ecosystem_language(package.ecosystem).shares_version(package.name, self.called, known)

    def _starts_at_major(self, package: Fact) -> bool:
        majors = _major_range(package.detail)
        return majors is not None and majors[0] == self.major

    def _strays(self, fact: Fact) -> bool:
        return not any(map(self._is_admitted_by, re.split(r"\|\|?", fact.detail)))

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
