"""Holds the schema's changes against what a row forbids."""

from __future__ import annotations

import re
from fnmatch import fnmatch
from typing import TYPE_CHECKING

from driftcheck.evidence.evidence import Evidence
from driftcheck.inspectors.schema.reader import is_history, may_hold_schema, mentions_schema
from driftcheck.rules.model import Judgement, Note, Violation

if TYPE_CHECKING:
    from driftcheck.rules.kinds.schema.changes import SchemaChange
    from driftcheck.rules.kinds.schema.rule import SchemaPolicy

# What holds data, or is read by name. An index or a constraint may go without old code noticing.
_STORES = ("table", "column", "view", "type", "value", "schema", "database")
_VERBS = {
    "add": "added",
    "drop": "dropped",
    "rename": "renamed",
    "retype": "given another type",
    "require": "made required",
    "alter": "altered",
    "restate": "redefined",
    "empty": "emptied",
}
_REASONS = {
    "any": "The row allows no change to the schema",
    "existing": "The row allows no change to existing tables",
    "drop": "This loses data, and breaks code that still reads it",
    "rename": "This breaks code that still uses the old name",
    "narrow": "Rows and code that fitted the old column may not fit the new one",
    "new table": "The row allows no new table",
    "new column": "The row allows no new column",
}


def judge(rule: SchemaPolicy, evidence: Evidence) -> Judgement:
    files = [
        file
        for file in evidence.files
        if may_hold_schema(file.path)
        and (evidence.unfiltered or any(each and mentions_schema(each) for each in (file.before, file.after)))
    ]
    if not files:
        return Judgement()
    from driftcheck.rules.kinds.schema.changes import schema_changes

    everything = evidence.shared("schema changes", lambda: schema_changes(evidence, files))
    changes = [each for each in everything if _is_covered(rule, each)]
    violations, notes = [], []
    for change in changes:
        operation = change.operation
        if ban := next((ban for ban in _offences(evidence, change, everything) if ban in rule.bans), None):
            violations.append(_violation(change, ban))
        elif operation.action == "restate" and "narrow" in rule.bans:
            message = (
                f"`{operation.name}` is redefined, and no earlier definition was found to compare it with"
            )
            notes.append(Note("schema", message, change.path, operation.line))
    grew = "drop" in rule.bans and any(each.operation.action == "add" for each in changes)
    return Judgement(tuple(violations), grew and not violations, tuple(notes))


def _is_covered(rule: SchemaPolicy, change: SchemaChange) -> bool:
    operation = change.operation

    def is_named(name: str) -> bool:
        if "/" in name or re.search(r"\.(sql|prisma|py|rb|[jt]s)$", name):
            return fnmatch(f"/{change.path}", f"*/{name.strip('./')}*") or name.endswith((".prisma", ".sql"))
        # A model is `Order` where its table is `orders`.
        indexed = operation.column.rest if operation.noun == "index" and operation.column else ""
        spelled = f"{operation.name} {indexed}"
        wanted = name.lower().replace("_", "").removeprefix("public.").partition(".")[0].removesuffix("s")
        return any(
            fnmatch(word.removesuffix("s"), wanted)
            for word in re.findall(r"(?<![.\w])\w+", spelled.replace("_", ""))
        )

    if (rule.spares_indexes and operation.noun == "index") or any(map(is_named, rule.excepted)):
        return False
    return not rule.names or any(map(is_named, rule.names))


def _offences(evidence: Evidence, change: SchemaChange, changes: list[SchemaChange]) -> list[str]:
    """The bans that the change offends, the most telling first."""
    operation = change.operation
    action, noun = operation.action, operation.noun
    if action == "empty":
        source = evidence.after.source(change.path)
        return ["drop"] if source and is_history(source) else []
    added = {each.operation.name for each in changes if each.operation.action == "add"}
    is_new = (
        operation.owner in added
        or (operation.name in added and action != "drop")
        or _is_undone(change, changes)
    )
    offences = ["any"]
    if action == "add":
        offences += [f"new {noun}"] * (operation.owner not in added and not _is_undone(change, changes))
        return offences + ["existing"] * (bool(operation.owner) and operation.owner not in added)
    if is_new:
        return offences
    ban = {"drop": "drop", "rename": "rename", "retype": "narrow", "require": "narrow"}.get(action)
    return [ban] * (noun in _STORES) + [*offences, "existing"] if ban else [*offences, "existing"]


def _is_undone(change: SchemaChange, changes: list[SchemaChange]) -> bool:
    """Whether it only clears the way, or tidies up after itself.

    That is a view dropped and made again, SQLite's rebuild of a table under a passing name, or the drop of
    what the same change added.
    """
    operation = change.operation
    same_file = [each.operation for each in changes if each.path == change.path]
    renames = [each for each in same_file if each.action == "rename" and each.noun == "table"]
    made = {each.name for each in same_file if each.action == "add"}
    rebuilt = {name for each in renames if each.name in made for name in (each.name, each.to)}
    if operation.noun == "table" and operation.name in rebuilt:
        return True
    if operation.action != "drop" or change.gone_from:
        return False
    adds = [
        each for each in changes if each.operation.action == "add" and each.operation.name == operation.name
    ]
    earlier = any((each.path, each.operation.line) < (change.path, operation.line) for each in adds)
    # A table that is dropped and made again has lost its rows.
    return earlier or (bool(adds) and operation.noun not in ("column", "table"))


def _violation(change: SchemaChange, ban: str) -> Violation:
    operation = change.operation
    name = operation.name.removeprefix("*.")
    found = f"{operation.noun} `{name}` {_VERBS[operation.action]}" + (
        f" to `{operation.to}`" if operation.to else ""
    )
    reason = f"{_REASONS[ban]}, and schema drift is MAJOR."
    if change.gone_from:
        return Violation(
            "MAJOR",
            found,
            change.path,
            None,
            reason,
            name,
            True,
            change.gone_from.line(operation.line).strip(),
        )
    return Violation("MAJOR", found, change.path, operation.line, reason, name)
