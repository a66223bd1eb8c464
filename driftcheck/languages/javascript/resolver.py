"""JavaScript and TypeScript: relative paths, tsconfig and bundler aliases, and workspace packages."""

import re
from functools import partial
from typing import NamedTuple

from driftcheck.basics.folders import ancestors, joined
from driftcheck.formats.json import json_entries
from driftcheck.languages.model import Inventory
from driftcheck.syntax.fact import Fact

_SUFFIXES = ("ts", "tsx", "js", "jsx", "mjs", "cjs", "mts", "cts", "d.ts", "vue", "svelte", "json")
_CONFIGS = ("tsconfig.json", "jsconfig.json", "tsconfig.app.json", "tsconfig.base.json")
_MOST_PARENTS = 8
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
    name = fact.name.partition("?")[0]
    if name.startswith("."):
        path = joined(importer, "..", name)
        return _existing(inventory, path) or path
    if ":" in name:
        return None
    for folder in ancestors(importer):
        aliases = inventory.shared(("aliases", folder), partial(_aliases_in, inventory, folder))
        target = _by_pattern(inventory, aliases.paths, name)
        if target is None and aliases.base is not None:
            target = _below_base(inventory, aliases.base, name)
        if target is None:
            continue
        if "node_modules" in target:
            return None
        return target
    return _by_convention(inventory, importer, name) or _in_workspace(inventory, name)


def _existing(inventory: Inventory, *paths: str) -> str | None:
    """The first file that one of the paths stands for, with or without its suffix or `/index`."""
    for path in paths:
        if path in inventory.files:
            return path
        for stem in (re.sub(r"\.[cm]?jsx?$", "", path), f"{path}/index"):
            for suffix in _SUFFIXES:
                if f"{stem}.{suffix}" in inventory.files:
                    return f"{stem}.{suffix}"
    return None


def _by_pattern(inventory: Inventory, paths: dict[str, list[str]], name: str) -> str | None:
    for pattern in sorted(paths, key=lambda pattern: -len(pattern.partition("*")[0])):
        head, star, tail = pattern.partition("*")
        fits_star = star and name.startswith(head) and name.endswith(tail)
        if name != pattern and not fits_star:
            continue
        middle = name[len(head) : len(name) - len(tail)]
        targets = [joined(target.replace("*", middle)) for target in paths[pattern]]
        if found := _existing(inventory, *targets):
            return found
        # The compiler falls back on packages, so `*` alone claims only what is there.
        if head:
            return targets[0]
    return None


def _below_base(inventory: Inventory, base: str, name: str) -> str | None:
    """A name below tsconfig's `baseUrl`: a file there, or one yet to be written in a folder there."""
    target = joined(base, name)
    if found := _existing(inventory, target):
        return found
    top, slash, _ = name.partition("/")
    if not slash or joined(base, top) not in inventory.folders:
        return None
    if inventory.catalog.identify("import", "js", name) or inventory.declares("js", top):
        return None
    return target


def _aliases_in(inventory: Inventory, folder: str) -> _Aliases:
    paths = _bundler_aliases(inventory, folder)
    for path, value, _ in json_entries(inventory.text(joined(folder, "package.json"))):
        if path[0] == "imports" and len(path) > 1 and value.startswith("./"):
            paths.setdefault(str(path[1]), []).append(joined(folder, value))
    base = None
    for name in _CONFIGS:
        found = _compiler_aliases(inventory, joined(folder, name), ())
        paths = found.paths | paths
        if base is None:
            base = found.base
    return _Aliases(paths, base)


def _bundler_aliases(inventory: Inventory, folder: str) -> dict[str, list[str]]:
    paths = {}
    for tool in _BUNDLER_CONFIGS:
        config = _existing(inventory, joined(folder, f"{tool}.config"))
        if not config:
            continue
        for block in re.findall(r"alias\s*:\s*\{([^{}]*)\}", inventory.text(config)):
            for alias, target in re.findall(_BUNDLER_ALIAS, block):
                paths[alias] = [joined(folder, target)]
                paths[f"{alias}/*"] = [joined(folder, target, "*")]
    return paths


def _compiler_aliases(inventory: Inventory, config: str, children: tuple[str, ...]) -> _Aliases:
    """Those of a tsconfig and of what it extends. `children` are the files that extend this one."""
    if config in children:
        return _Aliases({})
    folder = config.rpartition("/")[0]
    parents = []
    own: dict[str, list[str]] = {}
    base = None
    for path, value, _ in json_entries(inventory.text(config)):
        match path:
            case ("extends", *_) if value and len(children) < _MOST_PARENTS:
                parents.append(_parent_config(inventory, folder, value))
            case ("compilerOptions", "baseUrl"):
                base = joined(folder, value)
            case ("compilerOptions", "paths", str(pattern), int()):
                own.setdefault(pattern, []).append(value)
    inherited: dict[str, list[str]] = {}
    # The last parent wins.
    for parent in reversed(parents):
        found = _compiler_aliases(inventory, parent, (*children, config))
        inherited = inherited or found.paths
        if base is None:
            base = found.base
    if base is not None:
        folder = base
    paths = {}
    for alias, targets in own.items():
        paths[alias] = [joined(folder, target) for target in targets]
    return _Aliases(paths or inherited, base)


def _parent_config(inventory: Inventory, folder: str, name: str) -> str:
    if name.startswith("."):
        return _existing(inventory, joined(folder, name)) or ""
    return _existing(inventory, _in_workspace(inventory, name) or "") or ""


def _by_convention(inventory: Inventory, importer: str, name: str) -> str | None:
    if alias := re.match(_CONVENTIONAL, name):
        rest = joined(alias[1] or "", name[alias.end() :])
    elif name.startswith(("#", "/")):
        rest = name[1:]
    else:
        return None
    roots = [joined(_package_folder(inventory, importer), root) for root in ("src", "app", "")]
    if found := _existing(inventory, *[joined(root, rest) for root in roots]):
        return found
    return joined(_likely_root(inventory, roots, rest), rest) or "."


def _package_folder(inventory: Inventory, path: str) -> str:
    for folder in ancestors(path):
        if joined(folder, "package.json") in inventory.files:
            return folder
    return ""


def _likely_root(inventory: Inventory, roots: list[str], path: str) -> str:
    """Where a file that is not there yet would lie: beside its first folder, in `src`, or at the top."""
    for root in roots:
        if joined(root, path.partition("/")[0]) in inventory.folders:
            return root
    if roots[0] in inventory.folders:
        return roots[0]
    return roots[-1]


def _in_workspace(inventory: Inventory, name: str) -> str | None:
    package, _, rest = name.partition("/")
    if name.startswith("@") and "/" in name:
        scoped, _, rest = rest.partition("/")
        package += f"/{scoped}"
    folder = inventory.module_folder("js", package)
    if folder is None:
        return None
    path = joined(folder, rest)
    if not rest:
        return path
    return _existing(inventory, path, joined(folder, "src", rest)) or path
