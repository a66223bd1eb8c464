"""The operations of migrations written as code, and of the SQL that code runs."""

import re
from collections.abc import Iterator

from driftcheck.catalog.loader import vocabulary
from driftcheck.inspectors.schema.columns import column_of, keyword_column, needs_value, stated_name
from driftcheck.inspectors.schema.embedded import embedded_operations
from driftcheck.inspectors.schema.model import Operation
from driftcheck.syntax.node import NOTHING, Node

# The Django operations that take `state_operations`, and its position among their arguments.
_STATE_POSITIONS = {"SeparateDatabaseAndState": 1, "RunSQL": 2}


def migration_operations(tree: Node, in_migration: bool) -> list[Operation]:
    """What the code does to a schema. Outside a migration only SQL counts, as any name may be called."""
    pinned = _pinned_columns(tree)
    operations = []
    for operation in _Reader(tree, in_migration).read(tree, ""):
        # A Django field keeps its column under a new name if `db_column` gives the old one.
        if (operation.action, operation.noun) != ("rename", "column") or operation.own_name not in pinned:
            operations.append(operation)
    return operations


def state_operations(tree: Node) -> Iterator[Operation]:
    """What a Django migration changes in Django's record of the models, and not in the database."""
    reader = _Reader(NOTHING, in_migration=True)
    variables = {node.text: node.items[0] for node in tree.walk() if node.kind == "assign"}
    for node in tree.walk():
        if node.kind == "call" and node.text in _STATE_POSITIONS:
            listed = node.argument(_STATE_POSITIONS[node.text], "state_operations")
            yield from reader.read(variables.get(listed.text, listed), "")


def _pinned_columns(tree: Node) -> set[str]:
    pinned = set()
    for node in tree.walk():
        if node.kind == "call" and node.text == "AlterField":
            pinned.add(node.argument(2, "field").argument(None, "db_column").string.lower())
    return pinned


class _Reader:
    def __init__(self, tree: Node, in_migration: bool) -> None:
        self._known = vocabulary("schema")
        self._in_migration = in_migration
        self._backward = _backward_names(tree)

    def read(self, node: Node, table: str, is_sql: bool = False) -> Iterator[Operation]:
        """`table` is what the surrounding block is about; `is_sql` says that strings here are sent as SQL."""
        if node.kind in ("function", "assign") and node.text in self._backward:
            return
        is_call = node.kind == "call"
        if node.kind in ("string", "join"):
            if is_sql:
                yield from embedded_operations(node)
        elif is_call and self._in_migration and node.text in self._known["calls"]:
            yield from self._call(node, table)
        elif is_call and (operation := self._built_column(node, table)):
            yield operation
        else:
            yield from self._inner(node, table, self._holds_sql(node, is_sql))

    def _holds_sql(self, node: Node, inherited: bool) -> bool:
        if node.kind in ("function", "class"):
            return False
        if node.kind not in ("call", "assign"):
            return inherited
        names = self._known["holds_sql"]
        if node.kind == "call":
            names = self._known["runs_sql"]
        return self._in_migration or bool(re.search(names, node.text, re.IGNORECASE))

    def _inner(self, node: Node, table: str, is_sql: bool) -> Iterator[Operation]:
        may_hold_heredocs = self._in_migration and node.text in ("up", "change")
        for child in _forward_children(node):
            # Ruby's heredocs stand beside their call, and not within it.
            is_heredoc = may_hold_heredocs and child.text.startswith("\n")
            yield from self.read(child, table, is_sql or is_heredoc)
            # Alembic's batches name their table in a `with`, for the body that follows.
            if child.items and child.items[0].text == "batch_alter_table":
                table = child.items[0].argument(0).string.lower()

    def _call(self, call: Node, table: str) -> Iterator[Operation]:
        action, noun = self._known["calls"][call.text]
        if call.receiver and call.receiver.kind == "call":
            table = self._opened_table(call.receiver, table)
            yield from self.read(call.receiver, table)
        names = _names_given(call)
        is_outside_batch = call.receiver is not None and call.receiver.text == "op"
        if table and noun != "table" and not is_outside_batch:
            names.insert(0, table)
        name, further_names = _split_names(noun, names)
        if action == "column":
            yield from _altered_column(call, name)
        elif (action, noun) == ("drop", "column"):
            yield from _dropped_columns(call, names, in_block=bool(table))
        elif action == "rename":
            yield Operation(action, noun, name, call.line, to="".join(further_names[:1]))
        elif noun == "column":
            column = column_of(call)
            # The calls before it in a chain define other columns.
            is_needed = action == "add" and needs_value(call._replace(receiver=None), column)
            operation = Operation(action, noun, name, call.line, column, needs_value=is_needed)
            yield _with_stated_name(operation, call)
        elif (action, noun) == ("add", "table") and call.text not in self._known["model_creators"]:
            yield Operation(action, noun, name, call.line, stated=stated_name(call.argument(0)))
        elif action != "open":
            yield Operation(action, noun, name, call.line)
        if noun == "table" and action in ("add", "open"):
            yield from self._table_body(call, name)

    def _opened_table(self, receiver: Node, otherwise: str) -> str:
        """The table that an earlier call of the chain is about, as in `alterTable("a").dropColumn("b")`."""
        for call in receiver.chain():
            if self._known["calls"].get(call.text) == ["open", "table"]:
                return call.argument(0).string.lower()
        return otherwise

    def _table_body(self, call: Node, table: str) -> Iterator[Operation]:
        for argument in call.items:
            if argument.kind == "function":
                yield from self.read(argument, table)
        # Alembic's `Column("name", …)`, and Django's `("name", field)`.
        for field in (*call.items, *call.argument(1, "fields").items):
            name = field.argument(0)
            if name.string and (field.text == "Column" or field.kind == "group"):
                full_name = f"{table}.{name.string.lower()}"
                added = Operation("add", "column", full_name, name.line, column_of(field))
                yield _with_stated_name(added, field)

    def _built_column(self, call: Node, table: str) -> Operation | None:
        """`t.string("name").notNullable()` in a table's block."""
        if not table:
            return None
        first, *modifiers = call.chain()
        builder = first.receiver or NOTHING
        if builder.text not in self._known["table_variables"] or first.text in self._known["calls"]:
            return None
        name = (first.argument(0).string or first.text).lower()
        column = keyword_column(first.text, first, modifiers)
        if any(modifier.text in ("alter", "change") for modifier in modifiers):
            return Operation("restate", "column", f"{table}.{name}", first.line, column)
        is_needed = needs_value(call, column)
        return Operation("add", "column", f"{table}.{name}", first.line, column, needs_value=is_needed)


def _is_backward(name: str) -> bool:
    return bool(re.search(vocabulary("schema")["backward"], name, re.IGNORECASE))


def _forward_children(node: Node) -> list[Node]:
    """What the node holds, less what runs only when the migration is undone."""
    if node.kind in ("function", "assign", "call") and _is_backward(node.text):
        return []
    if node.text in vocabulary("schema")["forward_first"]:
        return [node.argument(0, "sql", "code")]
    if node.text == "SeparateDatabaseAndState":
        return [node.argument(0, "database_operations")]
    named = tuple((name, value) for name, value in node.named if not _is_backward(name))
    return node._replace(named=named).inner()


def _backward_names(tree: Node) -> set[str]:
    """The helpers and constants that are used only to undo the migration."""
    down: set[str] = set()
    up: set[str] = set()
    waiting = [(tree, up)]
    while waiting:
        node, names = waiting.pop()
        if node.kind in ("name", "call"):
            names.add(node.text)
        forward = set(map(id, _forward_children(node)))
        for child in node.inner():
            if id(child) in forward:
                waiting.append((child, names))
            else:
                waiting.append((child, down))
    return down - up


def _names_given(call: Node) -> list[str]:
    arguments = list(call.items)
    for option in vocabulary("schema")["name_options"]:
        arguments.append(call.argument(None, option))
    return [name for name in map(_name_in, arguments) if name]


def _name_in(node: Node) -> str:
    if node.kind == "call" and node.text in ("Column", "f"):
        node = node.argument(0)
    if node.kind == "group":
        return ", ".join(item.string for item in node.items if item.string).lower()
    if node.kind == "name" and node.text != "None":
        return node.text.lower()
    return node.string.lower()


def _split_names(noun: str, names: list[str]) -> tuple[str, list[str]]:
    """The name of what a call is about, and the names after it."""
    if noun == "column":
        return ".".join(names[:2]), names[2:]
    if noun == "table":
        return "".join(names[:1]), names[1:]
    return " ".join(names), names[1:]


def _with_stated_name(operation: Operation, holder: Node) -> Operation:
    """The operation with the name that a `Column("name", …)` in its call states."""
    for node in holder.walk():
        if node.kind == "call" and node.text == "Column":
            return operation._replace(stated=stated_name(node.argument(0)))
    return operation


def _dropped_columns(call: Node, names: list[str], in_block: bool) -> Iterator[Operation]:
    if not names:
        return
    table, *columns = names
    if not in_block and not call.text.endswith("s"):
        del columns[1:]  # Rails gives the column's type next
    for column in columns or ["?"]:
        yield Operation("drop", "column", f"{table}.{column}", call.line)


def _altered_column(call: Node, name: str) -> list[Operation]:
    """Alembic's `alter_column` does whatever its keywords say."""
    found = []
    if new_name := call.argument(None, "new_column_name").string:
        found.append(Operation("rename", "column", name, call.line, to=new_name))
    if (new_type := call.argument(None, "type_")) != NOTHING:
        was = ""
        if (old_type := call.argument(None, "existing_type")) != NOTHING:
            was = column_of(old_type).type
        found.append(Operation("retype", "column", name, call.line, column_of(new_type), was=was))
    if _refuses_null(call) and call.argument(None, "existing_nullable").text != "False":
        found.append(Operation("require", "column", name, call.line))
    return found or [Operation("alter", "column", name, call.line)]


def _refuses_null(call: Node) -> bool:
    if call.text == "change_column_null":
        return call.argument(2).text == "false"
    return call.argument(None, "nullable").text == "False"
