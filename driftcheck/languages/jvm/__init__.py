"""Java, Kotlin and Scala."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from driftcheck.catalog.ecosystems import modules_brought_by
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.names import fold_spelling, is_within
from driftcheck.changes.model import Source
from driftcheck.languages.jvm.imports import HIDING, find_imports
from driftcheck.languages.model import Inventory, Language
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code, Import

# The endings of the artifacts that have their product's version. Add-ons have versions of their own.
_MAIN_PARTS = (
    r"-(?:core|bom|parent|platform|dependencies|(?:gradle|maven)-plugin|(?:starter|server|jupiter).*)$"
)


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
        from driftcheck.languages.jvm.gradle import read_gradle, read_gradle_properties

        if reader == "gradle_properties":
            return read_gradle_properties(source)
        return read_gradle(source)

    def shares_version(self, package: str, name: str, known: Sequence[str]) -> bool:
        group, _, artifact = package.partition(":")
        if artifact.endswith(".gradle.plugin"):
            plugin = group.removesuffix(".plugin")
            return any(entry.startswith(f"{plugin}:") and _product(entry) == name for entry in known)
        publishers = {_publisher(entry) for entry in known}
        return _publisher(package) in publishers and _product(package) == name

    def provides(self, catalog: Catalog, package: str, needed: str, fact: Fact) -> bool:
        brought = modules_brought_by("jvm", package.partition(":")[0])
        if fact.kind == "import" and any(is_within(fact.name, module, "jvm") for module in brought):
            return True
        # A row may name the group or the artifact alone.
        return package in needed.split(":") or super().provides(catalog, package, needed, fact)


def _product(package: str) -> str:
    """The folded name of what an artifact is part of: `springboot` for `spring-boot-starter-web`."""
    return fold_spelling(re.sub(_MAIN_PARTS, "", package.partition(":")[2]))


def _publisher(package: str) -> str:
    return ".".join(package.partition(":")[0].split(".")[:2])


LANGUAGE: Language = Jvm()
