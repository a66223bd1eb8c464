"""Holds the schema's changes against what a row forbids."""

from __future__ import annotations

from typing import TYPE_CHECKING

from driftcheck.changes.model import Citation, FileChange
from driftcheck.evidence.evidence import Evidence
from driftcheck.inspectors.schema.reader import may_hold_schema, mentions_schema
from driftcheck.rules.model import Judgement, Note, Violation

if TYPE_CHECKING:
    from driftcheck.rules.kinds.schema.changes import SchemaChange
    from driftcheck.rules.kinds.schema.rule import SchemaPolicy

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
    "required column": "It takes no null and has no default, so inserts that leave it out now fail",
}


def judge(rule: SchemaPolicy, evidence: Evidence) -> Judgement:
    candidates = [file for file in evidence.files if may_hold_schema(file.path)]
    files = evidence.suspects(candidates, _mentions_schema)
    if not files:
        return Judgement()
    from driftcheck.rules.kinds.schema.changes import schema_changes
    from driftcheck.rules.kinds.schema.coverage import covers
    from driftcheck.rules.kinds.schema.offences import offended_bans

    changes = evidence.shared("schema changes", lambda: schema_changes(evidence, files))
    covered = [change for change in changes if covers(rule, change)]
    forbidden = set(rule.bans)
    # Only a row that keeps all old code working minds a new column that such code does not fill.
    if forbidden.issuperset(("drop", "rename", "narrow")):
        forbidden.add("required column")
    violations = []
    notes = []
    for change in covered:
        bans = [ban for ban in offended_bans(evidence, change, changes) if ban in forbidden]
        if bans:
            violations.append(_violation(change, bans[0]))
        elif change.operation.action == "restate" and "narrow" in rule.bans:
            notes.append(_uncompared(change))
    additions = [change for change in covered if change.operation.action == "add"]
    honoured = None
    if additions and "drop" in rule.bans:
        honoured = Citation(additions[0].path, additions[0].operation.line)
    return Judgement(tuple(violations), honoured, tuple(notes))


def _mentions_schema(file: FileChange) -> bool:
    return any(mentions_schema(source) for source in (file.before, file.after) if source)


def _uncompared(change: SchemaChange) -> Note:
    operation = change.operation
    message = f"`{operation.name}` is redefined, and no earlier definition was found to compare it with"
    return Note("schema", message, change.path, operation.line)


def _violation(change: SchemaChange, ban: str) -> Violation:
    operation = change.operation
    name = operation.name.removeprefix("*.")
    found = f"{operation.noun} `{name}` {_VERBS[operation.action]}"
    if ban == "required column":
        found = f"required {found}"
    if operation.to:
        found += f" to `{operation.to}`"
    reason = f"{_REASONS[ban]}, and schema drift is MAJOR."
    if change.gone_from:
        quoted = change.gone_from.line(operation.line).strip()
        return Violation("MAJOR", found, change.path, None, reason, name, removal=True, text=quoted)
    return Violation("MAJOR", found, change.path, operation.line, reason, name)
