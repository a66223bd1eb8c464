"""C#, and the project files of .NET."""

from __future__ import annotations

from collections.abc import Iterable

from driftcheck.changes.model import Source
from driftcheck.languages.csharp.imports import HIDING, find_imports
from driftcheck.languages.model import Inventory, Language
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code, Import


class CSharp(Language):
    hiding = HIDING
    comment_kinds = ("comment",)
    string_kinds = (
        "string_literal",
        "verbatim_string_literal",
        "raw_string_literal",
        "interpolated_string_expression",
    )

    def imports(self, code: Code) -> Iterable[Import]:
        return find_imports(code)

    def resolve(self, inventory: Inventory, importer: str, fact: Fact) -> str | None:
        from driftcheck.languages.csharp.resolver import resolve

        return resolve(inventory, importer, fact)

    def read_manifest(self, reader: str, source: Source) -> Iterable[Fact]:
        from driftcheck.languages.csharp.msbuild import read_msbuild

        return read_msbuild(source)


LANGUAGE: Language = CSharp()
