"""Looks up the public names of a project, in the way that all languages share.

A unit is whatever has a namespace of its own: a module or a package. Each language has a subclass.
"""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from typing import Any, ClassVar, NamedTuple, Protocol

from driftcheck.basics.folders import ancestors, joined
from driftcheck.catalog.file_types import is_migration, is_test
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import FileChange, Source
from driftcheck.languages.model import Inventory, T
from driftcheck.languages.symbols import Exports, Fits, ImportedFrom, Symbol

_MOST_ANCESTORS = 10

UNREADABLE = Exports({}, dynamic=True)


class Found(NamedTuple):
    symbol: Symbol
    unit: str
    path: str
    public: bool  # whether it is public under the name that was asked for
    way: tuple[str, ...] = ()  # the files that re-export it


# The name is there, or may be, but what it stands for cannot be read.
UNKNOWN = Found(Symbol("", "name", 0), "", "", False)


class ChangeReader(Protocol):
    """What a layout needs of the change under check."""

    def written_in(self, *languages: str) -> list[FileChange]: ...

    def counts(self, path: str) -> bool: ...

    def suspects(self, files: Iterable[T], predicate: Callable[[T], object]) -> list[T]: ...

    def inspect(self, inspector: Callable[[Source], T], source: Source) -> T | None: ...

    def inspect_ahead(self, inspector: Callable[[Source], object], sources: Iterable[Source]) -> None: ...


class Layout(ABC):
    """Which units of one tree are public, and what each of their names stands for."""

    languages: ClassVar[tuple[str, ...]]
    manifests: ClassVar[tuple[str, ...]]
    enforces_privacy: ClassVar[bool] = True
    implicit_members: ClassVar[tuple[str, ...]] = ()  # a type has them whether it declares them or not
    type_kinds: ClassVar[tuple[str, ...]] = ("class", "data class", "interface", "struct", "enum", "trait")

    def __init__(
        self, change: ChangeReader, inventory: Inventory, insisted: bool, named: tuple[str, ...]
    ) -> None:
        self.change = change
        self.inventory = inventory
        self.tree = inventory.tree
        self.insisted = insisted  # the row is surely about code, so private packages count too
        self.named = named  # the paths and packages that the row names
        self.words: Any = vocabulary("api")
        self._exports: dict[str, Exports | None] = {}

    @abstractmethod
    def load(self, unit: str) -> Exports | None:
        """What the unit offers: UNREADABLE if that cannot be told, and None if there is no such unit."""

    @abstractmethod
    def read_ahead(self, sources: Sequence[Source]) -> None:
        """Parse the files that `load` is about to need, on all cores."""

    @abstractmethod
    def entries(self, unit: str) -> Iterable[str]:
        """The public units through which callers may reach this one's names."""

    def locate(self, unit: str, module: str) -> str | None:
        """The unit that an import in `unit` points to, if it is the project's."""
        return None

    def suspect_files(self) -> list[FileChange]:
        """The changed files in which an export may have broken."""
        return [file for file in self.edited if file.before and not is_test(file.before.path)]

    @cached_property
    def edited(self) -> list[FileChange]:
        return self.change.written_in(*self.languages)

    def units_in(self, path: str) -> Iterable[str]:
        return [path]

    def file_of(self, unit: str, name: str = "") -> str:
        """The file that holds the unit, or that defines this name in it."""
        return unit

    def label(self, unit: str) -> str:
        """What a message calls the unit."""
        return unit

    def successor(self, unit: str) -> str:
        """The unit that callers of a baseline unit reach in this tree."""
        return unit

    def exports(self, unit: str) -> Exports | None:
        if unit not in self._exports:
            self._exports[unit] = self.load(unit)
        return self._exports[unit]

    def symbols(self, unit: str) -> dict[str, Symbol]:
        return (self.exports(unit) or UNREADABLE).symbols

    def read_file(self, path: str, reader: Callable[[Source], Exports]) -> Exports | None:
        """`load`, where a unit is one file."""
        source = self.tree.source(path)
        if not source:
            return None
        return self.change.inspect(reader, source) or UNREADABLE

    def exists(self, path: str) -> bool:
        return path in self.inventory.files

    def files_in(self, folder: str, ending: str) -> list[str]:
        paths = [path for path in self.inventory.files if path.endswith(ending)]
        return sorted(path for path in paths if path.rpartition("/")[0] == folder)

    def root_of(self, unit: str) -> str:
        """The folder of the nearest manifest, ending in `/` unless it is the repository's root."""
        for folder in ancestors(self.file_of(unit)):
            if folder and any(self.exists(joined(folder, name)) for name in self.manifests):
                return f"{folder}/"
        return ""

    def package_root(self, unit: str) -> str:
        """The folder of the code that ships together with the unit."""
        return self.root_of(unit)

    def package_names(self, unit: str) -> list[str]:
        """The names under which the unit's package is published."""
        # Finding them means reading every manifest, and they matter only if the row names some.
        if not self.named:
            return []
        root = self.root_of(unit).rstrip("/")
        return [name for (_, name), folder in self.inventory.modules.items() if folder == root]

    def is_program(self, root: str) -> bool:
        """Whether the package in this folder may be an application, and not only a library."""
        return True

    def is_named(self, path: str) -> bool:
        """Whether the row gives this path, or a folder above it, which makes it public whatever its name."""
        for name in self.named:
            is_path = "/" in name or "." in name
            if is_path and f"/{name.strip('./*')}/" in f"/{path}/":
                return True
        return False

    def is_private_place(self, path: str) -> bool:
        if is_test(path) or is_migration(path):
            return True
        if self.is_named(path):
            return False
        if not set(path.split("/")[:-1]).isdisjoint(self.words["private_folders"]):
            return True
        return path.removeprefix(self.root_of(path)).partition("/")[0] in self.words["private_roots"]

    def find(self, unit: str, name: str, seen: tuple[tuple[str, str], ...] = ()) -> Found | None:
        """What a name in the unit stands for, through any re-exports."""
        exports = self.exports(unit)
        if not exports or (unit, name) in seen:
            return None
        seen = (*seen, (unit, name))
        if symbol := exports.symbols.get(name):
            return self._followed(Found(symbol, unit, self.file_of(unit, name), symbol.public), seen)
        in_doubt = exports.dynamic
        for star in exports.stars:
            target = self.locate(unit, star)
            if not target:
                in_doubt = True
                continue
            found = self.find(target, name, seen)
            if found and found.public and name != "default":
                return found._replace(public=self.reexports_stars(unit), way=(self.file_of(unit), *found.way))
            in_doubt |= found is UNKNOWN
        if in_doubt:
            return UNKNOWN
        return None

    def _followed(self, here: Found, seen: tuple[tuple[str, str], ...]) -> Found | None:
        """The definition behind a name that is imported or is an alias. None if the import is broken."""
        origin = here.symbol.origin
        if not origin or not origin.name:
            return here
        target: str | None = here.unit
        if origin.module:
            target = self.locate(here.unit, origin.module)
        if target is None or self.exports(target) is None:
            return here
        found = self.find(target, origin.name, seen)
        if found is None and self.must_resolve(origin):
            return None
        if found is None or found is UNKNOWN:
            return here
        return found._replace(public=here.public, way=(here.path, *found.way))

    def must_resolve(self, origin: ImportedFrom) -> bool:
        """Whether an import of a name that its module seems to lack counts as broken."""
        return bool(origin.module)

    def reexports_stars(self, unit: str) -> bool:
        """Whether what a star import brings into the unit is public there."""
        return True

    def offered(self, unit: str, name: str) -> Found | None:
        """Like `find`, but only for a public name."""
        found = self.find(unit, name)
        if found and found.public:
            return found
        return None

    def hides(self, found: Found) -> bool:
        """Whether a name that is no longer public is reported as made private, and not as removed."""
        return found.symbol.kind != "name"

    def names_through(self, unit: str, star: str, seen: tuple[str, ...] = ()) -> set[str]:
        """The names that a star import brings into the unit."""
        target = self.locate(unit, star)
        if not target or target in seen:
            return set()
        exports = self.exports(target) or UNREADABLE
        names = set(exports.symbols)
        for further in exports.stars:
            names |= self.names_through(target, further, (*seen, unit))
        return names

    def with_dependants(self, exports: Exports, names: set[str]) -> set[str]:
        """The names, and those that stand for them or inherit from them."""
        names = set(names)
        while True:
            known = len(names)
            for name, symbol in exports.symbols.items():
                if not names.isdisjoint(_names_behind(symbol)):
                    names.add(name)
            if len(names) == known:
                return names

    def added_since(self, unit: str, baseline: Exports) -> list[Found]:
        added = []
        for name in self.symbols(unit):
            if name not in baseline.symbols and (found := self.offered(unit, name)):
                added.append(found)
        return added

    def has_members(self, symbol: Symbol) -> bool:
        return symbol.kind in self.type_kinds

    def own_members(self, owner: Found) -> Iterable[Found]:
        return [Found(member, owner.unit, owner.path, member.public) for member in owner.symbol.members]

    def members(self, owner: Found, depth: int = 0) -> tuple[dict[str, Found], bool]:
        """A type's members with those that it inherits, and whether that is surely all."""
        members = {member.symbol.name: member for member in self.own_members(owner)}
        complete = "__getattr__" not in members
        for name in owner.symbol.bases:
            base = None
            if depth < _MOST_ANCESTORS:
                base = self.base(owner.unit, name)
            if base and self.has_members(base.symbol):
                inherited, inherited_all = self.members(base, depth + 1)
                members = inherited | members
                complete &= inherited_all
            else:
                complete &= self.is_empty_base(name)
        return members, complete

    def base(self, unit: str, name: str) -> Found | None:
        return self.find(unit, name)

    def is_empty_base(self, name: str) -> bool:
        """Whether a base from outside the project is known to bring no members."""
        return False

    def could_supply(self, owner: Found, members: dict[str, Found]) -> bool:
        """Whether callers could build or implement the type at all."""
        return True

    def type_tests(self, unit: str) -> tuple[Fits, Fits]:
        """Two tests of an old and a new type: is the change safe for a parameter, and for a result?"""
        return partial(self._accepts, unit), partial(self._is_same_type, unit)

    def is_interface(self, unit: str, name: str, old: str) -> bool:
        """Whether `name` is an interface that the old type may implement without saying so."""
        return False

    def _accepts(self, unit: str, old: str, new: str) -> bool:
        for pattern, wider in self.words["wider_types"]:
            narrow = re.fullmatch(pattern, old)
            if narrow and narrow.expand(wider) == new:
                return True
        return self._is_same_type(unit, old, new) or self.is_interface(unit, new, old)

    def _is_same_type(self, unit: str, old: str, new: str) -> bool:
        aliases = {name: symbol.type for name, symbol in self.symbols(unit).items() if symbol.kind == "alias"}

        def expanded(spelling: str) -> str:
            return re.sub(r"\w+", lambda word: aliases.get(word[0], word[0]), spelling)

        if expanded(old) == expanded(new):
            return True
        # A generic alias, such as a crate's own `Result<T>`, cannot be expanded by name alone.
        if aliases.keys().isdisjoint(re.findall(r"(\w+)<", old + new)):
            return False
        return re.findall(r"\w+", old)[1:2] == re.findall(r"\w+", new)[1:2]


def _names_behind(symbol: Symbol) -> Iterator[str]:
    for base in symbol.bases:
        yield base.rpartition(".")[2]
    if symbol.origin:
        yield symbol.origin.name
