"""Tells a project's own code from the packages that it uses."""

from driftcheck.basics.folders import ancestors
from driftcheck.catalog.ecosystems import ecosystem_named
from driftcheck.catalog.file_types import language_of
from driftcheck.catalog.lookup import built_in_catalog
from driftcheck.changes.model import FileChange, Tree
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.inventory import TreeInventory, package_key
from driftcheck.inspectors.facts import is_manifest
from driftcheck.languages.registry import ecosystem_language, language_for
from driftcheck.syntax.fact import Fact


class Project:
    def __init__(self, evidence: Evidence, tree: Tree) -> None:
        self.inventory = TreeInventory(evidence, tree)
        self._targets: dict[tuple[str, Fact], str | None] = {}

    def is_first_party(self, importer_path: str, fact: Fact) -> bool:
        """Whether an import, or a declared package, is this repository's own."""
        if fact.kind == "package":
            return self.inventory.module_folder(fact.ecosystem, fact.name) is not None
        if fact.kind == "import":
            return fact.name.startswith(".") or self.resolve(importer_path, fact) is not None
        return False

    def resolve(self, importer_path: str, fact: Fact) -> str | None:
        """The file or folder that an import points to, even if it is not there yet. None for a package."""
        if fact.kind != "import":
            return None
        if (importer_path, fact) not in self._targets:
            self._targets[importer_path, fact] = self._target(importer_path, fact)
        return self._targets[importer_path, fact]

    def _target(self, importer_path: str, fact: Fact) -> str | None:
        file_type = language_of(importer_path)
        if file_type.ecosystem == fact.ecosystem:
            language = language_for(file_type)
        else:
            # The importer is no source file, but a page that loads a script.
            language = ecosystem_language(fact.ecosystem)
        return language.resolve(self.inventory, importer_path, fact)

    def unaliased(self, importer_path: str, fact: Fact) -> Fact:
        """An import under the real name of its package, if a manifest above gave that package another."""
        ecosystem = ecosystem_named(fact.ecosystem)
        if fact.kind != "import" or not ecosystem.has_aliases:
            return fact
        steps = fact.name.split(ecosystem.separator)
        # A scoped name has two steps.
        for length in (2, 1):
            alias = package_key(fact.ecosystem, ecosystem.separator.join(steps[:length]))
            for manifest, package in self.inventory.aliases.get(alias, ()):
                if manifest.rpartition("/")[0] in ancestors(importer_path):
                    real = ecosystem.default_import(package.name) or package.name
                    return fact._replace(name=ecosystem.separator.join([real, *steps[length:]]))
        return fact


def project_of(evidence: Evidence, tree: Tree) -> Project:
    return evidence.shared(("project", id(tree)), lambda: Project(evidence, tree))


def remembered_first_party(evidence: Evidence, importer_path: str, fact: Fact) -> bool:
    """The answer needs a listing of the whole tree, and seldom changes from one run of a loop to the next."""

    def resolve() -> bool:
        return project_of(evidence, evidence.after).is_first_party(importer_path, fact)

    baseline = getattr(evidence.before, "revision", None)
    if not baseline or evidence.catalog is not built_in_catalog():
        return resolve()
    if fact.kind != "import" or not ecosystem_language(fact.ecosystem).resolves_by_paths:
        return resolve()
    module = fact.name.partition(".")[0]
    bearing = []
    for file in evidence.change.files:
        if _bears_on(file, module):
            bearing.append((file.before and file.before.path, file.path, file.after and file.after.blob))
    key = ("first party", baseline, bearing, importer_path, fact.name, evidence.exclude)
    return evidence.cache.remember(key, resolve)


def _bears_on(file: FileChange, module: str) -> bool:
    """Whether the change to this file may alter where an import of the module points."""
    stayed = file.before and file.after and file.before.path == file.path
    if not stayed or not language_of(file.path).name:
        return True
    return module in file.path or "config" in file.path or is_manifest(file.path)
