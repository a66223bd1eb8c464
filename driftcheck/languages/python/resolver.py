"""Python: relative imports, and absolute ones from any folder that may be on the path."""

import re
import sys

from driftcheck.basics.folders import ancestors, joined
from driftcheck.catalog.file_types import is_test
from driftcheck.languages.model import Inventory
from driftcheck.syntax.fact import Fact

_PROJECT_FILES = ("pyproject.toml", "setup.py", "setup.cfg", "manage.py", "requirements.txt", "Pipfile")


def resolve(inventory: Inventory, importer: str, fact: Fact) -> str | None:
    name = fact.name.lstrip(".")
    parts = []
    if name:
        parts = name.split(".")
    if level := len(fact.name) - len(name):
        return _descend(inventory, joined(importer, *[".."] * level), parts)
    if not parts:
        return None
    near = ancestors(importer)
    places = [*inventory.ending_in(parts[0]), *inventory.ending_in(f"{parts[0]}.py")]
    places.sort(key=lambda place: _distance(place.rpartition("/")[0], near))
    places = [place for place in places if _is_importable(inventory, importer, place, fact)]
    if not places:
        return None
    if len(parts) > 1:
        # A namespace package is spread over several folders, so the one with the submodule comes first.
        places.sort(key=lambda place: not _exists(inventory, f"{place}/{parts[1]}"))
    return _descend(inventory, places[0].rpartition("/")[0], parts)


def _distance(root: str, near: list[str]) -> int:
    """How many folders lie between the importer and the root, or all of them if it is not above."""
    home = root.removesuffix("src").rstrip("/")
    for index, folder in enumerate(near):
        if folder in (root, home):
            return index
    return len(near)


def _is_importable(inventory: Inventory, importer: str, place: str, fact: Fact) -> bool:
    """Whether the import means this file or folder, which has the name that it starts with."""
    if place not in inventory.folders and not place.endswith(".py"):
        return False
    root = place.rpartition("/")[0]
    if joined(root, "__init__.py") in inventory.files and not _is_project_root(inventory, root):
        return False
    top, _, below = fact.name.partition(".")
    is_installed = top in sys.stdlib_module_names or inventory.declares("python", top)
    if is_installed or inventory.catalog.identify("import", "python", fact.name):
        return _shadows_package(inventory, importer, place, fact.name)
    if place.endswith(".py") or f"{place}/__init__.py" in inventory.files:
        return True
    return _holds_python(inventory, place, below)


def _shadows_package(inventory: Inventory, importer: str, place: str, name: str) -> bool:
    """Whether the import means the project's file or folder, although a package has the same name."""
    root = place.rpartition("/")[0]
    at_project_root = _is_project_root(inventory, root)
    near = ancestors(importer)
    if _distance(root, near) == len(near) and (not at_project_root or is_test(place)):
        return False
    top, _, below = name.partition(".")
    is_standard = top in sys.stdlib_module_names
    is_declared = inventory.declares("python", top)
    entry = place
    if f"{place}/__init__.py" in inventory.files:
        entry = f"{place}/__init__.py"
        is_published = inventory.module_folder("python", top) is not None
        if at_project_root and not is_standard and (is_published or not is_declared):
            return True
    submodule = below.partition(".")[0]
    if submodule and _exists(inventory, f"{place}/{submodule}"):
        return at_project_root or not is_declared
    if entry == importer or entry not in inventory.files:
        return False
    if is_standard or is_declared:
        return False
    text = inventory.text(entry)
    wraps_the_package = re.search(rf"(?m)^\s*(?:from|import)\s+{re.escape(top)}\b", text)
    if wraps_the_package:
        return False
    return not submodule or _mentions(text, submodule)


def _is_project_root(inventory: Inventory, folder: str) -> bool:
    for home in (folder, re.sub(r"(?:^|/)(?:src|lib|python)$", "", folder)):
        if not home or any(f"{home}/{name}" in inventory.files for name in _PROJECT_FILES):
            return True
    return False


def _holds_python(inventory: Inventory, folder: str, below: str) -> bool:
    if below and _exists(inventory, f"{folder}/{below.partition('.')[0]}"):
        return True
    return inventory.shared(
        ("holds python", folder),
        lambda: any(path.startswith(folder + "/") and path.endswith(".py") for path in inventory.files),
    )


def _exists(inventory: Inventory, module: str) -> bool:
    return f"{module}.py" in inventory.files or module in inventory.folders


def _mentions(text: str, name: str) -> bool:
    return bool(re.search(rf"\b{re.escape(name)}\b", text))


def _descend(inventory: Inventory, folder: str, parts: list[str]) -> str:
    """The file or folder that the parts of a dotted name lead to, starting from this folder."""
    for index, part in enumerate(parts):
        path = joined(folder, part)
        if f"{path}.py" in inventory.files and f"{path}/__init__.py" not in inventory.files:
            return f"{path}.py"
        if path not in inventory.folders:
            entry = joined(folder, "__init__.py")
            is_last = index == len(parts) - 1
            if is_last and _mentions(inventory.text(entry), part):
                return entry
            return joined(folder, *parts[index:])
        folder = path
    return folder
