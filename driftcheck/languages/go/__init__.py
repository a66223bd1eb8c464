"""Go."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.names import fold_package, fold_spelling, short_name
from driftcheck.changes.model import Source
from driftcheck.languages.go.imports import HIDING, find_imports
from driftcheck.languages.model import Inventory, Language
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code, Import

if TYPE_CHECKING:
    from driftcheck.languages.layout import Layout

# On these a module's path has an owner before its name.
_SHARED_HOSTS = ("github.com", "gitlab.com", "bitbucket.org", "golang.org", "codeberg.org")


class Go(Language):
    hiding = HIDING
    comment_kinds = ("comment",)
    string_kinds = ("interpreted_string_literal", "raw_string_literal", "rune_literal")

    def imports(self, code: Code) -> Iterable[Import]:
        return find_imports(code)

    def resolve(self, inventory: Inventory, importer: str, fact: Fact) -> str | None:
        from driftcheck.languages.go.resolver import resolve

        return resolve(inventory, importer, fact)

    def read_manifest(self, reader: str, source: Source) -> Iterable[Fact]:
        from driftcheck.languages.go.gomod import read_gomod

        return read_gomod(source)

    def package_of(self, catalog: Catalog, fact: Fact) -> str:
        parts = fact.name.split("/")
        if "." not in parts[0][1:]:
            return ""
        if parts[0] in _SHARED_HOSTS:
            return "/".join(parts[:3])
        return "/".join(parts[:2])

    def provides(self, catalog: Catalog, package: str, needed: str, fact: Fact) -> bool:
        return f"/{package}/" in f"/{fold_package('go', fact.name)}/"

    def may_be_own(self, inventory: Inventory, package: str, fact: Fact) -> bool:
        # Without a go.mod, the project's own module path is unknown.
        if any(ecosystem == "go" for ecosystem, _ in inventory.modules):
            return False
        below = fact.name[len(package) + 1 :]
        return bool(below and inventory.ending_in(below))

    def shares_version(self, package: str, name: str, known: Sequence[str]) -> bool:
        is_known = any(f"{package}/".startswith(f"{entry}/") for entry in known)
        return is_known and fold_spelling(short_name(package)) == name

    def layout(self) -> type[Layout]:
        from driftcheck.languages.go.layout import GoLayout

        return GoLayout


LANGUAGE: Language = Go()
