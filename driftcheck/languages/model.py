"""What driftcheck needs to know of a language. Each folder beside this file has one class that says it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Protocol, TypeVar

from driftcheck.catalog.ecosystems import is_standard_module
from driftcheck.catalog.names import fold_spelling

if TYPE_CHECKING:
    from driftcheck.catalog.lookup import Catalog
    from driftcheck.changes.model import Source, Tree
    from driftcheck.languages.layout import Layout
    from driftcheck.syntax.fact import Fact
    from driftcheck.syntax.lexing import Code, Import

T = TypeVar("T")


class Inventory(Protocol):
    """What one tree holds, as far as finding the target of an import needs it."""

    tree: Tree
    catalog: Catalog

    @property
    def files(self) -> frozenset[str]: ...

    @property
    def folders(self) -> frozenset[str]: ...

    @property
    def manifest_facts(self) -> tuple[tuple[str, Fact], ...]: ...

    @property
    def modules(self) -> Mapping[tuple[str, str], str]:
        """The folder of each package that the repository itself holds, by ecosystem and folded name."""

    def module_folder(self, ecosystem: str, name: str) -> str | None: ...

    def ending_in(self, tail: str) -> list[str]: ...

    def text(self, path: str) -> str: ...

    def declares(self, ecosystem: str, name: str) -> bool: ...

    def shared(self, key: object, compute: Callable[[], T]) -> T:
        """A result that depends on this tree alone, computed once in a run."""


class Language(Protocol):
    """Suffixes, separators, grammar names and standard modules are data, in `languages.yaml`.

    A class names this protocol as its base, so that mypy checks it and it inherits the defaults.
    Its folder's `__init__.py` holds an instance as `LANGUAGE`, and leaves what is seldom needed unimported.
    """

    hiding: str  # a pattern that matches each comment, as the group `comment`, and each string
    # The grammar's kinds of node for the same. Without them, the pattern has the last word.
    comment_kinds: tuple[str, ...] = ()
    string_kinds: tuple[str, ...] = ()
    # Whether `resolve` reads no code but settings and modules of the imported name, so that it can be cached.
    resolves_by_paths: bool = False

    @abstractmethod
    def imports(self, code: Code) -> Iterable[Import]:
        """The imports as the text shows them. On unmasked code it may give too many, never too few."""

    @abstractmethod
    def resolve(self, inventory: Inventory, importer: str, fact: Fact) -> str | None:
        """The file or folder that an import points to, even if it is not there yet. None for a package."""

    def read_manifest(self, reader: str, source: Source) -> Iterable[Fact]:
        """What one of its manifests declares. `reader` is the manifest's key in `languages.yaml`."""
        return ()

    def skim_manifest(self, reader: str, source: Source) -> Iterable[Fact]:
        """A quicker `read_manifest` that loads no parser. It may give too many names, never too few."""
        return self.read_manifest(reader, source)

    def read_inline_manifest(self, source: Source) -> Iterable[Fact]:
        """What a source file declares for itself. Every file is asked, so it must be quick to say no."""
        return ()

    def shares_version(self, package: str, name: str, known: Sequence[str]) -> bool:
        """Whether the package's version is the technology's, as that of `@angular/core` is Angular's.

        `name` is the technology's folded name, and `known` are the packages that the catalogue gives it.
        """
        publisher, _, part = package.lstrip("@").partition("/")
        return package in known and part in ("core", "framework") and fold_spelling(publisher) == name

    def package_of(self, catalog: Catalog, fact: Fact) -> str:
        """The package that an import needs installed. Empty for a standard module, or if that is unknown.

        By default only known packages count, since a bare name may be the project's own.
        """
        owner = catalog.identify("import", fact.ecosystem, fact.name)
        if not owner or is_standard_module(fact.name, fact.ecosystem):
            return ""
        technology = catalog.technology(owner)
        packages = technology.packages.get(fact.ecosystem)
        if technology.builtin or not packages:
            return ""
        return packages[0].rstrip("*")

    def provides(self, catalog: Catalog, package: str, needed: str, fact: Fact) -> bool:
        """Whether `package` gives what the fact declares or imports, although `needed` is another name.

        Both names are folded.
        """
        if fact.kind != "import":
            return False
        owner = catalog.identify("import", fact.ecosystem, fact.name)
        return owner is not None and owner == catalog.identify("package", fact.ecosystem, package)

    def may_be_own(self, inventory: Inventory, package: str, fact: Fact) -> bool:
        """Whether an import that is neither resolved nor declared may still point into the project."""
        return False

    def layout(self) -> type[Layout] | None:
        """The class that reads its exports. None if they are not read."""
        return None
