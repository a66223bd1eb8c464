"""Where a `use` points: below the folder that composer.json autoloads its namespace from."""

from driftcheck.basics.folders import joined
from driftcheck.formats.json import json_entries
from driftcheck.languages.model import Inventory
from driftcheck.languages.namespaces import Namespaces, Roots
from driftcheck.syntax.fact import Fact


def resolve(inventory: Inventory, importer: str, fact: Fact) -> str | None:
    roots = inventory.shared("php roots", lambda: _roots(inventory))
    return Namespaces(inventory, ("php",)).resolve(importer, fact, roots)


def _roots(inventory: Inventory) -> Roots:
    roots: dict[tuple[str, ...], str] = {}
    for manifest in inventory.ending_in("composer.json"):
        for path, value, _ in json_entries(inventory.text(manifest)):
            match path:
                case ("autoload" | "autoload-dev", "psr-4", str(prefix), *_) if value:
                    roots.setdefault(tuple(prefix.strip("\\").split("\\")), joined(manifest, "..", value))
    return roots
