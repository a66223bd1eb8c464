"""Rust: the `pub` items that can be reached from `lib.rs`."""

from collections.abc import Iterable
from typing import Any

from driftcheck.basics.folders import joined
from driftcheck.languages.layout import UNREADABLE, Found, Layout
from driftcheck.languages.symbols import Exports


class RustLayout(Layout):
    """A unit is the crate's `src/lib.rs` and a module path: `core/src/lib.rs::net::tcp`."""

    languages = ("rust",)
    manifests = ("Cargo.toml",)

    @staticmethod
    def inspector() -> Any:
        from driftcheck.languages.rust.exports import rust_exports

        return rust_exports

    def _in_file(self, path: str) -> dict[str, Exports]:
        source = self.tree.source(path) if self.exists(path) else None
        return (self.change.inspect(self.inspector(), source) or {"": UNREADABLE}) if source else {}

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
            if path := next(filter(self.exists, (f"{stem}.rs", f"{stem}/mod.rs")), None):
                return path, "".join(f"::{each}" for each in modules[length:])
        return crate, unit.removeprefix(crate)

    def file_of(self, unit: str, name: str = "") -> str:
        return self._home(unit)[0]

    def label(self, unit: str) -> str:
        return unit.partition("::")[2] or unit

    def load(self, unit: str) -> Exports | None:
        path, inner = self._home(unit)
        if exports := self._in_file(path).get(inner):
            return exports
        # A module that is declared and not found has a `#[path]`, or is another passed on under its name.
        parent, _, name = unit.rpartition("::")
        above = self.exports(parent) if parent else None
        return UNREADABLE if above and (above.dynamic or name in above.symbols) else None

    def entries(self, unit: str) -> Iterable[str]:
        """Any public module may re-export the unit's items; those above it and a prelude usually do."""
        crate, *modules = unit.split("::")
        if self.is_private_place(crate):
            return []
        above = ["::".join([crate, *modules[:length]]) for length in range(len(modules), -1, -1)]
        return [each for each in (*above, f"{crate}::prelude") if self._is_public(each)]

    def _is_public(self, unit: str) -> bool:
        parent, _, name = unit.rpartition("::")
        symbol = (self.exports(parent) or UNREADABLE).symbols.get(name) if parent else None
        return not parent or bool(symbol and symbol.public and self._is_public(parent))

    def locate(self, unit: str, module: str) -> str | None:
        for step in module.split("::"):
            symbol = (self.exports(unit) or UNREADABLE).symbols.get(step)
            if step in ("crate", "super"):
                unit = unit.partition("::")[0] if step == "crate" else unit.rpartition("::")[0]
            elif symbol and (symbol.kind == "module" or self._home(f"{unit}::{step}")[1] == ""):
                unit = f"{unit}::{step}"
            elif step != "self":
                return None
        return unit

    def must_resolve(self, passed_on: Found) -> bool:
        # The compiler refuses a dangling `use`, so the item is there in some form that cannot be read.
        return False

    def own_members(self, owner: Found) -> Iterable[Found]:
        """An `impl` may stand anywhere in the crate. Those in unchanged files are the same on both sides."""
        crate = owner.unit.partition("::")[0]
        paths = {source.path for file in self.edited for source in (file.before, file.after) if source}
        units = [unit for path in sorted(paths) for unit in self.units_in(path) if unit.startswith(crate)]
        methods = []
        for unit in dict.fromkeys([*units, owner.unit]):
            exports = self.exports(unit) or UNREADABLE
            namesake = exports.symbols.get(owner.symbol.name)
            if unit == owner.unit or not namesake or namesake.origin:
                found = (each for name, each in exports.methods if name == owner.symbol.name)
                methods += [Found(each, unit, self.file_of(unit), each.public) for each in found]
        return [*super().own_members(owner), *sorted(methods, key=lambda each: each.public)]

    def could_supply(self, owner: Found, members: dict[str, Found]) -> bool:
        fields = [each for each in owner.symbol.members if each.kind == "field"]
        return owner.symbol.kind == "trait" or (bool(fields) and all(each.required for each in fields))

    def is_program(self, root: str) -> bool:
        return self.exists(f"{root}src/main.rs") or f"{root}src/bin" in self.inventory.folders
