"""Accepts findings, or changes to the decisions, on the user's word."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.mutex import Mutex
from driftcheck.basics.storage import write_atomically
from driftcheck.basics.text import did_you_mean, fingerprint
from driftcheck.config.editor import with_waiver
from driftcheck.config.model import CONFIG_NAMES
from driftcheck.loop.log import LogEvent, event_of, log_events
from driftcheck.loop.recent_findings import recall_findings
from driftcheck.loop.state import update_state
from driftcheck.loop.turns import accept_decision_changes
from driftcheck.loop.workspace import Workspace
from driftcheck.plan.cache import load_plan
from driftcheck.plan.discovery import config_of
from driftcheck.plan.lock.model import Approval
from driftcheck.reports.model import LOCK, Finding
from driftcheck.verification.findings import finding_of_edit
from driftcheck.verification.inputs import gather_inputs
from driftcheck.verification.judge import judge
from driftcheck.verification.options import Options


class Approved(NamedTuple):
    findings: tuple[Finding, ...] = ()  # now waived
    decision_changes: tuple[Finding, ...] = ()  # the edits that are now part of the lock
    warnings: tuple[str, ...] = ()
    config: str = ""  # the file that holds the waivers


def approve_findings(workspace: Workspace, options: Options, ids: Sequence[str], reason: str) -> Approved:
    """Write a waiver for each, or for none if one is unknown."""
    findings = find_findings(workspace, options, ids)
    for finding in findings:
        if finding.kind == LOCK:
            raise DriftcheckError(
                f"{finding.id} is a change to what was locked. Accept it with `driftcheck approve "
                "--decision-changes`."
            )
    approvals = [Approval(finding.decision_id, finding.path, finding.id) for finding in findings]
    root = workspace.repository.root
    with Mutex(workspace.repository.state_dir, "approve"):
        document = workspace.plan_files().config
        name = document.path if document else CONFIG_NAMES[0]
        data = document.data if document else None
        place = os.path.realpath(os.path.join(root, name))
        if not place.startswith(os.path.join(root, "")):
            raise DriftcheckError(f"{name} is a link that leads out of the repository, so it is not written")
        present = {waiver.finding for waiver in config_of(document, workspace.cache).waivers}
        for approval in approvals:
            if approval.finding not in present:
                data = with_waiver(data, approval.decision, approval.path, reason, approval.finding)
        # The state goes first: a waiver that it does not know of would be a weakened configuration.
        update_state(
            workspace.repository,
            lambda state: state._replace(approvals=tuple(dict.fromkeys((*state.approvals, *approvals)))),
        )
        write_atomically(place, data or b"")
    warnings = log_events(workspace, [_event(finding, reason) for finding in findings])
    return Approved(tuple(findings), warnings=warnings, config=name)


def approve_decision_changes(workspace: Workspace, options: Options, reason: str) -> Approved:
    """Lock the decisions and the configuration as they stand."""
    inputs = gather_inputs(workspace, options)
    load_plan(inputs.plan_files, workspace.cache)  # what cannot be read cannot be locked
    findings = tuple(map(finding_of_edit, inputs.plan.edits))
    events = [_event(finding, reason) for finding in findings]
    if not events and workspace.state.accepted != inputs.plan_files:
        identity = f"lock-{fingerprint(inputs.plan_files)}"
        event = LogEvent(
            id=identity,
            severity="MINOR",
            action="APPROVED",
            decision="Decisions and configuration",
            planned="as locked at the baseline",
            actual="locked as they stand",
            place="",
            rationale=reason,
        )
        events.append(event)
    accept_decision_changes(workspace)
    if not events:
        return Approved()
    return Approved(decision_changes=findings, warnings=log_events(workspace, events))


def find_findings(workspace: Workspace, options: Options, typed: Sequence[str]) -> list[Finding]:
    """The findings with these ids: of a recent run, else of a fresh one."""
    ids = list(dict.fromkeys(name.strip().lower() for name in typed))
    known = recall_findings(workspace.repository)
    if not known.keys() >= set(ids):
        inputs = gather_inputs(workspace, options)
        for finding in judge(inputs.plan, inputs.change, workspace.cache, strict=False).findings:
            known[finding.id] = finding
    for name in ids:
        if name not in known:
            hint = did_you_mean(name, list(known)) or " `driftcheck verify` prints the id of each."
            raise DriftcheckError(f"there is no finding `{name}`.{hint}")
    return [known[name] for name in ids]


def _event(finding: Finding, reason: str) -> LogEvent:
    return event_of(finding._replace(action="APPROVED", reason=reason))
