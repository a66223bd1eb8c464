"""Joins the routes and routers of all files into the full paths that a tree serves."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.basics.folders import joined
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Tree
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.project import project_of
from driftcheck.inspectors.routes.model import Input, Mount, Route, RouteFile
from driftcheck.syntax.fact import Fact

Router = tuple[str, str]  # its file, and its name there

_PARAMETER = r"\(\?P?<\w+>[^/]*\)|\{[^/]*\}|<[^/>]*>|\[[^/]*\]|:\w+(?:\([^/]*\)|\{[^/]*\})?\??|\*\w*"
_CONSTANT = r"""\b{}\b[^=\n]*[=:]\s*["'`]([^"'`$]*)["'`]"""

# How far chains are followed, since they may be circles.
_MOST_MOUNTS = 12
_MOST_ALIASES = 8
_MOST_CONSTANTS = 5


class MountStep(NamedTuple):
    file: str
    prefix: str
    line: int


class _Way(NamedTuple):
    """How a router is reached from an outermost one."""

    prefix: str
    top: Router
    mounts: tuple[MountStep, ...]


# A model's fields by name, each with the file that declares it.
Fields = dict[str, tuple[str, Input]]


class Served(NamedTuple):
    method: str
    path: str
    shape: str  # the path as clients see it: without the names of its parameters
    file: str
    line: int
    own_path: str  # as the route itself spells it
    top: Router  # the outermost router that it is known to hang from
    mounts: tuple[MountStep, ...]  # the innermost first
    inputs: tuple[Input, ...] | None = None
    view: str | None = None  # for a route of a view class, the shape at which that class is mounted
    body: Fields | None = None  # None where no model is known
    response: Fields | None = None

    @property
    def label(self) -> str:
        return f"{self.method} {self.path}".removeprefix("ANY ")


class RouteTable(NamedTuple):
    routes: tuple[Served, ...]
    mounted: frozenset[Router]
    loose_ends: int  # mounts of routers that could not be found, and routes whose path is computed
    of_views: tuple[Served, ...] = ()  # what view classes serve, at and below the routes that name them


def shape_of(path: str) -> str:
    unnamed = re.sub(_PARAMETER, "{}", path.replace("{$}", ""))
    return re.sub(r"/+", "/", f"/{unnamed}").removesuffix("/?").rstrip("/")


def _joined_paths(*paths: str) -> str:
    return "/".join(filter(None, paths))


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
                elif not mount.of_class and self._may_be_router(path, mount):
                    loose += 1
        routes: list[Served] = []
        of_views: list[Served] = []
        for path in self._files:
            for route in self._served(path):
                if route.view is None:
                    routes.append(route)
                elif route.top[1] not in self._files[route.top[0]].classes:
                    of_views.append(route)
        loose += sum("«" in route.own_path for route in routes)
        return RouteTable(tuple(routes), frozenset(self._parents), loose, tuple(of_views))

    def _may_be_router(self, path: str, mount: Mount) -> bool:
        """Whether what is mounted is the project's own, and not middleware from a package."""
        module = self._files[path].imports.get(mount.child.partition(".")[0], ("", ""))[0]
        return not module or self._resolve(path, module) is not None

    def _served(self, path: str) -> Iterator[Served]:
        for route in self._files[path].routes:
            own = self._filled(path, route.path)
            for prefix, top, mounts in self._ways(self._router(path, route.router), ()):
                full = re.sub(r"/+", "/", "/" + _joined_paths(prefix, own))
                served = Served(
                    route.method, full, shape_of(full), path, route.line, own, top, mounts, route.inputs
                )
                if route.router in self._files[path].classes:
                    served = served._replace(view=shape_of(prefix))
                yield served._replace(
                    body=self._body(path, route), response=self._fields(path, route.response)
                )

    def _body(self, path: str, route: Route) -> Fields | None:
        """The fields of the request's model. Several would each be nested under a key, and are not read."""
        models = [self._fields(path, given.type) for given in route.inputs or ()]
        known = [fields for fields in models if fields is not None]
        return known[0] if len(known) == 1 else None

    def _fields(self, path: str, name: str, depth: int = 0) -> Fields | None:
        """Those of the model that the file knows by this name, if it and all of its bases can be read."""
        if not name or path not in self._files or depth > _MOST_ALIASES:
            return None
        model = dict(self._files[path].models).get(name)
        if model is None:
            home, inner = self._imported(path, name)
            if home:
                return self._fields(home, inner, depth + 1)
            is_root = depth > 0 and name.rpartition(".")[2] in vocabulary("routes")["inputs"]["models"]
            return {} if is_root else None
        fields: Fields = {}
        for base in reversed(model.bases):
            inherited = self._fields(path, base, depth + 1)
            if inherited is None or model.is_reshaped:
                return None
            fields |= inherited
        return fields | {field.name: (path, field) for field in model.fields}

    def _ways(self, router: Router, seen: tuple[Router, ...]) -> Iterator[_Way]:
        home, name = router
        own = self._filled(home, self._files[home].prefixes.get(name, ""))
        below = (*seen, router)
        parents = [link for link in self._parents.get(router, ()) if link[0] not in below]
        if not parents or len(seen) > _MOST_MOUNTS:
            yield _Way(own, router, ())
            return
        for parent, path, mount in parents:
            step = MountStep(path, self._filled(path, mount.prefix), mount.line)
            added = step.prefix
            if not mount.overrides:
                added = _joined_paths(added, own)
            for way in self._ways(parent, below):
                yield _Way(_joined_paths(way.prefix, added), way.top, (step, *way.mounts))

    def _router(self, path: str, name: str) -> Router:
        return self._find(path, name) or (path, name)

    def _find(self, path: str, name: str, depth: int = 0) -> Router | None:
        file = self._files.get(path)
        if not file or depth > _MOST_ALIASES:
            return None
        if name in file.prefixes:
            return path, name
        if name in file.aliases:
            return self._find(path, file.aliases[name], depth + 1)
        if self._ecosystem in ("go", "rust"):
            return self._by_last_name(path, name)
        target, inner = self._imported(path, name)
        if not target:
            return None
        return self._find(target, inner, depth + 1)

    def _imported(self, path: str, name: str) -> tuple[str | None, str]:
        """The file that a dotted name comes from, and its name there."""
        imports = self._files[path].imports
        if ":" in name:
            module, _, inner = name.partition(":")
            return self._resolve(path, module), inner
        fitting = [local for local in imports if f"{name}.".startswith(f"{local}.")]
        if not fitting:
            return None, ""
        local = max(fitting, key=len)
        module, imported = imports[local]
        steps = [step for step in (imported, *name[len(local) :].split(".")) if step]
        if self._ecosystem == "python" and len(steps) > 1:
            module = ".".join([module.removesuffix("."), *steps[:-1]])
        if not steps:
            steps = ["default"]
        return self._resolve(path, module), steps[-1]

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
            candidates = [one for one in candidates if word in re.findall(r"\w+", " ".join(one).lower())]
        elif len(candidates) > 1:
            candidates = [(file, name) for file, name in candidates if file.rpartition("/")[0] == folder]
        if len(candidates) != 1:
            return None
        return candidates[0]

    def _filled(self, path: str, text: str, depth: int = 0) -> str:
        """The text with the values of the constants in it, where they can be found."""

        def value(hole: re.Match[str]) -> str:
            name = hole[1]
            if name in self._files[path].constants and depth < _MOST_CONSTANTS:
                return self._filled(path, self._files[path].constants[name], depth + 1)
            home = self._project.inventory.text(self._imported(path, name)[0] or "")
            found = re.search(_CONSTANT.format(re.escape(name.rpartition(".")[2])), home)
            if not found:
                return hole[0]
            return found[1]

        return re.sub("«([^»]+)»", value, text)
