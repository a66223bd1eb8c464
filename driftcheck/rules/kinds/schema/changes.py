"""What a change does to the schema: the operations that are new, and the declarations that are gone."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.inspectors.schema.columns import affinity, widens
from driftcheck.inspectors.schema.model import MIXIN, Column, Operation
from driftcheck.inspectors.schema.reader import is_history, read_schema, read_state_only
from driftcheck.rules.kinds.schema.history import columns_at_baseline, last_definition, operations_in
from driftcheck.rules.kinds.schema.rebuilds import Rebuild, rebuilds_in


class SchemaChange(NamedTuple):
    operation: Operation
    path: str
    gone_from: Source | None = None  # where it was declared, if it is a declaration that has been taken out
    by_rebuild: bool = False  # no statement says it; it follows from a table being made anew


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
        before += operations_in(evidence, file.before)
        after += operations_in(evidence, file.after)
    had, has = _Operations(before), _Operations(after)
    changes: list[SchemaChange] = []
    for file in files:
        changes += _new(evidence, file, had)
        changes += _gone(evidence, file, has)
    changes = _without_state_only(evidence, files, _without_parts(changes))
    return [*changes, *_within_rebuilds(evidence, changes)]


def _is_readable(evidence: Evidence, file: FileChange) -> bool:
    """Whether both versions can be read. An unreadable baseline would make all of the file look new."""
    for source in (file.after, file.before):
        if source and evidence.inspect(read_schema, source) is None:
            return False
    return True


def _new(evidence: Evidence, file: FileChange, had: _Operations) -> Iterator[SchemaChange]:
    file_had = _Operations(operations_in(evidence, file.before))
    for operation in operations_in(evidence, file.after):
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
    for operation in operations_in(evidence, file.before):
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
    old = last_definition(evidence, path, operation)
    if operation.action == "restate":
        if old:
            return _redefined(operation, old)
        return operation
    was = operation.was
    if old and not was:
        was = old.type
    now = operation.column.type if operation.column else ""
    if _is_wider(was, now):
        return operation._replace(action="alter", was=was)
    return operation._replace(was=was)


def _is_wider(was: str, now: str) -> bool:
    if was:
        return widens(was, now)
    return now in vocabulary("schema")["widest"]


def _within_rebuilds(evidence: Evidence, changes: list[SchemaChange]) -> Iterator[SchemaChange]:
    """How the columns of each rebuilt table differ from those that it had."""
    reported = {change.operation.name for change in changes if change.operation.action != "add"}
    for path in dict.fromkeys(change.path for change in changes):
        # Its table may be known from another changed file, so the file's own operations are read whole.
        operations = operations_in(evidence, evidence.after.source(path))
        new = [change.operation for change in changes if change.path == path]
        for rebuild in rebuilds_in(operations):
            if rebuild.made not in new:
                continue
            old = columns_at_baseline(evidence, path, rebuild.table)
            for operation in _column_differences(rebuild, operations, old):
                if operation.name not in reported:
                    reported.add(operation.name)
                    yield SchemaChange(operation, path, by_rebuild=True)


def _column_differences(
    rebuild: Rebuild, operations: tuple[Operation, ...], old: dict[str, Column | None]
) -> Iterator[Operation]:
    now = {}
    for operation in operations:
        if (operation.action, operation.noun, operation.owner) == ("add", "column", rebuild.made.name):
            now[operation.own_name] = operation._replace(name=f"{rebuild.table}.{operation.own_name}")
    if not old or not now:
        return
    for name in old:
        if name not in now:
            yield Operation("drop", "column", f"{rebuild.table}.{name}", rebuild.made.line)
    for name, operation in now.items():
        was = old.get(name)
        if name not in old:
            yield operation
        # A key takes no null, whether or not its old definition said so.
        elif was and operation.column and "primary" not in operation.column.rest:
            if affinity(was.type) == affinity(operation.column.type):
                was = was._replace(type=operation.column.type)
            if redefined := _redefined(operation, was):
                yield redefined


def _without_state_only(
    evidence: Evidence, files: list[FileChange], changes: list[SchemaChange]
) -> list[SchemaChange]:
    """The changes, less those to Django's models that the same change keeps from the database."""
    state_only: list[Operation] = []
    for file in files:
        if file.after and (not file.before or not is_history(file.after)):
            state_only += evidence.inspect(read_state_only, file.after) or ()
    names = set()
    for operation in state_only:
        names.update([(operation.noun, operation.own_name), (operation.noun, operation.to)])
    nouns = {operation.noun for operation in state_only}
    kept = []
    for change in changes:
        operation = change.operation
        source = change.gone_from or evidence.after.source(change.path)
        is_in_model = source is not None and change.path.endswith(".py") and not is_history(source)
        # A migration knows a model by its own name, and not by one that the model gives its table.
        may_be_meant = operation.stated is not None and operation.noun in nouns
        if not is_in_model or ((operation.noun, operation.own_name) not in names and not may_be_meant):
            kept.append(change)
    return kept


def _without_parts(changes: list[SchemaChange]) -> list[SchemaChange]:
    """The changes, less the columns and values of a table or a type that comes or goes as a whole."""
    wholes = set()
    for operation, path, *_ in changes:
        if operation.noun in ("table", "type"):
            wholes.add((path, operation.action, operation.name))
    kept = []
    for change in changes:
        if (change.path, change.operation.action, change.operation.owner) not in wholes:
            kept.append(change)
    return kept
