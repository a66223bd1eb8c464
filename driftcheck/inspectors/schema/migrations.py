"""The operations of migrations written as code, and of SQL held in strings."""

import re
from collections.abc import Iterator
from typing import Any

from driftcheck.basics.errors import Unreadable
from driftcheck.catalog.loader import vocabulary
from driftcheck.inspectors.schema.columns import column_of, keyword_column
from driftcheck.inspectors.schema.model import Operation
from driftcheck.syntax.node import NOTHING, Node


def migration_operations(tree: Node, in_migration: bool) -> list[Operation]:
    """Outside a migration, only SQL counts: `create_table` there may be any function."""
    reader = _Reader(tree, in_migration)
    return list(reader.read(tree, ""))


class _Reader:
    def __init__(self, tree: Node, in_migration: bool) -> None:
        self._words: Any = vocabulary("schema")
        self._in_migration = in_migration
        self._backward = self._backward_names(tree)

    def _is_backward(self, name: str) -> bool:
        return bool(re.search(self._words["backward"], name, re.IGNORECASE))

    def _backward_names(self, tree: Node) -> set[str]:
        """The helpers and constants that only the way down uses."""
        down: set[str] = set()
        up: set[str] = set()
        waiting = [(tree, False)]
        while waiting:
            part, backward = waiting.pop()
            if part.kind in ("name", "call"):
                (down if backward else up).add(part.text)
            forward = set(map(id, self._forward_parts(part)))
            waiting += [(each, backward or id(each) not in forward) for each in part.inner()]
        return down - up

    def _forward_parts(self, part: Node) -> list[Node]:
        if part.kind in ("function", "assign", "call") and self._is_backward(part.text):
            return []
        if part.text in self._words["forward_first"]:
            return [part.argument(0, "sql", "code")]
        if part.text == "SeparateDatabaseAndState":
            return [part.argument(0, "database_operations")]
        named = tuple(entry for entry in part.named if not self._is_backward(entry[0]))
        return part._replace(named=named).inner()

    def read(self, part: Node, table: str, runs: bool = False) -> Iterator[Operation]:
        """`table` is what the surrounding block is about; `runs` says that strings here are sent as SQL."""
        if part.kind in ("function", "assign") and part.text in self._backward:
            return
        if part.kind in ("string", "join"):
            yield from _embedded(part) if runs else ()
            return
        if part.kind == "call" and self._in_migration and (entry := self._words["calls"].get(part.text)):
            yield from self._call(part, entry, table)
            return
        if part.kind == "call" and table and (column := self._built_column(part)):
            yield column._replace(name=f"{table}.{column.name}")
            return
        if part.kind == "call":
            runs = self._in_migration or bool(re.search(self._words["runs_sql"], part.text, re.IGNORECASE))
        elif part.kind in ("function", "class", "assign"):
            runs = part.kind == "assign" and (
                self._in_migration or bool(re.search(self._words["holds_sql"], part.text, re.IGNORECASE))
            )
        for each in self._forward_parts(part):
            # Ruby's heredocs stand beside their call, and Alembic's batches name their table in a `with`.
            yield from self.read(
                each,
                table,
                runs or (self._in_migration and each.text.startswith("\n") and part.text in ("up", "change")),
            )
            table = next(
                (
                    call.argument(0).string.lower()
                    for call in each.items[:1]
                    if call.text == "batch_alter_table"
                ),
                table,
            )

    def _call(self, call: Node, entry: list[str], table: str) -> Iterator[Operation]:
        action, noun = entry[0], entry[1]
        if call.receiver and call.receiver.kind == "call":
            table = next(
                (
                    each.argument(0).string.lower()
                    for each in call.chain()[:-1]
                    if self._words["calls"].get(each.text) == ["open", "table"]
                ),
                table,
            )
            yield from self.read(call.receiver, table)
        names = [
            _name_in(each)
            for each in (*call.items, *(call.argument(None, key) for key in self._words["name_options"]))
        ]
        names = [name for name in names if name]
        if noun != "table" and table and not (call.receiver and call.receiver.text == "op"):
            names.insert(0, table)
        length = 2 if noun == "column" else 1
        name = ".".join(names[:length]) if noun in ("table", "column") else " ".join(names)
        if action == "column":
            yield from _altered_column(call, name)
        elif action == "drop" and noun == "column":
            dropped = names[1:] if table or call.text.endswith("s") else names[1:2]
            yield from (
                Operation("drop", noun, f"{names[0]}.{each}", call.line) for each in dropped or ["?"] if names
            )
        elif action != "open":
            definition = column_of(call) if noun == "column" and action != "rename" else None
            to = names[length] if action == "rename" and len(names) > length else ""
            yield Operation(action, noun, name, call.line, definition, to)  # type: ignore[arg-type]
        if noun == "table" and action in ("add", "open"):
            yield from self._table_body(call, name)

    def _table_body(self, call: Node, table: str) -> Iterator[Operation]:
        for each in call.items:
            if each.kind == "function":
                yield from self.read(each, table)
        for each in (*call.items, *call.argument(1, "fields").items):
            if (each.text == "Column" or each.kind == "group") and (name := each.argument(0).string):
                yield Operation(
                    "add", "column", f"{table}.{name.lower()}", each.items[0].line, column_of(each)
                )

    def _built_column(self, call: Node) -> Operation | None:
        """`t.string("name").notNullable()` in a table's block."""
        first, *modifiers = call.chain()
        name = first.argument(0).string.lower()
        if (
            not (first.receiver and first.receiver.text in self._words["table_variables"])
            or first.text in self._words["calls"]
        ):
            return None
        restated = any(each.text in ("alter", "change") for each in modifiers)
        return Operation(
            "restate" if restated else "add",
            "column",
            name or first.text.lower(),
            first.line,
            keyword_column(first.text, first, modifiers),
        )


def _name_in(part: Node) -> str:
    if part.kind == "call" and part.text in ("Column", "f"):
        part = part.argument(0)
    if part.kind == "group" and part.items:
        return ", ".join(each.string for each in part.items if each.string).lower()
    return part.string.lower() or (part.text.lower() if part.kind == "name" and part.text != "None" else "")


def _altered_column(call: Node, name: str) -> Iterator[Operation]:
    """Alembic's `alter_column` does whatever its keywords say."""
    found = []
    if to := call.argument(None, "new_column_name").string:
        found.append(Operation("rename", "column", name, call.line, to=to))
    if (new := call.argument(None, "type_")) != NOTHING:
        was = call.argument(None, "existing_type")
        old = column_of(was).type if was != NOTHING else ""
        found.append(Operation("retype", "column", name, call.line, column_of(new), was=old))
    refuses_null = call.argument(None, "nullable").text == "False" or (
        call.text == "change_column_null" and call.argument(2).text == "false"
    )
    if refuses_null and call.argument(None, "existing_nullable").text != "False":
        found.append(Operation("require", "column", name, call.line))
    yield from found or [Operation("alter", "column", name, call.line)]


def _embedded(part: Node) -> list[Operation]:
    pieces = [each for each in part.walk() if each.kind != "join"] if part.kind == "join" else [part]
    text = "".join(each.string or ("_" if each.kind != "string" else "") for each in pieces)
    if not re.search(vocabulary("schema")["sql"]["statement"], text, re.IGNORECASE):
        return []
    from driftcheck.inspectors.schema.sql import sql_operations

    try:
        return sql_operations(re.sub(r"%[sv]|\{\w*\}", "_", text), part.line)
    except Unreadable:
        return []  # prose with an apostrophe, or one piece of a longer statement
