"""Which changes to the schema a row is about."""

import re
from fnmatch import fnmatch
from typing import TYPE_CHECKING

from driftcheck.basics.paths import named_paths
from driftcheck.catalog.loader import vocabulary
from driftcheck.rules.kinds.schema.changes import SchemaChange

if TYPE_CHECKING:
    from driftcheck.rules.kinds.schema.rule import SchemaPolicy


def covers(rule: "SchemaPolicy", change: SchemaChange) -> bool:
    if rule.spares_indexes and change.operation.noun == "index":
        return False
    if any(_is_named(change, name) for name in rule.excepted):
        return False
    # "`schema.sql` is frozen" speaks of the schema, in whatever file it is changed.
    if any(name.endswith(tuple(vocabulary("schema")["whole_schema_endings"])) for name in rule.names):
        return True
    return not rule.names or any(_is_named(change, name) for name in rule.names)


def _is_named(change: SchemaChange, name: str) -> bool:
    known = vocabulary("schema")
    if "/" in name or name.endswith((*known["file_endings"], *known["whole_schema_endings"])):
        # A migration is known by its number: `migrations/0002` is `migrations/0002_orders.py`.
        paths = named_paths([name, f"{name}_*"] if name[-1].isdigit() else [name])
        # `app/models/` takes in `app/models.py`, as a module.
        return paths.matches(change.path) or paths.matches(change.path.rpartition(".")[0])
    return _is_of_table(change, name)


def _is_of_table(change: SchemaChange, name: str) -> bool:
    """Case, underscores and plurals do not count, since a model is `Order` where its table is `orders`."""
    operation = change.operation
    spelled = operation.name
    if operation.noun == "index" and operation.column:
        spelled += f" {operation.column.rest}"
    tables = re.findall(r"(?<![.\w])\w+", spelled.replace("_", ""))
    unqualified = name.lower().replace("_", "").removeprefix("public.")
    wanted = _singulars(unqualified.partition(".")[0])
    for table in tables:
        if any(fnmatch(found, pattern) for found in _singulars(table) for pattern in wanted):
            return True
    return False


def _singulars(word: str) -> set[str]:
    """What the word may be the plural of. Spelling alone does not tell "movies" from "categories"."""
    return {word.removesuffix("s"), re.sub("ies$", "y", word), re.sub("(?<=[sxh])es$", "", word), word}
