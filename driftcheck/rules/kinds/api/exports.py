"""Compares what a package offered with what it offers, following re-exports and inheritance."""

from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.basics.folders import joined
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.project import project_of
from driftcheck.evidence.usage import changed_manifests
from driftcheck.languages.layout import UNKNOWN, Found, Layout
from driftcheck.languages.registry import ecosystem_language
from driftcheck.rules.kinds.api.breaks import Break, signature_breaks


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
        files = self._before.suspect_files()
        if not files:
            return
        self._before.read_ahead([source for file in files for source in (file.before, file.after) if source])
        units = dict.fromkeys(
            unit for file in files if file.before for unit in self._before.units_in(file.before.path)
        )
        suspects = {unit: names for unit in units if (names := self._suspects(unit))}
        names = set().union(*suspects.values())
        entries = dict.fromkeys(entry for unit in suspects for entry in self._before.entries(unit))
        for entry in entries:
            yield from self._entry(entry, names)

    def _moved(self, unit: str) -> str:
        """Where the unit is now, if its whole package has gone to another folder under the same name."""
        if not changed_manifests(self._evidence):
            return unit
        old, new = (layout.inventory.modules for layout in (self._before, self._after))
        root = self._before.root_of(unit)
        homes = [new[name] for name in old if name in new and old[name] == root.rstrip("/")]
        return joined(homes[0], unit.removeprefix(root)) if homes and root.rstrip("/") not in homes else unit

    def _suspects(self, unit: str) -> set[str]:
        """The names that may have changed. Only they are followed, since that means parsing other files."""
        old, new = self._before.exports(unit), self._after.exports(self._moved(unit))
        if not old:
            return set()
        now = new.symbols if new else {}
        names = {
            name for name, symbol in old.symbols.items() if name not in now or not symbol.same_as(now[name])
        }
        methods = {(owner, each.without_lines()) for owner, each in new.methods} if new else set()
        names |= {owner for owner, each in old.methods if (owner, each.without_lines()) not in methods}
        for star in set(old.stars) - set(new.stars if new else ()):
            names |= self._before.names_through(unit, star)
        return self._before.with_dependants(old, names)

    def _entry(self, entry: str, suspects: set[str]) -> Iterator[Broken]:
        exports = self._before.exports(entry)
        if not exports:
            return
        names = sorted(self._before.with_dependants(exports, suspects))
        offered = [(name, old) for name in names if (old := self._before.offered(entry, name))]
        successor = self._after.successor(self._moved(entry))
        if offered and not self._after.exports(successor):
            first = offered[0][1]
            change = Break("removed", self._before.label(entry), "module")
            yield self._place(
                entry,
                change if len(offered) > 1 else change._replace(name=offered[0][0], noun=first.symbol.kind),
                first,
                None,
                "",
            )
            return
        for name, old in offered:
            new = self._after.find(successor, name)
            newcomers = [] if new and new.public else self._after.newcomers(successor, exports)
            for change, was, now in self._compare(name, old, new, newcomers):
                yield self._place(entry, change, was, now, name)

    def _compare(
        self, name: str, old: Found, new: Found | None, newcomers: list[Found], depth: int = 0
    ) -> Iterator[tuple[Break, Found, Found | None]]:
        noun = old.symbol.kind
        unseen = new is UNKNOWN or bool(new and new.symbol.kind in ("trait method", "macro output"))
        if new is None or (not unseen and not new.public and self._after.enforces_privacy):
            alike = [each for each in newcomers if _is_alike(old, each)]
            if new and self._after.hides(new):
                yield Break("hidden", name, noun), old, new
            elif len(alike) == 1:
                yield Break("renamed", name, noun, new=alike[0].symbol.name), old, alike[0]
            else:
                yield Break("removed", name, noun), old, None
            return
        if unseen or depth > 3:
            return
        for change in signature_breaks(name, old.symbol, new.symbol, *self._after.type_tests(new.unit)):
            yield change, old, new
        if self._after.has_members(new.symbol):
            yield from self._compare_members(name, old, new, depth)

    def _compare_members(
        self, name: str, old: Found, new: Found, depth: int
    ) -> Iterator[tuple[Break, Found, Found | None]]:
        (had, had_all), (has, has_all) = self._before.members(old), self._after.members(new)
        fresh = [each for key, each in has.items() if key not in had and each.public]
        # A base that cannot be read may supply whatever is missing.
        for key, was in had.items():
            if was.public and (key in has or (has_all and key not in self._after.implicit_members)):
                yield from self._compare(f"{name}.{key}", was, has.get(key), fresh, depth + 1)
        if not had_all or old.symbol.kind != new.symbol.kind:
            return
        for key, now in has.items():
            was_open = self._before.could_supply(old, had)
            if (
                now.public
                and now.symbol.required
                and was_open
                and not (key in had and had[key].symbol.required)
            ):
                yield Break("member required", f"{name}.{key}", now.symbol.kind), old, now
            elif (
                key in self._after.implicit_members
                and key not in had
                and not old.symbol.bases
                and old.symbol.kind == "class"
            ):
                empty = now.symbol._replace(parameters=())
                for change in signature_breaks(
                    f"{name}.{key}", empty, now.symbol, *self._after.type_tests(now.unit)
                ):
                    yield change, old, now

    def _place(self, entry: str, change: Break, old: Found, new: Found | None, name: str) -> Broken:
        entry_file = self._before.file_of(entry, name)
        if new and new.path in self._changed:
            path, line = new.path, new.symbol.line
        else:
            # What is still defined where it was has been lost on the way, by a re-export.
            kept = change.name == name and self._after.find(old.unit, old.symbol.name) is not None
            order = (entry_file, *old.way, old.path) if kept else (old.path, *old.way, entry_file)
            path, line = (
                self._now_at.get(next((each for each in order if each in self._now_at), old.path), old.path),
                None,
            )
        root = self._before.package_root(entry)
        places = (old.path, entry_file, *self._before.package_names(entry))
        return Broken(
            change, path, line, old.path, old.symbol.line, places, root, self._before.is_program(root)
        )


def _is_alike(old: Found, new: Found) -> bool:
    one, other = old.symbol, new.symbol
    same_members = [each.name for each in one.members] == [each.name for each in other.members]
    telling = one.parameters is not None or one.members or one.line == other.line
    return one.kind == other.kind and one.parameters == other.parameters and same_members and bool(telling)
