"""Describes the loop for `start` and `status`."""

from typing import Any

from driftcheck.basics.text import counted, printable
from driftcheck.loop.log import log_path
from driftcheck.loop.times import iso_time
from driftcheck.loop.workspace import Workspace, plan_in_force
from driftcheck.reports.phrases import NO_DECISIONS
from driftcheck.revert.backups import list_backups

_SOURCES = {
    "start": "snapshot taken by `driftcheck start`",
    "loop": "snapshot from when the loop folder's loop began",
    "loop-time": "`startedAt` of the loop folder",
    "session": "snapshot taken by the agent's hooks",
    "merge-base": "no loop has started: the merge base with the default branch",
    "head": "no loop has started: HEAD",
}


def status_of(workspace: Workspace) -> dict[str, Any]:
    plan, baseline, _, strict = plan_in_force(workspace)
    folder, checkpoint = workspace.folder, baseline.checkpoint
    return {
        "started": checkpoint is not None,
        "base": {**baseline.base._asdict(), "time": iso_time(checkpoint.time) if checkpoint else None},
        "loop_folder": {"path": folder.path, "phase": folder.phase or None} if folder else None,
        "files": [document.path for document in workspace.plan_files().documents],
        "decisions": len(plan.active_rows),
        "checked": sum(bool(row.rules) for row in plan.active_rows),
        "edits": [edit.summary for edit in plan.edits],
        "strict": strict,
        "revert": plan.config.revert,
        "log": log_path(workspace),
        "reverts": [backup.id for backup in list_backups(workspace.repository) if not backup.restored],
    }


def status_text(status: dict[str, Any]) -> str:
    base, folder = status["base"], status["loop_folder"]
    when = f", {base['time']}" if base["time"] else ""
    rows = [("Baseline", f"{base['rev'][:7]}{when} ({_SOURCES[base['source']]})")]
    if folder:
        rows.append(
            ("Loop folder", folder["path"] + (f", phase {folder['phase']}" if folder["phase"] else ""))
        )
    files = status["files"] if len(status["files"]) <= 3 else [counted(len(status["files"]), "file")]
    decisions = (
        f"{status['decisions']} in force, {status['checked']} checked ({', '.join(files) or 'no file'})"
    )
    rows.append(("Decisions", decisions if status["decisions"] else NO_DECISIONS))
    rows += [("Unapproved", edit) for edit in status["edits"]]
    mode = "any drift blocks" if status["strict"] else "major drift blocks"
    rows += [("Mode", mode + ", and major drift is reverted" * status["revert"]), ("Log", status["log"])]
    if status["reverts"]:
        rows.append(("Reverts", f"{len(status['reverts'])} can be undone with `driftcheck restore`"))
    return "\n".join(printable(f"{label + ':':<13}{value}") for label, value in rows)
