"""Turns the YAML into indexed sections that load in a millisecond. Parsing it takes a second."""

import marshal
import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from driftcheck.basics.paths import path_set
from driftcheck.catalog.ecosystems import Ecosystem, ecosystems, read_ecosystems
from driftcheck.catalog.model import Category, Technology
from driftcheck.catalog.names import domain_of, fold_spelling, path_words, stems
from driftcheck.catalog.schema import Entries

Sections = dict[str, bytes]
Ecosystems = Mapping[str, Ecosystem]
# A glob, its PathSet's expressions, and the id of its technology. marshal stores only plain tuples.
_FileGlob = tuple[str, tuple[tuple[str, bool], ...], str]

# Every supported Python reads this version of marshal, so one wheel serves them all.
MARSHAL_VERSION = 4


def compile_folder(folder: str) -> Sections:
    """The technologies, and each YAML file beside their folder as a vocabulary of its own."""
    files = dict(_read_files(folder))
    files["conventions"] = _merged(os.path.join(folder, "conventions"))
    vocabularies = {f"vocabulary {name}": _pack(data) for name, data in files.items()}
    # The table of languages cannot be loaded while it is being compiled, so it is passed along.
    known = read_ecosystems(files["languages"]["ecosystems"])
    return vocabularies | compile_entries(*read_entries(folder), known)


def read_entries(folder: str) -> tuple[Entries, Entries]:
    categories, technologies = {}, {}
    for category, entry in _read_files(os.path.join(folder, "technologies")):
        for name, technology in entry.pop("technologies").items():
            technologies[name] = {**technology, "category": category}
        categories[category] = entry
    return categories, technologies


def compile_entries(categories: Entries, entries: Entries, known: Ecosystems | None = None) -> Sections:
    """Where two entries claim one name, the later has it."""
    known = known or ecosystems()
    technologies = [_technology(name, entry, known) for name, entry in entries.items()]
    members = defaultdict(list)
    for technology in technologies:
        for category in (technology.category, *technology.also):
            members[category].append(technology.id)
    sections: dict[str, Any] = {
        "source": (categories, entries),
        "technologies": {technology.id: _pack(tuple(technology)) for technology in technologies},
        "categories": {name: tuple(_category(name, categories[name], members[name])) for name in categories},
        "spellings": _spellings(technologies),
        "files": _files(technologies),
        "hosts": _hosts(technologies),
        "implying": _implying(technologies),
        **_evidence(technologies, known),
    }
    for field in ("subjects", "hints", "bans"):
        sections[f"phrases {field}"] = _phrases(categories, field)
    return {name: _pack(value) for name, value in sections.items()}


def claims(technology: Technology, known: Ecosystems | None = None) -> Iterator[tuple[str, str, str]]:
    """Each (kind, ecosystem, name) that proves the technology's use, files and hosts aside."""
    known = known or ecosystems()
    for kind, by_ecosystem in (("package", technology.packages), ("import", technology.imports)):
        for ecosystem, names in by_ecosystem.items():
            for name in names:
                yield kind, ecosystem, known[ecosystem].fold(kind, name)
    others = (
        ("image", technology.images),
        ("url", technology.urls),
        ("call", technology.calls),
        ("setting", technology.settings),
    )
    for kind, names in others:
        for name in names:
            yield kind, "", name.lower()


def _read_files(folder: str) -> Iterator[tuple[str, Any]]:
    import yaml

    loader = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
    for name in sorted(os.listdir(folder)):
        if name.endswith(".yaml"):
            with open(os.path.join(folder, name), "rb") as file:
                yield name.removesuffix(".yaml"), yaml.load(file, loader)


def _merged(folder: str) -> dict[str, dict[str, Any]]:
    """The folder's files as one vocabulary, to whose sections each of them adds entries."""
    sections: dict[str, dict[str, Any]] = defaultdict(dict)
    for name, data in _read_files(folder):
        for section, entries in data.items():
            if repeated := sections[section].keys() & entries.keys():
                raise ValueError(f"{name}.yaml repeats {min(repeated)}")
            sections[section].update(entries)
    return dict(sections)


def _pack(value: Any) -> bytes:
    return marshal.dumps(value, MARSHAL_VERSION)


def _technology(name: str, entry: Mapping[str, Any], known: Ecosystems) -> Technology:
    packages = {}
    imports = {}
    for ecosystem, names in entry.get("packages", {}).items():
        packages[ecosystem] = tuple(names)
        imports[ecosystem] = tuple(filter(None, map(known[ecosystem].default_import, names)))
    for ecosystem, names in entry.get("imports", {}).items():
        imports[ecosystem] = tuple(names)
    lists = ("aka", "words", "files", "images", "urls", "settings", "hosts", "calls")
    relations = ("also", "can_be", "implies", "companions", "peers")
    fields: dict[str, Any] = {key: tuple(entry.get(key, ())) for key in (*lists, *relations)}
    return Technology(
        id=name,
        category=entry["category"],
        name=entry["name"],
        packages=packages,
        imports=imports,
        ecosystems=tuple(dict.fromkeys([*entry.get("ecosystems", ()), *imports])),
        builtin=entry.get("builtin", False),
        group=entry.get("group", ""),
        **fields,
    )


def _category(name: str, entry: Mapping[str, Any], members: list[str]) -> Category:
    flags = ("spans_ecosystems", "interchangeable", "tooling", "by_subject", "closed")
    fields: dict[str, Any] = {key: entry.get(key, False) for key in flags}
    fields |= {key: tuple(entry.get(key, ())) for key in ("subjects", "hints", "bans", "overlaps")}
    return Category(id=name, label=entry["label"], members=tuple(members), **fields)


def _spellings(technologies: list[Technology]) -> dict[str, tuple[tuple[str, bool, bool], ...]]:
    """Under each folded name, the fields of a `Spelling` for every technology that goes by it."""
    index = defaultdict(list)
    for technology in technologies:
        words = set(map(fold_spelling, technology.words))
        names = words | set(map(fold_spelling, (technology.name, *technology.aka)))
        packages = set(map(fold_spelling, _package_names(technology)))
        for spelling in sorted(names | packages):
            index[spelling].append((technology.id, spelling in words, spelling not in names))
    return {spelling: tuple(found) for spelling, found in index.items()}


def _package_names(technology: Technology) -> Iterator[str]:
    for ecosystem, packages in technology.packages.items():
        for package in packages:
            if "*" not in package:
                yield package
            # People write a Go module as owner/name.
            if ecosystem == "go":
                yield package.removeprefix("github.com/")


def _phrases(categories: Entries, field: str) -> dict[str, tuple[str, ...]]:
    index: dict[str, tuple[str, ...]] = {}
    for name, entry in categories.items():
        for phrase in dict.fromkeys(" ".join(stems(written)) for written in entry.get(field, ())):
            index[phrase] = (*index.get(phrase, ()), name)
    return index


def _implying(technologies: list[Technology]) -> dict[str, tuple[str, ...]]:
    """Under each technology, all that imply it, directly or through others."""
    implies = {technology.id: technology.implies for technology in technologies}
    index: dict[str, tuple[str, ...]] = {}
    for name in implies:
        chain = [name]
        for reached in chain:
            for implied in implies[reached]:
                if implied in implies and implied not in chain:
                    chain.append(implied)
                    index[implied] = (*index.get(implied, ()), name)
    return index


def _evidence(
    technologies: list[Technology], known: Ecosystems
) -> dict[str, tuple[dict[str, str], dict[str, str]]]:
    """A section per kind and ecosystem, holding whole names and the prefixes that end in `*`."""
    index: dict[str, tuple[dict[str, str], dict[str, str]]] = defaultdict(lambda: ({}, {}))
    for technology in technologies:
        for kind, ecosystem, name in claims(technology, known):
            whole, prefixes = index[f"evidence {kind} {ecosystem}"]
            if name.endswith("*"):
                prefixes[name.removesuffix("*")] = technology.id
            else:
                whole[name] = technology.id
    return dict(index)


def _files(technologies: list[Technology]) -> dict[str, list[_FileGlob]]:
    """Globs under their longest plain word, so that a path is tried against few of them."""
    index: dict[str, list[_FileGlob]] = {}
    for technology in technologies:
        for glob in technology.files:
            without_choices = re.sub(r"\{.*?\}|\[.*?\]", "*", glob)
            words = [word for word in path_words(without_choices) if word.isalnum()]
            longest = max(words, key=len, default="")
            expressions = path_set([f"/{glob}"]).expressions
            index.setdefault(longest, []).append((glob, expressions, technology.id))
    return index


def _hosts(technologies: list[Technology]) -> dict[str, dict[str, str]]:
    """Under each domain, the technology that each of its addresses belongs to."""
    index: dict[str, dict[str, str]] = {}
    for technology in technologies:
        for address in map(str.lower, technology.hosts):
            index.setdefault(domain_of(address), {})[address] = technology.id
    return index
