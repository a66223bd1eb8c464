"""Holds catalogue entries, the project's own and a user's, to their schema."""

from collections.abc import Iterator, Mapping
from typing import Any

from driftcheck.basics.text import did_you_mean
from driftcheck.catalog.ecosystems import ecosystems

Entries = Mapping[str, Mapping[str, Any]]

CATEGORY_KEYS: dict[str, type] = {
    "label": str,
    **dict.fromkeys(("subjects", "hints", "bans"), list),
    **dict.fromkeys(("spans_ecosystems", "interchangeable", "tooling", "by_subject", "closed"), bool),
}
TECHNOLOGY_KEYS: dict[str, type] = {
    **dict.fromkeys(("name", "category", "group"), str),
    **dict.fromkeys(("packages", "imports"), dict),
    **dict.fromkeys(("aka", "words", "files", "images", "urls", "settings", "ecosystems"), list),
    **dict.fromkeys(("also", "can_be", "implies", "companions"), list),
    "builtin": bool,
}
_EXPECTED = {str: "text", bool: "true or false", list: "a list of names", dict: "lists of names by ecosystem"}


def problems(categories: Entries, technologies: Entries) -> Iterator[tuple[str, str]]:
    """Each fault, as the id of the entry at fault and a sentence."""
    for name, entry in categories.items():
        yield from ((name, fault) for fault in _shape_faults(entry, CATEGORY_KEYS, ("label",)))
    for name, entry in technologies.items():
        faults = list(_shape_faults(entry, TECHNOLOGY_KEYS, ("name", "category")))
        yield from ((name, fault) for fault in faults or _dangling(entry, categories, technologies))


def _shape_faults(entry: Mapping[str, Any], keys: dict[str, type], needed: tuple[str, ...]) -> Iterator[str]:
    for key, value in entry.items():
        if key not in keys:
            yield f"unknown key `{key}`.{did_you_mean(str(key), list(keys))}"
        elif not _fits(value, keys[key]):
            yield f"`{key}` must be {_EXPECTED[keys[key]]}."
    yield from (f"`{key}` is missing." for key in needed if key not in entry)


def _fits(value: object, expected: type) -> bool:
    if not isinstance(value, expected):
        return False
    if isinstance(value, dict):
        return all(_fits(names, list) for names in value.values())
    return not isinstance(value, list) or all(isinstance(name, str) and name for name in value)


def _dangling(entry: Mapping[str, Any], categories: Entries, technologies: Entries) -> Iterator[str]:
    references = (
        ("category", [entry["category"], *entry.get("also", ()), *entry.get("can_be", ())], categories),
        ("technology", [*entry.get("implies", ()), *entry.get("companions", ())], technologies),
        (
            "ecosystem",
            [n for k in ("packages", "imports", "ecosystems") for n in entry.get(k, ())],
            ecosystems(),
        ),
    )
    for noun, names, known in references:
        for name in names:
            if name not in known:
                yield f"unknown {noun} `{name}`.{did_you_mean(str(name), list(known))}"
