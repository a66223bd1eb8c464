"""Where an import points: into any folder whose path ends in its package."""

from itertools import takewhile

from driftcheck.languages.model import Inventory
from driftcheck.languages.namespaces import Namespaces
from driftcheck.syntax.fact import Fact


def resolve(inventory: Inventory, importer: str, fact: Fact) -> str | None:
    namespaces = Namespaces(inventory, ("java", "kt", "scala"), least_shared=2)
    return _in_package_folder(namespaces, fact.name) or namespaces.resolve(importer, fact, {})


def _in_package_folder(namespaces: Namespaces, name: str) -> str | None:
    inventory = namespaces.inventory
    parts = name.split(".")
    package = list(takewhile(lambda part: not part[:1].isupper(), parts))
    if len(package) < 2:
        return None
    targets = []
    for place in inventory.ending_in("/".join(package)):
        if place in inventory.folders:
            targets.append(namespaces.descend(place, parts[len(package) :]))
    for target in targets:
        if target in inventory.files:
            return target
    # A project may put a class of its own in a library's package, to reach what is private there.
    if not targets or inventory.catalog.identify("import", "jvm", name):
        return None
    return targets[0]
