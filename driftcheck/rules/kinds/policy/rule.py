"""Judges the packages that a change declares or imports against a policy."""

import re
from functools import partial
from typing import NamedTuple

from driftcheck.basics.text import listed
from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.file_types import is_test, language_of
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
from driftcheck.rules.kinds.policy.packages import may_be_own, package_of, provides
from driftcheck.rules.model import Judgement, Violation
from driftcheck.rules.places import Place, is_tooling
from driftcheck.syntax.fact import Fact


class Allowance(NamedTuple):
    names: tuple[str, ...] = ()
    technologies: tuple[str, ...] = ()


class Policy(NamedTuple):
    frozen: bool  # whatever the baseline had is allowed
    listed: Allowance = Allowance()  # by the row itself
    chosen: Allowance = Allowance()  # by any row
    chosen_for_tests: Allowance = Allowance()
    runtime: str = "MAJOR"  # the severity for a package that ships; empty if the policy leaves those be
    development: str = "MAJOR"  # and for one that only tests and tools need
    ecosystems: tuple[str, ...] = ()
    places: tuple[Place, ...] = ()

    @property
    def needs(self) -> tuple[View, ...]:
        return ("imports",)

    @property
    def summary(self) -> str:
        sort = "runtime " if not self.development else "development " if not self.runtime else ""
        packages = f"{sort}{'/'.join(self.ecosystems)} packages".replace("  ", " ").strip()
        parts = [f"no {'new' if self.frozen else 'third-party'} {packages}"]
        parts += [f"in {listed([place.label for place in self.places])}"] if self.places else []
        parts += [f"except {listed(self.listed.names)}"] if self.listed.names else []
        return " ".join(parts)

    def judge(self, evidence: Evidence) -> Judgement:
        find = partial(self._imports, evidence)
        sightings = [*self._declarations(evidence), *first_uses(evidence, self._suspects(evidence), find)]
        is_followed = any(
            language_of(file.path).ecosystem and self._applies(file.path, language_of(file.path).ecosystem)
            for file in evidence.files
        )
        return Judgement(tuple(self._violation(*each) for each in sightings), is_followed)

    def _violation(self, file: FileChange, fact: Fact) -> Violation:
        said = f"The row allows {self.summary}"
        spelled = fact.detail if fact.kind == "import" else fact.name
        if self._severity(file.path, fact) == "MINOR":
            reason = f"{said}, but only tests or tools need this one, so nothing more is shipped."
            return Violation("MINOR", f"`{fact.name}`", file.path, fact.line, reason, spelled)
        reason = f"{said}, and a dependency that a row rules out is a major change."
        return Violation("MAJOR", f"`{fact.name}`", file.path, fact.line, reason, spelled)

    def _declarations(self, evidence: Evidence) -> list[Sighting]:
        found = list(new_dependencies(evidence))
        if not self.frozen:
            found += [each for each in _promotions(evidence, bool(self.places)) if each not in found]
        return [each for each in found if self._offends(evidence, each.file.path, each.fact)]

    def _suspects(self, evidence: Evidence) -> list[FileChange]:
        """A file is worth a parser only if it seems to have gained an import that offends."""
        files = naming(
            evidence, lambda fact: fact.kind == "import" and bool(package_of(evidence.catalog, fact))
        )
        return [file for file in files if evidence.unfiltered or self._seems_to_offend(evidence, file)]

    def _seems_to_offend(self, evidence: Evidence, file: FileChange) -> bool:
        if not file.after or not self._applies(file.path, language_of(file.path).ecosystem):
            return False
        stayed = file.before and file.before.path == file.path
        had = {fact.name for fact in plain_facts(file.before)} if file.before and stayed else set()
        project = project_of(evidence, evidence.after)
        return any(
            package_of(evidence.catalog, fact)
            and not project.is_first_party(file.path, fact)
            and self._offends(evidence, file.path, fact)
            for fact in plain_facts(file.after)
            if fact.kind == "import" and fact.name not in had
        )

    def _imports(self, evidence: Evidence, source: Source) -> list[Fact]:
        return [
            fact._replace(name=package_of(evidence.catalog, fact), detail=fact.name)
            for _, fact in uses(evidence, source)
            if fact.kind == "import"
            and not _is_unsure(evidence, source, fact)
            and self._offends(evidence, source.path, fact)
        ]

    def _applies(self, path: str, ecosystem: str) -> bool:
        in_place = not self.places or any(place.holds(path) for place in self.places)
        return in_place and (not self.ecosystems or ecosystem in self.ecosystems)

    def _severity(self, path: str, fact: Fact) -> str:
        return self.development if _is_for_development(path, fact) else self.runtime

    def _offends(self, evidence: Evidence, path: str, fact: Fact) -> bool:
        catalog = evidence.catalog
        if not (
            package_of(catalog, fact) and self._applies(path, fact.ecosystem) and self._severity(path, fact)
        ):
            return False
        owner = technology_of(evidence, fact)
        roles = catalog.technology(owner).roles if owner else ()
        # Type stubs hold no code, and a build backend is what any package needs to be installed at all.
        if re.match("@types/|types-", fact.name) or (
            "build-backend" in roles and _is_for_development(path, fact)
        ):
            return False
        if self.places and not any(place.is_meant(evidence, path) for place in self.places):
            return False
        chosen = (self.chosen, self.chosen_for_tests) if _is_for_development(path, fact) else (self.chosen,)
        if _allows(evidence, self.listed, fact) or any(
            _allows(evidence, self._unspent(evidence, each), fact) for each in chosen
        ):
            return False
        return not (self.frozen and fact.kind == "import" and _was_there(evidence, fact))

    def _unspent(self, evidence: Evidence, chosen: Allowance) -> Allowance:
        """Under a freeze a chosen library may be installed, but one already there brings in no plugins."""
        if not self.frozen or not chosen.technologies:
            return chosen
        had = evidence.shared(
            "baseline technologies",
            lambda: {technology_of(evidence, f) for _, f in declared(evidence, evidence.before)},
        )
        return chosen._replace(technologies=tuple(each for each in chosen.technologies if each not in had))


def _is_for_development(path: str, fact: Fact) -> bool:
    # setup.py is not shipped, but what it declares is.
    declares_for_all = fact.kind == "package" and path.endswith("setup.py")
    return fact.development or is_test(path) or (is_tooling(path) and not declares_for_all)


def _allows(evidence: Evidence, allowance: Allowance, fact: Fact) -> bool:
    catalog = evidence.catalog
    if any(provides(catalog, name, fact) for name in allowance.names):
        return True
    owner = technology_of(evidence, fact)
    for name in (each for chosen in allowance.technologies for each in catalog.implied(chosen)):
        technology = catalog.technology(name)
        if owner in (name, *technology.companions):
            return True
        if any(provides(catalog, each, fact) for each in technology.packages.get(fact.ecosystem, ())):
            return True
    return False


def _promotions(evidence: Evidence, by_manifest: bool) -> list[Sighting]:
    """Packages that the baseline had, but did not ship: as development ones, or in other manifests only."""
    found = []
    for file in changed_manifests(evidence):
        now = [fact for _, fact in uses(evidence, file.after)] if file.after else []
        old_path = file.before.path if file.before else None
        old = (
            [(path, fact) for path, fact in declared(evidence, evidence.before) if not fact.development]
            if now
            else []
        )
        folder = (old_path or file.path).rpartition("/")[0]
        shipped = [fact.name for path, fact in old if not by_manifest or path.rpartition("/")[0] == folder]
        found += [
            Sighting(file, fact)
            for fact in now
            if fact.kind == "package"
            and not fact.development
            and not any(provides(evidence.catalog, name, fact) for name in shipped)
        ]
    return found


def _is_unsure(evidence: Evidence, source: Source, fact: Fact) -> bool:
    """Whether a name that looks like a package's may well be something else."""
    if language_of(source.path).is_stylesheet or f"node:{fact.name}" in source.text:
        return True
    inventory = project_of(evidence, source.tree).inventory
    package = package_of(evidence.catalog, fact)
    if not package or technology_of(evidence, fact) or inventory.declares(fact.ecosystem, package):
        return False
    return may_be_own(inventory, package, fact)


def _was_there(evidence: Evidence, fact: Fact) -> bool:
    """Whether the baseline declared the package or, as a project with no manifest does, just imported it."""
    catalog, package = evidence.catalog, package_of(evidence.catalog, fact)

    def search() -> bool:
        old = [each for _, each in declared(evidence, evidence.before) if each.ecosystem == fact.ecosystem]
        owners = tuple(filter(None, (technology_of(evidence, each) for each in old)))
        if _allows(evidence, Allowance(tuple(each.name for each in old), owners), fact):
            return True
        paths = [
            p
            for p in evidence.before.paths()
            if language_of(p).ecosystem == fact.ecosystem and evidence.counts(p)
        ]
        word = re.split(r"::|[./\\]", fact.name)[0].encode()
        return any(
            each.kind == "import" and package_of(catalog, each) == package
            for source in evidence.before.sources(paths)
            if word in source.data
            for each in plain_facts(source)
        )

    return evidence.shared(("was there", fact.ecosystem, package, technology_of(evidence, fact)), search)
