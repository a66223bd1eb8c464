"""Which of the bans that a row may state each change to the schema offends."""

from driftcheck.evidence.evidence import Evidence
from driftcheck.inspectors.schema.model import MIXIN
from driftcheck.inspectors.schema.reader import is_history
from driftcheck.rules.kinds.schema.changes import SchemaChange
from driftcheck.rules.kinds.schema.rebuilds import rebuilds_in

# What holds data, or is read by name. An index or a constraint may go without old code noticing.
_STORES = ("table", "column", "view", "type", "value", "schema", "database")
_BAN_OF_ACTION = {"drop": "drop", "rename": "rename", "retype": "narrow", "require": "narrow"}


def offended_bans(evidence: Evidence, change: SchemaChange, changes: list[SchemaChange]) -> list[str]:
    """The bans that one of the changes offends, the most telling first."""
    operation = change.operation
    if operation.action == "empty":
        source = evidence.after.source(change.path)
        if source and is_history(source):
            return ["drop"]
        return []

    if change.by_rebuild:
        return _bans_within_rebuild(change, changes)
    added = {addition.operation.name for addition in _additions(changes)}
    if operation.owner in added:
        return ["any"]
    if operation.action == "add":
        bans = ["any"]
        if not _is_undone(change, changes):
            bans.append(f"new {operation.noun}")
        if operation.owner:
            bans.append("existing")
        if _breaks_inserts(change, changes):
            bans.append("required column")
        return bans
    alters_what_is_new = operation.name in added and operation.action != "drop"
    if alters_what_is_new or _is_undone(change, changes):
        return ["any"]
    if operation.action in _BAN_OF_ACTION and operation.noun in _STORES:
        return [_BAN_OF_ACTION[operation.action], "any", "existing"]
    return ["any", "existing"]


def _bans_within_rebuild(change: SchemaChange, changes: list[SchemaChange]) -> list[str]:
    """These leave out "any", since the rebuild itself is reported for that."""
    action = change.operation.action
    if action in _BAN_OF_ACTION:
        return [_BAN_OF_ACTION[action], "existing"]
    if action != "add":
        return ["existing"]
    if any(addition.operation.name == change.operation.name for addition in _additions(changes)):
        return []  # an earlier migration of the same change added it
    if _breaks_inserts(change, changes):
        return ["new column", "existing", "required column"]
    return ["new column", "existing"]


def _breaks_inserts(change: SchemaChange, changes: list[SchemaChange]) -> bool:
    """Whether a new column needs a value, and no later step gives it a default or takes it away again."""
    if not change.operation.needs_value or change.operation.owner == MIXIN:
        return False
    for other in changes:
        if other.operation.name == change.operation.name and other.operation.action != "add":
            return False
    return True


def _additions(changes: list[SchemaChange]) -> list[SchemaChange]:
    return [change for change in changes if change.operation.action == "add" and not change.by_rebuild]


def _is_undone(change: SchemaChange, changes: list[SchemaChange]) -> bool:
    """Whether it only clears the way, or tidies up after itself.

    That is a view dropped and made again, SQLite's rebuild of a table under a passing name, or the drop of
    what the same change added.
    """
    operation = change.operation
    if operation.noun == "table" and operation.name in _rebuilt_tables(change.path, changes):
        return True
    if operation.action != "drop" or change.gone_from:
        return False
    for addition in _additions(changes):
        if addition.operation.name != operation.name:
            continue
        # A table or a column that is dropped first, and then made again, has lost its data.
        is_added_first = (addition.path, addition.operation.line) < (change.path, operation.line)
        if is_added_first or operation.noun not in ("column", "table"):
            return True
    return False


def _rebuilt_tables(path: str, changes: list[SchemaChange]) -> set[str]:
    """Both names of each table that the file rebuilds."""
    names: set[str] = set()
    for rebuild in rebuilds_in([change.operation for change in changes if change.path == path]):
        names.update((rebuild.table, rebuild.passing_name))
    return names
