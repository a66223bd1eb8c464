"""The routes that the baseline served and the change does not."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from driftcheck.catalog.file_types import is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import FileChange, Source, Tree
from driftcheck.evidence.evidence import Evidence

if TYPE_CHECKING:
    from driftcheck.rules.kinds.api.route_table import RouteTable, Served

_FILE_ROUTES = r"route\.[jt]s$|/api/|\+server\."
_NOT_SERVED = r"(?:^|/)_?(?:examples?|samples?|demos?|docs?|docs_src|mocks?|benchmarks?|playground)/"


class Lost(NamedTuple):
    route: Served
    path: str  # the changed file that answers for it
    line: int | None
    successor: str = ""  # what seems to have taken its place


def _is_served(path: str, ecosystem: str) -> bool:
    language = language_of(path)
    readable = language.ecosystem == ecosystem and language.name in vocabulary("routes")["languages"]
    return readable and not is_test(path) and not re.search(_NOT_SERVED, path)


def _may_declare(source: Source, ecosystem: str) -> bool:
    hinted = re.search(vocabulary("routes")["hints"][ecosystem], source.lowered)
    return bool(hinted or (ecosystem == "js" and re.search(_FILE_ROUTES, source.path)))


def routes_may_differ(evidence: Evidence, ecosystem: str) -> bool:
    """Whether anything that the changed files say of routes is gone. Only then is the whole tree read."""
    files = [file for file in evidence.files if file.before and _is_served(file.before.path, ecosystem)]
    if any(
        re.search(vocabulary("routes")["prefix_constant"], line)
        for file in files
        for line in _lost_lines(file)
    ):
        return True
    files = [
        file
        for file in files
        if file.before and (evidence.unfiltered or _may_declare(file.before, ecosystem))
    ]
    if not files:
        return False
    from driftcheck.inspectors.routes.reading import read_routes

    evidence.inspect_ahead(
        read_routes, [each for file in files for each in (file.before, file.after) if each]
    )
    return any(_said(evidence, file.before) - _said(evidence, file.after) for file in files)


def _lost_lines(file: FileChange) -> Counter[str]:
    return Counter(file.before.lines if file.before else ()) - Counter(file.after.lines if file.after else ())


def _said(evidence: Evidence, source: Source | None) -> set[object]:
    from driftcheck.inspectors.routes.reading import read_routes

    file = evidence.inspect(read_routes, source) if source else None
    if not (source and file):
        return set()
    routes = (each._replace(line=0) for each in file.routes)
    mounts = (each._replace(line=0) for each in file.mounts)
    prefixes = (
        each
        for each in file.prefixes.items()
        if each[1] or any(each[0] == route.router for route in file.routes)
    )
    return {(source.path, each) for each in (*routes, *mounts, *prefixes)}


def route_table(evidence: Evidence, tree: Tree, ecosystem: str) -> RouteTable:
    return evidence.shared(("routes", id(tree), ecosystem), lambda: _build_table(evidence, tree, ecosystem))


def _build_table(evidence: Evidence, tree: Tree, ecosystem: str) -> RouteTable:
    from driftcheck.inspectors.routes.reading import read_routes
    from driftcheck.rules.kinds.api.route_table import Linker

    paths = sorted(path for path in tree.paths() if _is_served(path, ecosystem) and evidence.counts(path))
    sources = [each for each in tree.sources(paths) if evidence.unfiltered or _may_declare(each, ecosystem)]
    evidence.inspect_ahead(read_routes, sources)
    files = {each.path: file for each in sources if (file := evidence.inspect(read_routes, each))}
    return Linker(evidence, tree, ecosystem, files).table()


def lost_routes(evidence: Evidence, ecosystem: str) -> Iterator[Lost]:
    before, after = (route_table(evidence, tree, ecosystem) for tree in (evidence.before, evidence.after))
    doubt = after.loose_ends > before.loose_ends
    # A router that is no longer mounted serves nothing, unless its new mount is one that cannot be read.
    served = [each for each in after.routes if doubt or each.top not in before.mounted]
    known = {(each.method, each.shape, each.top) for each in before.routes}
    fresh = [each for each in served if (each.method, each.shape, each.top) not in known]
    methods: dict[str, set[str]] = {}
    for each in served:
        methods.setdefault(each.shape, set()).add(each.method)
    now_at = {file.before.path: file.path for file in evidence.files if file.before}
    reported = set()
    for route in before.routes:
        here = methods.get(route.shape, ())
        if any(_same_method(route.method, method) for method in here) or "«" in route.own_path:
            continue
        if now_at.get(route.file) in evidence.unread or any(
            now_at.get(path) in evidence.unread for path, _, _ in route.mounts
        ):
            continue
        rivals = [each for each in (served if doubt else fresh) if _same_method(route.method, each.method)]
        if any(_may_serve(each, route, doubt, before) for each in rivals) or (
            doubt and _is_still_spelled(evidence, route)
        ):
            continue
        if (route.method, route.shape) not in reported:
            reported.add((route.method, route.shape))
            yield _place(
                route,
                after,
                [each for each in fresh if (each.method, each.shape) not in {key[:2] for key in known}],
                now_at,
            )


def _same_method(one: str, other: str) -> bool:
    return one == other or "ANY" in (one, other)


def _may_serve(new: Served, old: Served, doubt: bool, before: RouteTable) -> bool:
    """Whether a route may be the old one, given what is not known of its prefix."""

    def pattern(shape: str, parameters: str) -> str:
        return re.sub("«[^»]*»", ".*", re.escape(shape).replace("/«", "«").replace(r"\{\}", parameters))

    if "«" in new.own_path:
        return False
    # Two prefixes that cannot be read say nothing, but the same one on both sides cancels out.
    holes = re.findall("«[^»]*»", new.shape) != re.findall("«[^»]*»", old.shape)
    if holes and (
        re.fullmatch(pattern(new.shape, r"\{\}"), old.shape)
        or re.fullmatch(pattern(old.shape, r"\{\}"), new.shape)
    ):
        return True
    if re.fullmatch(re.escape(new.shape).replace(r"\{\}", "[^/]+"), old.shape) and not doubt:
        return True
    if new.top == old.top:
        return doubt and not new.mounts and old.shape.endswith(new.shape) and new.own_path == old.own_path
    if new.own_path.rstrip("/") != old.own_path.rstrip("/") and not new.shape:
        return False
    # The two hang from different routers, and one of those may be mounted out of sight.
    return (doubt and old.shape.endswith(new.shape)) or (
        before.loose_ends > 0 and new.shape.endswith(old.shape) and new.own_path == old.own_path
    )


def _is_still_spelled(evidence: Evidence, route: Served) -> bool:
    """A route that has moved into a table or a loop keeps its path as a string."""
    from driftcheck.inspectors.routes.reading import read_routes

    for file in evidence.files:
        if (
            file.after
            and re.search(rf"""["'`]{re.escape(route.own_path)}["'`]""", file.after.text)
            and language_of(file.path) == language_of(route.file)
        ):
            declared = evidence.inspect(read_routes, file.after)
            if (
                declared
                and all(each.path != route.own_path for each in declared.routes)
                and not is_test(file.path)
            ):
                return True
    return False


def _place(route: Served, after: RouteTable, fresh: list[Served], now_at: dict[str, str]) -> Lost:
    home = now_at.get(route.file, route.file)
    same = [
        each
        for each in after.routes
        if (each.file, each.method, each.own_path) == (home, route.method, route.own_path)
    ]
    moved = next((each for each in same if each in fresh), None)
    if same:
        # The route is as it was, so a prefix or a mount has changed.
        had = {(now_at.get(path), prefix) for path, prefix, _ in route.mounts}
        changed = [
            (path, line)
            for path, prefix, line in (moved.mounts if moved else ())
            if (path, prefix) not in had and path in now_at.values() and line
        ]
        candidates = [path for path, _, _ in route.mounts if path in now_at]
        if changed and moved:
            return Lost(route, *changed[0], moved.path)
        if not moved or route.file not in now_at:
            return Lost(
                route,
                now_at[candidates[0]]
                if candidates
                else home
                if route.file in now_at
                else next(iter(now_at.values())),
                None,
                moved.path if moved else "",
            )
    near = [
        each
        for each in fresh
        if each.file == home and (each.method == route.method or each.shape == route.shape)
    ]
    successor = moved or next((each for each in near if each.line == route.line), None)
    if not successor:
        return Lost(route, home, None)
    return Lost(
        route, home, successor.line, f"{successor.method} {successor.path}".removeprefix(f"{route.method} ")
    )
