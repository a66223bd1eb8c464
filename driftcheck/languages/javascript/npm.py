"""package.json, and the files in which pnpm and Yarn keep a workspace's versions."""

import re
from collections.abc import Iterable, Iterator

from driftcheck.basics.errors import Unreadable
from driftcheck.changes.model import Source
from driftcheck.formats.entries import Entry
from driftcheck.formats.json import json_entries, json_problem
from driftcheck.formats.programs import command_facts
from driftcheck.syntax.fact import Fact

_SECTIONS = ("dependencies", "devDependencies", "peerDependencies", "optionalDependencies")
_LOCAL_FOLDER = r"(?:workspace|link|portal):|(?:file:|~?/|\.\.?(?:/|$))(?!.*\.(?:tgz|tar|tar\.gz)$)"
_YARN_PATCH = r"patch:@?[^@]+@(?:npm%3A|npm:)?([^#]+)#.*"
_ALIAS = r"(?:npm|jsr):((?:@[\w.-]+/)?(?!\d+(?:\.|$))\w[\w.-]*)@?(.*)"


def read_npm(source: Source) -> Iterator[Fact]:
    if problem := json_problem(source.text):
        yield Fact("problem", problem)
    entries = list(json_entries(source.text))
    yield from _versions(entries)
    yield from _development_engines(entries)
    for path, value, line in entries:
        if len(path) == 1:
            yield Fact("setting", f"package-json:{path[0]}", line)
        match path:
            case ("name",):
                yield Fact("module", value, line, "js")
            case (section, str(name)) if section in _SECTIONS and re.match(r"[@\w]", name):
                yield _dependency(name, value, line, section == "devDependencies")
            case ("engines" | "volta", "node" | "bun" | "deno" as runtime):
                yield Fact("runtime", runtime, line, "js", value)
            case ("packageManager",):
                name, _, version = value.partition("@")
                yield Fact("setting", f"package-manager:{name}", line, detail=version.partition("+")[0])
            case ("scripts", _):
                yield from command_facts(value.replace("\n", ";"), line)


def read_workspace(source: Source) -> Iterator[Fact]:
    if "catalog" not in source.text and "overrides" not in source.text:
        return
    from driftcheck.formats.yaml import yaml_entries

    try:
        yield from _versions(yaml_entries(source.text))
    except Unreadable as error:
        yield Fact("problem", str(error))


def _versions(entries: Iterable[Entry]) -> Iterator[Fact]:
    """The catalogs that dependencies refer to, and the overrides that hold whatever they ask for."""
    for path, value, line in entries:
        if path[0] in ("workspaces", "pnpm"):
            path = path[1:]
        match path:
            case ("catalog", str(name)):
                yield Fact("variable", _catalog_entry("", name), line, "js", _requirement(name, value))
            case ("catalogs", str(catalog), str(name)):
                yield Fact("variable", _catalog_entry(catalog, name), line, "js", _requirement(name, value))
            case ("overrides" | "resolutions", str(name)) | ("overrides", str(name), "."):
                name = name.removeprefix("**/")
                yield Fact("pin", name, line, "js", _requirement(name, value))


def _development_engines(entries: list[Entry]) -> Iterator[Fact]:
    """The runtime and the package manager under `devEngines`. Of a list, only the first counts."""
    values = {entry.path: entry.value for entry in entries if entry.path[0] == "devEngines"}
    for path, name, line in entries:
        match path:
            case ("devEngines", engine, "name") | ("devEngines", engine, 0, "name"):
                version = values.get((*path[:-1], "version"), "")
                if engine == "packageManager":
                    yield Fact("setting", f"package-manager:{name}", line, detail=version)
                elif engine == "runtime":
                    yield Fact("runtime", name, line, "js", version)


def _dependency(key: str, specifier: str, line: int, development: bool) -> Fact:
    if re.match(_LOCAL_FOLDER, specifier):
        return Fact("module", key, line, "js", specifier)
    alias = re.fullmatch(_ALIAS, specifier)
    if not alias:
        return Fact("package", key, line, "js", _requirement(key, specifier), development=development)
    # JSR serves `@scope/name` to npm as `@jsr/scope__name`.
    name = re.sub(r"^@jsr/(.+)__", r"@\1/", alias[1])
    package = Fact("package", name, line, "js", alias[2], development=development)
    if name != key:
        return package._replace(binds=(key,))
    return package


def _requirement(name: str, specifier: str) -> str:
    """The version that a specifier asks of the package, or the variable for its entry in a catalog."""
    if specifier.startswith("catalog:"):
        return "${" + _catalog_entry(specifier.removeprefix("catalog:"), name) + "}"
    if patched := re.fullmatch(_YARN_PATCH, specifier):
        return patched[1]
    return specifier.removeprefix("jsr:").removeprefix("npm:").removeprefix(f"{name}@")


def _catalog_entry(catalog: str, name: str) -> str:
    return f"catalog:{catalog or 'default'}:{name}"
