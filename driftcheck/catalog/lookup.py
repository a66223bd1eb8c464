"""Answers questions about technologies, unpacking only the sections that a question needs."""

import marshal
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cache, cached_property
from typing import Any

from driftcheck.basics.paths import PathSet
from driftcheck.catalog.loader import built_in_sections
from driftcheck.catalog.model import Category, Spelling, Technology
from driftcheck.catalog.names import domain_of, fold_name, fold_spelling, path_words, separator


class Catalog:
    def __init__(self, sections: dict[str, bytes]) -> None:
        self.sections = sections
        self._unpacked: dict[str, Any] = {}
        self._technologies: dict[str, Technology] = {}
        self._identified: dict[tuple[str, str, str], str | None] = {}

    def technology(self, name: str) -> Technology:
        if name not in self._technologies:
            self._technologies[name] = Technology(*marshal.loads(self._section("technologies")[name]))
        return self._technologies[name]

    def technology_ids(self) -> list[str]:
        return list(self._section("technologies"))

    @cached_property
    def categories(self) -> dict[str, Category]:
        return {name: Category(*fields) for name, fields in self._section("categories").items()}

    def spelled(self, text: str) -> tuple[Spelling, ...]:
        """The technologies that go by this name, whatever its case, spaces, dots and hyphens."""
        found = self._section("spellings").get(fold_spelling(text))
        if not found:
            return ()
        return tuple(Spelling(*fields) for fields in found)

    def implied(self, name: str) -> tuple[str, ...]:
        """The technology itself, then all that using it amounts to using, nearest first."""
        found = [name]
        known = self._section("technologies")
        for reached in found:
            for implied in self.technology(reached).implies:
                if implied in known and implied not in found:
                    found.append(implied)
        return tuple(found)

    def implying(self, name: str) -> tuple[str, ...]:
        """All whose use amounts to using this one."""
        return tuple(self._section("implying").get(name, ()))

    def categories_called(self, field: str, words: Sequence[str]) -> tuple[str, ...]:
        """Those with these stems among their `subjects`, `hints` or `bans`."""
        return tuple(self._section(f"phrases {field}").get(" ".join(words), ()))

    def identify(self, kind: str, ecosystem: str, name: str) -> str | None:
        """The technology that a fact of this kind and name proves; the most specific."""
        if kind not in ("import", "package"):
            ecosystem = ""
        key = (kind, ecosystem, name)
        if key not in self._identified:
            self._identified[key] = self._owner_of_name(*key)
        return self._identified[key]

    def _owner_of_name(self, kind: str, ecosystem: str, name: str) -> str | None:
        if kind == "file":
            return self._owner_of_file(name)
        if kind == "host":
            return self._owner_of_address(name.lower())
        section = f"evidence {kind} {ecosystem}"
        if section not in self.sections:
            return None
        evidence: tuple[dict[str, str], dict[str, str]] = self._section(section)
        whole, prefixes = evidence
        name = ancestor = fold_name(kind, ecosystem, name)
        mark = separator(kind, ecosystem)
        while ancestor and ancestor not in whole:
            ancestor = ancestor.rpartition(mark)[0] if mark else ""
        if ancestor != name and name.startswith(tuple(prefixes)):
            prefix = max(filter(name.startswith, prefixes), key=len)
            if len(prefix) > len(ancestor):
                return prefixes[prefix]
        return whole.get(ancestor)

    def _owner_of_address(self, address: str) -> str | None:
        """The technology with the longest entry that fits the host, and the start of the path."""
        owners: dict[str, str] = self._section("hosts").get(domain_of(address), {})
        host, _, path = address.partition("/")
        for entry in sorted(owners, key=len, reverse=True):
            hosts, _, start = entry.partition("/")
            if fnmatchcase(host, hosts) and path.startswith(start):
                return owners[entry]
        return None

    def _owner_of_file(self, path: str) -> str | None:
        """The technology with the longest glob that fits the end of the path."""
        index = self._section("files")
        longest = 0
        found = None
        for word in ("", *path_words(path)):
            for glob, expressions, owner in index.get(word, ()):
                if len(glob) <= longest:
                    continue
                # Given the whole path, `*.vue` would also match every file in a folder called `a.vue`.
                depth = glob.count("/") + 1
                end_of_path = "/".join(path.split("/")[-depth:])
                if PathSet((glob,), expressions).matches(end_of_path):
                    longest = len(glob)
                    found = owner
        return found

    def entries(self) -> tuple[dict[str, dict[str, Any]], dict[str, dict[str, Any]]]:
        """A fresh copy of the categories and the technologies as they were written."""
        categories, technologies = marshal.loads(self.sections["source"])
        return categories, technologies

    def _section(self, name: str) -> Any:
        if name not in self._unpacked:
            self._unpacked[name] = marshal.loads(self.sections[name])
        return self._unpacked[name]


@cache
def built_in_catalog() -> Catalog:
    return Catalog(built_in_sections())


def merged_entries(
    categories: Mapping[str, Mapping[str, Any]], technologies: Mapping[str, Mapping[str, Any]]
) -> tuple[dict[str, dict[str, Any]], dict[str, dict[str, Any]]]:
    """The built-in entries under a user's own: a known id keeps the keys that the user does not give."""
    merged = built_in_catalog().entries()
    for known, own in zip(merged, (categories, technologies), strict=True):
        for name, entry in own.items():
            # Moved to the end, where it wins any name that another entry claims too.
            known[name] = {**known.pop(name, {}), **entry}
    return merged
