"""What a change does to the schema: the operations that are new, and the declarations that are gone."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.inspectors.schema.columns import widens
from driftcheck.inspectors.schema.model import MIXIN, Column, Operation
from driftcheck.inspectors.schema.reading import is_history, may_hold_schema, mentions_schema, read_schema


class SchemaChange(NamedTuple):
    operation: Operation
    path: str
    gone_from: Source | None = None  # where it was declared, if it is a declaration that has been taken out


def schema_changes(evidence: Evidence, files: list[FileChange]) -> list[SchemaChange]:
    evidence.inspect_ahead(
        read_schema, [each for file in files for each in (file.before, file.after) if each]
    )
    files = [
        file for file in files if not file.after or evidence.inspect(read_schema, file.after) is not None
    ]
    # A baseline that cannot be read would make all of the file look new.
    files = [
        file for file in files if not file.before or evidence.inspect(read_schema, file.before) is not None
    ]
    had = [each for file in files for each in _read(evidence, file.before)]
    has = [each for file in files for each in _read(evidence, file.after)]
    found = [
        each for file in files for each in (*_new(evidence, file, had), *_gone(evidence, file, had, has))
    ]
    return _without_parts(found)


def _read(evidence: Evidence, source: Source | None) -> tuple[Operation, ...]:
    return (evidence.inspect(read_schema, source) or ()) if source else ()


def _same_thing(one: Operation, other: Operation) -> bool:
    if (one.action, one.noun, one.to) != (other.action, other.noun, other.to):
        return False
    lent = MIXIN in (one.owner, other.owner) and one.name.rpartition(".")[2] == other.name.rpartition(".")[2]
    return one.name == other.name or lent


def _index(operations: list[Operation]) -> dict[str, list[Operation]]:
    index: dict[str, list[Operation]] = {}
    for each in operations:
        index.setdefault(each.name.rpartition(".")[2], []).append(each)
    return index


def _matches(operation: Operation, index: dict[str, list[Operation]]) -> list[Operation]:
    return [each for each in index.get(operation.name.rpartition(".")[2], ()) if _same_thing(operation, each)]


def _new(evidence: Evidence, file: FileChange, had: list[Operation]) -> Iterator[SchemaChange]:
    operations = _read(evidence, file.after)
    pool, own = _index(had), _index(list(_read(evidence, file.before)))
    for each in operations:
        earlier = _matches(each, own) or _matches(each, pool)
        if not earlier:
            found = _resolved(evidence, file.path, each) if each.action in ("restate", "retype") else each
        elif (
            each.column and (old := earlier[-1].column) and all(was.column != each.column for was in earlier)
        ):
            # Tools spell one type in different ways, so only two versions of one file can be compared.
            found = _redefined(each, old) if _matches(each, own) else None
        else:
            found = None
        if found:
            yield SchemaChange(found, file.path)


def _gone(
    evidence: Evidence, file: FileChange, had: list[Operation], has: list[Operation]
) -> Iterator[SchemaChange]:
    # Deleting a migration that has run changes no database.
    if not file.before or (not file.after and (is_history(file.before) or file.before.path.endswith(".sql"))):
        return
    pool = _index(has)
    for each in _read(evidence, file.before):
        if each.action == "add" and not _matches(each, pool):
            yield SchemaChange(each._replace(action="drop"), file.path, file.before)


def _redefined(new: Operation, old: Column) -> Operation | None:
    column = new.column
    if not column or column == old:
        return None
    if old.type != column.type and not widens(old.type, column.type):
        return new._replace(action="retype", was=old.type)
    return new._replace(action="require" if old.nullable and not column.nullable else "alter")


def _resolved(evidence: Evidence, path: str, operation: Operation) -> Operation | None:
    """What a column's new definition does, given its last one."""
    old = _last_definition(evidence, path, operation.name)
    if operation.action == "restate":
        return _redefined(operation, old) if old else operation
    was, now = operation.was or (old.type if old else ""), operation.column.type if operation.column else ""
    is_wider = widens(was, now) if was else now in ("text", "bigint")
    return operation._replace(action="alter" if is_wider else "retype", was=was)


def _last_definition(evidence: Evidence, path: str, name: str) -> Column | None:
    """From the baseline's migrations beside this one, which sort by age."""
    folder = re.sub(r"(\d[^/]*/)?[^/]*$", "", path)
    paths = [
        each
        for each in evidence.before.paths()
        if each.startswith(folder) and each != path and may_hold_schema(each)
    ]
    column = name.rpartition(".")[2]
    for source in evidence.before.sources(sorted(paths, key=_age, reverse=True)):
        if column in source.lowered and mentions_schema(source):
            for each in reversed(_read(evidence, source)):
                if each.name == name and each.column:
                    return each.column
    return None


def _age(path: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", path)]


def _without_parts(changes: list[SchemaChange]) -> list[SchemaChange]:
    """A table that comes or goes speaks for its columns."""
    wholes = {
        (each.path, each.operation.action, each.operation.name)
        for each in changes
        if each.operation.noun in ("table", "type")
    }
    return [
        each for each in changes if (each.path, each.operation.action, each.operation.owner) not in wholes
    ]
