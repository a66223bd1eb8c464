"""Go: the capitalised names of every package outside `internal/`, other than `main`."""

import re
from collections.abc import Iterable
from typing import Any

from driftcheck.basics.folders import joined
from driftcheck.changes.model import Source
from driftcheck.languages.layout import UNREADABLE, Found, Layout
from driftcheck.languages.symbols import Exports, Symbol

# A unit is named as a file within its folder would be, so that paths and units can be judged alike.
_PACKAGE = "*.go"


class GoLayout(Layout):
    languages = ("go",)
    manifests = ("go.mod",)
    type_kinds = ("struct", "interface", "type")

    @staticmethod
    def inspector() -> Any:
        from driftcheck.languages.go.exports import go_exports

        return go_exports

    def units_in(self, path: str) -> Iterable[str]:
        return [joined(path, "..", _PACKAGE)]

    def entries(self, unit: str) -> Iterable[str]:
        return [] if self.is_private_place(unit) else [unit]

    def label(self, unit: str) -> str:
        return unit.rpartition("/")[0] or "the root package"

    def file_of(self, unit: str, name: str = "") -> str:
        exports = self.exports(unit) if name else None
        return exports.symbols[name].path if exports and name in exports.symbols else unit

    def load(self, unit: str) -> Exports | None:
        folder = unit.rpartition("/")[0]
        paths = (
            path
            for path in self.inventory.files
            if path.endswith(".go") and path.rpartition("/")[0] == folder
        )
        sources = [
            each
            for each in self.tree.sources(sorted(paths))
            if not each.path.endswith("_test.go") and not _is_main(each)
        ]
        symbols: dict[str, Symbol] = {}
        methods: list[tuple[str, Symbol]] = []
        dynamic = False
        for source in sources:
            exports = self.change.inspect(self.inspector(), source) or UNREADABLE
            symbols = {
                name: each._replace(path=source.path) for name, each in exports.symbols.items()
            } | symbols
            methods += [(owner, each._replace(path=source.path)) for owner, each in exports.methods]
            dynamic |= exports.dynamic
        return Exports(symbols, methods=tuple(methods), dynamic=dynamic) if sources else None

    def own_members(self, owner: Found) -> Iterable[Found]:
        yield from super().own_members(owner)
        for name, method in (self.exports(owner.unit) or UNREADABLE).methods:
            if name == owner.symbol.name:
                yield Found(method, owner.unit, method.path, method.public)

    def members(self, owner: Found, depth: int = 0) -> tuple[dict[str, Found], bool]:
        members, complete = super().members(owner, depth)
        return members, complete and not (self.exports(owner.unit) or UNREADABLE).dynamic

    def is_empty_base(self, name: str) -> bool:
        return name in ("sync.Mutex", "sync.RWMutex")

    def could_supply(self, owner: Found, members: dict[str, Found]) -> bool:
        return owner.symbol.kind == "interface" and all(each.public for each in members.values())

    def is_interface(self, unit: str, name: str, old: str) -> bool:
        def is_one(spelling: str) -> bool:
            symbol = (self.exports(unit) or UNREADABLE).symbols.get(spelling)
            return spelling in self.words["go_interfaces"] or bool(symbol and symbol.kind == "interface")

        return name == "any" or (is_one(name) and old.lstrip("*")[:1].isupper())

    def is_program(self, root: str) -> bool:
        paths = (path for path in self.inventory.files if path.startswith(root) and path.endswith(".go"))
        likely = [
            path for path in paths if path.count("/") == root.count("/") or re.search(r"(^|/)cmd/", path)
        ]
        return any(map(_is_main, self.tree.sources(likely)))


def _is_main(source: Source) -> bool:
    return bool(re.search(r"(?m)^package main\b", source.text))
