"""Java, Kotlin, Scala, C# and PHP, where folders mirror namespaces."""

import re

from driftcheck.evidence.inventory import Inventory, joined
from driftcheck.inspectors.formats.json import json_entries
from driftcheck.inspectors.model import Fact

_SUFFIXES = {"jvm": ("java", "kt", "scala"), "dotnet": ("cs",), "php": ("php",)}


def resolve(inventory: Inventory, importer: str, fact: Fact) -> str | None:
    parts = re.split(r"[.\\]", fact.name)
    own = _own_namespace(inventory, importer)
    roots = inventory.evidence.shared(
        ("roots", id(inventory), fact.ecosystem), lambda: _roots(inventory, fact)
    )
    for length in range(len(parts), 0, -1):
        if (folder := roots.get(tuple(parts[:length]))) is not None:
            return _descend(inventory, folder, parts[length:], fact.ecosystem)
    if fact.ecosystem == "jvm" and len(parts) > 2:
        # Two parts name only a publisher, such as `com.google`.
        for length in range(len(parts), 2, -1):
            for folder in inventory.ending_in("/".join(parts[:length])):
                if folder in inventory.folders and (
                    length >= len(parts) - 1 or parts[:length] == own[:length]
                ):
                    return _descend(inventory, folder, parts[length:], fact.ecosystem)
    shared = next((n for n, pair in enumerate(zip(parts, own, strict=False)) if pair[0] != pair[1]), len(own))
    is_known = inventory.evidence.catalog.identify("import", fact.ecosystem, fact.name)
    if (
        shared >= (2 if fact.ecosystem == "jvm" else 1)
        and not is_known
        and parts[0] not in ("System", "Microsoft")
    ):
        folder = joined(importer, *[".."] * (len(own) - shared + 1))
        return _descend(inventory, "" if folder.startswith("..") else folder, parts[shared:], fact.ecosystem)
    return None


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
