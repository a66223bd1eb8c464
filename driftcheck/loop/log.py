"""The events of drift-log.md, and where it lies. What reads and writes it loads only when needed."""

import os
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.mutex import Mutex
from driftcheck.basics.storage import read_regular_file, write_atomically
from driftcheck.basics.text import fingerprint, listed
from driftcheck.changes.snapshot import LOG_NAME
from driftcheck.decisions.places import is_in_tool_folder
from driftcheck.loop.recent_findings import remember_findings
from driftcheck.loop.workspace import Workspace
from driftcheck.plan.model import PlanFiles
from driftcheck.reports.model import Finding

# The state in which each action leaves a finding. A refusal or a question changes none.
STATES = {
    "BLOCK": "open",
    "AUTO_ACCEPT": "open",
    "AUTO_REVERT": "reverted",
    "APPROVED": "approved",
    "RESOLVED": "resolved",
}
GAVE_UP = "gave-up-"


class LogEvent(NamedTuple):
    id: str  # with the severity and action, what makes it the same event
    severity: str
    action: str
    decision: str
    planned: str
    actual: str
    place: str
    rationale: str
    remark: str = ""
    time: str = ""
    branch: str = ""
    commit: str = ""
    agent: str = ""
    baseline: str = ""  # the commit or tree against which it was found
    source: str = ""  # the file that holds its row

    @property
    def is_about_a_finding(self) -> bool:
        """The ids of other events have a word in front."""
        return "-" not in self.id


def event_of(finding: Finding) -> LogEvent:
    return LogEvent(
        id=finding.id,
        severity=finding.severity,
        action=finding.action,
        decision=finding.decision,
        planned=finding.planned,
        actual=finding.found,
        place=finding.place,
        rationale=finding.reason,
        remark="functionally equivalent" if finding.action == "AUTO_ACCEPT" else "",
    )


def log_events(workspace: Workspace, events: Sequence[LogEvent]) -> tuple[str, ...]:
    """Returns a warning if the log cannot be written, which never changes a verdict."""
    from driftcheck.loop.log_file import append_events

    path = log_path(workspace)
    try:
        # Linked work trees may share a loop folder, and so a log.
        with Mutex(workspace.repository.shared_dir, "log"):
            append_events(workspace, path, events)
    except (OSError, DriftcheckError) as error:
        return (f"cannot write {path}: {getattr(error, 'strerror', None) or error}",)
    return ()


def log_refusal(workspace: Workspace, findings: Sequence[Finding]) -> None:
    """Record that a hook kept an agent from writing these, so that they can also be approved."""
    remember_findings(workspace.repository, findings)
    events = [event_of(finding)._replace(action="REFUSED") for finding in findings]
    log_events(workspace, events)


def log_giving_up(workspace: Workspace, left: Sequence[Finding], why: str, obstacle: str) -> tuple[str, ...]:
    """Record that a stop hook let the agent go with these findings unmended. Returns warnings."""
    identity = (workspace.session, sorted(finding.id for finding in left))
    event = LogEvent(
        id=f"{GAVE_UP}{fingerprint(identity)}",
        severity="MAJOR" if any(finding.severity == "MAJOR" for finding in left) else "MINOR",
        action="BLOCK",
        decision=listed(list(dict.fromkeys(finding.decision for finding in left))) or "All",
        planned=listed(list(dict.fromkeys(finding.planned for finding in left))),
        actual=listed([f"{finding.found} in {finding.place}" for finding in left]) or obstacle,
        place="",
        rationale="The agent was allowed to stop, and the drift is still there.",
        remark=why,
    )
    return log_events(workspace, [event])


def log_path(workspace: Workspace, plan_files: PlanFiles | None = None) -> str:
    """In the loop folder, else beside the repository's own decisions file, else at the root."""
    root = workspace.repository.root
    if workspace.folder:
        return os.path.normpath(os.path.join(root, workspace.folder.path, LOG_NAME))
    plan_files = plan_files or workspace.plan_files()
    usual = [ledger.path for ledger in plan_files.ledgers if not ledger.origin.source]
    folder = _decisions_folder(usual)
    if os.path.realpath(os.path.join(root, folder, "")).startswith(os.path.join(root, "")):
        return os.path.join(root, folder, LOG_NAME)
    return os.path.join(root, LOG_NAME)


def _decisions_folder(ledgers: list[str]) -> str:
    for path in ledgers:
        # Another tool's ledger folder holds only its own records.
        if os.path.isabs(path) or is_in_tool_folder(path):
            continue
        if len(ledgers) == 1 or os.path.basename(path).lower() == "decisions.md":
            return os.path.dirname(path)
    return ""


class LogMark(NamedTuple):
    """The last search of the log for mended drift. Losing it costs only a longer search."""

    digest: str = ""  # of the tree and the decisions that it looked at
    time: float = 0.0


def load_mark(workspace: Workspace) -> LogMark:
    try:
        digest, moment = (read_regular_file(_mark_path(workspace)) or b"").decode().split()
        return LogMark(digest, float(moment))
    except (OSError, ValueError):
        return LogMark()


def save_mark(workspace: Workspace, mark: LogMark) -> None:
    with suppress(OSError):
        write_atomically(_mark_path(workspace), f"{mark.digest} {mark.time}\n".encode(), durable=False)


def _mark_path(workspace: Workspace) -> str:
    return os.path.join(workspace.repository.state_dir, "log-mark")
