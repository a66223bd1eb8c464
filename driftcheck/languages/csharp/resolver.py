"""Where a `using` points: below the project file whose name or root namespace it starts with."""

from driftcheck.basics.folders import joined
from driftcheck.languages.model import Inventory
from driftcheck.languages.namespaces import Namespaces, Roots
from driftcheck.syntax.fact import Fact


def resolve(inventory: Inventory, importer: str, fact: Fact) -> str | None:
    roots = inventory.shared("dotnet roots", lambda: _roots(inventory))
    return Namespaces(inventory, ("cs",)).resolve(importer, fact, roots)


def _roots(inventory: Inventory) -> Roots:
    roots = {}
    for manifest, fact in inventory.manifest_facts:
        if fact.kind == "module" and fact.ecosystem == "dotnet":
            roots[tuple(fact.name.split("."))] = joined(manifest, "..")
    return roots
