"""What a change does to the schema: the operations that are new, and the declarations that are gone."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.inspectors.schema.columns import widens
from driftcheck.inspectors.schema.model import MIXIN, Column, Operation
from driftcheck.inspectors.schema.reader import is_history, may_hold_schema, mentions_schema, read_schema


class SchemaChange(NamedTuple):
    operation: Operation
    path: str
    gone_from: Source | None = None  # where it was declared, if it is a declaration that has been taken out


class _Operations:
    """Some operations, in which those about one thing can be looked up."""

    def __init__(self, operations: Iterable[Operation]) -> None:
        self._by_own_name: dict[str, list[Operation]] = {}
        for operation in operations:
            self._by_own_name.setdefault(operation.own_name, []).append(operation)

    def like(self, operation: Operation) -> list[Operation]:
        """Those that do the same to the same thing. A mixin's column may be that of any table."""
        found = []
        for other in self._by_own_name.get(operation.own_name, ()):
            if (operation.action, operation.noun, operation.to) != (other.action, other.noun, other.to):
                continue
            if operation.name == other.name or MIXIN in (operation.owner, other.owner):
                found.append(other)
        return found


def schema_changes(evidence: Evidence, files: list[FileChange]) -> list[SchemaChange]:
    versions = [file.before for file in files] + [file.after for file in files]
    evidence.inspect_ahead(read_schema, filter(None, versions))
    files = [file for file in files if _is_readable(evidence, file)]
    before: list[Operation] = []
    after: list[Operation] = []
    for file in files:
        before += _read(evidence, file.before)
        after += _read(evidence, file.after)
    had, has = _Operations(before), _Operations(after)
    changes: list[SchemaChange] = []
    for file in files:
        changes += _new(evidence, file, had)
        changes += _gone(evidence, file, has)
    return _without_parts(changes)


def _is_readable(evidence: Evidence, file: FileChange) -> bool:
    """Both versions must be, since a baseline that cannot be read would make all of the file look new."""
    for source in (file.after, file.before):
        if source and evidence.inspect(read_schema, source) is None:
            return False
    return True


def _read(evidence: Evidence, source: Source | None) -> tuple[Operation, ...]:
    if not source:
        return ()
    return evidence.inspect(read_schema, source) or ()


def _new(evidence: Evidence, file: FileChange, had: _Operations) -> Iterator[SchemaChange]:
    file_had = _Operations(_read(evidence, file.before))
    for operation in _read(evidence, file.after):
        change: Operation | None = operation
        if earlier := file_had.like(operation):
            change = _edited(operation, earlier)
        elif had.like(operation):
            # It has moved here. Tools spell one type in different ways, so the two cannot be compared.
            continue
        elif operation.action in ("restate", "retype"):
            change = _resolved(evidence, file.path, operation)
        if change:
            yield SchemaChange(change, file.path)


def _gone(evidence: Evidence, file: FileChange, has: _Operations) -> Iterator[SchemaChange]:
    if not file.before:
        return
    # Deleting a migration that has run changes no database.
    if not file.after and (is_history(file.before) or file.before.path.endswith(".sql")):
        return
    for operation in _read(evidence, file.before):
        if operation.action == "add" and not has.like(operation):
            yield SchemaChange(operation._replace(action="drop"), file.path, file.before)


def _edited(operation: Operation, earlier: list[Operation]) -> Operation | None:
    """What became of a column that the file defined before, if its definition is another now."""
    old = earlier[-1].column
    if not old or any(was.column == operation.column for was in earlier):
        return None
    return _redefined(operation, old)


def _redefined(new: Operation, old: Column) -> Operation | None:
    column = new.column
    if not column or column == old:
        return None
    if old.type != column.type and not widens(old.type, column.type):
        return new._replace(action="retype", was=old.type)
    if old.nullable and not column.nullable:
        return new._replace(action="require")
    return new._replace(action="alter")


def _resolved(evidence: Evidence, path: str, operation: Operation) -> Operation | None:
    """What a column's new definition does, given its last one."""
    old = _last_definition(evidence, path, operation)
    if operation.action == "restate":
        return _redefined(operation, old) if old else operation
    was = operation.was
    if old and not was:
        was = old.type
    now = operation.column.type if operation.column else ""
    is_wider = widens(was, now) if was else now in ("text", "bigint")
    if is_wider:
        return operation._replace(action="alter", was=was)
    return operation._replace(was=was)


def _last_definition(evidence: Evidence, path: str, operation: Operation) -> Column | None:
    """From the baseline's migrations beside this one, which sort by age."""
    folder = re.sub(r"(\d[^/]*/)?[^/]*$", "", path)
    neighbours = []
    for other in evidence.before.paths():
        if other.startswith(folder) and other != path and may_hold_schema(other):
            neighbours.append(other)
    for source in evidence.before.sources(sorted(neighbours, key=_age, reverse=True)):
        if operation.own_name not in source.lowered or not mentions_schema(source):
            continue
        for earlier in reversed(_read(evidence, source)):
            if earlier.name == operation.name and earlier.column:
                return earlier.column
    return None


def _age(path: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", path)]


def _without_parts(changes: list[SchemaChange]) -> list[SchemaChange]:
    """The changes, less the columns and values of a table or a type that comes or goes as a whole."""
    wholes = set()
    for operation, path, _ in changes:
        if operation.noun in ("table", "type"):
            wholes.add((path, operation.action, operation.name))
    kept = []
    for change in changes:
        if (change.path, change.operation.action, change.operation.owner) not in wholes:
            kept.append(change)
    return kept
