"""A column's definition, from the calls that make it."""

import re
from collections.abc import Sequence

from driftcheck.catalog.loader import vocabulary
from driftcheck.inspectors.schema.model import Column, StatedName
from driftcheck.syntax.node import NOTHING, Node


def stated_name(node: Node) -> StatedName | None:
    """The name that a string gives a table or a column. None for any other node."""
    if not node.string:
        return None
    return StatedName(node.string, node.line)


def column_of(holder: Node) -> Column:
    """From `Column("a", Text)`, `AddField(…, CharField())`, `add_column :t, :a, :text`."""
    calls = [node for node in holder.walk() if node.kind == "call"]
    if "column" not in holder.text.lower():
        for call in calls:
            if _is_django_field(call):
                return keyword_column(call.text.removesuffix("Field"), call, nullable=False)
    definition = next((call for call in calls if call.text == "Column"), holder)
    is_type = definition.text[:1].isupper() and definition.text != "Column"
    if definition.kind == "name" or is_type:
        return keyword_column(definition.text, definition)
    column_type = _type_argument(definition)
    with_sizes = definition._replace(items=column_type.items, named=(*definition.named, *column_type.named))
    return keyword_column(column_type.text, with_sizes)


def _is_django_field(call: Node) -> bool:
    is_operation = call.text in vocabulary("schema")["calls"]  # as `AddField` is
    return call.text.endswith(("Field", "ForeignKey")) and not is_operation


def _type_argument(definition: Node) -> Node:
    named = definition.argument(None, "type")
    if named != NOTHING:
        return named
    for argument in definition.items:
        if argument.kind in ("call", "name"):
            return argument
    return definition.argument(2)  # after the names of the table and the column


def keyword_column(
    type_name: str, call: Node, modifiers: Sequence[Node] = (), nullable: bool = True
) -> Column:
    """A column whose options are the call's keywords, and the `modifiers` that are chained after it."""
    spelling = _type_spelling(type_name, call)
    return Column(spelling, _is_nullable(call, modifiers, nullable), _stored_options(call, modifiers))


def _type_spelling(type_name: str, call: Node) -> str:
    known = vocabulary("schema")
    base = type_name.rpartition(".")[2].lower()
    spelling: str = known["synonyms"].get(base, base)
    arguments = list(call.items)
    for option in known["size_options"]:
        arguments.append(call.argument(None, option))
    if sizes := [argument.text for argument in arguments if argument.text.isdigit()]:
        return f"{spelling}({','.join(sizes)})"
    return spelling


def _is_nullable(call: Node, modifiers: Sequence[Node], by_default: bool) -> bool:
    known = vocabulary("schema")
    stated = call.argument(None, *known["null_options"]).text.lower()
    nullable = {"true": True, "false": False}.get(stated, by_default)
    for modifier in modifiers:
        nullable = known["null_modifiers"].get(modifier.text, nullable)
    return nullable


def _stored_options(call: Node, modifiers: Sequence[Node]) -> str:
    stored = vocabulary("schema")["stored_options"]
    options = [modifier.text for modifier in modifiers if modifier.text in stored]
    for key, value in call.named:
        if key in stored and value.text != "False":
            options.append(f"{key}={value.text}")
    return " ".join(sorted(options))


def needs_value(definition: Node, column: Column) -> bool:
    """Whether the calls that define a column refuse null, and give nothing in place of a missing value."""
    known = vocabulary("schema")
    calls: set[str] = set()
    keywords: set[str] = set()
    fillers = known["fillers"]
    for node in definition.walk():
        keywords.update(key for key, _ in node.named)
        if node.kind == "call":
            calls.add(node.text)
        if node.text == "Column":
            fillers = known["sqlalchemy_fillers"]
    # Django uses such a default once, for the rows that are there.
    if definition.argument(None, "preserve_default").text == "False":
        keywords -= {"default", "preserve_default"}
    if any(re.search(fillers, word) for word in (*calls, *keywords, column.type)):
        return False
    stated = {known["null_modifiers"][name] for name in calls if name in known["null_modifiers"]}
    if stated:
        return True not in stated
    first = definition.chain()[0]
    if first.receiver and first.receiver.text == "$table":
        return bool(re.fullmatch(known["laravel_types"], first.text))
    return not column.nullable


def widens(old: str, new: str) -> bool:
    """Whether a column of the new type holds every value of the old."""
    old_base, old_sizes = _base_and_sizes(old)
    new_base, new_sizes = _base_and_sizes(new)
    if old_base != new_base:
        for ladder in vocabulary("schema")["widening"]:
            if old_base in ladder and new_base in ladder[ladder.index(old_base) :]:
                return True
        return False
    if not old_sizes:  # it had no limit
        return not new_sizes
    return all(was <= now for was, now in zip(old_sizes, new_sizes, strict=False))


def affinity(type_name: str) -> str:
    """How SQLite stores a column of this type. It minds no length, and no other difference."""
    for name, signs in vocabulary("schema")["affinities"].items():
        if any(sign in type_name for sign in signs):
            return str(name)
    return "numeric"


def _base_and_sizes(type_name: str) -> tuple[str, list[int]]:
    base, _, sizes = type_name.partition("(")
    return base, [int(size) for size in re.findall(r"\d+(?=[,)])", sizes)]
