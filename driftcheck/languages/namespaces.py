"""Finds the target of an import in languages whose folders mirror their namespaces."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from driftcheck.basics.folders import joined
from driftcheck.languages.model import Inventory
from driftcheck.syntax.fact import Fact

# The folder of each namespace that a manifest ties to one.
Roots = Mapping[tuple[str, ...], str]

_DECLARATION = r"(?m)^(?:<\?php)?\s*(?:package|namespace)\s+([\w.\\]+)"


class Namespaces(NamedTuple):
    inventory: Inventory
    suffixes: tuple[str, ...]
    least_shared: int = 1  # how many leading parts two names share if they belong to one project

    def resolve(self, importer: str, fact: Fact, roots: Roots) -> str | None:
        parts = _parts(fact.name)
        for length in range(len(parts), 0, -1):
            folder = roots.get(tuple(parts[:length]))
            if folder is not None:
                return self.descend(folder, parts[length:])
        if roots or self.inventory.catalog.identify("import", fact.ecosystem, fact.name):
            return None
        return self._near_importer(importer, parts)

    def descend(self, folder: str, parts: list[str]) -> str:
        """The first file on the way down, or else the folder at its end."""
        for part in parts:
            folder = joined(folder, part)
            if folder in self.inventory.folders:
                continue
            for suffix in self.suffixes:
                if f"{folder}.{suffix}" in self.inventory.files:
                    return f"{folder}.{suffix}"
        return folder

    def _near_importer(self, importer: str, parts: list[str]) -> str | None:
        """Where a name that shares the importer's root namespace would lie."""
        own = self.inventory.shared(("namespace", importer), lambda: self._declared_in(importer))
        shared = 0
        for part, own_part in zip(parts, own, strict=False):
            if part != own_part:
                break
            shared += 1
        folder = joined(importer, *[".."] * (len(own) - shared + 1))
        if shared < self.least_shared or folder.startswith(".."):
            return None
        # Above the project's root lies only a publisher's name, such as `org.apache`, with one folder in it.
        if shared < len(own) - 1:
            within = [path for path in self.inventory.folders if path.rpartition("/")[0] == folder]
            if len(within) < 2:
                return None
        return self.descend(folder, parts[shared:])

    def _declared_in(self, path: str) -> list[str]:
        declaration = re.search(_DECLARATION, self.inventory.text(path))
        if not declaration:
            return []
        return _parts(declaration[1])


def _parts(name: str) -> list[str]:
    return re.split(r"[.\\]", name)
