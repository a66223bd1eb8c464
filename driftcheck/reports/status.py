"""What `start` and `status` say of the loop."""

from typing import NamedTuple

from driftcheck.basics.text import counted, printable
from driftcheck.reports.as_json import dump
from driftcheck.reports.model import Base
from driftcheck.reports.phrases import NO_DECISIONS

_SOURCES = {
    "start": "snapshot taken by `driftcheck start`",
    "loop": "snapshot from when the loop folder's loop began",
    "loop-time": "`startedAt` of the loop folder",
    "session": "snapshot taken by the agent's hooks",
    "merge-base": "no loop has started: the merge base with the default branch",
    "head": "no loop has started: HEAD",
}
_MAX_FILES_NAMED = 3


class LoopStatus(NamedTuple):
    base: Base
    started_at: str | None  # None if no loop has started
    loop_folder: str | None
    phase: str | None
    files: tuple[str, ...]  # of the decisions and the configuration
    decisions: int  # how many are in force
    checked: int  # how many of those have a rule
    edits: tuple[str, ...]  # unapproved changes to what was locked
    strict: bool
    revert: bool
    log: str
    reverts: tuple[str, ...]  # the numbers of those that can be undone


def status_json(status: LoopStatus) -> str:
    loop_folder = None
    if status.loop_folder:
        loop_folder = {"path": status.loop_folder, "phase": status.phase}
    return dump(
        {
            "started": status.started_at is not None,
            "base": {**status.base._asdict(), "time": status.started_at},
            "loop_folder": loop_folder,
            "files": status.files,
            "decisions": status.decisions,
            "checked": status.checked,
            "edits": status.edits,
            "strict": status.strict,
            "revert": status.revert,
            "log": status.log,
            "reverts": status.reverts,
        }
    )


def status_text(status: LoopStatus) -> str:
    rows = [("Baseline", _baseline(status))]
    if status.phase:
        rows.append(("Loop folder", f"{status.loop_folder}, phase {status.phase}"))
    elif status.loop_folder:
        rows.append(("Loop folder", status.loop_folder))
    rows.append(("Decisions", _decisions(status)))
    for edit in status.edits:
        rows.append(("Unapproved", edit))
    mode = "any drift blocks" if status.strict else "major drift blocks"
    if status.revert:
        mode += ", and major drift is reverted"
    rows += [("Mode", mode), ("Log", status.log)]
    if status.reverts:
        rows.append(("Reverts", f"{len(status.reverts)} can be undone with `driftcheck restore`"))
    return "\n".join(printable(f"{label + ':':<13}{value}") for label, value in rows)


def _baseline(status: LoopStatus) -> str:
    text = (status.base.rev or "")[:7]
    if status.started_at:
        text += f", {status.started_at}"
    return f"{text} ({_SOURCES[status.base.source]})"


def _decisions(status: LoopStatus) -> str:
    if not status.decisions:
        return NO_DECISIONS
    files = ", ".join(status.files) or "no file"
    if len(status.files) > _MAX_FILES_NAMED:
        files = counted(len(status.files), "file")
    return f"{status.decisions} in force, {status.checked} checked ({files})"
