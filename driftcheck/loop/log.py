"""Appends events to drift-log.md, each once."""

import os
import re
import time
from collections.abc import Sequence

from driftcheck.basics.text import decode, printable
from driftcheck.reports.model import Finding

LOG_NAME = "drift-log.md"
_FORMAT = 1


def log_findings(path: str, findings: Sequence[Finding]) -> None:
    with open(path, "a+b") as log:
        log.seek(0)
        written = decode(log.read())
        events = [_event(finding) for finding in findings if f"\n{_mark(finding)}\n" not in written]
        if events:
            log.write(("" if written else "# Drift Log\n").encode() + "".join(events).encode())


def _mark(finding: Finding) -> str:
    return f"<!-- driftcheck {_FORMAT} {finding.id} {finding.severity} {finding.action} -->"


def _event(finding: Finding) -> str:
    why = " (functionally equivalent)" if finding.action == "AUTO_ACCEPT" else ""
    return (
        f"\n## Drift Event {time.strftime('%Y-%m-%dT%H:%M:%SZ', time.gmtime())}\n\n"
        f"**Severity:** {finding.severity}\n"
        f"**Decision:** {_as_text(finding.decision)}\n"
        f"**Planned:** {_as_text(finding.planned)}\n"
        f"**Actual:** {_as_text(finding.found)} in `{printable(finding.place)}`\n"
        f"**Action:** {finding.action}{why}\n"
        f"**Rationale:** {_as_text(finding.reason)}\n"
        f"\n{_mark(finding)}\n"
    )


def _as_text(text: str) -> str:
    return re.sub(r"([\\<\[*])", r"\\\1", printable(text))


def log_path(root: str, ledgers: Sequence[str]) -> str:
    """Beside the decisions file if that is one of the repository's own, else at the root."""
    beside = [p for p in ledgers if os.path.basename(p).lower() == "decisions.md" or len(ledgers) == 1]
    folder = next((os.path.dirname(path) for path in beside if not os.path.isabs(path)), "")
    return os.path.join(root, folder, LOG_NAME)
