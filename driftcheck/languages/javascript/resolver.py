"""JavaScript and TypeScript: relative paths, tsconfig and bundler aliases, and workspace packages."""

import re
from typing import NamedTuple

from driftcheck.basics.folders import ancestors, joined
from driftcheck.formats.json import json_entries
from driftcheck.languages.model import Inventory
from driftcheck.syntax.fact import Fact

_SUFFIXES = ("ts", "tsx", "js", "jsx", "mjs", "cjs", "mts", "cts", "d.ts", "vue", "svelte", "json")
_CONFIGS = ("tsconfig.json", "jsconfig.json", "tsconfig.app.json", "tsconfig.base.json")
_BUNDLER_CONFIGS = ("vite", "vitest", "webpack", "svelte", "astro", "nuxt", "rollup", "babel")
_BUNDLER_ALIAS = (
    r"""(?m)["']?([\w@~$#/-]+)["']?\s*:\s*(?:(?:[\w.]*(?:resolve|join|URL|URLToPath)\((?:new )?)+"""
    r"""[^"'\n]*["'](?:\./)?|["']\.?/)([\w./-]*)["']"""
)
# No package can have such a name, so it is an alias even where its definition cannot be read.
_CONVENTIONAL = r"(?:[@~#]|~~|@@|\$(lib))(?:/|$)"


class _Aliases(NamedTuple):
    paths: dict[str, list[str]]  # targets are relative to the repository's root
    base: str | None = None


def resolve(inventory: Inventory, importer: str, fact: Fact) -> str | None:
    name, folder = fact.name.partition("?")[0], importer.rpartition("/")[0]
    if name.startswith("."):
        return _existing(inventory, joined(folder, name)) or joined(folder, name)
    if ":" in name:
        return None
    for parent in ancestors(importer):
        key = ("aliases", parent)
        aliases = inventory.shared(key, lambda parent=parent: _aliases_in(inventory, parent))  # type: ignore[misc]
        if (target := _aliased(inventory, aliases, name)) is not None:
            return None if "node_modules" in target else target
    return _by_convention(inventory, importer, name) or _in_workspace(inventory, name)


def _existing(inventory: Inventory, path: str) -> str | None:
    stem = re.sub(r"\.[cm]?jsx?$", "", path)
    files = [path, *(f"{base}.{suffix}" for base in (stem, f"{path}/index") for suffix in _SUFFIXES)]
    return next((file for file in files if file in inventory.files), None)


def _aliased(inventory: Inventory, aliases: _Aliases, name: str) -> str | None:
    for pattern in sorted(aliases.paths, key=lambda pattern: -len(pattern.partition("*")[0])):
        head, star, tail = pattern.partition("*")
        if name == pattern or (star and name.startswith(head) and name.endswith(tail)):
            middle = name[len(head) : len(name) - len(tail)]
            targets = [joined(target.replace("*", middle)) for target in aliases.paths[pattern]]
            found = next(filter(None, (_existing(inventory, target) for target in targets)), None)
            # The compiler falls back on packages, so `*` alone claims only what is there.
            if found or head:
                return found or targets[0]
    if aliases.base is None:
        return None
    target = joined(aliases.base, name)
    top = name.partition("/")[0]
    is_planned = "/" in name and joined(aliases.base, top) in inventory.folders
    is_package = inventory.catalog.identify("import", "js", name) or inventory.declares("js", top)
    return _existing(inventory, target) or (target if is_planned and not is_package else None)


def _aliases_in(inventory: Inventory, folder: str) -> _Aliases:
    paths: dict[str, list[str]] = {}
    base = None
    for tool in _BUNDLER_CONFIGS:
        text = inventory.text(_existing(inventory, joined(folder, f"{tool}.config")) or "")
        for block in re.findall(r"alias\s*:\s*\{([^{}]*)\}", text):
            for alias, target in re.findall(_BUNDLER_ALIAS, block):
                paths |= {alias: [joined(folder, target)], f"{alias}/*": [joined(folder, target, "*")]}
    for path, value, _ in json_entries(inventory.text(joined(folder, "package.json"))):
        if path[0] == "imports" and len(path) > 1 and value.startswith("./"):
            paths.setdefault(str(path[1]), []).append(joined(folder, value))
    for name in _CONFIGS:
        found = _compiler_aliases(inventory, joined(folder, name), ())
        paths, base = found.paths | paths, found.base if base is None else base
    return _Aliases(paths, base)


def _compiler_aliases(inventory: Inventory, config: str, children: tuple[str, ...]) -> _Aliases:
    folder = config.rpartition("/")[0]
    inherited = _Aliases({})
    own: dict[str, list[str]] = {}
    base = None
    for path, value, _ in json_entries(inventory.text(config) if config not in children else ""):
        match path:
            case ("extends", *_) if value and len(children) < 8:
                is_relative = value.startswith(".")
                parent = joined(folder, value) if is_relative else _in_workspace(inventory, value)
                found = _compiler_aliases(
                    inventory, _existing(inventory, parent or "") or "", (*children, config)
                )
                inherited = _Aliases(
                    found.paths or inherited.paths, inherited.base if found.base is None else found.base
                )
            case ("compilerOptions", "baseUrl"):
                base = joined(folder, value)
            case ("compilerOptions", "paths", str(pattern), int()):
                own.setdefault(pattern, []).append(value)
    base = inherited.base if base is None else base
    paths = {key: [joined(folder if base is None else base, each) for each in own[key]] for key in own}
    return _Aliases(paths or inherited.paths, base)


def _by_convention(inventory: Inventory, importer: str, name: str) -> str | None:
    alias = re.match(_CONVENTIONAL, name)
    if not alias and not name.startswith(("#", "/")):
        return None
    home = next((each for each in ancestors(importer) if joined(each, "package.json") in inventory.files), "")
    rest = joined(alias[1] or "", name[alias.end() :]) if alias else name[1:]
    roots = [joined(home, root) for root in ("src", "app", "")]
    holding = (root for root in roots if joined(root, rest.partition("/")[0]) in inventory.folders)
    root = next(holding, roots[0] if roots[0] in inventory.folders else home)
    found = next(filter(None, (_existing(inventory, joined(each, rest)) for each in roots)), None)
    return found or joined(root, rest) or "."


def _in_workspace(inventory: Inventory, name: str) -> str | None:
    parts = name.split("/")
    length = 2 if name.startswith("@") else 1
    package, rest = "/".join(parts[:length]), "/".join(parts[length:])
    folder = inventory.module_folder("js", package)
    if folder is None:
        return None
    found = (_existing(inventory, joined(folder, root, rest)) for root in ("", "src") if rest)
    return next(filter(None, found), joined(folder, rest))
