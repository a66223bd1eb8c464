"""Appends events to drift-log.md, each once."""

import errno
import os
import re
import stat
import time
from binascii import crc32
from collections.abc import Sequence
from typing import NamedTuple

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.mutex import Mutex
from driftcheck.basics.secrets import mask_secrets
from driftcheck.basics.text import listed, printable
from driftcheck.basics.text_file import TextFile
from driftcheck.changes.snapshot import LOG_NAME
from driftcheck.decisions.places import is_in_tool_folder
from driftcheck.loop.times import iso_time
from driftcheck.loop.workspace import Workspace
from driftcheck.reports.model import Finding

_FORMAT = 1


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
    path = log_path(workspace)
    try:
        # Linked work trees may share a loop folder, and so a log.
        with Mutex(os.path.join(workspace.repository.common_dir, "driftcheck"), "log"):
            _append(path, events)
    except (OSError, DriftcheckError) as error:
        return (f"cannot write {path}: {getattr(error, 'strerror', None) or error}",)
    return ()


def log_giving_up(workspace: Workspace, left: Sequence[Finding], why: str, obstacle: str) -> tuple[str, ...]:
    """Record that a stop hook let the agent go with these findings unmended. Returns warnings."""
    identity = ascii((workspace.session, sorted(finding.id for finding in left)))
    event = LogEvent(
        id=f"gave-up-{crc32(identity.encode()):08x}",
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


def log_path(workspace: Workspace) -> str:
    """In the loop folder, else beside the repository's own decisions file, else at the root."""
    root = workspace.repository.root
    if workspace.folder:
        return os.path.normpath(os.path.join(root, workspace.folder.path, LOG_NAME))
    usual = [ledger.path for ledger in workspace.plan_files().ledgers if not ledger.origin.source]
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


def _append(path: str, events: Sequence[LogEvent]) -> None:
    # A repository could otherwise aim the log at any file of the user's.
    if os.path.lexists(path) and not stat.S_ISREG(os.lstat(path).st_mode):
        raise OSError(errno.EINVAL, "it is a link, or not a regular file")
    with open(path, "a+b", buffering=0) as log:
        log.seek(0)
        data = log.read()
        file = TextFile.read(data)
        written = file.text
        seen = set(re.findall(r"(?m)^<!-- driftcheck .* -->$", written))
        fresh = {_marker(event): event for event in events if _marker(event) not in seen}
        if not fresh:
            return
        opening = ""
        if not written:
            opening = "# Drift Log\n"
        elif not written.endswith("\n"):
            opening = "\n"
        addition = file.encode((opening + "".join(map(_entry, fresh.values()))).replace("\n", file.line_end))
        try:
            while addition:
                addition = addition[log.write(addition) :]
        except OSError:
            log.truncate(len(data))
            raise


def _marker(event: LogEvent) -> str:
    return f"<!-- driftcheck {_FORMAT} {event.id} {event.severity} {event.action} -->"


def _entry(event: LogEvent) -> str:
    """The marker comes last, so an event that a kill cut short is written again."""
    actual, action = _as_text(event.actual), event.action
    if event.place:
        actual += f" in {_as_code(event.place)}"
    if event.remark:
        action += f" ({event.remark})"
    return (
        f"\n## Drift Event {iso_time(time.time())}\n\n"
        f"**Severity:** {event.severity}\n"
        f"**Decision:** {_as_text(event.decision)}\n"
        f"**Planned:** {_as_text(event.planned)}\n"
        f"**Actual:** {actual}\n"
        f"**Action:** {action}\n"
        f"**Rationale:** {_as_text(mask_secrets(event.rationale))}\n"
        f"\n{_marker(event)}\n"
    )


def _as_text(text: str) -> str:
    escaped = re.sub(r"([\\<\[*]|(?<=#)#)", r"\\\1", printable(text))
    # An odd backtick would pair up with one on a later line, and swallow the labels between them.
    if "``" in escaped or escaped.count("`") % 2:
        return escaped.replace("`", "\\`")
    return escaped


def _as_code(text: str) -> str:
    if re.search(r"[`*<]|##", text):
        return _as_text(text)
    return f"`{printable(text)}`"
