"""What the baseline's migrations made of a table or a column."""

import re
from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.inspectors.schema.model import Column, Operation
from driftcheck.inspectors.schema.reader import is_history, may_hold_schema, mentions_schema, read_schema


def operations_in(evidence: Evidence, source: Source | None) -> tuple[Operation, ...]:
    if not source:
        return ()
    return evidence.inspect(read_schema, source) or ()


def last_definition(evidence: Evidence, path: str, column: Operation) -> Column | None:
    for source in _newest_first(evidence, path, column.own_name):
        for earlier in reversed(operations_in(evidence, source)):
            if earlier.name == column.name and earlier.column:
                return earlier.column
    return None


def columns_at_baseline(evidence: Evidence, path: str, table: str) -> dict[str, Column | None]:
    """The table's columns after the migrations beside this one. None stands for a definition in doubt."""
    tables: dict[str, dict[str, Column | None]] = {}
    sources = list(_newest_first(evidence, path, table))
    for source in reversed(sources):
        operations = evidence.inspect(read_schema, source)
        # Without a number in its name, a file's place in the order is unknown.
        if operations is None or (len(sources) > 1 and not _age(source.path)):
            if is_history(source):
                return {}
            continue
        for operation in operations:
            _apply(operation, tables)
    return tables.get(table, {})


def _apply(operation: Operation, tables: dict[str, dict[str, Column | None]]) -> None:
    columns = tables.get(operation.owner, {})
    match operation.noun, operation.action:
        case "table", "add":
            tables[operation.name] = {}
        case "table", "drop":
            tables.pop(operation.name, None)
        case "table", "rename":
            tables[operation.to] = tables.pop(operation.name, {})
        case "column", "add":
            columns[operation.own_name] = operation.column
        case "column", "drop":
            columns.pop(operation.own_name, None)
        case "column", "rename":
            columns[operation.to] = columns.pop(operation.own_name, None)
        case "column", _:
            columns[operation.own_name] = None


def _newest_first(evidence: Evidence, path: str, word: str) -> Iterator[Source]:
    """The baseline's migrations beside this one that hold the word. Their names sort by age."""
    folder = re.sub(r"(\d[^/]*/)?[^/]*$", "", path)
    neighbours = []
    for other in evidence.before.paths():
        if other.startswith(folder) and other != path and may_hold_schema(other):
            neighbours.append(other)
    for source in evidence.before.sources(sorted(neighbours, key=_age, reverse=True)):
        if word in source.lowered and mentions_schema(source):
            yield source


def _age(path: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", path)]
