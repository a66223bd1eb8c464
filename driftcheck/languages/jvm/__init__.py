"""Java, Kotlin and Scala."""

from __future__ import annotations

from collections.abc import Iterable

from driftcheck.catalog.lookup import Catalog
from driftcheck.changes.model import Source
from driftcheck.languages.jvm.imports import HIDING, find_imports
from driftcheck.languages.model import Inventory, Language
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code, Import


class Jvm(Language):
    hiding = HIDING
    comment_kinds = ("comment", "line_comment", "block_comment", "multiline_comment")
    string_kinds = ("string", "string_literal", "interpolated_string")

    def imports(self, code: Code) -> Iterable[Import]:
        return find_imports(code)

    def resolve(self, inventory: Inventory, importer: str, fact: Fact) -> str | None:
        from driftcheck.languages.jvm.resolver import resolve

        return resolve(inventory, importer, fact)

    def read_manifest(self, reader: str, source: Source) -> Iterable[Fact]:
        if reader == "maven":
            from driftcheck.languages.jvm.maven import read_maven

            return read_maven(source)
        if reader == "gradle_catalog":
            from driftcheck.languages.jvm.gradle_catalog import read_gradle_catalog

            return read_gradle_catalog(source)
        from driftcheck.languages.jvm.gradle import read_gradle

        return read_gradle(source)

    def provides(self, catalog: Catalog, package: str, needed: str, fact: Fact) -> bool:
        # A row may name the group or the artifact alone.
        return package in needed.split(":") or super().provides(catalog, package, needed, fact)


LANGUAGE: Language = Jvm()
