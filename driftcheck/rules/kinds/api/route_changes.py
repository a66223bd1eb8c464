"""Tells whether a change may touch any route, and only then reads a whole tree's routes."""

from __future__ import annotations

import re
from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from driftcheck.catalog.file_types import is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import FileChange, Source, Tree
from driftcheck.evidence.evidence import Evidence

if TYPE_CHECKING:
    from driftcheck.inspectors.routes.model import RouteFile
    from driftcheck.rules.kinds.api.route_table import RouteTable


def routes_may_differ(evidence: Evidence, ecosystem: str) -> bool:
    """Whether anything that the changed files say of routes is gone. Only then is the whole tree read."""
    files = [file for file in evidence.files if file.before and _is_served(file.before.path, ecosystem)]
    if any(map(_lost_a_prefix, files)):
        return True
    files = evidence.suspects(files, lambda file: file.before and _may_declare(ecosystem, file.before))
    versions: list[Source] = []
    for file in files:
        versions += filter(None, (file.before, file.after))
    _read_ahead(evidence, versions)
    return any(_declarations(evidence, file.before) - _declarations(evidence, file.after) for file in files)


def route_table(evidence: Evidence, tree: Tree, ecosystem: str) -> RouteTable:
    return evidence.shared(("routes", id(tree), ecosystem), lambda: _build_table(evidence, tree, ecosystem))


def _is_served(path: str, ecosystem: str) -> bool:
    language, known = language_of(path), vocabulary("routes")
    if language.ecosystem != ecosystem or language.name not in known["languages"]:
        return False
    return not is_test(path) and not re.search(known["not_served"], path)


def _may_declare(ecosystem: str, source: Source) -> bool:
    known = vocabulary("routes")
    if re.search(known["hints"][ecosystem], source.lowered):
        return True
    return ecosystem in known["file_hints"] and bool(re.search(known["file_hints"][ecosystem], source.path))


def _lost_a_prefix(file: FileChange) -> bool:
    lost: Counter[str] = Counter()
    if file.before:
        lost.update(file.before.lines)
    if file.after:
        lost -= Counter(file.after.lines)
    return any(re.search(vocabulary("routes")["prefix_constant"], line) for line in lost)


def _read_ahead(evidence: Evidence, sources: list[Source]) -> None:
    if sources:
        from driftcheck.inspectors.routes.reader import read_routes

        evidence.inspect_ahead(read_routes, sources)


def routes_in(evidence: Evidence, source: Source) -> RouteFile | None:
    from driftcheck.inspectors.routes.reader import read_routes

    return evidence.inspect(read_routes, source)


def _declarations(evidence: Evidence, source: Source | None) -> set[object]:
    """The routes, mounts, models and prefixes of a file, apart from their lines."""
    if source is None:
        return set()
    file = routes_in(evidence, source)
    if file is None:
        return set()
    found: set[object] = set()
    for route in file.routes:
        inputs = tuple(given._replace(line=0) for given in route.inputs or ())
        found.add((source.path, route._replace(line=0, inputs=inputs)))
    for mount in file.mounts:
        found.add((source.path, mount._replace(line=0)))
    for name, model in file.models:
        fields = tuple(field._replace(line=0) for field in model.fields)
        found.add((source.path, name, model._replace(fields=fields)))
    with_routes = {route.router for route in file.routes}
    for router, prefix in file.prefixes.items():
        if prefix or router in with_routes:
            found.add((source.path, (router, prefix)))
    return found


def _build_table(evidence: Evidence, tree: Tree, ecosystem: str) -> RouteTable:
    from driftcheck.rules.kinds.api.route_table import Linker

    paths = sorted(path for path in tree.paths() if _is_served(path, ecosystem) and evidence.counts(path))
    sources = evidence.suspects(tree.sources(paths), partial(_may_declare, ecosystem))
    _read_ahead(evidence, sources)
    files = {}
    for source in sources:
        if file := routes_in(evidence, source):
            files[source.path] = file
    return Linker(evidence, tree, ecosystem, files).table()
