"""The routes that the baseline served and the change does not."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.catalog.file_types import is_test, language_of
from driftcheck.evidence.evidence import Evidence
from driftcheck.rules.kinds.api.route_changes import route_table, routes_in
from driftcheck.rules.kinds.api.route_table import RouteTable, Served

# In a path, a part whose value is not known.
_HOLE = "«[^»]*»"


class Lost(NamedTuple):
    route: Served
    path: str  # the changed file that answers for it
    line: int | None
    successor: str = ""  # what seems to have taken its place


def lost_routes(evidence: Evidence, ecosystem: str) -> Iterator[Lost]:
    before = route_table(evidence, evidence.before, ecosystem)
    comparison = _Comparison(evidence, before, route_table(evidence, evidence.after, ecosystem))
    reported = set()
    for route in before.routes:
        if (route.method, route.shape) not in reported and comparison.is_lost(route):
            reported.add((route.method, route.shape))
            yield comparison.place(route)
    for route in before.of_views:
        if (route.method, route.shape) not in reported and comparison.is_lost_from_view(route):
            reported.add((route.method, route.shape))
            yield comparison.place_in_view(route)


class _Comparison:
    def __init__(self, evidence: Evidence, before: RouteTable, after: RouteTable) -> None:
        self._evidence = evidence
        self._before = before
        self._after = after
        # The change brought in a mount or a path that cannot be read.
        self._in_doubt = after.loose_ends > before.loose_ends
        self._now_at = {file.before.path: file.path for file in evidence.files if file.before}
        self._served: list[Served] = []
        self._fresh: list[Served] = []  # not served before by the same outermost router
        self._methods: dict[str, set[str]] = {}  # by shape
        known = {(route.method, route.shape, route.top) for route in before.routes}
        for route in after.routes:
            # A router that is no longer mounted serves nothing, unless its new mount cannot be read.
            if route.top in before.mounted and not self._in_doubt:
                continue
            self._served.append(route)
            self._methods.setdefault(route.shape, set()).add(route.method)
            if (route.method, route.shape, route.top) not in known:
                self._fresh.append(route)
        addresses = {(route.method, route.shape) for route in before.routes}
        self._new = [route for route in self._fresh if (route.method, route.shape) not in addresses]

    def is_lost(self, route: Served) -> bool:
        if any(_same_method(route.method, method) for method in self._methods.get(route.shape, ())):
            return False
        if "«" in route.own_path or self._passes_an_unread_file(route):
            return False
        candidates = self._served if self._in_doubt else self._fresh
        if any(self._may_serve(new, route) for new in candidates):
            return False
        return not (self._in_doubt and self._is_still_spelled(route))

    def is_lost_from_view(self, route: Served) -> bool:
        """A view that is gone as a whole is reported as that, and one that cannot be found is in doubt."""
        siblings = [new for new in self._after.of_views if new.view == route.view]
        if not siblings or route.method == "ANY" or self._passes_an_unread_file(route):
            return False
        if any("«" in new.own_path for new in (route, *siblings)):
            return False
        candidates = [new for new in self._after.routes if new.shape != route.view]
        for new in (*candidates, *self._after.of_views):
            if new.shape == route.shape and _same_method(route.method, new.method):
                return False
        return True

    def place_in_view(self, route: Served) -> Lost:
        home = self._now_at.get(route.file) or self._changed_file_above(route)
        known = {(old.method, old.shape) for old in self._before.of_views}
        for new in self._after.of_views:
            is_in_its_place = (new.file, new.line, new.method) == (home, route.line, route.method)
            if is_in_its_place and new.view == route.view and (new.method, new.shape) not in known:
                return Lost(route, home, new.line, new.path)
        return Lost(route, home, None)

    def place(self, route: Served) -> Lost:
        """Where to report the loss."""
        home = self._now_at.get(route.file, route.file)
        unchanged = []
        for new in self._after.routes:
            if (new.file, new.method, new.own_path) == (home, route.method, route.own_path):
                unchanged.append(new)
        moved = next((new for new in unchanged if new in self._new), None)
        # If the route itself is as it was, a prefix or a mount has changed.
        if unchanged and (lost := self._place_at_mount(route, moved)):
            return lost
        successor = moved or self._on_same_line(route, home)
        if not successor:
            return Lost(route, home, None)
        address = f"{successor.method} {successor.path}".removeprefix(f"{route.method} ")
        return Lost(route, home, successor.line, address)

    def _passes_an_unread_file(self, route: Served) -> bool:
        paths = [route.file, *(step.file for step in route.mounts)]
        return any(self._now_at.get(path) in self._evidence.unread for path in paths)

    def _may_serve(self, new: Served, old: Served) -> bool:
        """Whether a route may be the old one, given what is not known of its prefix."""
        if not _same_method(old.method, new.method) or "«" in new.own_path:
            return False
        if _fit_but_for_holes(new.shape, old.shape):
            return True
        if not self._in_doubt and re.fullmatch(re.escape(new.shape).replace(r"\{\}", "[^/]+"), old.shape):
            return True
        same_own_path = new.own_path == old.own_path
        may_be_mounted_unseen = self._in_doubt and old.shape.endswith(new.shape)
        if new.top == old.top:
            return may_be_mounted_unseen and same_own_path and not new.mounts
        if new.own_path.rstrip("/") != old.own_path.rstrip("/") and not new.shape:
            return False
        # The two hang from different routers, and one of those may be mounted out of sight.
        was_mounted_unseen = self._before.loose_ends > 0 and new.shape.endswith(old.shape)
        return may_be_mounted_unseen or (was_mounted_unseen and same_own_path)

    def _is_still_spelled(self, route: Served) -> bool:
        """A route that has moved into a table or a loop keeps its path as a string."""
        quoted = rf"""["'`]{re.escape(route.own_path)}["'`]"""
        for file in self._evidence.files:
            if not file.after or language_of(file.path) != language_of(route.file):
                continue
            if is_test(file.path) or not re.search(quoted, file.after.text):
                continue
            declared = routes_in(self._evidence, file.after)
            if declared and all(other.path != route.own_path for other in declared.routes):
                return True
        return False

    def _place_at_mount(self, route: Served, moved: Served | None) -> Lost | None:
        if moved is None:
            return Lost(route, self._changed_file_above(route), None)
        had = {(self._now_at.get(step.file), step.prefix) for step in route.mounts}
        for step in moved.mounts:
            if step.line and (step.file, step.prefix) not in had and step.file in self._now_at.values():
                return Lost(route, step.file, step.line, moved.path)
        if route.file not in self._now_at:
            return Lost(route, self._changed_file_above(route), None, moved.path)
        return None

    def _changed_file_above(self, route: Served) -> str:
        """The nearest changed file that mounts the route; or else its own, or else any."""
        for path in (*(step.file for step in route.mounts), route.file):
            if path in self._now_at:
                return self._now_at[path]
        return next(iter(self._now_at.values()))

    def _on_same_line(self, route: Served, home: str) -> Served | None:
        for new in self._new:
            is_alike = new.method == route.method or new.shape == route.shape
            if is_alike and (new.file, new.line) == (home, route.line):
                return new
        return None


def _same_method(one: str, other: str) -> bool:
    return one == other or "ANY" in (one, other)


def _fit_but_for_holes(one: str, other: str) -> bool:
    """A prefix that cannot be read may be anything, but the same one on both sides cancels out."""
    if re.findall(_HOLE, one) == re.findall(_HOLE, other):
        return False
    return bool(re.fullmatch(_pattern_of(one), other) or re.fullmatch(_pattern_of(other), one))


def _pattern_of(shape: str) -> str:
    return re.sub(_HOLE, ".*", re.escape(shape).replace("/«", "«"))
