"""The tables that an ORM's models declare: Django, SQLAlchemy, SQLModel, Drizzle and TypeORM."""

import re
from collections.abc import Iterator

from driftcheck.catalog.loader import vocabulary
from driftcheck.inspectors.schema.columns import column_of, keyword_column
from driftcheck.inspectors.schema.model import MIXIN, Column, Operation
from driftcheck.syntax.node import NOTHING, Node


def model_operations(tree: Node) -> Iterator[Operation]:
    classes = {part.text: part for part in tree.walk() if part.kind == "class"}
    for part in tree.walk():
        if part.kind == "class":
            yield from _model(part, classes)
        elif part.kind == "call" and part.argument(0).string:
            yield from _table_call(part)


def _settings(model: Node) -> dict[str, Node]:
    body = [*model.items, *(each for inner in model.items if inner.text == "Meta" for each in inner.items)]
    return {each.text: each.items[0] for each in body if each.kind == "assign"} | dict(model.named)


def _model(model: Node, classes: dict[str, Node]) -> Iterator[Operation]:
    settings = _settings(model)
    if settings.get("managed", NOTHING).text == "False" or settings.get("proxy", NOTHING).text == "True":
        return
    entity = next((each for each in model.decorators if each.text == "Entity"), None)
    annotated = settings.get("table", NOTHING).text == "True"
    named = (
        settings.get("__tablename__") or settings.get("db_table") or (entity and entity.argument(0, "name"))
    )
    columns = list(_annotated_columns(model, classes) if annotated else _columns(model))
    abstract = "True" in (settings.get(key, NOTHING).text for key in ("abstract", "__abstract__"))
    is_model = _is_model(model, classes)
    table = (
        MIXIN
        if abstract or not (named or annotated or is_model)
        else ((named and named.string) or model.text).lower()
    )
    if table != MIXIN and (columns or named):
        yield Operation("add", "table", table, model.line)
    for name, line, column in columns:
        yield Operation("add", "column", f"{table}.{name.lower()}", line, column)


def _is_model(model: Node, classes: dict[str, Node], seen: tuple[str, ...] = ()) -> bool:
    return any(
        base.endswith("Model")
        or (base in classes and base not in seen and _is_model(classes[base], classes, (*seen, base)))
        for base, _ in model.named
    )


def _columns(model: Node) -> Iterator[tuple[str, int, Column | None]]:
    for field in (each for each in model.items if each.kind == "assign"):
        value = field.items[0]
        owner = value.receiver.text if value.receiver else ""
        mapped = any(each.text.endswith("Mapped") for each in field.argument(None, "type").walk())
        if value.kind == "call" and owner == "models" and value.text.endswith(("Field", "ForeignKey")):
            yield value.argument(None, "db_column").string or field.text, field.line, column_of(value)
        elif value.text in ("Column", "mapped_column") or (mapped and value == NOTHING):
            # The two styles of SQLAlchemy say the same in different ways, so only the name is compared.
            yield value.argument(0).string or field.text, field.line, None
        elif mark := next((each for each in field.decorators if each.text.endswith("Column")), None):
            yield mark.argument(None, "name").string or field.text, field.line, None


def _annotated_columns(
    model: Node, classes: dict[str, Node], seen: tuple[str, ...] = ()
) -> Iterator[tuple[str, int, Column | None]]:
    """SQLModel makes a column of every annotated field, inherited ones too."""
    for base, _ in model.named:
        if base in classes and base not in seen:
            yield from _annotated_columns(classes[base], classes, (*seen, base))
    for field in model.items:
        if (
            field.kind == "assign"
            and field.named
            and field.items[0].text != "Relationship"
            and field.text[:1] != "_"
        ):
            yield field.text, field.line, None


def _table_call(call: Node) -> Iterator[Operation]:
    table = call.items[0].string.lower()
    columns: list[tuple[str, int, Column | None]] = []
    if call.text == "Table":
        columns = [(each.argument(0).string, each.line, None) for each in call.items if each.text == "Column"]
    elif re.fullmatch(vocabulary("schema")["table_builders"], call.text):
        body = next((each for each in call.argument(1).walk() if each.kind == "object"), NOTHING)
        for key, value in body.named:
            if value.kind == "call":
                first, *modifiers = value.chain()
                column = keyword_column(first.text, first, modifiers)
                columns.append((first.argument(0).string or key, first.line, column))
    if columns:
        yield Operation("add", "table", table, call.line)
    yield from (
        Operation("add", "column", f"{table}.{name.lower()}", line, column) for name, line, column in columns
    )
