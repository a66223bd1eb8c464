"""Ruby: relative paths, and files below a folder that is usually on the load path."""

from driftcheck.basics.folders import ancestors, joined
from driftcheck.languages.model import Inventory
from driftcheck.syntax.fact import Fact


def resolve(inventory: Inventory, importer: str, fact: Fact) -> str | None:
    file = fact.name.removesuffix(".rb") + ".rb"
    if file.startswith("."):
        return joined(importer, "..", file)
    for home in ancestors(importer):
        for root in ("lib", "spec", "test", "app"):
            path = joined(home, root, file)
            if path in inventory.files and path != importer:
                return path
    return None
