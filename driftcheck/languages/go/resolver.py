"""Go: import paths below the path of a module in the repository."""

from driftcheck.basics.folders import joined
from driftcheck.languages.model import Inventory
from driftcheck.syntax.fact import Fact


def resolve(inventory: Inventory, importer: str, fact: Fact) -> str | None:
    if fact.name.startswith("."):
        return joined(importer, "..", fact.name)
    modules = [
        (own.name, joined(path, "..", own.detail))
        for path, own in inventory.shared(("go modules"), lambda: _modules(inventory))
        if f"{fact.name}/".startswith(f"{own.name}/")
    ]
    if not modules:
        return None
    name, folder = max(modules, key=lambda module: len(module[0]))
    return joined(folder, fact.name[len(name) :])


def _modules(inventory: Inventory) -> list[tuple[str, Fact]]:
    return [
        each for each in inventory.manifest_facts if each[1].kind == "module" and each[1].ecosystem == "go"
    ]
