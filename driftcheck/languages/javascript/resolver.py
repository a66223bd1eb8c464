"""JavaScript and TypeScript: relative paths, aliases of tsconfig, Deno and bundlers, workspace packages."""

import re
from functools import partial
from typing import NamedTuple

from driftcheck.basics.folders import ancestors, joined
from driftcheck.formats.json import json_entries
from driftcheck.languages.javascript.deno import local_imports
from driftcheck.languages.model import Inventory
from driftcheck.syntax.fact import Fact

_SUFFIXES = ("ts", "tsx", "js", "jsx", "mjs", "cjs", "mts", "cts", "d.ts", "vue", "svelte", "json")
_CONFIGS = ("tsconfig.json", "jsconfig.json")
_CUSTOMARY_CONFIGS = ("tsconfig.app.json", "tsconfig.base.json")
_DENO_CONFIGS = ("deno.json", "deno.jsonc")
# In any tsconfig, this stands for the folder of the one that is compiled.
_CONFIG_FOLDER = "${configDir}"
_MOST_PARENTS = 8
_BUNDLER_CONFIGS = ("vite", "vitest", "webpack", "svelte", "astro", "nuxt", "rollup", "babel")
_BUNDLER_ALIAS = (
    r"""(?m)["']?([\w@~$#/-]+)["']?\s*:\s*(?:(?:[\w.]*(?:resolve|join|URL|URLToPath)\((?:new )?)+"""
    r"""[^"'\n]*["'](?:\./)?|["']\.?/)([\w./-]*)["']"""
)
_FIND_AND_REPLACE = r"""\bfind\s*:\s*(["'][^"'\n]+["'])\s*,\s*replacement\s*:\s*([^{}]*)"""
# No package can have such a name, so it is an alias even where its definition cannot be read.
_CONVENTIONAL = r"(?:[@~#]|~~|@@|\$(lib))(?:/|$)"


class _Aliases(NamedTuple):
    paths: dict[str, list[str]]  # targets are relative to the repository's root
    base: str | None = None


class _Options(NamedTuple):
    """The compiler options that a tsconfig sets or inherits."""

    paths: dict[str, list[str]]  # as written
    paths_folder: str  # that of the file which sets them
    base: str | None


class _Project(NamedTuple):
    """A tsconfig that another references."""

    config: str
    included: tuple[str, ...]  # how the paths of its files begin, when written with a final slash


def resolve(inventory: Inventory, importer: str, fact: Fact) -> str | None:
    name = fact.name.partition("?")[0]
    if name.startswith("."):
        path = joined(importer, "..", name)
        return _existing(inventory, path) or path
    if ":" in name:
        return None
    for folder in ancestors(importer):
        projects = _projects_holding(inventory, folder, importer)
        key = ("aliases", folder, projects)
        aliases = inventory.shared(key, partial(_aliases_in, inventory, folder, projects))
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


def _projects_holding(inventory: Inventory, folder: str, importer: str) -> tuple[str, ...]:
    """The configs that the folder's tsconfig references and that include the importer.

    If none does, those that lie in the folder itself.
    """
    projects = inventory.shared(("references", folder), partial(_references, inventory, folder))
    holding = [project.config for project in projects if f"{importer}/".startswith(project.included)]
    if not holding:
        holding = [project.config for project in projects if project.config.rpartition("/")[0] == folder]
    return tuple(holding)


def _references(inventory: Inventory, folder: str) -> list[_Project]:
    projects = []
    for path, value, _ in json_entries(inventory.text(joined(folder, "tsconfig.json"))):
        if path[0] != "references" or path[-1] != "path":
            continue
        config = joined(folder, value)
        if config not in inventory.files:
            config = joined(config, "tsconfig.json")
        projects.append(_Project(config, _included_by(inventory, config)))
    return projects


def _included_by(inventory: Inventory, config: str) -> tuple[str, ...]:
    included = []
    for path, value, _ in json_entries(inventory.text(config)):
        if path[0] in ("include", "files") and value:
            pattern = joined(config, "..", value.removeprefix(_CONFIG_FOLDER), "*")
            included.append(pattern.partition("*")[0])
    return tuple(included)


def _aliases_in(inventory: Inventory, folder: str, projects: tuple[str, ...]) -> _Aliases:
    paths = _bundler_aliases(inventory, folder)
    for name in _DENO_CONFIGS:
        paths |= local_imports(inventory, joined(folder, name))
    for path, value, _ in json_entries(inventory.text(joined(folder, "package.json"))):
        if path[0] == "imports" and len(path) > 1 and value.startswith("./"):
            paths.setdefault(str(path[1]), []).append(joined(folder, value))
    base = None
    configs = [joined(folder, name) for name in _CONFIGS]
    configs += [*projects, *(joined(folder, name) for name in _CUSTOMARY_CONFIGS)]
    for config in configs:
        found = _compiler_aliases(inventory, config)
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
        text = inventory.text(config)
        blocks = re.findall(r"alias\s*:\s*\{([^{}]*)\}", text)
        blocks += map(": ".join, re.findall(_FIND_AND_REPLACE, text))
        for block in blocks:
            for alias, target in re.findall(_BUNDLER_ALIAS, block):
                paths[alias] = [joined(folder, target)]
                paths[f"{alias}/*"] = [joined(folder, target, "*")]
    return paths


def _compiler_aliases(inventory: Inventory, config: str) -> _Aliases:
    """Targets start at `baseUrl` if there is one, even where another file of the chain sets it."""
    options = _compiler_options(inventory, config, ())
    start = options.base
    if start is None:
        start = options.paths_folder
    paths = {}
    for alias, targets in options.paths.items():
        paths[alias] = [_configured_path(start, target, config) for target in targets]
    return _Aliases(paths, options.base)


def _compiler_options(inventory: Inventory, config: str, children: tuple[str, ...]) -> _Options:
    """`children` are the files that extend this one, starting with the one that is compiled."""
    chain = (*children, config)
    paths_folder = folder = config.rpartition("/")[0]
    paths: dict[str, list[str]] = {}
    base = None
    parents = []
    for path, value, _ in json_entries(inventory.text(config)):
        match path:
            case ("extends", *_) if value and len(children) < _MOST_PARENTS:
                parents.append(_parent_config(inventory, folder, value))
            case ("compilerOptions", "baseUrl"):
                base = _configured_path(folder, value, chain[0])
            case ("compilerOptions", "paths", str(pattern), int()):
                paths.setdefault(pattern, []).append(value)
    # The last parent wins.
    for parent in reversed(parents):
        if parent in chain:
            continue
        inherited = _compiler_options(inventory, parent, chain)
        if not paths:
            paths, paths_folder = inherited.paths, inherited.paths_folder
        if base is None:
            base = inherited.base
    return _Options(paths, paths_folder, base)


def _configured_path(folder: str, path: str, compiled_config: str) -> str:
    if path.startswith(_CONFIG_FOLDER):
        return joined(compiled_config, "..", path.removeprefix(_CONFIG_FOLDER))
    return joined(folder, path)


def _parent_config(inventory: Inventory, folder: str, name: str) -> str:
    if name.startswith("."):
        return _existing(inventory, joined(folder, name)) or ""
    target = _in_workspace(inventory, name)
    if target is None:
        return ""
    return _existing(inventory, joined(target, "tsconfig.json"), target) or ""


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
