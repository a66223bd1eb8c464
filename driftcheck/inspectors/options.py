"""Every option that a tool's configuration sets, the items of its lists included."""

import re
from collections.abc import Iterable, Iterator

from driftcheck.catalog.file_types import language_of, suffix_of
from driftcheck.changes.model import Source
from driftcheck.formats.entries import Entry, Path, dotted
from driftcheck.formats.ini import ini_entries
from driftcheck.formats.json import json_entries
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.node import Node

# A threshold such as `fail_under = 90` lies a few levels down. A deeper object is data.
_DEEPEST = 40


def options(source: Source) -> tuple[Fact, ...]:
    """An "option" for each value. Its name is its keys, joined by dots, and its detail is the value."""
    found = []
    for path, value, line in _entries(source):
        if value:
            found.append(Fact("option", dotted(path), line, detail=value))
    return tuple(found)


def _entries(source: Source) -> Iterable[Entry]:
    suffix = suffix_of(source.path)
    if language_of(source.path).ecosystem == "js":
        from driftcheck.syntax.tree import tree_of

        return _script_entries(tree_of(source, tolerant=True), (), 0)
    if suffix == "toml":
        from driftcheck.formats.toml import toml_entries

        return toml_entries(source.text)
    if suffix in ("yaml", "yml"):
        from driftcheck.formats.yaml import yaml_entries

        return yaml_entries(source.text)
    if suffix in ("json", "jsonc") or source.text.lstrip().startswith("{"):
        return json_entries(source.text)
    return _ini_items(source.text)


def _ini_items(text: str) -> Iterator[Entry]:
    for path, value, line in ini_entries(text):
        for item in re.split(r"(?:^|\s)[#;]", value)[0].split(","):
            yield Entry(path, item.strip(), line)


def _script_entries(node: Node, path: Path, depth: int) -> Iterator[Entry]:
    """The strings, numbers and names within a script's object literals."""
    if path and node.kind in ("string", "name"):
        yield Entry(path, node.text, node.line)
    elif depth < _DEEPEST and node.kind == "object":
        for key, value in node.named:
            yield from _script_entries(value, (*path, key), depth + 1)
    elif depth < _DEEPEST:
        for part in node.inner():
            yield from _script_entries(part, path, depth + 1)
