"""PHP."""

from __future__ import annotations

from collections.abc import Iterable

from driftcheck.catalog.lookup import Catalog
from driftcheck.changes.model import Source
from driftcheck.languages.model import Inventory, Language
from driftcheck.languages.php.imports import HIDING, find_imports
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code, Import


class Php(Language):
    hiding = HIDING
    comment_kinds = ("comment",)
    string_kinds = ("string", "encapsed_string", "heredoc", "nowdoc", "text")

    def imports(self, code: Code) -> Iterable[Import]:
        return find_imports(code)

    def resolve(self, inventory: Inventory, importer: str, fact: Fact) -> str | None:
        from driftcheck.languages.php.resolver import resolve

        return resolve(inventory, importer, fact)

    def read_manifest(self, reader: str, source: Source) -> Iterable[Fact]:
        from driftcheck.languages.php.composer import read_composer

        return read_composer(source)

    def provides(self, catalog: Catalog, package: str, needed: str, fact: Fact) -> bool:
        # A row may name the vendor or the project alone.
        return package in needed.split("/") or super().provides(catalog, package, needed, fact)


LANGUAGE: Language = Php()
