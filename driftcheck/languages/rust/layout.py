"""Rust: the `pub` items that can be reached from `lib.rs`."""

from collections.abc import Iterable, Sequence

from driftcheck.basics.folders import joined
from driftcheck.changes.model import Source
from driftcheck.languages.layout import UNREADABLE, Found, Layout
from driftcheck.languages.rust.exports import rust_exports
from driftcheck.languages.symbols import Exports, ImportedFrom


class RustLayout(Layout):
    """A unit is the crate's `src/lib.rs` and a module path: `core/src/lib.rs::net::tcp`."""

    languages = ("rust",)
    manifests = ("Cargo.toml",)

    def read_ahead(self, sources: Sequence[Source]) -> None:
        self.change.inspect_ahead(rust_exports, sources)

    def _in_file(self, path: str) -> dict[str, Exports]:
        if self.exists(path) and (source := self.tree.source(path)):
            return self.change.inspect(rust_exports, source) or {"": UNREADABLE}
        return {}

    def units_in(self, path: str) -> Iterable[str]:
        home, found, inside = f"/{path}".rpartition("/src/")
        crate = joined(home, "src/lib.rs")
        if not found or not self.exists(crate) or inside == "main.rs":
            return []
        modules = [part for part in inside.removesuffix(".rs").split("/") if part not in ("lib", "mod")]
        return ["::".join([crate, *modules]) + inner for inner in self._in_file(path)]

    def _home(self, unit: str) -> tuple[str, str]:
        """The file that holds a module, and the module's path within it."""
        crate, *modules = unit.split("::")
        for length in range(len(modules), 0, -1):
            stem = joined(crate, "..", *modules[:length])
            for path in (f"{stem}.rs", f"{stem}/mod.rs"):
                if self.exists(path):
                    return path, "::".join(["", *modules[length:]])
        return crate, unit.removeprefix(crate)

    def file_of(self, unit: str, name: str = "") -> str:
        return self._home(unit)[0]

    def label(self, unit: str) -> str:
        return unit.partition("::")[2] or unit

    def load(self, unit: str) -> Exports | None:
        path, inner = self._home(unit)
        if exports := self._in_file(path).get(inner):
            return exports
        # A module that is declared and not found has a `#[path]`, or is another one, re-exported.
        parent, _, name = unit.rpartition("::")
        if not parent:
            return None
        above = self.exports(parent)
        if above and (above.dynamic or name in above.symbols):
            return UNREADABLE
        return None

    def entries(self, unit: str) -> Iterable[str]:
        """Any public module may re-export the unit's items; those above it and a prelude usually do."""
        crate, *modules = unit.split("::")
        if self.is_private_place(crate):
            return []
        above = ["::".join([crate, *modules[:length]]) for length in range(len(modules), -1, -1)]
        return filter(self._is_public, [*above, f"{crate}::prelude"])

    def _is_public(self, unit: str) -> bool:
        parent, _, name = unit.rpartition("::")
        if not parent:
            return True
        symbol = self.symbols(parent).get(name)
        return symbol is not None and symbol.public and self._is_public(parent)

    def locate(self, unit: str, module: str) -> str | None:
        for step in module.split("::"):
            symbol = self.symbols(unit).get(step)
            if step == "crate":
                unit = unit.partition("::")[0]
            elif step == "super":
                unit = unit.rpartition("::")[0]
            elif symbol and (symbol.kind == "module" or self._home(f"{unit}::{step}")[1] == ""):
                unit = f"{unit}::{step}"
            elif step != "self":
                return None
        return unit

    def must_resolve(self, origin: ImportedFrom) -> bool:
        # The compiler refuses a dangling `use`, so the item is there in some form that cannot be read.
        return False

    def own_members(self, owner: Found) -> Iterable[Found]:
        """An `impl` may stand anywhere in the crate. Those in unchanged files are the same on both sides."""
        crate = owner.unit.partition("::")[0]
        units = [unit for unit in self._edited_units() if unit.startswith(crate)]
        methods = []
        for unit in dict.fromkeys([*units, owner.unit]):
            exports = self.exports(unit) or UNREADABLE
            namesake = exports.symbols.get(owner.symbol.name)
            if unit != owner.unit and namesake and not namesake.origin:
                continue
            for name, method in exports.methods:
                if name == owner.symbol.name:
                    methods.append(Found(method, unit, self.file_of(unit), method.public))
        # Of two methods with one name the later counts, and that should be the public one.
        methods.sort(key=lambda method: method.public)
        return [*super().own_members(owner), *methods]

    def _edited_units(self) -> list[str]:
        paths = set()
        for file in self.edited:
            for source in filter(None, (file.before, file.after)):
                paths.add(source.path)
        units: list[str] = []
        for path in sorted(paths):
            units += self.units_in(path)
        return units

    def could_supply(self, owner: Found, members: dict[str, Found]) -> bool:
        if owner.symbol.kind == "trait":
            return True
        fields = [member for member in owner.symbol.members if member.kind == "field"]
        return bool(fields) and all(field.required for field in fields)

    def is_program(self, root: str) -> bool:
        return self.exists(f"{root}src/main.rs") or f"{root}src/bin" in self.inventory.folders
