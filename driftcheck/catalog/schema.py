"""Holds catalogue entries, the project's own and a user's, to their schema."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from driftcheck.basics.text import did_you_mean
from driftcheck.catalog.ecosystems import ecosystems

Entries = Mapping[str, Mapping[str, Any]]

CATEGORY_KEYS: dict[str, type] = {
    "label": str,
    **dict.fromkeys(("subjects", "hints", "bans", "overlaps"), list),
    **dict.fromkeys(("spans_ecosystems", "interchangeable", "tooling", "by_subject", "closed"), bool),
}
TECHNOLOGY_KEYS: dict[str, type] = {
    **dict.fromkeys(("name", "category", "group"), str),
    **dict.fromkeys(("packages", "imports"), dict),
    **dict.fromkeys(("aka", "words", "files", "images", "urls", "settings", "ecosystems"), list),
    **dict.fromkeys(("hosts", "calls"), list),
    **dict.fromkeys(("also", "can_be", "implies", "companions", "peers"), list),
    "builtin": bool,
}
_EXPECTED = {str: "text", bool: "true or false", list: "a list of names", dict: "lists of names by ecosystem"}


def problems(categories: Entries, technologies: Entries) -> Iterator[tuple[str, str]]:
    """Each fault, as the id of the entry at fault and a sentence."""
    for name, entry in categories.items():
        faults = list(_shape_faults(entry, CATEGORY_KEYS, ("label",)))
        if not faults:
            faults = list(_unknown("category", entry.get("overlaps", ()), categories))
        for fault in faults:
            yield name, fault
    for name, entry in technologies.items():
        faults = list(_shape_faults(entry, TECHNOLOGY_KEYS, ("name", "category")))
        # References can be followed only in an entry of the right shape.
        if not faults:
            faults = list(_dangling(entry, categories, technologies))
        for fault in faults:
            yield name, fault


def _shape_faults(entry: Mapping[str, Any], keys: dict[str, type], needed: tuple[str, ...]) -> Iterator[str]:
    for key, value in entry.items():
        if key not in keys:
            yield f"unknown key `{key}`.{did_you_mean(str(key), list(keys))}"
        elif not _fits(value, keys[key]):
            yield f"`{key}` must be {_EXPECTED[keys[key]]}."
    for key in needed:
        if key not in entry:
            yield f"`{key}` is missing."


def _fits(value: object, expected: type) -> bool:
    if not isinstance(value, expected):
        return False
    if isinstance(value, dict):
        return all(_fits(names, list) for names in value.values())
    if isinstance(value, list):
        return all(isinstance(name, str) and name for name in value)
    return True


def _dangling(entry: Mapping[str, Any], categories: Entries, technologies: Entries) -> Iterator[str]:
    """A fault for each category, technology or ecosystem that the entry names and that does not exist."""
    yield from _unknown("category", [entry["category"]], categories)
    for key in ("also", "can_be"):
        yield from _unknown("category", entry.get(key, ()), categories)
    for key in ("implies", "companions", "peers"):
        yield from _unknown("technology", entry.get(key, ()), technologies)
    for key in ("packages", "imports", "ecosystems"):
        yield from _unknown("ecosystem", entry.get(key, ()), ecosystems())


def _unknown(noun: str, names: Iterable[str], known: Collection[str]) -> Iterator[str]:
    for name in names:
        if name not in known:
            yield f"unknown {noun} `{name}`.{did_you_mean(str(name), list(known))}"
