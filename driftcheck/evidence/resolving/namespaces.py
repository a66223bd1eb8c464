"""Java, Kotlin, Scala, C# and PHP, where folders mirror namespaces."""

import re
from itertools import takewhile

from driftcheck.evidence.inventory import Inventory, joined
from driftcheck.formats.json import json_entries
from driftcheck.syntax.fact import Fact

_SUFFIXES = {"jvm": ("java", "kt", "scala"), "dotnet": ("cs",), "php": ("php",)}


def resolve(inventory: Inventory, importer: str, fact: Fact) -> str | None:
    parts = re.split(r"[.\\]", fact.name)
    roots = inventory.evidence.shared(
        ("roots", id(inventory), fact.ecosystem), lambda: _roots(inventory, fact)
    )
    for length in range(len(parts), 0, -1):
        if (folder := roots.get(tuple(parts[:length]))) is not None:
            return _descend(inventory, folder, parts[length:], fact.ecosystem)
    if fact.ecosystem == "jvm" and (target := _in_package_folder(inventory, parts)):
        return target
    if roots or inventory.evidence.catalog.identify("import", fact.ecosystem, fact.name):
        return None
    return _near_importer(inventory, importer, parts, fact.ecosystem)


def _in_package_folder(inventory: Inventory, parts: list[str]) -> str | None:
    length = next((index for index, part in enumerate(parts) if part[:1].isupper()), len(parts))
    places = inventory.ending_in("/".join(parts[:length])) if length > 1 else []
    targets = [
        _descend(inventory, each, parts[length:], "jvm") for each in places if each in inventory.folders
    ]
    existing = [target for target in targets if target in inventory.files]
    # A project may put a class of its own in a library's package, to reach what is private there.
    is_known = inventory.evidence.catalog.identify("import", "jvm", ".".join(parts))
    return next(iter(existing if is_known else existing + targets), None)


def _near_importer(inventory: Inventory, importer: str, parts: list[str], ecosystem: str) -> str | None:
    """Where a name that shares the importer's root namespace would lie."""
    own = _own_namespace(inventory, importer)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(parts, own, strict=False))))
    folder = joined(importer, *[".."] * (len(own) - shared + 1))
    if shared < (2 if ecosystem == "jvm" else 1) or folder.startswith(".."):
        return None
    # Above the project's root lies only a publisher's name, such as `org.apache`, with one folder in it.
    if shared < len(own) - 1 and sum(each.rpartition("/")[0] == folder for each in inventory.folders) < 2:
        return None
    return _descend(inventory, folder, parts[shared:], ecosystem)


def _own_namespace(inventory: Inventory, importer: str) -> list[str]:
    def read() -> list[str]:
        found = re.search(r"(?m)^(?:<\?php)?\s*(?:package|namespace)\s+([\w.\\]+)", inventory.text(importer))
        return re.split(r"[.\\]", found[1]) if found else []

    return inventory.evidence.shared(("namespace", id(inventory), importer), read)


def _roots(inventory: Inventory, fact: Fact) -> dict[tuple[str, ...], str]:
    """The namespaces that manifests tie to a folder."""
    roots: dict[tuple[str, ...], str] = {}
    for manifest, own in inventory.manifest_facts:
        if own.kind == "module" and own.ecosystem == fact.ecosystem == "dotnet":
            roots[tuple(own.name.split("."))] = joined(manifest, "..")
    for manifest in inventory.ending_in("composer.json") if fact.ecosystem == "php" else ():
        for path, value, _ in json_entries(inventory.text(manifest)):
            match path:
                case ("autoload" | "autoload-dev", "psr-4", str(prefix), *_) if value:
                    roots.setdefault(tuple(prefix.strip("\\").split("\\")), joined(manifest, "..", value))
    return roots


def _descend(inventory: Inventory, folder: str, parts: list[str], ecosystem: str) -> str:
    for part in parts:
        folder = joined(folder, part)
        for suffix in _SUFFIXES[ecosystem] if folder not in inventory.folders else ():
            if f"{folder}.{suffix}" in inventory.files:
                return f"{folder}.{suffix}"
    return folder
