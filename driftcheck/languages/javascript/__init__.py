"""JavaScript and TypeScript, also within Vue, Svelte and Astro components."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from driftcheck.catalog.ecosystems import is_standard_module
from driftcheck.catalog.lookup import Catalog
from driftcheck.changes.model import Source
from driftcheck.languages.javascript.imports import HIDING, find_imports
from driftcheck.languages.model import Inventory, Language
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code, Import

if TYPE_CHECKING:
    from driftcheck.languages.layout import Layout

_PACKAGE = r"(?:@[a-z0-9][\w.-]*/)?[a-z0-9][\w.-]*(?=/|$)"
# `buffer/`, `util/util.js` and `process/browser` ask for a package, and not for Node's module.
_PACKAGE_WITH_NODES_NAME = r"^[^/]+/(?:browser|[\w/-]+\.js)?$"
_DENO_STANDARD = "@std/"


class JavaScript(Language):
    hiding = HIDING
    comment_kinds = ("comment",)
    string_kinds = ("string", "template_string", "regex", "jsx_text")
    resolves_by_paths = True

    def imports(self, code: Code) -> Iterable[Import]:
        return find_imports(code)

    def resolve(self, inventory: Inventory, importer: str, fact: Fact) -> str | None:
        from driftcheck.languages.javascript.resolver import resolve

        return resolve(inventory, importer, fact)

    def read_manifest(self, reader: str, source: Source) -> Iterable[Fact]:
        if reader == "deno":
            from driftcheck.languages.javascript.deno import read_deno

            return read_deno(source)
        from driftcheck.languages.javascript.npm import read_npm, read_workspace

        if reader == "workspace":
            return read_workspace(source)
        return read_npm(source)

    def skim_manifest(self, reader: str, source: Source) -> Iterable[Fact]:
        # A workspace's settings only give versions to what other manifests declare.
        if reader == "workspace":
            return ()
        return self.read_manifest(reader, source)

    def package_of(self, catalog: Catalog, fact: Fact) -> str:
        package = re.match(_PACKAGE, fact.name.removeprefix("npm:"))
        if not package or package[0].startswith(_DENO_STANDARD):
            return ""
        if is_standard_module(package[0], "js") and not re.search(_PACKAGE_WITH_NODES_NAME, fact.name):
            return ""
        return package[0]

    def provides(self, catalog: Catalog, package: str, needed: str, fact: Fact) -> bool:
        if super().provides(catalog, package, needed, fact):
            return True
        return fact.kind == "import" and package == f"@types/{needed.lstrip('@').replace('/', '__')}"

    def may_be_own(self, inventory: Inventory, package: str, fact: Fact) -> bool:
        # It may be an alias for a folder of the project, defined in a file that is not read.
        return bool(inventory.ending_in(package.partition("/")[0].lstrip("@")))

    def layout(self) -> type[Layout]:
        from driftcheck.languages.javascript.layout import ScriptLayout

        return ScriptLayout


LANGUAGE: Language = JavaScript()
