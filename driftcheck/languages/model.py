"""What driftcheck needs to know of a language. Each folder beside this file has one class that says it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from driftcheck.changes.model import Source, Tree
    from driftcheck.syntax.fact import Fact
    from driftcheck.syntax.lexing import Code, Import


class Inventory(Protocol):
    """What one tree holds, as far as finding the target of an import needs it."""

    tree: Tree

    @property
    def files(self) -> frozenset[str]: ...

    @property
    def folders(self) -> frozenset[str]: ...

    @property
    def manifest_facts(self) -> tuple[tuple[str, Fact], ...]: ...

    @property
    def modules(self) -> Mapping[tuple[str, str], str]:
        """The folder of each package that the repository itself holds, by ecosystem and folded name."""

    def ending_in(self, tail: str) -> list[str]: ...

    def text(self, path: str) -> str: ...

    def declares(self, ecosystem: str, name: str) -> bool: ...


class Language(Protocol):
    """Suffixes, separators, grammar names and standard modules are data, in `languages.yaml`.

    A class names this protocol as its base, so that mypy checks it and it inherits the defaults.
    """

    hiding: str  # a pattern that matches each comment, as the group `comment`, and each string

    @abstractmethod
    def imports(self, code: Code) -> Iterable[Import]:
        """The imports as the text shows them. On unmasked code it may give too many, never too few."""

    @abstractmethod
    def resolve(self, inventory: Inventory, importer: str, fact: Fact) -> str | None:
        """The file or folder that an import points to, even if it is not there yet. None for a package."""

    @abstractmethod
    def package_of(self, name: str) -> str:
        """The package that an import needs installed. Empty for a standard module, or with no telling."""

    @abstractmethod
    def read_manifest(self, reader: str, source: Source) -> Iterable[Fact]:
        """What one of its manifests declares. `reader` is the manifest's key in `languages.yaml`."""
