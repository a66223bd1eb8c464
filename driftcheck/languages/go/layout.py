"""Go: the capitalised names of every package outside `internal/`, other than `main`."""

import re
from collections.abc import Iterable, Sequence

from driftcheck.basics.folders import joined
from driftcheck.changes.model import Source
from driftcheck.languages.go.exports import go_exports
from driftcheck.languages.layout import UNREADABLE, Found, Layout
from driftcheck.languages.symbols import Exports, Symbol

# A unit is named as a file within its folder would be, so that paths and units can be judged alike.
_PACKAGE = "*.go"


class GoLayout(Layout):
    languages = ("go",)
    manifests = ("go.mod",)
    type_kinds = ("struct", "interface", "type")

    def units_in(self, path: str) -> Iterable[str]:
        return [joined(path, "..", _PACKAGE)]

    def read_ahead(self, sources: Sequence[Source]) -> None:
        self.change.inspect_ahead(go_exports, sources)

    def load(self, unit: str) -> Exports | None:
        folder = unit.rpartition("/")[0]
        paths = [path for path in self.files_in(folder, ".go") if not path.endswith("_test.go")]
        sources = [source for source in self.tree.sources(paths) if not _is_main(source)]
        if not sources:
            return None
        symbols: dict[str, Symbol] = {}
        methods = []
        dynamic = False
        for source in sources:
            exports = self.change.inspect(go_exports, source) or UNREADABLE
            own = {name: symbol._replace(path=source.path) for name, symbol in exports.symbols.items()}
            symbols = own | symbols
            for owner, method in exports.methods:
                methods.append((owner, method._replace(path=source.path)))
            dynamic |= exports.dynamic
        return Exports(symbols, methods=tuple(methods), dynamic=dynamic)

    def entries(self, unit: str) -> Iterable[str]:
        if self.is_private_place(unit):
            return []
        return [unit]

    def label(self, unit: str) -> str:
        return unit.rpartition("/")[0] or "the root package"

    def file_of(self, unit: str, name: str = "") -> str:
        if name and (symbol := self.symbols(unit).get(name)):
            return symbol.path
        return unit

    def own_members(self, owner: Found) -> Iterable[Found]:
        yield from super().own_members(owner)
        for name, method in (self.exports(owner.unit) or UNREADABLE).methods:
            if name == owner.symbol.name:
                yield Found(method, owner.unit, method.path, method.public)

    def members(self, owner: Found, depth: int = 0) -> tuple[dict[str, Found], bool]:
        members, complete = super().members(owner, depth)
        # Any file of the package may add methods, so if one cannot be read there may be more.
        exports = self.exports(owner.unit) or UNREADABLE
        return members, complete and not exports.dynamic

    def is_empty_base(self, name: str) -> bool:
        return name in ("sync.Mutex", "sync.RWMutex")

    def could_supply(self, owner: Found, members: dict[str, Found]) -> bool:
        return owner.symbol.kind == "interface" and all(member.public for member in members.values())

    def is_interface(self, unit: str, name: str, old: str) -> bool:
        if name == "any":
            return True
        if not old.lstrip("*")[:1].isupper():
            return False
        if name in self.words["go_interfaces"]:
            return True
        symbol = self.symbols(unit).get(name)
        return symbol is not None and symbol.kind == "interface"

    def is_program(self, root: str) -> bool:
        likely = []
        for path in self.inventory.files:
            if not path.startswith(root) or not path.endswith(".go"):
                continue
            if path.count("/") == root.count("/") or re.search(r"(^|/)cmd/", path):
                likely.append(path)
        return any(map(_is_main, self.tree.sources(likely)))


def _is_main(source: Source) -> bool:
    return bool(re.search(r"(?m)^package main\b", source.text))
