"""The packages that a policy lets through: those that rows name, and those that the baseline had."""

import re
from typing import NamedTuple

from driftcheck.catalog.file_types import language_of
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.usage import declared, technology_of
from driftcheck.inspectors.facts import plain_facts
from driftcheck.rules.kinds.policy.packages import package_of, provides
from driftcheck.syntax.fact import Fact


class Allowance(NamedTuple):
    names: tuple[str, ...] = ()
    technologies: tuple[str, ...] = ()

    def allows(self, evidence: Evidence, fact: Fact) -> bool:
        catalog = evidence.catalog
        packages = list(self.names)
        owner = technology_of(evidence, fact)
        for chosen in self.technologies:
            for technology in map(catalog.technology, catalog.implied(chosen)):
                if owner in (technology.id, *technology.companions):
                    return True
                packages += technology.packages.get(fact.ecosystem, ())
        return any(provides(catalog, package, fact) for package in packages)

    def not_yet_installed(self, evidence: Evidence) -> "Allowance":
        """The same, without the technologies that the baseline declared."""
        if not self.technologies:
            return self
        had = evidence.shared(
            "baseline technologies",
            lambda: {technology_of(evidence, fact) for _, fact in declared(evidence, evidence.before)},
        )
        return self._replace(technologies=tuple(name for name in self.technologies if name not in had))


def baseline_had(evidence: Evidence, fact: Fact) -> bool:
    """Whether the baseline declared the package or, as a project with no manifest does, just imported it."""
    package = package_of(evidence.catalog, fact)

    def search() -> bool:
        if _declared_before(evidence, fact.ecosystem).allows(evidence, fact):
            return True
        return _was_imported(evidence, fact, package)

    return evidence.shared(("was there", fact.ecosystem, package, technology_of(evidence, fact)), search)


def _declared_before(evidence: Evidence, ecosystem: str) -> Allowance:
    names = []
    technologies = []
    for _, fact in declared(evidence, evidence.before):
        if fact.ecosystem != ecosystem:
            continue
        names.append(fact.name)
        if technology := technology_of(evidence, fact):
            technologies.append(technology)
    return Allowance(tuple(names), tuple(technologies))


def _was_imported(evidence: Evidence, fact: Fact, package: str) -> bool:
    paths = []
    for path in evidence.before.paths():
        if language_of(path).ecosystem == fact.ecosystem and evidence.counts(path):
            paths.append(path)
    first_word = re.split(r"::|[./\\]", fact.name)[0].encode()
    for source in evidence.before.sources(paths):
        if first_word not in source.data:
            continue
        for old in plain_facts(source):
            if old.kind == "import" and package_of(evidence.catalog, old) == package:
                return True
    return False
