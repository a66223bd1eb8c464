"""The table of `languages.yaml`, which explains each field."""

import re
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple

from driftcheck.catalog.loader import vocabulary

# What a rule may need to see of a file. A language that lacks one gets a warning, never silence.
View = Literal["imports", "syntax", "exports", "routes"]


class FileType(NamedTuple):
    name: str = ""
    ecosystem: str = ""
    grammar: str = ""
    views: tuple[View, ...] = ()
    folder: str = ""
    is_stylesheet: bool = False

    @property
    def is_code(self) -> bool:
        return bool(self.name) and not self.is_stylesheet


class Ecosystem(NamedTuple):
    name: str
    folder: str = ""
    words: tuple[str, ...] = ()
    separator: str = "/"
    folding: tuple[str, str] | None = None
    imported_as: Literal["name", "identifier", "unknown"] = "name"
    path_packages: bool = False
    may_require_itself: bool = False
    has_aliases: bool = False
    test_endings: tuple[str, ...] = ()
    inline_tests: str = ""
    standard: tuple[str, ...] = ()
    name_ending: str = ""
    bundle_signs: tuple[str, ...] = ()
    version_files: tuple[str, ...] = ()

    def fold_package(self, name: str) -> str:
        """The form shared by all spellings that the registry takes for one package."""
        if self.folding:
            name = re.sub(*self.folding, name)
        return name.lower()

    def fold(self, kind: str, name: str) -> str:
        """The form in which the catalogue compares the name of a fact of this kind."""
        if kind == "package" or self.path_packages:
            return self.fold_package(name)
        if kind == "import":
            return name
        return name.lower()

    def default_import(self, package: str) -> str | None:
        if self.imported_as == "unknown":
            return None
        if self.imported_as == "identifier":
            return package.replace("-", "_").lower()
        return package

    def is_standard(self, module: str) -> bool:
        # With slashes only a whole name counts, since `domain/orders` is more likely a folder than Node's.
        if self.separator != "/":
            module = module.partition(self.separator)[0]
        if self.name == "python" and module in sys.stdlib_module_names:
            return True
        return module in self.standard


class ImplementationLanguage(NamedTuple):
    """A language as a row chooses it."""

    ecosystem: str
    suffixes: tuple[str, ...] = ()
    aka: tuple[str, ...] = ()


def read_ecosystems(table: Mapping[str, Mapping[str, Any]]) -> dict[str, Ecosystem]:
    """The ecosystems of the table whose files are read."""
    found = {}
    for name, entry in table.items():
        if "folder" not in entry:
            continue
        fields = {key: entry[key] for key in Ecosystem._fields if key in entry}
        for key, value in fields.items():
            if isinstance(value, list):
                fields[key] = tuple(value)
        found[name] = Ecosystem(name, **fields)
    return found


@cache
def ecosystems() -> dict[str, Ecosystem]:
    return read_ecosystems(_table())


@cache
def ecosystem_named(name: str) -> Ecosystem:
    """A name that the table lacks, such as the empty one, gets the defaults."""
    return ecosystems().get(name, Ecosystem(name))


def is_standard_module(name: str, ecosystem: str = "") -> bool:
    """Whether the name is a standard module of the ecosystem, or of any if none is given."""
    if ecosystem:
        return ecosystem_named(ecosystem).is_standard(name)
    return any(known.is_standard(name) for known in ecosystems().values())


@cache
def ecosystem_words() -> dict[str, str]:
    """The ecosystem that each word of a row stands for."""
    found: dict[str, str] = {}
    for ecosystem in ecosystems().values():
        found |= dict.fromkeys(ecosystem.words, ecosystem.name)
    return found


@cache
def file_types() -> dict[str, FileType]:
    """The types of source file that are read, by suffix."""
    found: dict[str, FileType] = {}
    for ecosystem in ecosystems().values():
        for name, entry in _table()[ecosystem.name]["files"].items():
            folder = entry.get("folder", ecosystem.folder)
            views = tuple(entry["views"])
            is_stylesheet = entry.get("stylesheet", False)
            file_type = FileType(name, ecosystem.name, entry.get("grammar", ""), views, folder, is_stylesheet)
            found |= dict.fromkeys([*entry["suffixes"], *entry.get("side_suffixes", ())], file_type)
    return found


@cache
def ecosystems_with(view: View) -> frozenset[str]:
    """The ecosystems in which some type of file has the view."""
    return frozenset(file_type.ecosystem for file_type in file_types().values() if view in file_type.views)


@cache
def implementation_languages() -> dict[str, ImplementationLanguage]:
    """The languages that a row can choose, by name, whether or not their files are read."""
    found: dict[str, ImplementationLanguage] = {}
    for ecosystem, entry in _table().items():
        for files in entry["files"].values():
            if name := files.get("language"):
                known = found.get(name, ImplementationLanguage(ecosystem))
                suffixes = (*known.suffixes, *files["suffixes"])
                found[name] = known._replace(suffixes=suffixes, aka=(*known.aka, *files.get("aka", ())))
    return found


def grammars_by_name() -> dict[str, tuple[str, ...]]:
    """The grammars that each `language` of a written rule stands for: `typescript` takes in `tsx`."""
    found: dict[str, tuple[str, ...]] = {}
    for ecosystem in ecosystems():
        for name, entry in _table()[ecosystem]["files"].items():
            if "grammar" not in entry:
                continue
            found[name] = (entry["grammar"],)
            language = entry.get("language", name).lower()
            if language != name and language in found:
                found[language] += found[name]
    return found


def manifest_patterns(ecosystem: str) -> Mapping[str, Mapping[str, Any]]:
    """The `names`, `suffixes` and `pattern` of each kind of manifest."""
    patterns: Mapping[str, Mapping[str, Any]] = _table()[ecosystem].get("manifests", {})
    return patterns


def modules_of(ecosystem: str, package: str) -> Sequence[str]:
    """The modules of a package that are not named as it is. The package's name is folded."""
    known = vocabulary("modules")
    if modules := known["own"].get(ecosystem, {}).get(package):
        return list(modules)
    if package.startswith(tuple(known["namespaces"].get(ecosystem, ()))):
        return [package.replace("-", ".")]
    bare = re.sub(known["affixes"].get(ecosystem, "^"), "", package)
    if bare == package or is_standard_module(bare, ecosystem):
        return []
    return [bare.replace("-", "_")]


def modules_brought_by(ecosystem: str, package: str) -> Sequence[str]:
    """The modules of the packages that one always installs with it."""
    modules: Sequence[str] = vocabulary("modules")["brought"].get(ecosystem, {}).get(package, ())
    return modules


def _table() -> Mapping[str, Mapping[str, Any]]:
    table: Mapping[str, Mapping[str, Any]] = vocabulary("languages")["ecosystems"]
    return table
