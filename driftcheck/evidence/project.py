"""Tells a project's own code from the packages that it uses."""

from driftcheck.catalog.file_types import language_of
from driftcheck.catalog.lookup import built_in_catalog
from driftcheck.changes.model import Tree
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.inventory import Inventory
from driftcheck.inspectors.facts import is_manifest
from driftcheck.syntax.fact import Fact

_RESOLVERS = {"js": "javascript", "jvm": "namespaces", "dotnet": "namespaces", "php": "namespaces"}


class Project:
    def __init__(self, evidence: Evidence, tree: Tree) -> None:
        self.inventory = Inventory(evidence, tree)

    def is_first_party(self, importer_path: str, fact: Fact) -> bool:
        """Whether an import, or a declared package, is this repository's own."""
        if fact.kind == "package":
            return self.inventory.module_folder(fact.ecosystem, fact.name) is not None
        return fact.kind == "import" and (
            fact.name[:1] == "." or self.resolve(importer_path, fact) is not None
        )

    def resolve(self, importer_path: str, fact: Fact) -> str | None:
        """The file or folder that an import points to, even if it is not there yet. None for a package."""
        if fact.kind != "import":
            return None
        name = _RESOLVERS.get(fact.ecosystem, fact.ecosystem)
        resolver = __import__(f"driftcheck.evidence.resolving.{name}", fromlist=["resolve"])
        target: str | None = resolver.resolve(self.inventory, importer_path, fact)
        return target


def project_of(evidence: Evidence, tree: Tree) -> Project:
    return evidence.shared(("project", id(tree)), lambda: Project(evidence, tree))


def remembered_first_party(evidence: Evidence, importer_path: str, fact: Fact) -> bool:
    """The answer needs a listing of the whole tree, and seldom changes from one run of a loop to the next."""

    def resolve() -> bool:
        return project_of(evidence, evidence.after).is_first_party(importer_path, fact)

    baseline = getattr(evidence.before, "revision", None)
    if (
        not baseline
        or evidence.catalog is not built_in_catalog()
        or fact.kind != "import"
        or fact.ecosystem not in ("python", "js")
    ):
        return resolve()
    # In these two languages, editing code matters only in a settings file or a module of that very name.
    top = fact.name.partition(".")[0]
    bearing = [
        (file.before and file.before.path, file.path, file.after and file.after.blob)
        for file in evidence.change.files
        if not (file.before and file.after and file.before.path == file.path and language_of(file.path).name)
        or top in file.path
        or "config" in file.path
        or is_manifest(file.path)
    ]
    key = ("first party", baseline, bearing, importer_path, fact.name, evidence.exclude)
    return evidence.cache.remember(key, resolve)
