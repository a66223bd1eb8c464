"""The rule that keeps a choice's rivals out, and the choice itself in the manifests."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.basics.text import listed
from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.file_types import is_test
from driftcheck.catalog.names import fold_spelling
from driftcheck.changes.model import FileChange, Source, Tree
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.usage import Use, changed_manifests, declared, is_used, suspects, technology_of, uses
from driftcheck.rules.model import Judgement, Note, Severity, Violation
from driftcheck.rules.newcomers import Newcomer, Objection, newcomers, offences
from driftcheck.rules.scope import binds, excuses
from driftcheck.syntax.fact import Fact
from driftcheck.wording.model import Scope


class Rival(NamedTuple):
    used: str  # the technology that the evidence names: PyMySQL
    technology: str  # the rival that this amounts to: MySQL
    name: str
    minor: bool
    permits: tuple[Scope, ...] = ()  # where some row allows it


class RivalRule(NamedTuple):
    choices: tuple[str, ...]
    role: str
    scope: Scope
    rivals: tuple[Rival, ...]
    ecosystems: tuple[str, ...] = ()  # empty where rivals count in every language
    honoured_by: tuple[str, ...] = ()
    kept: tuple[str, ...] = ()  # the choices that must stay declared
    unknown: bool = False  # the catalogue lacks the choice
    interchangeable: bool = False
    tooling: bool = False

    @property
    def needs(self) -> tuple[View, ...]:
        return ("imports",)

    @property
    def summary(self) -> str:
        names = list(dict.fromkeys(rival.name for rival in self.rivals))
        where = f" ({self.scope.text})" if self.scope.text else ""
        against = f"not {listed(names, 'or', 4)}" if names else "kept in the manifests"
        return f"{listed(self.choices)} as the {self.role}{where}: {against}"

    def judge(self, evidence: Evidence) -> Judgement:
        files = suspects(evidence, (rival.used for rival in self.rivals))
        found: list[Newcomer] = []
        notes: tuple[Note, ...] = ()
        if files:
            objection = self._objection(evidence)
            found = newcomers(evidence, files, objection)
            notes = tuple(note for file in files for note in self._growth(evidence, file, objection))
        violations = [self._violation(each, found) for each in found]
        violations += self._dropped(evidence, violations)
        return Judgement(tuple(violations), is_used(evidence, self.honoured_by), notes)

    def _objection(self, evidence: Evidence) -> Objection:
        rivals = {rival.used: rival for rival in self.rivals}
        ecosystems = self.ecosystems
        if self.unknown:
            # What the project had all along may be what the unknown name wraps or stands for.
            had = {technology_of(evidence, fact) for _, fact in declared(evidence, evidence.before)}
            rivals = {used: rival for used, rival in rivals.items() if used not in had}
            ecosystems = _ecosystems_declaring(evidence, self.choices[0])

        def objection(path: str, use: Use) -> str | None:
            rival, fact = rivals.get(use.technology or ""), use.fact
            if not rival or (ecosystems and fact.ecosystem and fact.ecosystem not in ecosystems):
                return None
            excused = any(excuses(permit, self.scope, path, fact) for permit in rival.permits)
            return rival.technology if binds(self.scope, path, fact) and not excused else None

        return objection

    def _violation(self, new: Newcomer, everything: list[Newcomer]) -> Violation:
        rival = next(each for each in self.rivals if each.technology == new.offence)
        reason = f"{rival.name} is a different {self.role} from {listed(self.choices, 'or')}"
        severity: Severity = "MINOR"
        if rival.minor:
            reason += ", and does the same job."
        elif not (self.tooling or self.scope.tests) and _serves_tests(new, everything):
            reason += ", but only tests use it."
        else:
            severity, reason = "MAJOR", f"{reason}, and the two are not interchangeable."
        return Violation(severity, rival.name, new.path, new.fact.line, reason, new.fact.name)

    def _growth(self, evidence: Evidence, file: FileChange, objection: Objection) -> Iterator[Note]:
        if not (file.before and file.after):
            return
        now = offences(evidence, file.after, objection)
        old = offences(evidence, file.before, objection) if now else []
        for offence in dict.fromkeys(fact.name for fact in old if fact.kind == "import"):
            if _lines_using(file.after, now, offence) > _lines_using(file.before, old, offence):
                name = next(rival.name for rival in self.rivals if rival.technology == offence)
                message = (
                    f"More use of {name}, which this file already had; the plan is {listed(self.choices)}."
                )
                yield Note("growing-use", message, file.path, next(f.line for f in now if f.name == offence))

    def _dropped(self, evidence: Evidence, rivals: list[Violation]) -> Iterator[Violation]:
        for name in self.kept:
            path, fact = _dropped_from(evidence, name, self.honoured_by) or ("", None)
            if not fact or any(each.path == path for each in rivals):
                continue
            label = evidence.catalog.technology(name).name
            minor = self.interchangeable or (
                bool(rivals) and all(each.severity == "MINOR" for each in rivals)
            )
            reason = f"{label} is the chosen {self.role}, and no manifest declares it any more."
            severity: Severity = "MINOR" if minor else "MAJOR"
            yield Violation(severity, f"{label} removed", path, None, reason, fact.name, True, fact.name)


def _serves_tests(new: Newcomer, everything: list[Newcomer]) -> bool:
    """Whether it is in a test, or is a dependency that only tests import."""
    if new.fact.kind != "package" or is_test(new.path):
        return is_test(new.path) or (new.fact.kind == "setting" and new.fact.development)
    others = [each for each in everything if each.offence == new.offence and each.fact.kind != "package"]
    return new.fact.development and bool(others) and all(is_test(each.path) for each in others)


def _lines_using(source: Source, facts: list[Fact], offence: str) -> int:
    bound = {name for fact in facts if fact.name == offence for name in fact.binds}
    return sum(not bound.isdisjoint(re.findall(r"\w+", line)) for line in source.lines)


def _dropped_from(evidence: Evidence, name: str, standing_in: tuple[str, ...]) -> tuple[str, Fact] | None:
    """The manifest that lost the technology, if no manifest now has it or anything that brings it along."""
    catalog = evidence.catalog
    for file in changed_manifests(evidence):
        had = _declaring(evidence, file.before, name)
        if had and not _declaring(evidence, file.after, name):
            left = _technologies_declared(evidence, evidence.after)
            brought = {each for other in left if other in standing_in for each in catalog.implied(other)}
            brought.update(each for other in left for each in catalog.technology(other).companions)
            # A starter brings libraries that no manifest names.
            starters = (
                fact.name for _, fact in declared(evidence, evidence.after) if fact.ecosystem == "jvm"
            )
            if had[0].ecosystem == "jvm" and any("-starter" in each for each in starters):
                return None
            return None if name in left | brought else (file.path, had[0])
    return None


def _declaring(evidence: Evidence, source: Source | None, name: str) -> list[Fact]:
    found = uses(evidence, source) if source else ()
    return [use.fact for use in found if use.technology == name and use.fact.kind == "package"]


def _technologies_declared(evidence: Evidence, tree: Tree) -> set[str]:
    return {name for _, fact in declared(evidence, tree) if (name := technology_of(evidence, fact))}


def _ecosystems_declaring(evidence: Evidence, package: str) -> tuple[str, ...]:
    facts = (fact for tree in (evidence.before, evidence.after) for _, fact in declared(evidence, tree))
    wanted = fold_spelling(package)
    return tuple({fact.ecosystem for fact in facts if f"/{fold_spelling(fact.name)}".endswith(f"/{wanted}")})
