"""SQLite alters a table by making it anew and copying its rows, under a passing name."""

from collections.abc import Sequence
from typing import NamedTuple

from driftcheck.inspectors.schema.model import Operation


class Rebuild(NamedTuple):
    table: str
    passing_name: str
    made: Operation  # the creation of the table that stays


def rebuilds_in(operations: Sequence[Operation]) -> list[Rebuild]:
    """The new table is renamed into place, or the old one is renamed or copied away and dropped."""
    tables = [operation for operation in operations if operation.noun == "table"]
    made = {operation.name: operation for operation in tables if operation.action == "add"}
    dropped = {operation.name for operation in tables if operation.action == "drop"}
    found = []
    for rename in tables:
        if rename.action != "rename" or rename.name not in made:
            continue
        creation = made[rename.name]
        if rename.to in dropped and tables.index(creation) > tables.index(rename):
            found.append(Rebuild(rename.name, rename.to, creation))
        else:
            found.append(Rebuild(rename.to, rename.name, creation))
    return found + _through_copies(tables)


def _through_copies(tables: list[Operation]) -> list[Rebuild]:
    """A copy is made, the table is dropped and made again, and the copy is dropped."""
    found = []
    for copy, old, new, discarded in zip(tables, tables[1:], tables[2:], tables[3:], strict=False):
        actions = (copy.action, old.action, new.action, discarded.action)
        is_its_copy = copy.name == discarded.name and old.name == new.name and old.name in copy.name
        if actions == ("add", "drop", "add", "drop") and is_its_copy and copy.name != old.name:
            found.append(Rebuild(new.name, copy.name, new))
    return found
