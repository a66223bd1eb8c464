"""Go: import paths below the path of a module in the repository."""

from driftcheck.basics.folders import joined
from driftcheck.languages.model import Inventory
from driftcheck.syntax.fact import Fact


def resolve(inventory: Inventory, importer: str, fact: Fact) -> str | None:
    if fact.name.startswith("."):
        return joined(importer, "..", fact.name)
    for name, folder in inventory.shared("go modules", lambda: _modules(inventory)):
        if f"{fact.name}/".startswith(f"{name}/"):
            return joined(folder, fact.name[len(name) :])
    return None


def _modules(inventory: Inventory) -> list[tuple[str, str]]:
    """The path and folder of each module, longest path first."""
    modules = []
    for manifest, fact in inventory.manifest_facts:
        if fact.kind == "module" and fact.ecosystem == "go":
            modules.append((fact.name, joined(manifest, "..", fact.detail)))
    return sorted(modules, key=lambda module: -len(module[0]))
