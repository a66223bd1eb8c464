"""Rust: `crate`, `self` and `super`, the crates of the workspace, and modules beside the importer."""

from driftcheck.basics.folders import ancestors, joined
from driftcheck.languages.model import Inventory
from driftcheck.syntax.fact import Fact

_BUILT_IN = ("std", "core", "alloc", "proc_macro")


def resolve(inventory: Inventory, importer: str, fact: Fact) -> str | None:
    parts = fact.name.split("::")
    first, *rest = parts
    here = _module_folder(importer)
    if first == "crate":
        return _descend(inventory, _crate_root(inventory, importer), rest)
    if first in ("self", "super"):
        steps = [part for part in parts if part != "self"]
        climbs = steps.count("super")
        return _descend(inventory, joined(here, *[".."] * climbs), steps[climbs:])
    if first[:1].isupper():
        return importer
    if first not in _BUILT_IN and _is_module(inventory, joined(here, first)):
        return _descend(inventory, here, parts)
    if (crate := inventory.module_folder("rust", first)) is not None:
        return _descend(inventory, joined(crate, "src"), rest)
    if first in _BUILT_IN or inventory.declares("rust", first):
        return None
    # A glob import or the 2015 edition brings a module from further up into sight.
    for folder in ancestors(importer):
        if _is_module(inventory, joined(folder, first)):
            return _descend(inventory, folder, parts)
    return None


def _module_folder(path: str) -> str:
    """The folder that holds the submodules of this file."""
    folder, _, name = path.rpartition("/")
    if name in ("mod.rs", "lib.rs", "main.rs"):
        return folder
    return path.removesuffix(".rs")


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
    if f"{folder}.rs" in inventory.files:
        return f"{folder}.rs"
    return folder
