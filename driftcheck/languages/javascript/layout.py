"""JavaScript and TypeScript: what the entry points in package.json export is public."""

import re
from collections.abc import Iterable, Sequence
from itertools import product

from driftcheck.basics.folders import joined
from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source
from driftcheck.formats.entries import Path
from driftcheck.formats.json import json_entries
from driftcheck.languages.javascript.exports import script_exports
from driftcheck.languages.javascript.resolver import resolve
from driftcheck.languages.layout import Found, Layout
from driftcheck.languages.symbols import Exports, Fits, ImportedFrom
from driftcheck.syntax.fact import Fact

_SUFFIXES = ("ts", "tsx", "mts", "cts", "js", "jsx", "mjs", "cjs", "d.ts")
_ENTRY_KEYS = ("main", "module", "types", "typings", "source", "exports")
_USUAL_ENTRIES = ("src/index", "index", "lib/index", "mod")


class ScriptLayout(Layout):
    languages = ("javascript", "typescript", "tsx")
    manifests = ("package.json", "deno.json", "jsr.json")
    implicit_members = ("constructor",)

    def load(self, unit: str) -> Exports | None:
        return self.read_file(unit, script_exports)

    def read_ahead(self, sources: Sequence[Source]) -> None:
        self.change.inspect_ahead(script_exports, sources)

    def entries(self, unit: str) -> Iterable[str]:
        is_private = self.is_private_place(unit)
        # An entry point often re-exports what lies in `internal/`.
        if is_private and "internal" not in unit:
            return []
        root = self.root_of(unit)
        points = self.inventory.shared(("entry points", root), lambda: self._entry_points(root))
        if self.is_named(unit):
            named_points = [point for point in points if self.is_named(point)]
            return named_points or self._named_indexes() or [unit]
        manifest = self._manifest(root)
        if manifest.get(("private",)) == "true" and not self.insisted:
            return []
        if points or is_private:
            return points
        # Without an entry point, callers import files by their path.
        if self.insisted or not manifest:
            return [unit]
        return []

    def _named_indexes(self) -> list[str]:
        indexes = [self._file(f"{name.strip('./*')}/index") for name in self.named]
        return list(filter(None, indexes))

    def _manifest(self, root: str) -> dict[Path, str]:
        values = {}
        for name in self.manifests:
            for path, value, _ in json_entries(self.inventory.text(root + name)):
                values[path] = value
        return values

    def _entry_points(self, root: str) -> list[str]:
        points = []
        for path, target in self._manifest(root).items():
            if path and path[0] in _ENTRY_KEYS:
                points += self._sources_of(root, target)
        if not points and (usual := self._file(*[root + stem for stem in _USUAL_ENTRIES])):
            return [usual]
        return list(dict.fromkeys(points))

    def _sources_of(self, root: str, target: str) -> list[str]:
        """The source files behind a path in package.json: `src/core.ts` for `dist/esm/core.js`."""
        stem = re.sub(r"(\.(d|esm|cjs|umd|min))?\.[cm]?[jt]sx?$", "", joined(target))
        parts = stem.split("/")
        while len(parts) > 1 and parts[0] in self.words["build_folders"]:
            del parts[0]
        inner = "/".join(parts)
        for candidate in (f"{root}src/{inner}", root + stem, root + inner, f"{root}lib/{inner}"):
            if "*" in candidate:
                if paths := self._public_files_like(candidate):
                    return paths
            elif path := self._file(candidate, f"{candidate}/index"):
                return [path]
        return []

    def _public_files_like(self, glob: str) -> list[str]:
        pattern = re.escape(glob).replace(r"\*", ".+") + r"\.[cm]?[jt]sx?"
        paths = []
        for path in sorted(self.inventory.files):
            if re.fullmatch(pattern, path) and self.change.counts(path) and not self.is_private_place(path):
                paths.append(path)
        return paths

    def _file(self, *stems: str) -> str | None:
        """The first of the project's own scripts that has one of these paths before its suffix."""
        for stem, suffix in product(stems, _SUFFIXES):
            path = f"{stem}.{suffix}"
            if self.exists(path) and self.change.counts(path):
                return path
        return None

    def successor(self, unit: str) -> str:
        """Follows an entry point that got another suffix, became a folder, or moved in package.json."""
        if self.exists(unit):
            return unit
        stem = re.sub(r"(\.d)?\.\w+$", "", unit)
        if found := self._file(stem, f"{stem}/index"):
            return found
        added = {file.path for file in self.edited if not file.before or file.before.path != file.path}
        for path in self._entry_points(self.root_of(unit)):
            if path in added:
                return path
        return unit

    def locate(self, unit: str, module: str) -> str | None:
        target = resolve(self.inventory, unit, Fact("import", module, ecosystem="js"))
        if target and language_of(target).name in self.languages:
            return target
        return None

    def must_resolve(self, origin: ImportedFrom) -> bool:
        return super().must_resolve(origin) and origin.name != "default"

    def hides(self, found: Found) -> bool:
        return found.symbol.kind in ("method", "property")

    def is_empty_base(self, name: str) -> bool:
        return name in ("#Error", "#EventEmitter", "#EventTarget")

    def type_tests(self, unit: str) -> tuple[Fits, Fits]:
        return _is_within_union, lambda old, new: _is_within_union(new, old)


def _is_within_union(narrow: str, wide: str) -> bool:
    options = wide.split(" | ")
    for option in narrow.split(" | "):
        fits_string = option.startswith('"') and "string" in options
        if option not in options and not fits_string:
            return False
    return True
