"""JavaScript and TypeScript: what the entry points in package.json export is public."""

import re
from collections.abc import Iterable
from typing import Any

from driftcheck.basics.folders import joined
from driftcheck.catalog.file_types import language_of
from driftcheck.formats.json import json_entries
from driftcheck.languages.javascript.resolver import resolve
from driftcheck.languages.layout import Found, Layout
from driftcheck.languages.symbols import Fits
from driftcheck.syntax.fact import Fact

_SUFFIXES = ("ts", "tsx", "mts", "cts", "js", "jsx", "mjs", "cjs", "d.ts")
_ENTRY_KEYS = ("main", "module", "types", "typings", "source", "exports")


class ScriptLayout(Layout):
    languages = ("javascript", "typescript", "tsx")
    manifests = ("package.json", "deno.json", "jsr.json")
    implicit_members = ("constructor",)

    @staticmethod
    def inspector() -> Any:
        from driftcheck.languages.javascript.exports import script_exports

        return script_exports

    def entries(self, unit: str) -> Iterable[str]:
        if self.is_private_place(unit) and "internal" not in unit:
            return []
        root = self.root_of(unit)
        points = self.inventory.shared(("entry points", root), lambda: self._entry_points(root))
        manifest = self._manifest(root)
        if self.is_named(unit):
            indexes = [self._file(f"{name.strip('./*')}/index") for name in self.named]
            return [each for each in points if self.is_named(each)] or list(filter(None, indexes)) or [unit]
        if manifest.get(("private",)) == "true" and not self.insisted:
            return []
        # Without an entry point, callers import files by their path.
        return points or (
            [unit] if (self.insisted or not manifest) and not self.is_private_place(unit) else []
        )

    def _manifest(self, root: str) -> dict[tuple[Any, ...], str]:
        texts = (self.inventory.text(root + name) for name in self.manifests)
        return {tuple(path): value for text in texts for path, value, _ in json_entries(text)}

    def _entry_points(self, root: str) -> list[str]:
        targets = [value for path, value in self._manifest(root).items() if path and path[0] in _ENTRY_KEYS]
        found = [path for target in targets for path in self._sources_of(root, target)]
        usual = (self._file(root + name) for name in ("src/index", "index", "lib/index", "mod"))
        return list(dict.fromkeys(found or [*filter(None, usual)][:1]))

    def _sources_of(self, root: str, target: str) -> list[str]:
        """`dist/esm/core.js` is built from `src/core.ts`."""
        stem = re.sub(r"(\.(d|esm|cjs|umd|min))?\.[cm]?[jt]sx?$", "", joined(target))
        parts = stem.split("/")
        while len(parts) > 1 and parts[0] in self.words["build_folders"]:
            del parts[0]
        inner = "/".join(parts)
        for candidate in (f"{root}src/{inner}", root + stem, root + inner, f"{root}lib/{inner}"):
            if "*" in candidate:
                pattern = re.escape(candidate).replace(r"\*", ".+") + r"\.[cm]?[jt]sx?"
                files = [path for path in sorted(self.inventory.files) if re.fullmatch(pattern, path)]
                found = [
                    path for path in files if self.change.counts(path) and not self.is_private_place(path)
                ]
            else:
                found = [*filter(None, (self._file(candidate), self._file(f"{candidate}/index")))][:1]
            if found:
                return found
        return []

    def _file(self, stem: str) -> str | None:
        paths = (f"{stem}.{suffix}" for suffix in _SUFFIXES)
        return next((path for path in paths if self.exists(path) and self.change.counts(path)), None)

    def successor(self, unit: str) -> str:
        """An entry point may change its suffix, become a folder, or move if package.json follows."""
        stem = re.sub(r"(\.d)?\.\w+$", "", unit)
        if found := (unit if self.exists(unit) else self._file(stem) or self._file(f"{stem}/index")):
            return found
        added = {file.path for file in self.edited if not file.before or file.before.path != file.path}
        return next((path for path in self._entry_points(self.root_of(unit)) if path in added), unit)

    def locate(self, unit: str, module: str) -> str | None:
        target = resolve(self.inventory, unit, Fact("import", module, ecosystem="js"))
        return target if target and language_of(target).name in self.languages else None

    def must_resolve(self, passed_on: Found) -> bool:
        origin = passed_on.symbol.origin
        return super().must_resolve(passed_on) and bool(origin and origin.name != "default")

    def hides(self, found: Found) -> bool:
        return found.symbol.kind in ("method", "property")

    def is_empty_base(self, name: str) -> bool:
        return name in ("#Error", "#EventEmitter", "#EventTarget")

    def type_tests(self, unit: str) -> tuple[Fits, Fits]:
        def takes(old: str, new: str) -> bool:
            options = new.split(" | ")
            return all(
                each in options or (each[0] == '"' and "string" in options) for each in old.split(" | ")
            )

        return takes, lambda old, new: takes(new, old)
