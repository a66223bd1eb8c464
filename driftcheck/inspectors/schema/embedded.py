"""The operations of SQL that code holds in a string."""

import re

from driftcheck.basics.errors import Unreadable
from driftcheck.catalog.loader import vocabulary
from driftcheck.inspectors.schema.model import Operation, StatedName
from driftcheck.syntax.node import Node

# Stands for whatever is put into the string as the program runs.
_UNKNOWN = "_"


def embedded_operations(string: Node) -> list[Operation]:
    """From a string, or from a join of strings and expressions."""
    pieces = [node for node in string.walk() if node.kind != "join"]
    text = "".join(map(_text_of, pieces))
    if not re.search(vocabulary("schema")["sql"]["statement"], text, re.IGNORECASE):
        return []
    from driftcheck.inspectors.schema.sql import sql_operations

    try:
        operations = sql_operations(re.sub(r"%[sv]|\{\w*\}", _UNKNOWN, text), string.line)
    except Unreadable:
        return []  # prose with an apostrophe, or one piece of a longer statement
    return [operation._replace(stated=_as_written(operation.stated, pieces)) for operation in operations]


def _text_of(piece: Node) -> str:
    if piece.kind == "string":
        return piece.text
    return _UNKNOWN


def _as_written(name: StatedName | None, pieces: list[Node]) -> StatedName | None:
    """The name with the line of the piece that holds it. None if it is only made as the program runs."""
    if not name:
        return None
    for piece in pieces:
        if found := re.search(rf"\b{re.escape(name.text)}\b", piece.string):
            if len(pieces) == 1:
                return name
            return name._replace(line=piece.line + piece.string.count("\n", 0, found.start()))
    return None
