"""Python: every module and name without a leading underscore is public, unless `__all__` says otherwise."""

from collections.abc import Iterable
from typing import Any

from driftcheck.basics.folders import ancestors, joined
from driftcheck.changes.model import FileChange
from driftcheck.languages.layout import Found, Layout
from driftcheck.languages.python.resolver import resolve
from driftcheck.languages.python.signatures import python_signatures
from driftcheck.languages.symbols import Symbol
from driftcheck.syntax.fact import Fact


class PythonLayout(Layout):
    languages = ("python",)
    manifests = ("pyproject.toml", "setup.py", "setup.cfg", "requirements.txt")
    enforces_privacy = False
    implicit_members = ("__init__",)

    @staticmethod
    def inspector() -> Any:
        from driftcheck.languages.python.exports import python_exports

        return python_exports

    def suspect_files(self) -> list[FileChange]:
        return self.change.suspects(super().suspect_files(), lambda file: not self._only_grew(file))

    def _only_grew(self, file: FileChange) -> bool:
        if not (file.before and file.after) or file.before.path != file.path:
            return False
        old, new = (self.change.inspect(python_signatures, source) for source in (file.before, file.after))
        return old is not None and new is not None and old <= new

    def entries(self, unit: str) -> Iterable[str]:
        above = [joined(folder, "__init__.py") for folder in ancestors(unit)]
        beside = []
        if not self._is_public(unit):
            # What a private module holds is offered by its package, or by a public module near it.
            private = next((part for part in reversed(_module_parts(unit)) if part.startswith("_")), "")
            folder = unit.rpartition(f"/{private}")[0]
            near = [
                path
                for path in self.inventory.files
                if private and path.endswith(".py") and path.rpartition("/")[0] == folder
            ]
            beside = [each.path for each in self.tree.sources(sorted(near)) if private in each.text]
        return [path for path in (unit, *above, *beside) if self.exists(path) and self._is_public(path)]

    def _is_public(self, path: str) -> bool:
        if self.is_named(path) and path.endswith(self.named):
            return True
        hidden = any(part.startswith("_") or not part.isidentifier() for part in self._dotted(path))
        return not (
            hidden or self.is_private_place(path) or path.rpartition("/")[2] in self.words["private_files"]
        )

    def _dotted(self, path: str) -> list[str]:
        inside = path.removeprefix(super().root_of(path))
        return _module_parts(inside.rpartition("src/")[2] if "/src/" in f"/{inside}" else inside)

    def label(self, unit: str) -> str:
        return ".".join(self._dotted(unit))

    def successor(self, unit: str) -> str:
        """A module may become a package, or move below `src/`, and keep its name."""
        if self.exists(unit):
            return unit
        name = self.label(unit)
        return next((file.path for file in self.edited if file.after and self.label(file.path) == name), unit)

    def package_root(self, unit: str) -> str:
        parts = self._dotted(unit)
        top = f"/{parts[0]}/" if parts else ""
        return (
            f"/{unit}"[1 : f"/{unit}".index(top) + len(top)]
            if top and top in f"/{unit}"
            else self.root_of(unit)
        )

    def locate(self, unit: str, module: str) -> str | None:
        target = resolve(self.inventory, unit, Fact("import", module, ecosystem="python"))
        if target is None:
            return None
        if target.endswith(".py"):
            return target
        return joined(target, "__init__.py") if target in self.inventory.folders else f"{target}.py"

    def find(self, unit: str, name: str, seen: tuple[tuple[str, str], ...] = ()) -> Found | None:
        found = super().find(unit, name, seen)
        if found or not unit.endswith("__init__.py"):
            return found
        module = joined(unit, "..", name)
        is_module = self.exists(f"{module}.py") or module in self.inventory.folders
        return Found(Symbol(name, "module", 1), unit, unit, False) if is_module else None

    def passes_on(self, unit: str) -> bool:
        return unit.endswith("__init__.py")

    def base(self, unit: str, name: str) -> Found | None:
        module, _, last = name.rpartition(".")
        if not module:
            return self.find(unit, name)
        exports = self.exports(unit)
        origin = exports.symbols[module].origin if exports and module in exports.symbols else None
        if not origin:
            return None
        spelled = (
            origin.module + ("." if origin.name and not origin.module.endswith(".") else "") + origin.name
        )
        target = self.locate(unit, spelled)
        return self.find(target, last) if target else None

    def is_empty_base(self, name: str) -> bool:
        return name.rpartition(".")[2] in self.words["python"]["empty_bases"]


def _module_parts(path: str) -> list[str]:
    return [part for part in path.rpartition(".")[0].split("/") if part != "__init__"]
