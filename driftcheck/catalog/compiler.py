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
from driftcheck.catalog.names import fold_spelling, path_words, stems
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
    for each in technologies:
        for category in (each.category, *each.also):
            members[category].append(each.id)
    sections = {
        "source": (categories, entries),
        "technologies": {each.id: _pack(tuple(each)) for each in technologies},
        "categories": {n: tuple(_category(n, entry, members[n])) for n, entry in categories.items()},
        "spellings": _spellings(technologies),
        "files": _files(technologies),
        "implying": _implying(technologies),
        **{f"phrases {field}": _phrases(categories, field) for field in ("subjects", "hints", "bans")},
        **_evidence(technologies, known),
    }
    return {name: _pack(value) for name, value in sections.items()}


def claims(technology: Technology, known: Ecosystems | None = None) -> Iterator[tuple[str, str, str]]:
    """Each (kind, ecosystem, name) that proves the technology's use, files aside."""
    known = known or ecosystems()
    for kind, by_ecosystem in (("package", technology.packages), ("import", technology.imports)):
        for ecosystem, names in by_ecosystem.items():
            yield from ((kind, ecosystem, known[ecosystem].fold(kind, name)) for name in names)
    others = (("image", technology.images), ("url", technology.urls), ("setting", technology.settings))
    for kind, names in others:
        yield from ((kind, "", name.lower()) for name in names)


def _read_files(folder: str) -> Iterator[tuple[str, Any]]:
    import yaml

    loader = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
    for name in sorted(os.listdir(folder)):
        if name.endswith(".yaml"):
            with open(os.path.join(folder, name), "rb") as file:
                yield name.removesuffix(".yaml"), yaml.load(file, loader)


def _pack(value: Any) -> bytes:
    return marshal.dumps(value, MARSHAL_VERSION)


def _technology(name: str, entry: Mapping[str, Any], known: Ecosystems) -> Technology:
    packages = {ecosystem: tuple(names) for ecosystem, names in entry.get("packages", {}).items()}
    imports = {
        ecosystem: tuple(filter(None, map(known[ecosystem].default_import, names)))
        for ecosystem, names in packages.items()
    } | {ecosystem: tuple(names) for ecosystem, names in entry.get("imports", {}).items()}
    lists = ("aka", "words", "files", "images", "urls", "settings", "also", "can_be", "implies", "companions")
    fields: dict[str, Any] = {key: tuple(entry.get(key, ())) for key in lists}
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
    fields |= {key: tuple(entry.get(key, ())) for key in ("subjects", "hints", "bans")}
    return Category(id=name, label=entry["label"], members=tuple(members), **fields)


def _spellings(technologies: list[Technology]) -> dict[str, tuple[tuple[str, bool, bool], ...]]:
    index = defaultdict(list)
    for each in technologies:
        words = set(map(fold_spelling, each.words))
        names = {fold_spelling(name) for name in (each.name, *each.aka)} | words
        packages = {fold_spelling(p) for group in each.packages.values() for p in group if "*" not in p}
        # People write a Go module as owner/name.
        packages |= {fold_spelling(p.removeprefix("github.com/")) for p in each.packages.get("go", ())}
        for spelling in sorted(names | packages):
            index[spelling].append((each.id, spelling in words, spelling not in names))
    return {spelling: tuple(found) for spelling, found in index.items()}


def _phrases(categories: Entries, field: str) -> dict[str, tuple[str, ...]]:
    index: dict[str, tuple[str, ...]] = {}
    for name, entry in categories.items():
        for phrase in dict.fromkeys(" ".join(stems(each)) for each in entry.get(field, ())):
            index[phrase] = (*index.get(phrase, ()), name)
    return index


def _implying(technologies: list[Technology]) -> dict[str, tuple[str, ...]]:
    implies = {each.id: each.implies for each in technologies}
    index: dict[str, tuple[str, ...]] = {}
    for name in implies:
        chain = [name]
        for each in chain:
            chain += [more for more in implies[each] if more not in chain and more in implies]
        for implied in chain[1:]:
            index[implied] = (*index.get(implied, ()), name)
    return index


def _evidence(
    technologies: list[Technology], known: Ecosystems
) -> dict[str, tuple[dict[str, str], dict[str, str]]]:
    """A section per kind and ecosystem, holding whole names and the prefixes that end in `*`."""
    index: dict[str, tuple[dict[str, str], dict[str, str]]] = defaultdict(lambda: ({}, {}))
    for each in technologies:
        for kind, ecosystem, name in claims(each, known):
            whole, prefixes = index[f"evidence {kind} {ecosystem}"]
            (prefixes if name.endswith("*") else whole)[name.removesuffix("*")] = each.id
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
