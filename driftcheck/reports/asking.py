"""An agent's question, as the user sees it."""

import shlex
from collections.abc import Sequence

from driftcheck.basics.secrets import mask_secrets
from driftcheck.basics.text import printable, shorten
from driftcheck.reports.model import LOCK, Finding
from driftcheck.reports.phrases import title

STRICT = (
    "In strict mode a question does not let the stop through: the drift must be mended or approved first."
)
_LISTED = 8


def question_to_user(findings: Sequence[Finding], reason: str, in_tree: bool = True) -> list[str]:
    """`in_tree` is false for an edit that was refused, which leaves nothing to undo."""
    reason = shorten(printable(mask_secrets(reason)), 400)
    lines = [f"May I depart from the plan? {reason}"]
    for finding in findings[:_LISTED]:
        planned = title(finding.decision, finding.planned)
        lines.append(f"  {finding.found} in {finding.place} goes against {planned} (id {finding.id})")
    if len(findings) > _LISTED:
        lines.append(f"  And {len(findings) - _LISTED} more.")
    ids = [finding.id for finding in findings if finding.kind != LOCK]
    approval = ["driftcheck", "approve", *ids]
    if len(ids) < len(findings):
        approval.append("--decision-changes")
    lines.append(f"Yes: {shlex.join([*approval, '--reason', reason])}")
    # A revert takes neither minor drift nor an edit of the decisions.
    if in_tree and all(finding.severity == "MAJOR" and finding.kind != LOCK for finding in findings):
        lines.append("No:  driftcheck verify --revert")
        lines.append(
            "     That backs up and undoes all major drift. Or just tell the agent to follow the plan."
        )
    else:
        lines.append(
            "No:  tell the agent to follow the plan. `driftcheck verify` shows what is left to undo."
        )
    lines.append("Send a command as your next message, or run it in a terminal.")
    return [printable(line) for line in lines]
