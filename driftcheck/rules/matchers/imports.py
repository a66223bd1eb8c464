"""Matchers for what a file imports or depends on."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import NamedTuple

from driftcheck.basics.paths import PathSet
from driftcheck.catalog.ecosystems import ecosystem_named
from driftcheck.catalog.lookup import Catalog
from driftcheck.changes.model import Source
from driftcheck.evidence import usage
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.project import project_of
from driftcheck.inspectors.facts import skim
from driftcheck.rules.matchers.packages import is_of_package
from driftcheck.syntax.fact import Fact


class ImportMatcher(NamedTuple):
    """An import of one of the modules, or of one below it. `*` is a wildcard."""

    modules: tuple[str, ...]
    own_modules: bool = False  # whether the project's own modules count, beside those of packages
    # The modules as paths, for imports that spell them otherwise: `../db` and `@/db` may both be `src/db`.
    targets: PathSet = PathSet()
    inspector: None = None

    def may_match(self, evidence: Evidence, source: Source) -> bool:
        return any(self._fits(evidence, source, fact) for fact in skim(source))

    def find(self, evidence: Evidence, source: Source) -> list[Fact]:
        facts: Iterable[Fact]
        if self.own_modules:
            facts = usage.facts_in(evidence, source)
        else:
            facts = [use.fact for use in usage.uses(evidence, source)]
        return [fact for fact in facts if self._fits(evidence, source, fact)]

    def _fits(self, evidence: Evidence, source: Source, fact: Fact) -> bool:
        if fact.kind != "import":
            return False
        if any(_imports(fact, module) for module in self.modules):
            return True
        if not self.targets:
            return False
        target = project_of(evidence, source.tree).resolve(source.path, fact)
        # A dot parts steps as a slash does, so that a module's name also fits a file with a suffix.
        return target is not None and self.targets.matches(target.replace(".", "/"))


class PackageMatcher(NamedTuple):
    """A dependency on one of the packages, or an import of it."""

    packages: tuple[str, ...]
    inspector: None = None

    def may_match(self, evidence: Evidence, source: Source) -> bool:
        return bool(self._among(evidence, usage.skimmed_facts_in(evidence, source)))

    def find(self, evidence: Evidence, source: Source) -> list[Fact]:
        return self._among(evidence, [use.fact for use in usage.uses(evidence, source)])

    def _among(self, evidence: Evidence, facts: Iterable[Fact]) -> list[Fact]:
        modules = evidence.shared(("modules of", self.packages), lambda: self._modules(evidence.catalog))
        found = []
        for fact in facts:
            is_named = any(is_of_package(fact, package) for package in self.packages)
            if is_named or any(_imports(fact, module) for module in modules.get(fact.ecosystem, ())):
                found.append(fact)
        return found

    def _modules(self, catalog: Catalog) -> dict[str, list[str]]:
        """By ecosystem, since a package need not be imported under its own name: PyYAML is `yaml`."""
        modules: dict[str, list[str]] = {}
        for package in self.packages:
            for spelling in catalog.spelled(package):
                technology = catalog.technology(spelling.technology)
                for ecosystem, names in technology.packages.items():
                    if package.lower() == names[0].lower():
                        modules.setdefault(ecosystem, []).extend(technology.imports.get(ecosystem, ()))
        return modules


class TechnologyMatcher(NamedTuple):
    """An import or a file of one of the technologies, of a rival built on one, or of a whole category."""

    technologies: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    inspector: None = None

    def may_match(self, evidence: Evidence, source: Source) -> bool:
        if source.tree is not evidence.after:
            return True

        def suspect_paths() -> set[str]:
            return {file.path for file in usage.suspects(evidence, self._wanted(evidence.catalog))}

        return source.path in evidence.shared(("paths using", self), suspect_paths)

    def find(self, evidence: Evidence, source: Source) -> list[Fact]:
        wanted = self._wanted(evidence.catalog)
        found = []
        for technology, fact in usage.uses(evidence, source):
            # A manifest's entry may only have moved, which the technology rule can tell and this cannot.
            if technology and technology in wanted and fact.kind in ("import", "file"):
                found.append(Fact("technology", evidence.catalog.technology(technology).name, fact.line))
        return found

    def _wanted(self, catalog: Catalog) -> set[str]:
        wanted: set[str] = set()
        for category in self.categories:
            wanted.update(catalog.categories[category].members)
        for technology in self.technologies:
            for member in catalog.categories[catalog.technology(technology).category].members:
                if not set(catalog.implied(member)).isdisjoint(self.technologies):
                    wanted.add(member)
        return wanted


def _imports(fact: Fact, module: str) -> bool:
    """Whether the fact is an import of the module, or of one below it."""
    if fact.kind != "import":
        return False
    name = fact.name.removeprefix("node:")
    module = module.removeprefix("node:")
    below = f"{module}{ecosystem_named(fact.ecosystem).separator}*"
    return fnmatchcase(name, module) or fnmatchcase(name, below)
