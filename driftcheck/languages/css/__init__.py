"""CSS, Sass and Less. Their packages are npm's, so JavaScript answers for those."""

from __future__ import annotations

from collections.abc import Iterable

from driftcheck.languages.css.imports import HIDING, find_imports
from driftcheck.languages.model import Inventory, Language
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code, Import


class Css(Language):
    # The CSS grammar misreads Sass and Less, so no kinds of node are given and the pattern decides.
    hiding = HIDING

    def imports(self, code: Code) -> Iterable[Import]:
        return find_imports(code)

    def resolve(self, inventory: Inventory, importer: str, fact: Fact) -> str | None:
        from driftcheck.languages.css.resolver import resolve

        return resolve(inventory, importer, fact)


LANGUAGE: Language = Css()
