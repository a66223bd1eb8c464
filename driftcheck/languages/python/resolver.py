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
    parts = name.split(".") if name else []
    if level := len(fact.name) - len(name):
        return _descend(inventory, joined(importer, *[".."] * level), parts)
    near = ancestors(importer)
    places = [*inventory.ending_in(parts[0]), *inventory.ending_in(f"{parts[0]}.py")] if parts else []
    places.sort(key=lambda place: _distance(place.rpartition("/")[0], near))
    places = [place for place in places if _is_importable(inventory, importer, place, fact)]
    # A namespace package is spread over several folders.
    holding = [place for place in places if parts[1:] and _exists(inventory, f"{place}/{parts[1]}")]
    return _descend(inventory, (holding or places)[0].rpartition("/")[0], parts) if places else None


def _distance(root: str, near: list[str]) -> int:
    home = root.removesuffix("src").rstrip("/")
    return next((index for index, folder in enumerate(near) if folder in (root, home)), len(near))


def _is_importable(inventory: Inventory, importer: str, place: str, fact: Fact) -> bool:
    root = place.rpartition("/")[0]
    if place not in inventory.folders and not place.endswith(".py"):
        return False
    is_project_root = _is_project_root(inventory, root)
    if joined(root, "__init__.py") in inventory.files and not is_project_root:
        return False
    top, _, below = fact.name.partition(".")
    is_package = f"{place}/__init__.py" in inventory.files
    is_standard = top in sys.stdlib_module_names
    is_declared = inventory.declares("python", top)
    if not (is_standard or is_declared or inventory.catalog.identify("import", "python", fact.name)):
        return is_package or place.endswith(".py") or _holds_python(inventory, place, below)
    # An installed package has the same name, so the project's own must be in sight and must fit the import.
    near = ancestors(importer)
    if _distance(root, near) == len(near) and (not is_project_root or is_test(place)):
        return False
    is_published = inventory.module_folder("python", top) is not None
    if is_package and is_project_root and not is_standard and (is_published or not is_declared):
        return True
    first = below.partition(".")[0]
    if first and _exists(inventory, f"{place}/{first}"):
        return not is_declared or is_project_root
    entry = f"{place}/__init__.py" if is_package else place
    if entry == importer or entry not in inventory.files or is_standard or is_declared:
        return False
    text = inventory.text(entry)
    wraps_the_package = re.search(rf"(?m)^\s*(?:from|import)\s+{re.escape(top)}\b", text)
    return not wraps_the_package and (not first or _mentions(text, first))


def _is_project_root(inventory: Inventory, folder: str) -> bool:
    homes = {folder, re.sub(r"(?:^|/)(?:src|lib|python)$", "", folder)}
    return "" in homes or any(
        f"{home}/{name}" in inventory.files for home in homes for name in _PROJECT_FILES
    )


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
    for index, part in enumerate(parts):
        path = joined(folder, part)
        if f"{path}.py" in inventory.files and f"{path}/__init__.py" not in inventory.files:
            return f"{path}.py"
        if path not in inventory.folders:
            entry = joined(folder, "__init__.py")
            is_attribute = index == len(parts) - 1 and _mentions(inventory.text(entry), part)
            return entry if is_attribute else joined(folder, *parts[index:])
        folder = path
    return folder
