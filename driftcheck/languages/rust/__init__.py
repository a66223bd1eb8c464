"""Rust."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from driftcheck.catalog.lookup import Catalog
from driftcheck.changes.model import Source
from driftcheck.languages.model import Inventory, Language
from driftcheck.languages.rust.imports import HIDING, find_imports
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code, Import

if TYPE_CHECKING:
    from driftcheck.languages.layout import Layout


class Rust(Language):
    hiding = HIDING
    comment_kinds = ("line_comment", "block_comment")
    string_kinds = ("string_literal", "raw_string_literal", "char_literal")

    def imports(self, code: Code) -> Iterable[Import]:
        return find_imports(code)

    def resolve(self, inventory: Inventory, importer: str, fact: Fact) -> str | None:
        from driftcheck.languages.rust.resolver import resolve

        return resolve(inventory, importer, fact)

    def read_manifest(self, reader: str, source: Source) -> Iterable[Fact]:
        from driftcheck.languages.rust.cargo import read_cargo

        return read_cargo(source)

    def package_of(self, catalog: Catalog, fact: Fact) -> str:
        if not super().package_of(catalog, fact):
            return ""
        return fact.name.partition("::")[0]

    def layout(self) -> type[Layout]:
        from driftcheck.languages.rust.layout import RustLayout

        return RustLayout


LANGUAGE: Language = Rust()
