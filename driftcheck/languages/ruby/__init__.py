"""Ruby."""

from __future__ import annotations

import re
from collections.abc import Iterable

from driftcheck.catalog.lookup import Catalog
from driftcheck.changes.model import Source
from driftcheck.languages.model import Inventory, Language
from driftcheck.languages.ruby.imports import find_imports
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import RUBY_HIDING, Code, Import


class Ruby(Language):
    hiding = RUBY_HIDING
    comment_kinds = ("comment",)
    string_kinds = ("string", "heredoc_body", "regex", "uninterpreted")

    def imports(self, code: Code) -> Iterable[Import]:
        return find_imports(code)

    def resolve(self, inventory: Inventory, importer: str, fact: Fact) -> str | None:
        from driftcheck.languages.ruby.resolver import resolve

        return resolve(inventory, importer, fact)

    def read_manifest(self, reader: str, source: Source) -> Iterable[Fact]:
        from driftcheck.languages.ruby.gemfile import read_gemfile

        return read_gemfile(source)

    def package_of(self, catalog: Catalog, fact: Fact) -> str:
        if not super().package_of(catalog, fact):
            return ""
        return re.split("[./]", fact.name)[0]


LANGUAGE: Language = Ruby()
