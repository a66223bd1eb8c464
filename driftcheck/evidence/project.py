"""Tells a project's own code from the packages that it uses."""

from driftcheck.changes.model import Tree
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.inventory import Inventory
from driftcheck.inspectors.model import Fact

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
