"""Rust: `crate`, `self` and `super`, the crates of the workspace, and modules beside the importer."""

from driftcheck.basics.folders import ancestors, joined
from driftcheck.languages.model import Inventory
from driftcheck.syntax.fact import Fact

_BUILT_IN = ("std", "core", "alloc", "proc_macro")


def resolve(inventory: Inventory, importer: str, fact: Fact) -> str | None:
    first, *rest = fact.name.split("::")
    folder, _, name = importer.rpartition("/")
    here = folder if name in ("mod.rs", "lib.rs", "main.rs") else importer.removesuffix(".rs")
    if first == "crate":
        return _descend(inventory, _crate_root(inventory, importer), rest)
    if first in ("self", "super"):
        parts = [".." if part == "super" else part for part in (first, *rest) if part != "self"]
        climbs = parts.count("..")
        return _descend(inventory, joined(here, *parts[:climbs]), parts[climbs:])
    if first[:1].isupper():
        return importer
    if first not in _BUILT_IN and _is_module(inventory, joined(here, first)):
        return _descend(inventory, here, [first, *rest])
    if (crate := inventory.module_folder("rust", first)) is not None:
        return _descend(inventory, joined(crate, "src"), rest)
    if first in _BUILT_IN or inventory.declares("rust", first):
        return None
    # A glob import or the 2015 edition brings a module from further up into sight.
    above = (each for each in ancestors(importer) if _is_module(inventory, joined(each, first)))
    return next((_descend(inventory, each, [first, *rest]) for each in above), None)


def _crate_root(inventory: Inventory, importer: str) -> str:
    for folder in ancestors(importer):
        has_entry = any(joined(folder, name) in inventory.files for name in ("lib.rs", "main.rs"))
        if has_entry or folder.rpartition("/")[2] == "src":
            return folder
    return importer.rpartition("/")[0]


def _is_module(inventory: Inventory, path: str) -> bool:
    return f"{path}.rs" in inventory.files or f"{path}/mod.rs" in inventory.files


def _descend(inventory: Inventory, folder: str, parts: list[str]) -> str:
    for part in parts:
        path = joined(folder, part)
        is_item = f"{folder}.rs" in inventory.files or not part.islower()
        if is_item and path not in inventory.folders and f"{path}.rs" not in inventory.files:
            break
        folder = path
    return f"{folder}.rs" if f"{folder}.rs" in inventory.files else folder
