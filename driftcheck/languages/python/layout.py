"""Python: every module and name without a leading underscore is public, unless `__all__` says otherwise."""

from collections.abc import Iterable, Sequence

from driftcheck.basics.folders import ancestors, joined
from driftcheck.changes.model import FileChange, Source
from driftcheck.languages.layout import Found, Layout
from driftcheck.languages.python.resolver import resolve
from driftcheck.languages.python.signatures import python_signatures
from driftcheck.languages.symbols import Exports, Symbol
from driftcheck.syntax.fact import Fact


class PythonLayout(Layout):
    languages = ("python",)
    manifests = ("pyproject.toml", "setup.py", "setup.cfg", "requirements.txt")
    enforces_privacy = False
    implicit_members = ("__init__",)

    def load(self, unit: str) -> Exports | None:
        from driftcheck.languages.python.exports import python_exports

        return self.read_file(unit, python_exports)

    def read_ahead(self, sources: Sequence[Source]) -> None:
        from driftcheck.languages.python.exports import python_exports

        self.change.inspect_ahead(python_exports, sources)

    def suspect_files(self) -> list[FileChange]:
        return self.change.suspects(super().suspect_files(), lambda file: not self._only_grew(file))

    def _only_grew(self, file: FileChange) -> bool:
        """Whether the file has kept every signature that it had, so that it need not be parsed in full."""
        if not file.before or not file.after or file.before.path != file.path:
            return False
        old = self.change.inspect(python_signatures, file.before)
        new = self.change.inspect(python_signatures, file.after)
        if old is None or new is None:
            return False
        return old <= new

    def entries(self, unit: str) -> Iterable[str]:
        paths = [unit]
        paths += [joined(folder, "__init__.py") for folder in ancestors(unit)]
        if not self._is_public(unit):
            paths += self._users_beside(unit)
        return filter(self._is_public, filter(self.exists, paths))

    def _users_beside(self, unit: str) -> list[str]:
        """The modules next to a private module or package that name it, and so may offer what it holds."""
        private = [part for part in _module_parts(unit) if part.startswith("_")]
        if not private:
            return []
        folder = unit.rpartition(f"/{private[-1]}")[0]
        sources = self.tree.sources(self.files_in(folder, ".py"))
        return [source.path for source in sources if private[-1] in source.text]

    def _is_public(self, path: str) -> bool:
        if self.is_named(path) and path.endswith(self.named):
            return True
        for part in self._dotted(path):
            if part.startswith("_") or not part.isidentifier():
                return False
        return not self.is_private_place(path) and path.rpartition("/")[2] not in self.words["private_files"]

    def _dotted(self, path: str) -> list[str]:
        inside = path.removeprefix(self.root_of(path))
        if "/src/" in f"/{inside}":
            inside = inside.rpartition("src/")[2]
        return _module_parts(inside)

    def label(self, unit: str) -> str:
        return ".".join(self._dotted(unit))

    def successor(self, unit: str) -> str:
        """A module may become a package, or move below `src/`, and keep its name."""
        if self.exists(unit):
            return unit
        name = self.label(unit)
        for file in self.edited:
            if file.after and self.label(file.path) == name:
                return file.path
        return unit

    def package_root(self, unit: str) -> str:
        if parts := self._dotted(unit):
            above, top, _ = f"/{unit}".partition(f"/{parts[0]}/")
            if top:
                return (above + top)[1:]
        return self.root_of(unit)

    def locate(self, unit: str, module: str) -> str | None:
        target = resolve(self.inventory, unit, Fact("import", module, ecosystem="python"))
        if target is None or target.endswith(".py"):
            return target
        if target in self.inventory.folders:
            return joined(target, "__init__.py")
        return f"{target}.py"

    def find(self, unit: str, name: str, seen: tuple[tuple[str, str], ...] = ()) -> Found | None:
        found = super().find(unit, name, seen)
        if found or not unit.endswith("__init__.py"):
            return found
        module = joined(unit, "..", name)
        if self.exists(f"{module}.py") or module in self.inventory.folders:
            return Found(Symbol(name, "module", 1), unit, unit, False)
        return None

    def reexports_stars(self, unit: str) -> bool:
        return unit.endswith("__init__.py")

    def base(self, unit: str, name: str) -> Found | None:
        module, _, last = name.rpartition(".")
        if not module:
            return self.find(unit, name)
        imported = self.symbols(unit).get(module)
        if not imported or not imported.origin:
            return None
        spelled = imported.origin.module
        if imported.origin.name and not spelled.endswith("."):
            spelled += "."
        target = self.locate(unit, spelled + imported.origin.name)
        if not target:
            return None
        return self.find(target, last)

    def is_empty_base(self, name: str) -> bool:
        return name.rpartition(".")[2] in self.words["python"]["empty_bases"]


def _module_parts(path: str) -> list[str]:
    return [part for part in path.rpartition(".")[0].split("/") if part != "__init__"]
