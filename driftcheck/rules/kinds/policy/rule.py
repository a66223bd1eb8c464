"""Judges the packages that a change declares or imports against a policy."""

from functools import partial
from typing import NamedTuple

from driftcheck.basics.text import listed
from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.file_types import is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import Sighting, first_uses
from driftcheck.evidence.project import project_of
from driftcheck.evidence.usage import (
    changed_manifests,
    declared,
    naming,
    new_dependencies,
    technology_of,
    uses,
)
from driftcheck.inspectors.facts import plain_facts
from driftcheck.rules.kinds.policy.allowance import Allowance, baseline_had
from driftcheck.rules.kinds.policy.packages import may_be_own, package_of, provides
from driftcheck.rules.model import Judgement, Violation
from driftcheck.rules.places import Place, is_tooling_path
from driftcheck.syntax.fact import Fact


class Policy(NamedTuple):
    frozen: bool  # whatever the baseline had is allowed
    listed: Allowance = Allowance()  # by the row itself
    chosen: Allowance = Allowance()  # by any row
    chosen_for_tests: Allowance = Allowance()
    runtime: str = "MAJOR"  # the severity for a package that ships; empty if the policy leaves those be
    development: str = "MAJOR"  # and for one that only tests and tools need
    ecosystems: tuple[str, ...] = ()
    places: tuple[Place, ...] = ()
    needs: tuple[View, ...] = ("imports",)

    @property
    def summary(self) -> str:
        words = ["no new" if self.frozen else "no third-party"]
        if not self.development:
            words.append("runtime")
        elif not self.runtime:
            words.append("development")
        if self.ecosystems:
            words.append("/".join(self.ecosystems))
        words.append("packages")
        if self.places:
            words.append(f"in {listed([place.label for place in self.places])}")
        if self.listed.names:
            words.append(f"except {listed(self.listed.names)}")
        return " ".join(words)

    def judge(self, evidence: Evidence) -> Judgement:
        sightings = self._declarations(evidence)
        sightings += first_uses(evidence, self._suspects(evidence), partial(self._imports, evidence))
        violations = tuple(self._violation(file, fact) for file, fact in sightings)
        return Judgement(violations)

    def _violation(self, file: FileChange, fact: Fact) -> Violation:
        said = f"The row allows {self.summary}"
        spelled = fact.detail if fact.kind == "import" else fact.name
        if self._severity(file.path, fact) == "MINOR":
            reason = f"{said}, but only tests or tools need this one, so nothing more is shipped."
            return Violation("MINOR", f"`{fact.name}`", file.path, fact.line, reason, spelled)
        reason = f"{said}, and a dependency that a row rules out is a major change."
        return Violation("MAJOR", f"`{fact.name}`", file.path, fact.line, reason, spelled)

    def _declarations(self, evidence: Evidence) -> list[Sighting]:
        found = new_dependencies(evidence)
        if not self.frozen:
            promoted = _promotions(evidence, by_manifest=bool(self.places))
            found += [sighting for sighting in promoted if sighting not in found]
        return [sighting for sighting in found if self._offends(evidence, sighting.file.path, sighting.fact)]

    def _suspects(self, evidence: Evidence) -> list[FileChange]:
        """The files that seem, without a parser, to have gained an import that offends."""

        def needs_a_package(fact: Fact) -> bool:
            return fact.kind == "import" and bool(package_of(evidence.catalog, fact))

        return evidence.suspects(naming(evidence, needs_a_package), partial(self._seems_to_offend, evidence))

    def _seems_to_offend(self, evidence: Evidence, file: FileChange) -> bool:
        if not file.after or not self._applies(file.path, language_of(file.path).ecosystem):
            return False
        had = set()
        if file.before and file.before.path == file.path:
            had = {fact.name for fact in plain_facts(file.before)}
        project = project_of(evidence, evidence.after)
        for fact in plain_facts(file.after):
            if fact.kind != "import" or fact.name in had or not package_of(evidence.catalog, fact):
                continue
            if not project.is_first_party(file.path, fact) and self._offends(evidence, file.path, fact):
                return True
        return False

    def _imports(self, evidence: Evidence, source: Source) -> list[Fact]:
        """The offending imports, each renamed to its package."""
        found = []
        for _, fact in uses(evidence, source):
            if fact.kind != "import" or _is_unsure(evidence, source, fact):
                continue
            if self._offends(evidence, source.path, fact):
                found.append(fact._replace(name=package_of(evidence.catalog, fact), detail=fact.name))
        return found

    def _applies(self, path: str, ecosystem: str) -> bool:
        if self.ecosystems and ecosystem not in self.ecosystems:
            return False
        return not self.places or any(place.holds(path) for place in self.places)

    def _severity(self, path: str, fact: Fact) -> str:
        if _is_for_development(path, fact):
            return self.development
        return self.runtime

    def _offends(self, evidence: Evidence, path: str, fact: Fact) -> bool:
        if not package_of(evidence.catalog, fact) or not self._applies(path, fact.ecosystem):
            return False
        if not self._severity(path, fact) or _is_always_allowed(evidence, path, fact):
            return False
        if self.places and not any(place.is_meant(evidence, path) for place in self.places):
            return False
        return not self._allows(evidence, path, fact)

    def _allows(self, evidence: Evidence, path: str, fact: Fact) -> bool:
        if self.listed.allows(evidence, fact):
            return True
        allowances = [self.chosen]
        if _is_for_development(path, fact):
            allowances.append(self.chosen_for_tests)
        if self.frozen:
            # Under a freeze a chosen library may be installed, but one already there brings in no plugins.
            allowances = [allowance.not_yet_installed(evidence) for allowance in allowances]
        if any(allowance.allows(evidence, fact) for allowance in allowances):
            return True
        return self.frozen and fact.kind == "import" and baseline_had(evidence, fact)


def _is_for_development(path: str, fact: Fact) -> bool:
    if fact.development or is_test(path):
        return True
    if fact.kind == "package" and path.endswith(tuple(vocabulary("policy")["manifest_scripts"])):
        return False
    return is_tooling_path(path)


def _is_always_allowed(evidence: Evidence, path: str, fact: Fact) -> bool:
    """Whether it is a type stub, which holds no code, or a build backend, which every package needs."""
    if fact.name.startswith(tuple(vocabulary("policy")["stub_prefixes"])):
        return True
    owner = technology_of(evidence, fact)
    if not owner:
        return False
    return "build-backend" in evidence.catalog.technology(owner).roles and _is_for_development(path, fact)


def _promotions(evidence: Evidence, by_manifest: bool) -> list[Sighting]:
    """Packages that the baseline had, but did not ship: as development ones, or in other manifests only."""
    found = []
    for file in changed_manifests(evidence):
        if not file.after:
            continue
        facts = [use.fact for use in uses(evidence, file.after)]
        now = [fact for fact in facts if fact.kind == "package" and not fact.development]
        if not now:
            continue
        shipped = _shipped_before(evidence, file, by_manifest)
        for fact in now:
            if not any(provides(evidence.catalog, name, fact) for name in shipped):
                found.append(Sighting(file, fact))
    return found


def _shipped_before(evidence: Evidence, manifest: FileChange, by_manifest: bool) -> list[str]:
    """The packages that the baseline shipped: anywhere, or only from this manifest's folder."""
    old_path = manifest.before.path if manifest.before else manifest.path
    folder = old_path.rpartition("/")[0]
    shipped = []
    for path, fact in declared(evidence, evidence.before):
        if by_manifest and path.rpartition("/")[0] != folder:
            continue
        if not fact.development:
            shipped.append(fact.name)
    return shipped


def _is_unsure(evidence: Evidence, source: Source, fact: Fact) -> bool:
    """Whether a name that looks like a package's may well be something else."""
    if language_of(source.path).is_stylesheet:
        return True
    if any(f"{prefix}{fact.name}" in source.text for prefix in vocabulary("policy")["standard_prefixes"]):
        return True
    inventory = project_of(evidence, source.tree).inventory
    package = package_of(evidence.catalog, fact)
    if not package or technology_of(evidence, fact) or inventory.declares(fact.ecosystem, package):
        return False
    return may_be_own(inventory, package, fact)
