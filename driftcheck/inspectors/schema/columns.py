"""A column's definition, from the calls that make it."""

import re
from collections.abc import Sequence

from driftcheck.catalog.loader import vocabulary
from driftcheck.inspectors.schema.model import Column
from driftcheck.syntax.node import NOTHING, Node


def column_of(holder: Node) -> Column:
    """From `Column("a", Text)`, `AddField(…, CharField())`, `add_column :t, :a, :text`."""
    calls = [each for each in holder.walk() if each.kind == "call"]
    for call in calls:
        if (
            call.text.endswith(("Field", "ForeignKey"))
            and call.text not in vocabulary("schema")["calls"]
            and "column" not in holder.text.lower()
        ):
            return keyword_column(call.text.removesuffix("Field"), call, nullable=False)
    definition = next((call for call in calls if call.text == "Column"), holder)
    is_type = definition.text[:1].isupper() and definition.text != "Column"
    if definition.kind == "name" or is_type:
        return keyword_column(definition.text, definition)
    typed = [each for each in definition.items if each.kind in ("call", "name")] or list(
        definition.items[2:3]
    )
    given = definition.argument(None, "type")
    spelled = given if given != NOTHING else next(iter(typed), NOTHING)
    return keyword_column(spelled.text, definition._replace(items=spelled.items))


def keyword_column(
    type_name: str, call: Node, modifiers: Sequence[Node] = (), nullable: bool = True
) -> Column:
    words = vocabulary("schema")
    base = type_name.rpartition(".")[2].lower()
    sizes = [
        each.text for each in (*call.items, *(call.argument(None, key) for key in words["size_options"]))
    ]
    size = ",".join(filter(str.isdigit, sizes))
    stated = call.argument(None, "null", "nullable", "allowNull").text.lower()
    nullable = stated == "true" if stated in ("true", "false") else nullable
    for each in modifiers:
        nullable = {"notNullable": False, "notNull": False, "primaryKey": False, "nullable": True}.get(
            each.text, nullable
        )
    options = [
        f"{key}={value.text}"
        for key, value in call.named
        if key in words["stored_options"] and value.text != "False"
    ]
    options += [each.text for each in modifiers if each.text in words["stored_options"]]
    spelling = words["synonyms"].get(base, base) + (f"({size})" if size else "")
    return Column(spelling, nullable, " ".join(sorted(options)))


def widens(old: str, new: str) -> bool:
    """Whether a column of the new type holds every value of the old."""
    (old_base, *old_sizes), (new_base, *new_sizes) = (
        re.findall(r"\d+(?=[,)])|^[^(]*", each) for each in (old, new)
    )
    if old_base == new_base:
        return not new_sizes or (
            bool(old_sizes) and all(int(a) <= int(b) for a, b in zip(old_sizes, new_sizes, strict=False))
        )
    ladders = vocabulary("schema")["widening"]
    return any(old_base in ladder and new_base in ladder[ladder.index(old_base) :] for ladder in ladders)
