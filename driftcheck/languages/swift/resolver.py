"""Where an import points: to a target of a Package.swift, or to the folder of an Xcode project's module."""

from driftcheck.basics.folders import joined
from driftcheck.catalog.ecosystems import is_standard_module
from driftcheck.languages.model import Inventory
from driftcheck.syntax.fact import Fact


def resolve(inventory: Inventory, fact: Fact) -> str | None:
    module = fact.name.partition(".")[0]
    targets = inventory.shared("swift targets", lambda: _targets(inventory))
    if module in targets:
        return targets[module]
    # An app's folder `Logging` is no module, and does not hide the library of that name.
    if is_standard_module(module, "swift") or inventory.catalog.identify("import", "swift", module):
        return None
    for path in inventory.ending_in(module):
        if path in inventory.folders:
            return path
    return None


def _targets(inventory: Inventory) -> dict[str, str]:
    folders = {}
    for manifest, fact in inventory.manifest_facts:
        if (fact.kind, fact.ecosystem) != ("module", "swift") or not fact.detail:
            continue
        folder = joined(manifest, "..", fact.detail)
        # A target is also named, without its `path`, by those that depend on it.
        if fact.name not in folders or folder in inventory.folders:
            folders[fact.name] = folder
    return folders
