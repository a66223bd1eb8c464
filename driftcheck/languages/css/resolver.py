"""Where an import in a style sheet points: to a sheet beside it, or else where a script's would."""

from itertools import product

from driftcheck.basics.folders import joined
from driftcheck.languages.javascript.resolver import resolve as resolve_as_script
from driftcheck.languages.model import Inventory
from driftcheck.syntax.fact import Fact

_ENDINGS = ("", ".scss", ".sass", ".less", ".css")


def resolve(inventory: Inventory, importer: str, fact: Fact) -> str | None:
    name = fact.name.partition("?")[0]
    if not name.startswith("."):
        folder, _, last = joined(importer, "..", name).rpartition("/")
        for form, ending in product((last, f"_{last}", f"{last}/_index", f"{last}/index"), _ENDINGS):
            sheet = joined(folder, form + ending)
            if sheet in inventory.files and sheet != importer:
                return sheet
    return resolve_as_script(inventory, importer, fact)
