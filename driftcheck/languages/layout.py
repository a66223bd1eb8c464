"""What all languages share in looking a name up. A unit is what has a namespace: a module or a package."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Protocol

from driftcheck.basics.folders import ancestors, joined
from driftcheck.catalog.file_types import is_migration, is_test
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import FileChange, Source
from driftcheck.languages.model import Inventory, T
from driftcheck.languages.symbols import Exports, Fits, Symbol

UNREADABLE = Exports({}, dynamic=True)


class Found(NamedTuple):
    symbol: Symbol
    unit: str
    path: str
    public: bool  # under the name that was asked for
    way: tuple[str, ...] = ()  # the files that passed it on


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
        self.insisted = insisted  # the row is surely about code
        self.named = named  # the paths and packages that the row names
        self.words: Any = vocabulary("api")
        self._exports: dict[str, Exports | None] = {}

    @staticmethod
    @abstractmethod
    def inspector() -> Any:
        """The function that reads one file, imported when first needed."""

    @abstractmethod
    def entries(self, unit: str) -> Iterable[str]:
        """The public units through which callers may reach this one's names."""

    def locate(self, unit: str, module: str) -> str | None:
        """The unit that an import in `unit` points to, if it is the project's."""
        return None

    def suspect_files(self) -> list[FileChange]:
        return [file for file in self.edited if file.before and not is_test(file.before.path)]

    @cached_property
    def edited(self) -> list[FileChange]:
        return self.change.written_in(*self.languages)

    def read_ahead(self, sources: Sequence[Source]) -> None:
        self.change.inspect_ahead(self.inspector(), sources)

    def units_in(self, path: str) -> Iterable[str]:
        return [path]

    def file_of(self, unit: str, name: str = "") -> str:
        return unit

    def label(self, unit: str) -> str:
        return unit

    def successor(self, unit: str) -> str:
        """The unit that callers of a baseline unit reach in this tree."""
        return unit

    def exports(self, unit: str) -> Exports | None:
        if unit not in self._exports:
            self._exports[unit] = self.load(unit)
        return self._exports[unit]

    def load(self, unit: str) -> Exports | None:
        source = self.tree.source(unit)
        return (self.change.inspect(self.inspector(), source) or UNREADABLE) if source else None

    def exists(self, path: str) -> bool:
        return path in self.inventory.files

    def root_of(self, unit: str) -> str:
        near = ancestors(self.file_of(unit))
        root = next(
            (each for each in near if any(self.exists(joined(each, name)) for name in self.manifests)), ""
        )
        return f"{root}/" if root else ""

    def package_root(self, unit: str) -> str:
        """The folder of the code that ships together with the unit."""
        return self.root_of(unit)

    def package_names(self, unit: str) -> list[str]:
        root = self.root_of(unit).rstrip("/")
        return (
            [name for (_, name), folder in self.inventory.modules.items() if folder == root]
            if self.named
            else []
        )

    def is_program(self, root: str) -> bool:
        return True

    def is_named(self, path: str) -> bool:
        """Whether the row gives this path, or a folder above it, which makes it public whatever its name."""
        return any(
            f"/{name.strip('./*')}/" in f"/{path}/" for name in self.named if "/" in name or "." in name
        )

    def is_private_place(self, path: str) -> bool:
        folders = path.split("/")[:-1]
        first = path.removeprefix(self.root_of(path)).partition("/")[0]
        hidden = (
            not set(folders).isdisjoint(self.words["private_folders"]) or first in self.words["private_roots"]
        )
        return is_test(path) or is_migration(path) or (hidden and not self.is_named(path))

    def find(self, unit: str, name: str, seen: tuple[tuple[str, str], ...] = ()) -> Found | None:
        exports = self.exports(unit)
        if not exports or (unit, name) in seen:
            return None
        seen = (*seen, (unit, name))
        if symbol := exports.symbols.get(name):
            return self._followed(Found(symbol, unit, self.file_of(unit, name), symbol.public), seen)
        doubt = exports.dynamic
        for star in exports.stars:
            target = self.locate(unit, star)
            found = self.find(target, name, seen) if target else UNKNOWN
            if found and found.public and name != "default":
                return found._replace(public=self.passes_on(unit), way=(self.file_of(unit), *found.way))
            doubt |= found is UNKNOWN
        return UNKNOWN if doubt else None

    def _followed(self, here: Found, seen: tuple[tuple[str, str], ...]) -> Found | None:
        origin = here.symbol.origin
        if not origin or not origin.name:
            return here
        target = self.locate(here.unit, origin.module) if origin.module else here.unit
        if target is None or self.exports(target) is None:
            return here
        found = self.find(target, origin.name, seen)
        if found is UNKNOWN or (found is None and not self.must_resolve(here)):
            return here
        return found and found._replace(public=here.public, way=(here.path, *found.way))

    def must_resolve(self, passed_on: Found) -> bool:
        """Whether a re-export of a name that its source lacks is broken, and not just beyond reading."""
        return bool(passed_on.symbol.origin and passed_on.symbol.origin.module)

    def passes_on(self, unit: str) -> bool:
        """Whether what a star import brings into the unit is public there."""
        return True

    def offered(self, unit: str, name: str) -> Found | None:
        found = self.find(unit, name)
        return found if found and found.public else None

    def hides(self, found: Found) -> bool:
        return found.symbol.kind != "name"

    def names_through(self, unit: str, star: str, seen: tuple[str, ...] = ()) -> set[str]:
        target = self.locate(unit, star)
        exports = self.exports(target) if target and target not in seen else None
        if not (target and exports):
            return set()
        return set(exports.symbols).union(
            *(self.names_through(target, each, (*seen, unit)) for each in exports.stars)
        )

    def with_dependants(self, exports: Exports, names: set[str]) -> set[str]:
        """The names, and those that stand for them or inherit from them."""
        names = set(names)
        while more := {
            name
            for name, each in exports.symbols.items()
            if name not in names
            and not names.isdisjoint(
                (*(base.rpartition(".")[2] for base in each.bases), each.origin and each.origin.name)
            )
        }:
            names |= more
        return names

    def newcomers(self, unit: str, baseline: Exports) -> list[Found]:
        exports = self.exports(unit) or UNREADABLE
        found = (self.offered(unit, name) for name in exports.symbols if name not in baseline.symbols)
        return [each for each in found if each]

    def has_members(self, symbol: Symbol) -> bool:
        return symbol.kind in self.type_kinds

    def own_members(self, owner: Found) -> Iterable[Found]:
        return (Found(each, owner.unit, owner.path, each.public) for each in owner.symbol.members)

    def members(self, owner: Found, depth: int = 0) -> tuple[dict[str, Found], bool]:
        """A type's members with those that it inherits, and whether that is surely all."""
        members = {each.symbol.name: each for each in self.own_members(owner)}
        complete = "__getattr__" not in members
        for name in owner.symbol.bases:
            base = self.base(owner.unit, name) if depth < 10 else None
            if base and self.has_members(base.symbol):
                inherited, known = self.members(base, depth + 1)
                members, complete = inherited | members, complete and known
            else:
                complete &= self.is_empty_base(name)
        return members, complete

    def base(self, unit: str, name: str) -> Found | None:
        return self.find(unit, name)

    def is_empty_base(self, name: str) -> bool:
        return False

    def could_supply(self, owner: Found, members: dict[str, Found]) -> bool:
        """Whether callers could build or implement the type at all."""
        return True

    def type_tests(self, unit: str) -> tuple[Fits, Fits]:
        """Two tests: a new parameter type takes the old; a new result type serves as the old."""
        symbols = (self.exports(unit) or UNREADABLE).symbols

        def plain(spelling: str) -> str:
            def target(word: re.Match[str]) -> str:
                alias = symbols.get(word[0])
                return alias.type if alias and alias.kind == "alias" else word[0]

            return re.sub(r"\w+", target, spelling)

        def same(old: str, new: str) -> bool:
            # A generic alias, such as a crate's own `Result<T>`, cannot be expanded by name alone.
            generic = any(
                word in symbols and symbols[word].kind == "alias" for word in re.findall(r"(\w+)<", old + new)
            )
            return plain(old) == plain(new) or (
                generic and re.findall(r"\w+", old)[1:2] == re.findall(r"\w+", new)[1:2]
            )

        def takes(old: str, new: str) -> bool:
            wider = (
                found.expand(to)
                for pattern, to in self.words["wider_types"]
                if (found := re.fullmatch(pattern, old))
            )
            return same(old, new) or new in wider or self.is_interface(unit, new, old)

        return takes, same

    def is_interface(self, unit: str, name: str, old: str) -> bool:
        """Whether the type is one that the old type may satisfy unseen."""
        return False
