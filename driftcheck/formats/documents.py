"""A JSON or YAML file as nested values, for formats in which one part refers to another."""

from typing import NamedTuple

from driftcheck.basics.errors import Unreadable
from driftcheck.changes.model import Source
from driftcheck.formats.entries import Path
from driftcheck.formats.json import json_entries, json_problem


class Item(NamedTuple):
    """A scalar, a table or a list. The keys of a list are its positions."""

    path: str  # of its file
    line: int
    value: str
    parts: dict[str, "Item"]

    def at(self, *keys: str) -> "Item":
        """The item below, or an empty one with no line if there is none."""
        item = self
        for key in keys:
            item = item.parts.get(key) or Item(self.path, 0, "", {})
        return item

    @property
    def values(self) -> list[str]:
        """Its own value, or those in its list."""
        if self.value:
            return [self.value]
        return [part.value for part in self.parts.values()]


def read_document(source: Source) -> Item:
    """The file's top item. A YAML alias of a table or a list becomes an empty item."""
    if source.path.lower().endswith(".json"):
        if problem := json_problem(source.text):
            raise Unreadable(problem)
        entries = json_entries(source.text)
    else:
        from driftcheck.formats.yaml import yaml_entries

        entries = yaml_entries(source.text, with_collections=True)
    items: dict[Path, Item] = {(): Item(source.path, 1, "", {})}
    for path, value, line in entries:
        items[path] = Item(source.path, line, value, {})
        if parent := items.get(path[:-1]):
            parent.parts[str(path[-1])] = items[path]
    return items[()]
