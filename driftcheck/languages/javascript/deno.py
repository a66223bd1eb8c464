"""deno.json, and an import map in a file of its own."""

import re
from collections.abc import Iterator

from driftcheck.basics.folders import joined
from driftcheck.changes.model import Source
from driftcheck.formats.json import json_entries
from driftcheck.languages.javascript.addresses import package_at
from driftcheck.languages.model import Inventory
from driftcheck.syntax.fact import Fact

_STANDARD = r"node:|https://deno\.land/(?:x/)?std\b"


def read_deno(source: Source) -> Iterator[Fact]:
    for path, value, line in json_entries(source.text):
        match path:
            case ("name",):
                yield Fact("module", value, line, "js")
            case ("importMap",):
                yield Fact("include", value, line, "js", "deno")
            case ("imports", str(key)) | ("scopes", _, str(key)):
                yield from _package(key.rstrip("/"), value, line)


def local_imports(inventory: Inventory, config: str) -> dict[str, list[str]]:
    """The keys of the import map that stand for the project's own files, as tsconfig would write them."""
    maps = [config]
    for path, value, _ in json_entries(inventory.text(config)):
        if path == ("importMap",):
            maps.append(joined(config, "..", value))
    paths: dict[str, list[str]] = {}
    for import_map in maps:
        for path, value, _ in json_entries(inventory.text(import_map)):
            if len(path) != 2 or path[0] != "imports" or not value.startswith("."):
                continue
            key, target = str(path[1]), joined(import_map, "..", value)
            if key.endswith("/"):
                key, target = f"{key}*", joined(target, "*")
            paths.setdefault(key, [target])
    return paths


def _package(key: str, address: str, line: int) -> Iterator[Fact]:
    name = package_at(address)
    if not name:
        # The key of a standard module needs no package. Any other address is known by its key alone.
        if re.match(_STANDARD, address):
            yield Fact("module", key, line, "js", address)
        elif address.startswith(("https:", "http:")):
            yield Fact("package", key, line, "js")
        return
    package = Fact("package", name, line, "js")
    if version := re.search(rf"{re.escape(name)}@([^/?]*)", address):
        package = package._replace(detail=version[1])
    if key != name:
        package = package._replace(binds=(key,))
    yield package
