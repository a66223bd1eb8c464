"""Says which of a branch's changes to the decisions and the configuration the user has approved.

An approval stays in the clone where it was given. There it hides the change; other clones block on it.
"""

from contextlib import suppress

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.secrets import mask_secrets
from driftcheck.basics.text import listed, shorten
from driftcheck.loop.log import LogEvent, log_path
from driftcheck.loop.log_file import read_log
from driftcheck.plan.discovery import config_of
from driftcheck.plan.lock.config import waiver_phrase
from driftcheck.plan.lock.layers import plan_under_lock
from driftcheck.plan.model import LockEdit
from driftcheck.reports.model import LOCK, Report
from driftcheck.rules.model import Note
from driftcheck.verification.findings import finding_of_edit
from driftcheck.verification.inputs import RunInputs

_ELSEWHERE = (
    "an approval counts only in the clone where it was given. To accept these changes in any other, "
    'run `driftcheck approve --decision-changes --reason "..."` or give --allow-decision-changes'
)


def approval_notes(inputs: RunInputs, report: Report) -> list[Note]:
    """For a run against a revision whose decisions or configuration differ from today's."""
    assert inputs.at_baseline
    try:
        unapproved = plan_under_lock(
            inputs.plan_files, [inputs.at_baseline], (), inputs.workspace.cache, inputs.grounding
        )
    except DriftcheckError:
        return []  # the revision's files cannot be read, and the branch has mended them
    if not unapproved.edits:
        return []
    logged = _logged_approvals(inputs)
    standing = {finding_of_edit(edit).id for edit in inputs.plan.edits}
    notes = []
    for edit in unapproved.edits:
        finding = finding_of_edit(edit)
        approvals = _approvals_of(edit, finding.id, logged, inputs)
        if finding.id not in standing:
            message = f"approved on this branch: {edit.summary}"
        elif approvals:
            message = f"approved according to the log, but not in this clone: {edit.summary}"
        else:
            continue
        reasons = [approval.rationale for approval in approvals] or _waiver_reasons(edit, inputs)
        if reasons and not (edit.decision and edit.decision.private):
            message += f" ({shorten(mask_secrets(listed(list(dict.fromkeys(reasons)))), 200)})"
        subject = finding.decision if edit.decision else None
        notes.append(Note("approved-change", message, edit.path, edit.line, subject))
    is_hidden = any(finding_of_edit(edit).id not in standing for edit in unapproved.edits)
    if is_hidden or any(finding.kind == LOCK for finding in report.findings):
        notes.append(Note("local-approvals", _ELSEWHERE, unapproved.edits[0].path))
    # Several waivers for one row and file are one edit, said once.
    return list(dict.fromkeys(notes))


def _logged_approvals(inputs: RunInputs) -> dict[str, LogEvent]:
    approvals = {}
    with suppress(OSError):
        for event in read_log(log_path(inputs.workspace, inputs.plan_files)).events:
            if event.action == "APPROVED":
                approvals[event.id] = event
    return approvals


def _approvals_of(
    edit: LockEdit, name: str, logged: dict[str, LogEvent], inputs: RunInputs
) -> list[LogEvent]:
    """A waiver that `approve` wrote is logged under the id of the finding that it waives."""
    names = [name]
    for waiver in config_of(inputs.plan_files.config, inputs.workspace.cache).waivers:
        if waiver_phrase(waiver) == edit.what:
            names.append(waiver.finding)
    return [logged[name] for name in names if name in logged]


def _waiver_reasons(edit: LockEdit, inputs: RunInputs) -> list[str]:
    waivers = config_of(inputs.plan_files.config, inputs.workspace.cache).waivers
    return [waiver.reason for waiver in waivers if waiver_phrase(waiver) == edit.what]
