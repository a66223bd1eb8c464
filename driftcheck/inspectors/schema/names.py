"""The names that a file gives to the tables and columns that it creates."""

import re
from typing import NamedTuple

from driftcheck.changes.model import Source
from driftcheck.inspectors.schema.reader import schema_declarations


class DatabaseName(NamedTuple):
    noun: str  # table or column
    text: str
    line: int


def read_database_names(source: Source) -> tuple[DatabaseName, ...]:
    """Only the names that are spelled out, and none that an ORM makes from a class or a field."""
    names = []
    for operation in schema_declarations(source):
        stated = operation.stated
        if stated and operation.noun in ("table", "column") and re.fullmatch(r"\w+", stated.text):
            names.append(DatabaseName(operation.noun, stated.text, stated.line))
    return tuple(sorted(dict.fromkeys(names), key=lambda name: name.line))
