"""Compares what a package offered with what it offers, following re-exports and inheritance."""

from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.basics.folders import joined
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.project import project_of
from driftcheck.evidence.usage import changed_manifests
from driftcheck.languages.layout import UNKNOWN, Found, Layout
from driftcheck.languages.registry import ecosystem_language
from driftcheck.languages.symbols import Exports, Symbol
from driftcheck.rules.kinds.api.breaks import Break, signature_breaks

# These take the place of a name, but have no signature to compare.
_OPAQUE_KINDS = ("trait method", "macro output")
_DEEPEST_MEMBER = 3

# A break, with what the name stood for and what it stands for now.
_Difference = tuple[Break, Found, Found | None]


class Broken(NamedTuple):
    change: Break
    path: str  # the changed file that answers for it
    line: int | None
    defined_in: str  # at the baseline
    old_line: int
    places: tuple[str, ...]  # the paths and package names through which callers reach it
    root: str  # its project's folder, ending in `/` unless it is the repository's root
    is_program: bool  # the project may be an application


def broken_exports(
    evidence: Evidence, ecosystem: str, insisted: bool, named: tuple[str, ...]
) -> Iterator[Broken]:
    """`insisted`: the row is surely about code. `named`: the paths and packages that it names."""
    layout = ecosystem_language(ecosystem).layout()
    if layout is None:
        return
    before = layout(evidence, project_of(evidence, evidence.before).inventory, insisted, named)
    after = layout(evidence, project_of(evidence, evidence.after).inventory, insisted, named)
    yield from _Comparison(evidence, before, after).broken()


class _Comparison:
    def __init__(self, evidence: Evidence, before: Layout, after: Layout) -> None:
        self._evidence, self._before, self._after = evidence, before, after
        self._now_at = {file.before.path: file.path for file in evidence.files if file.before}
        self._changed = {file.path for file in evidence.files}

    def broken(self) -> Iterator[Broken]:
        suspects = self._suspects()
        names = set().union(*suspects.values())
        entries: list[str] = []
        for unit in suspects:
            entries += self._before.entries(unit)
        for entry in dict.fromkeys(entries):
            yield from self._entry(entry, names)

    def _suspects(self) -> dict[str, set[str]]:
        """The names that may have changed, by unit. Only they are followed, since that means parsing more."""
        files = self._before.suspect_files()
        if not files:
            return {}
        sources: list[Source] = []
        for file in files:
            sources += filter(None, (file.before, file.after))
        self._before.read_ahead(sources)
        units: list[str] = []
        for file in files:
            if file.before:
                units += self._before.units_in(file.before.path)
        suspects = {}
        for unit in dict.fromkeys(units):
            if names := self._changed_names(unit):
                suspects[unit] = names
        return suspects

    def _moved(self, unit: str) -> str:
        """Where the unit is now, if its whole package has gone to another folder under the same name."""
        if not changed_manifests(self._evidence):
            return unit
        root = self._before.root_of(unit)
        old_home = root.rstrip("/")
        modules = self._after.inventory.modules
        homes = []
        for name, folder in self._before.inventory.modules.items():
            if folder == old_home and name in modules:
                homes.append(modules[name])
        if not homes or old_home in homes:
            return unit
        return joined(homes[0], unit.removeprefix(root))

    def _changed_names(self, unit: str) -> set[str]:
        old = self._before.exports(unit)
        new = self._after.exports(self._moved(unit)) or Exports({})
        if not old:
            return set()
        names = set()
        for name, symbol in old.symbols.items():
            if name not in new.symbols or not symbol.same_as(new.symbols[name]):
                names.add(name)
        methods = {(owner, method.without_lines()) for owner, method in new.methods}
        for owner, method in old.methods:
            if (owner, method.without_lines()) not in methods:
                names.add(owner)
        for star in set(old.stars) - set(new.stars):
            names |= self._before.names_through(unit, star)
        return self._before.with_dependants(old, names)

    def _entry(self, entry: str, suspects: set[str]) -> Iterator[Broken]:
        exports = self._before.exports(entry)
        if not exports:
            return
        offered = {}
        for name in sorted(self._before.with_dependants(exports, suspects)):
            if old := self._before.offered(entry, name):
                offered[name] = old
        if not offered:
            return
        successor = self._after.successor(self._moved(entry))
        if not self._after.exports(successor):
            yield self._removed_whole(entry, offered)
            return
        for name, old in offered.items():
            new = self._after.find(successor, name)
            added = []
            if not new or not new.public:
                added = self._after.added_since(successor, exports)
            for change, was, now in self._compare(name, old, new, added):
                yield self._place(entry, change, was, now, name)

    def _removed_whole(self, entry: str, offered: dict[str, Found]) -> Broken:
        name, first = next(iter(offered.items()))
        change = Break("removed", name, first.symbol.kind)
        if len(offered) > 1:
            change = Break("removed", self._before.label(entry), "module")
        return self._place(entry, change, first, None, "")

    def _compare(
        self, name: str, old: Found, new: Found | None, added: list[Found], depth: int = 0
    ) -> Iterator[_Difference]:
        if new is None:
            yield self._lost(name, old, None, added)
        elif new is UNKNOWN or new.symbol.kind in _OPAQUE_KINDS:
            return
        elif not new.public and self._after.enforces_privacy:
            yield self._lost(name, old, new, added)
        elif depth <= _DEEPEST_MEMBER:
            for change in signature_breaks(name, old.symbol, new.symbol, *self._after.type_tests(new.unit)):
                yield change, old, new
            if self._after.has_members(new.symbol):
                yield from self._compare_members(name, old, new, depth)

    def _lost(self, name: str, old: Found, private: Found | None, added: list[Found]) -> _Difference:
        """What became of a name that callers can no longer reach."""
        noun = old.symbol.kind
        if private and self._after.hides(private):
            return Break("hidden", name, noun), old, private
        alike = [found for found in added if _is_alike(old.symbol, found.symbol)]
        if len(alike) == 1:
            return Break("renamed", name, noun, new=alike[0].symbol.name), old, alike[0]
        return Break("removed", name, noun), old, None

    def _compare_members(self, name: str, old: Found, new: Found, depth: int) -> Iterator[_Difference]:
        had, had_all = self._before.members(old)
        has, has_all = self._after.members(new)
        added = [member for key, member in has.items() if key not in had and member.public]
        for key, was in had.items():
            # A base that cannot be read may supply whatever is missing.
            may_be_unseen = not has_all or key in self._after.implicit_members
            if was.public and (key in has or not may_be_unseen):
                yield from self._compare(f"{name}.{key}", was, has.get(key), added, depth + 1)
        if had_all and old.symbol.kind == new.symbol.kind:
            yield from self._new_demands(name, old, had, has)
        if old.symbol.exhaustive and old.symbol.kind == new.symbol.kind:
            yield from _lost_exhaustiveness(name, old, new, had, has)

    def _new_demands(
        self, name: str, old: Found, had: dict[str, Found], has: dict[str, Found]
    ) -> Iterator[_Difference]:
        """What callers must now supply to build or implement the type."""
        was_open = self._before.could_supply(old, had)
        was_bare_class = old.symbol.kind == "class" and not old.symbol.bases
        for key, now in has.items():
            is_required = now.public and now.symbol.required
            was_required = key in had and had[key].symbol.required
            if was_open and is_required and not was_required:
                yield Break("member required", f"{name}.{key}", now.symbol.kind), old, now
            elif was_bare_class and key in self._after.implicit_members and key not in had:
                implicit = now.symbol._replace(parameters=())
                tests = self._after.type_tests(now.unit)
                for change in signature_breaks(f"{name}.{key}", implicit, now.symbol, *tests):
                    yield change, old, now

    def _place(self, entry: str, change: Break, old: Found, new: Found | None, name: str) -> Broken:
        entry_file = self._before.file_of(entry, name)
        if new and new.path in self._changed:
            path, line = new.path, new.symbol.line
        else:
            suspects = (old.path, *old.way, entry_file)
            # What is still defined where it was has been lost on the way, by a re-export.
            if change.name == name and self._after.find(old.unit, old.symbol.name) is not None:
                suspects = (entry_file, *old.way, old.path)
            path, line = self._first_changed(suspects) or old.path, None
        root = self._before.package_root(entry)
        places = (old.path, entry_file, *self._before.package_names(entry))
        return Broken(
            change, path, line, old.path, old.symbol.line, places, root, self._before.is_program(root)
        )

    def _first_changed(self, old_paths: tuple[str, ...]) -> str | None:
        for path in old_paths:
            if path in self._now_at:
                return self._now_at[path]
        return None


def _lost_exhaustiveness(
    name: str, old: Found, new: Found, had: dict[str, Found], has: dict[str, Found]
) -> Iterator[_Difference]:
    # A member that was removed, renamed or hidden is reported as that.
    if any(was.public and not (key in has and has[key].public) for key, was in had.items()):
        return
    if not new.symbol.exhaustive:
        yield Break("closed", name, old.symbol.kind), old, new
        return
    for key, now in has.items():
        if key not in had and now.symbol.kind == "variant":
            yield Break("variant added", f"{name}.{key}"), old, now


def _is_alike(old: Symbol, new: Symbol) -> bool:
    """Whether the new symbol looks like the old one under another name."""
    if old.kind != new.kind or old.parameters != new.parameters:
        return False
    if [member.name for member in old.members] != [member.name for member in new.members]:
        return False
    # Any two constants would be alike, so those must also share their line.
    return old.parameters is not None or bool(old.members) or old.line == new.line
