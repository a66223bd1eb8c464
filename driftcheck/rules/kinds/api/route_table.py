"""Joins the routes and routers of all files into the full paths that a tree serves."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.basics.folders import joined
from driftcheck.changes.model import Tree
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.project import project_of
from driftcheck.inspectors.routes.model import Mount, RouteFile
from driftcheck.syntax.fact import Fact

Router = tuple[str, str]  # its file, and its name there

_PARAMETER = r"\(\?P?<\w+>[^/]*\)|\{[^/]*\}|<[^/>]*>|\[[^/]*\]|:\w+(?:\([^/]*\)|\{[^/]*\})?\??|\*\w*"


class Served(NamedTuple):
    method: str
    path: str
    shape: str  # the path as clients see it: without the names of its parameters
    file: str
    line: int
    own_path: str  # as the route itself spells it
    top: Router  # the outermost router that it is known to hang from
    mounts: tuple[tuple[str, str, int], ...]  # the file, prefix and line of each mount on the way


class RouteTable(NamedTuple):
    routes: tuple[Served, ...]
    mounted: frozenset[Router]
    loose_ends: int  # mounts of routers that could not be found, and routes whose path is computed


def shape_of(path: str) -> str:
    return (
        re.sub(r"/+", "/", "/" + re.sub(_PARAMETER, "{}", path.replace("{$}", "")))
        .removesuffix("/?")
        .rstrip("/")
    )


class Linker:
    def __init__(self, evidence: Evidence, tree: Tree, ecosystem: str, files: dict[str, RouteFile]) -> None:
        self._project = project_of(evidence, tree)
        self._ecosystem = ecosystem
        self._files = files
        self._parents: dict[Router, list[tuple[Router, str, Mount]]] = defaultdict(list)
        self._by_name: dict[str, list[Router]] = defaultdict(list)
        for path, file in files.items():
            for name in file.prefixes:
                self._by_name[name.rpartition(".")[2]].append((path, name))

    def table(self) -> RouteTable:
        loose = 0
        for path, file in self._files.items():
            for mount in file.mounts:
                child = self._find(path, mount.child)
                if child:
                    self._parents[child].append((self._router(path, mount.parent), path, mount))
                else:
                    loose += self._may_be_router(path, mount)
        routes = [served for path in self._files for served in self._served(path)]
        loose += sum("«" in each.own_path for each in routes)
        return RouteTable(tuple(routes), frozenset(self._parents), loose)

    def _may_be_router(self, path: str, mount: Mount) -> bool:
        """Middleware is mounted in the same way, and comes from a package."""
        module = self._files[path].imports.get(mount.child.partition(".")[0], ("", ""))[0]
        return not module or self._resolve(path, module) is not None

    def _served(self, path: str) -> Iterator[Served]:
        for route in self._files[path].routes:
            own = self._filled(path, route.path)
            for prefix, top, mounts in self._ways(self._router(path, route.router), ()):
                full = re.sub(r"/+", "/", f"/{prefix}/{own}" if own else f"/{prefix}")
                yield Served(route.method, full, shape_of(full), path, route.line, own, top, mounts)

    def _ways(
        self, router: Router, seen: tuple[Router, ...]
    ) -> Iterator[tuple[str, Router, tuple[tuple[str, str, int], ...]]]:
        own = self._filled(router[0], self._files[router[0]].prefixes.get(router[1], ""))
        parents = [each for each in self._parents.get(router, ()) if each[0] not in (*seen, router)]
        if not parents or len(seen) > 12:
            yield own, router, ()
            return
        for parent, path, mount in parents:
            given = self._filled(path, mount.prefix)
            for prefix, top, mounts in self._ways(parent, (*seen, router)):
                steps = (prefix, given, "" if mount.overrides else own)
                yield "/".join(filter(None, steps)), top, ((path, given, mount.line), *mounts)

    def _router(self, path: str, name: str) -> Router:
        return self._find(path, name) or (path, name)

    def _find(self, path: str, name: str, depth: int = 0) -> Router | None:
        file = self._files.get(path)
        if not file or depth > 8:
            return None
        if name in file.prefixes:
            return path, name
        if name in file.aliases:
            return self._find(path, file.aliases[name], depth + 1)
        if self._ecosystem in ("go", "rust"):
            return self._by_last_name(path, name)
        target, inner = self._imported(path, name)
        return self._find(target, inner, depth + 1) if target else None

    def _imported(self, path: str, name: str) -> tuple[str | None, str]:
        """The file that a dotted name comes from, and its name there."""
        imports = self._files[path].imports
        if ":" in name:
            module, _, inner = name.partition(":")
            return self._resolve(path, module), inner
        local = max((each for each in imports if f"{name}.".startswith(f"{each}.")), key=len, default=None)
        if local is None:
            return None, ""
        module, imported = imports[local]
        steps = [step for step in (imported, *name[len(local) :].split(".")) if step]
        if self._ecosystem == "python" and len(steps) > 1:
            module = ".".join([module.removesuffix("."), *steps[:-1]])
        return self._resolve(path, module), steps[-1] if steps else "default"

    def _resolve(self, path: str, module: str) -> str | None:
        target = self._project.resolve(path, Fact("import", module, ecosystem=self._ecosystem))
        if self._ecosystem == "python" and target is not None and not target.endswith(".py"):
            return joined(target, "__init__.py")
        return target

    def _by_last_name(self, path: str, name: str) -> Router | None:
        """Go and Rust: a function of that name, if only one fits what stands before it."""
        owner, _, last = name.rpartition(".")
        candidates = self._by_name.get(last, [])
        folder = path.rpartition("/")[0]
        if len(candidates) > 1 and owner:
            word = owner.rpartition(".")[2].lower()
            candidates = [each for each in candidates if word in re.findall(r"\w+", " ".join(each).lower())]
        elif len(candidates) > 1:
            candidates = [each for each in candidates if each[0].rpartition("/")[0] == folder]
        return candidates[0] if len(candidates) == 1 else None

    def _filled(self, path: str, text: str, depth: int = 0) -> str:
        """The text with the values of the constants in it, where they can be found."""

        def value(hole: re.Match[str]) -> str:
            name = hole[1]
            if name in self._files[path].constants and depth < 5:
                return self._filled(path, self._files[path].constants[name], depth + 1)
            home = self._project.inventory.text(self._imported(path, name)[0] or "")
            found = re.search(
                rf"""\b{re.escape(name.rpartition(".")[2])}\b[^=\n]*[=:]\s*["'`]([^"'`$]*)["'`]""", home
            )
            return found[1] if found else hole[0]

        return re.sub("«([^»]+)»", value, text)
