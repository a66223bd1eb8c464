"""Python, in scripts and in notebooks."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from driftcheck.catalog.ecosystems import is_standard_module, modules_brought_by, modules_of
from driftcheck.catalog.lookup import Catalog
from driftcheck.changes.model import Source
from driftcheck.languages.model import Inventory, Language
from driftcheck.languages.python.imports import find_imports
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import PYTHON_HIDING, Code, Import

if TYPE_CHECKING:
    from driftcheck.languages.layout import Layout

_AFFIXES = r"^(?:python\d?|py|django|flask)-?|-?(?:python\d?|py|binary|sdk|\d+)$"


class Python(Language):
    hiding = PYTHON_HIDING
    resolves_by_paths = True

    def imports(self, code: Code) -> Iterable[Import]:
        return find_imports(code)

    def resolve(self, inventory: Inventory, importer: str, fact: Fact) -> str | None:
        from driftcheck.languages.python.resolver import resolve

        return resolve(inventory, importer, fact)

    def read_manifest(self, reader: str, source: Source) -> Iterable[Fact]:
        if reader == "pyproject":
            from driftcheck.languages.python.pyproject import read_pyproject

            return read_pyproject(source)
        if reader == "setup_py":
            from driftcheck.languages.python.setup_py import read_setup_py

            return read_setup_py(source)
        if reader == "setup_cfg":
            from driftcheck.languages.python.setup_cfg import read_setup_cfg

            return read_setup_cfg(source)
        if reader == "conda":
            from driftcheck.languages.python.conda import read_conda

            return read_conda(source)
        from driftcheck.languages.python.requirements import read_constraints, read_requirements

        if reader == "constraints":
            return read_constraints(source)
        return read_requirements(source)

    def read_inline_manifest(self, source: Source) -> Iterable[Fact]:
        if "# /// script" not in source.text:
            return ()
        from driftcheck.languages.python.script import read_script_metadata

        return read_script_metadata(source)

    def skim_manifest(self, reader: str, source: Source) -> Iterable[Fact]:
        if reader == "setup_py":
            from driftcheck.languages.python.setup_py import skim_setup_py

            return skim_setup_py(source)
        return self.read_manifest(reader, source)

    def package_of(self, catalog: Catalog, fact: Fact) -> str:
        if is_standard_module(fact.name, "python"):
            return ""
        return fact.name.partition(".")[0]

    def provides(self, catalog: Catalog, package: str, needed: str, fact: Fact) -> bool:
        if fact.kind != "import":
            return False
        if super().provides(catalog, package, needed, fact):
            return True
        if _without_affixes(package) == _without_affixes(needed):
            return True
        for module in (*modules_of("python", package), *modules_brought_by("python", package)):
            if module.partition(".")[0] == fact.name.partition(".")[0]:
                return True
        if catalog.identify("import", "python", fact.name):
            return False
        # `google-cloud-storage` gives `google`, and `paho-mqtt` gives `paho`.
        if needed in package.split("-"):
            return True
        return len(needed) > 3 and _without_affixes(needed) in _without_affixes(package)

    def layout(self) -> type[Layout]:
        from driftcheck.languages.python.layout import PythonLayout

        return PythonLayout


def _without_affixes(name: str) -> str:
    """The name without what a package's name often adds to its module's."""
    return re.sub(_AFFIXES, "", name).replace("-", "") or name


LANGUAGE: Language = Python()
