"""The rule that keeps a choice's rivals out, and the choice itself in the manifests."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.basics.folders import ancestors
from driftcheck.basics.text import listed
from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.file_types import is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Citation, FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.offences import Objection, Offence, new_offences, offences_in
from driftcheck.evidence.tooling import is_agents_own, is_tooling
from driftcheck.evidence.usage import Use, added_use, suspects, technology_of
from driftcheck.inspectors.facts import skim
from driftcheck.rules.kinds.technology.declarations import (
    dropped_from,
    ecosystems_declaring,
    technologies_by_folder,
    technologies_declared,
)
from driftcheck.rules.model import Judgement, Note, Severity, Violation
from driftcheck.rules.scope import binds, excuse_for
from driftcheck.syntax.fact import Fact
from driftcheck.wording.model import Scope


class Rival(NamedTuple):
    used: str  # the technology that the evidence names: PyMySQL
    technology: str  # the rival that this amounts to: MySQL
    name: str
    minor: bool
    permits: tuple[Scope, ...] = ()  # where some row allows it
    needed_by: tuple[str, ...] = ()  # the chosen technologies that it is a peer or a transport of


class RivalRule(NamedTuple):
    choices: tuple[str, ...]
    role: str
    scope: Scope
    rivals: tuple[Rival, ...]
    ecosystems: tuple[str, ...] = ()  # empty where rivals count in every language
    honoured_by: tuple[str, ...] = ()
    kept: tuple[str, ...] = ()  # the choices that must stay declared
    unknown: bool = False  # the catalogue lacks the choice
    incidental: bool = False  # the subject is about something else than this role
    in_passing: bool = False  # the choice is one word of a sentence about something else
    interchangeable: bool = False
    tooling: bool = False
    for_development: bool = False  # the row speaks only of developers' machines

    @property
    def needs(self) -> tuple[View, ...]:
        return ("imports",)

    @property
    def summary(self) -> str:
        choice = f"{listed(self.choices)} as the {self.role}"
        if self.scope.text:
            choice += f" ({self.scope.text})"
        names = list(dict.fromkeys(rival.name for rival in self.rivals))
        if not names:
            return f"{choice}: kept in the manifests"
        return f"{choice}: not {listed(names, 'or', 4)}"

    def judge(self, evidence: Evidence) -> Judgement:
        files = suspects(evidence, (rival.used for rival in self.rivals))
        offences: list[Offence] = []
        notes: list[Note] = []
        if files:
            objection = self._objection(evidence)
            offences = new_offences(evidence, files, objection)
            offences = [offence for offence in offences if not self._only_tooling_imports(evidence, offence)]
            for file in files:
                notes += self._growth(evidence, file, objection)
        violations = [self._violation(offence, offences) for offence in offences]
        for name in self.kept:
            if removal := self._removal(evidence, name, violations):
                violations.append(removal)
        return Judgement(tuple(violations), self._added_use(evidence), tuple(notes))

    def _added_use(self, evidence: Evidence) -> Citation | None:
        def is_wanted(path: str, fact: Fact) -> bool:
            return technology_of(evidence, fact) in self.honoured_by and binds(self.scope, path, fact)

        return added_use(evidence, suspects(evidence, self.honoured_by), is_wanted)

    def _rival(self, technology: str) -> Rival:
        return next(rival for rival in self.rivals if rival.technology == technology)

    def _objection(self, evidence: Evidence) -> Objection:
        rivals = {rival.used: rival for rival in self.rivals}
        ecosystems = self.ecosystems
        if self.unknown or self.incidental:
            # What the project had all along may be what the name wraps, stands for or is a part of.
            for technology in technologies_declared(evidence, evidence.before):
                rivals.pop(technology, None)
        if self.unknown:
            ecosystems = ecosystems_declaring(evidence, self.choices[0])

        def objection(path: str, use: Use) -> str | None:
            if use.technology not in rivals:
                return None
            rival, fact = rivals[use.technology], use.fact
            if ecosystems and fact.ecosystem not in ("", *ecosystems):
                return None
            if excuse := self._excuse(evidence, rival, path, fact):
                evidence.spared.append(f"it has {rival.name}, but {excuse}")
                return None
            return rival.technology

        return objection

    def _excuse(self, evidence: Evidence, rival: Rival, path: str, fact: Fact) -> str:
        """Why this use of a rival is no drift, if it is none."""
        if excuse := excuse_for(self.scope, rival.permits, path, fact):
            return excuse
        if self.in_passing and fact.kind == "setting" and fact.name in vocabulary("commands")["script_runs"]:
            return "it only runs a script, and the row names its package manager in passing"
        source = evidence.after.source(path) or evidence.before.source(path)
        if is_agents_own(path) or (source and not self.tooling and is_tooling(evidence, source)):
            return "this is tooling, where only what a row rejects in words is drift"
        if self._is_at_home(evidence, rival, path):
            return "this package was built on it, and the choice is another package's"
        if not rival.needed_by or not source:
            return ""
        beside = {technology_of(evidence, other) for other in skim(source)}
        if fact.kind == "package" or not beside.isdisjoint(rival.needed_by):
            return "something that is chosen needs it"
        return ""

    def _is_at_home(self, evidence: Evidence, rival: Rival, path: str) -> bool:
        """Whether the file's own package had the rival at the baseline, and only a sibling had the choice."""
        if "/" not in path or self.scope.paths or not self.kept:
            return False
        by_folder = technologies_by_folder(evidence)
        own = next((folder for folder in ancestors(path) if folder in by_folder), "")
        if not own or rival.used not in by_folder[own] or not by_folder[own].isdisjoint(self.honoured_by):
            return False
        siblings = [found for folder, found in by_folder.items() if folder not in ancestors(path)]
        return any(not found.isdisjoint(self.honoured_by) for found in siblings)

    def _only_tooling_imports(self, evidence: Evidence, offence: Offence) -> bool:
        """Whether a rival is declared for the sake of a script."""
        if offence.fact.kind != "package" or self.tooling:
            return False
        importers = []
        for file in suspects(
            evidence, (rival.used for rival in self.rivals if rival.technology == offence.name)
        ):
            if file.after and language_of(file.path).is_code:
                importers.append(file.after)
        return bool(importers) and all(is_tooling(evidence, source) for source in importers)

    def _violation(self, offence: Offence, offences: list[Offence]) -> Violation:
        rival = self._rival(offence.name)
        reason = f"{rival.name} is a different {self.role} from {listed(self.choices, 'or')}"
        is_about_tests = self.tooling or self.scope.tests
        severity: Severity = "MINOR"
        if rival.minor:
            reason += ", and does the same job."
        elif self.for_development:
            reason += ", but the row speaks only of development."
        elif not is_about_tests and _serves_tests(offence, offences):
            reason += ", but only tests use it."
        else:
            severity = "MAJOR"
            reason += ", and the two are not interchangeable."
        return Violation(severity, rival.name, offence.path, offence.fact.line, reason, offence.fact.name)

    def _growth(self, evidence: Evidence, file: FileChange, objection: Objection) -> Iterator[Note]:
        """A note for each rival that the file had already, and now uses on more lines."""
        if not file.before or not file.after:
            return
        now = offences_in(evidence, file.after, objection)
        if not now:
            return
        old = offences_in(evidence, file.before, objection)
        for technology in dict.fromkeys(fact.name for fact in old if fact.kind == "import"):
            if _lines_using(file.after, now, technology) <= _lines_using(file.before, old, technology):
                continue
            name = self._rival(technology).name
            message = f"More use of {name}, which this file already had; the plan is {listed(self.choices)}."
            line = next(fact.line for fact in now if fact.name == technology)
            yield Note("growing-use", message, file.path, line)

    def _removal(self, evidence: Evidence, name: str, earlier: list[Violation]) -> Violation | None:
        """The violation, if no manifest declares this choice any more."""
        dropped = dropped_from(evidence, name, self.honoured_by)
        if dropped is None:
            return None
        path, package = dropped.file.path, dropped.fact.name
        # A swap within one manifest is one finding.
        if any(violation.path == path for violation in earlier):
            return None
        severity: Severity = "MAJOR"
        if self.interchangeable or {violation.severity for violation in earlier} == {"MINOR"}:
            severity = "MINOR"
        label = evidence.catalog.technology(name).name
        reason = f"{label} is the chosen {self.role}, and no manifest declares it any more."
        return Violation(
            severity, f"{label} removed", path, None, reason, package, removal=True, text=package
        )


def _serves_tests(offence: Offence, offences: list[Offence]) -> bool:
    """Whether it is in a test, is a setting for development, or is a dependency that only tests import."""
    if is_test(offence.path):
        return True
    if not offence.fact.development:
        return False
    if offence.fact.kind != "package":
        return offence.fact.kind == "setting"
    users = [other.path for other in offences if other.name == offence.name and other.fact.kind != "package"]
    return bool(users) and all(map(is_test, users))


def _lines_using(source: Source, facts: list[Fact], technology: str) -> int:
    """How many lines use a name that the technology's imports bind."""
    bound: set[str] = set()
    for fact in facts:
        if fact.name == technology:
            bound.update(fact.binds)
    return sum(not bound.isdisjoint(re.findall(r"\w+", line)) for line in source.lines)
