"""The tables that an ORM's models declare: Django, SQLAlchemy, SQLModel, Drizzle and TypeORM."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.catalog.loader import vocabulary
from driftcheck.inspectors.schema.columns import column_of, keyword_column, needs_value, stated_name
from driftcheck.inspectors.schema.model import MIXIN, Column, Operation
from driftcheck.syntax.node import NOTHING, Node

_Classes = dict[str, Node]  # those of one file, by name


class _Field(NamedTuple):
    name: str  # in the code
    line: int
    column_name: Node = NOTHING  # the argument that may give the column another name
    column: Column | None = None
    needs_value: bool = False

    def added_to(self, table: str) -> Operation:
        name = (self.column_name.string or self.name).lower()
        stated = stated_name(self.column_name)
        added = Operation("add", "column", f"{table}.{name}", self.line, self.column)
        return added._replace(stated=stated, needs_value=self.needs_value)


def model_operations(tree: Node) -> Iterator[Operation]:
    classes = {node.text: node for node in tree.walk() if node.kind == "class"}
    for node in tree.walk():
        if node.kind == "class":
            yield from _model(node, classes)
        elif node.kind == "call" and node.argument(0).string:
            yield from _table_call(node)


def unmanaged_models(tree: Node) -> Iterator[Operation]:
    """A "drop" for each model with `managed = False`, since Django no longer tracks its table."""
    for node in tree.walk():
        if node.kind != "class" or node.text == "Meta":
            continue
        options = _options(node)
        if options.get("managed", NOTHING).text == "False":
            table = options.get("db_table", NOTHING).string or node.text
            yield Operation("drop", "table", table.lower(), node.line)


def _options(model: Node) -> dict[str, Node]:
    """What the class, its `Meta` and its keywords set."""
    body = list(model.items)
    for member in model.items:
        if member.text == "Meta":
            body += member.items
    options = {member.text: member.items[0] for member in body if member.kind == "assign"}
    return options | dict(model.named)


def _model(model: Node, classes: _Classes) -> Iterator[Operation]:
    options = _options(model)
    values = {name: value.text for name, value in options.items()}
    if values.get("managed") == "False" or values.get("proxy") == "True":
        return
    is_sqlmodel = values.get("table") == "True"
    fields = list(_fields(model))
    if is_sqlmodel:
        fields = list(_annotated_fields(model, classes))
    name_option = options.get("__tablename__") or options.get("db_table")
    name = name_option or _entity_name(model)
    is_abstract = "True" in (values.get("abstract"), values.get("__abstract__"))
    table = MIXIN
    if not is_abstract and (name or is_sqlmodel or _extends_model(model, classes)):
        table = ((name or NOTHING).string or model.text).lower()
        if fields or name:
            yield Operation("add", "table", table, model.line, stated=stated_name(name_option or NOTHING))
    for field in fields:
        yield field.added_to(table)


def _entity_name(model: Node) -> Node | None:
    """The argument of TypeORM's `@Entity`: NOTHING if it has none, and None without that decorator."""
    for decorator in model.decorators:
        if decorator.text == "Entity":
            return decorator.argument(0, "name")
    return None


def _extends_model(model: Node, classes: _Classes, seen: tuple[str, ...] = ()) -> bool:
    for base, _ in model.named:
        if base.endswith("Model"):
            return True
        if base in classes and base not in seen and _extends_model(classes[base], classes, (*seen, base)):
            return True
    return False


def _fields(model: Node) -> Iterator[_Field]:
    for member in model.items:
        if member.kind == "assign" and (field := _field(member)):
            yield field


def _field(member: Node) -> _Field | None:
    value = member.items[0]
    if _is_from_django_models(value):
        return _Field(member.text, member.line, value.argument(None, "db_column"), column_of(value))
    is_mapped = any(node.text.endswith("Mapped") for node in member.argument(None, "type").walk())
    if value.text in ("Column", "mapped_column") or (is_mapped and value == NOTHING):
        # The two styles of SQLAlchemy say the same in different ways, so only the name is compared.
        return _Field(member.text, member.line, value.argument(0))
    for decorator in member.decorators:
        if decorator.text.endswith("Column"):
            return _Field(member.text, member.line, decorator.argument(None, "name"))
    return None


def _is_from_django_models(value: Node) -> bool:
    if value.kind != "call" or not value.receiver:
        return False
    return value.receiver.text == "models" and value.text.endswith(("Field", "ForeignKey"))


def _annotated_fields(model: Node, classes: _Classes, seen: tuple[str, ...] = ()) -> Iterator[_Field]:
    """SQLModel makes a column of every annotated field, inherited ones too."""
    for base, _ in model.named:
        if base in classes and base not in seen:
            yield from _annotated_fields(classes[base], classes, (*seen, base))
    for member in model.items:
        if member.kind != "assign" or not member.named:
            continue
        if member.items[0].text != "Relationship" and not member.text.startswith("_"):
            yield _Field(member.text, member.line)


def _table_call(call: Node) -> Iterator[Operation]:
    """SQLAlchemy's `Table("name", …)`, or Drizzle's `pgTable("name", {…})`."""
    name = call.argument(0)
    fields: list[_Field] = []
    stated = None
    if call.text == "Table":
        for argument in call.items:
            if argument.text == "Column":
                fields.append(_Field("", argument.line, argument.argument(0)))
    elif re.fullmatch(vocabulary("schema")["table_builders"], call.text):
        fields += _built_fields(call.argument(1))
        stated = stated_name(name)
    table = name.string.lower()
    if fields:
        yield Operation("add", "table", table, call.line, stated=stated)
    for field in fields:
        yield field.added_to(table)


def _built_fields(argument: Node) -> Iterator[_Field]:
    """From `{id: serial("id").primaryKey()}`, or from a function that returns it."""
    entries = next((node.named for node in argument.walk() if node.kind == "object"), ())
    for key, value in entries:
        if value.kind == "call":
            first, *modifiers = value.chain()
            column = keyword_column(first.text, first, modifiers)
            yield _Field(key, first.line, first.argument(0), column, needs_value(value, column))
