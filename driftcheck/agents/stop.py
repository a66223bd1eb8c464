"""The stop: the check that decides whether an agent may end its turn."""

import os
import time
from collections.abc import Callable

from driftcheck.agents.messages import finding_lines, in_brief, message
from driftcheck.agents.model import Event, HookOptions, Reply
from driftcheck.agents.sessions import Session, message_id, recall, remember, unreported
from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import counted, listed, printable
from driftcheck.loop.baseline import stored_baseline
from driftcheck.loop.log import log_giving_up
from driftcheck.loop.turns import is_others_work, note_stop, others_at_work
from driftcheck.loop.workspace import Workspace
from driftcheck.plan.cache import load_plan
from driftcheck.plan.model import PlanFiles
from driftcheck.reports.model import Report
from driftcheck.reports.phrases import way_out
from driftcheck.verification.options import Options
from driftcheck.verification.run import NothingToCompare, verify_workspace


def gate(workspace: Workspace, event: Event, options: HookOptions) -> Reply:
    began = time.time()
    if workspace.folder and workspace.folder.planning:
        note_stop(workspace, passed=False, gave_up=True)
        if workspace.folder.phase:
            return Reply()
        folder = printable(workspace.folder.path)
        return Reply(notice=f"driftcheck: {folder}/state.json gives no phase, so nothing was checked.")
    forced = wants_exit(workspace) or recall(workspace.repository, event).force_exit
    asked = Options(
        strict=options.strict, revert=options.revert, session=event.session or "agent", review=False
    )
    try:
        report = verify_workspace(workspace, asked._replace(spare_files=forced or event.busy))
    except NothingToCompare:
        return Reply()
    if not report.blocking:
        note_stop(workspace, passed=not event.busy, gave_up=True)
        remember(workspace.repository, event, lambda old: old._replace(blocks=0, force_exit=False))
        return Reply(notice=_remarks(workspace, event, report))
    left = [finding for finding in report.findings if finding.blocks]
    if not report.reason and is_others_work(workspace, [finding.path for finding in left]):
        note_stop(workspace, passed=False, gave_up=True)
        return Reply(notice=f"driftcheck: another agent at work here has drift to mend: {in_brief(left)}.")
    blocks = remember(workspace.repository, event, lambda old: _counted(old, event, options, began)).blocks
    gives_up = forced or blocks > options.max_blocks
    note_stop(workspace, passed=False, gave_up=gives_up)
    if gives_up:
        return _giving_up(workspace, report, blocks - 1, forced)
    return Reply(block=_reason(workspace, report), notice=_reverts(report))


def _counted(old: Session, event: Event, options: HookOptions, began: float) -> Session:
    """The session after one more block, unless this stop has been counted already."""
    wiring = message_id(event.wiring)
    # Hooks that are wired up twice run at once in most clients, and in turn in Copilot and Cursor.
    ran_at_once = began < old.counted_at <= time.time()
    ran_in_turn = old.blocks and old.counted_for and wiring not in old.counted_for
    if ran_at_once or ran_in_turn:
        return old._replace(counted_for=f"{old.counted_for} {wiring}")
    ended = old.blocks > options.max_blocks and not event.continued
    blocks = min(old.blocks, options.max_blocks) + 1
    if ended or old.turn != event.turn:
        blocks = 1
    return old._replace(
        turn=event.turn, blocks=blocks, counted_at=time.time(), counted_for=wiring, force_exit=False
    )


def refuse_broken_plan_files(workspace: Workspace, event: Event, options: HookOptions) -> Reply | None:
    """Breaking the rules or the configuration must not be a way for an agent to end the check."""
    baseline = stored_baseline(workspace.state, workspace.folder)
    if not baseline or not baseline.checkpoint or event.session not in workspace.state.turns.working:
        return None
    locked = baseline.checkpoint.lock.layers[-1]
    fault = _fault_in(workspace, workspace.plan_files)
    if not fault or not locked.ledgers or _fault_in(workspace, lambda: locked):
        return None
    blocks = remember(workspace.repository, event, lambda old: old._replace(blocks=old.blocks + 1)).blocks
    if blocks > options.max_blocks:
        return None
    title = "The work cannot be checked, because an edit in this turn broke the rules or the configuration:"
    return Reply(block=message(title, [printable(fault)], ["Mend or undo that edit."], "explain"))


def _fault_in(workspace: Workspace, plan_files: Callable[[], PlanFiles]) -> str:
    try:
        load_plan(plan_files(), workspace.cache)
    except DriftcheckError as error:
        return str(error)
    return ""


def wants_exit(workspace: Workspace) -> bool:
    """deep-loop deletes this file while we run, so every event looks for it."""
    folder = workspace.folder
    return bool(folder and os.path.exists(os.path.join(workspace.repository.root, folder.path, "FORCE_EXIT")))


def _reason(workspace: Workspace, report: Report) -> str:
    body = finding_lines([finding for finding in report.findings if finding.blocks])
    if report.reason:
        body += [report.reason, *report.warnings]
    if report.obstacle == "unchecked-decisions":
        body += [f"  {row.subject}" for row in report.decisions if row.status == "unchecked"]
        body.append("`driftcheck explain` prints a rule to fill in for each.")
    if minor := [finding for finding in report.findings if finding.action == "AUTO_ACCEPT"]:
        body.append(f"Minor, and logged: {in_brief(minor)}.")
    closing = way_out(report)
    if others_at_work(workspace):
        closing.insert(
            0, "Another agent is at work in this tree. If this is its change, say so and leave it alone."
        )
    return message(f"{report.verdict}: the work does not agree with the locked decisions.", body, closing)


def _giving_up(workspace: Workspace, report: Report, blocks: int, forced: bool) -> Reply:
    left = [finding for finding in report.findings if finding.blocks]
    why = "FORCE_EXIT was set" if forced else f"gave up after {counted(blocks, 'block')}"
    warnings = log_giving_up(workspace, left, why, report.reason)
    said = (
        f"driftcheck: {why}, and the agent has stopped with drift unresolved: "
        f"{in_brief(left) or report.reason}."
    )
    return Reply(
        notice=" ".join([said, "`driftcheck verify` shows it.", _reverts(report), *warnings]).strip()
    )


def _reverts(report: Report) -> str:
    done = [revert for revert in report.reverts if revert.backup]
    if not done:
        return ""
    paths = printable(listed([revert.path for revert in done]))
    return f"driftcheck reverted {paths}. To undo that: driftcheck restore {done[0].backup}"


def _remarks(workspace: Workspace, event: Event, report: Report) -> str:
    """Minor drift and warnings, each said once in a session."""
    minor = {finding.id: finding for finding in report.findings if finding.action == "AUTO_ACCEPT"}
    warnings = {message_id(warning): warning for warning in report.warnings}
    if report.reason and report.decisions and report.files:
        warnings[message_id(report.reason)] = report.reason
    fresh = unreported(workspace.repository, event, [*minor, *warnings])
    said = []
    if drift := [minor[name] for name in fresh if name in minor]:
        said.append(f"MINOR drift, accepted and logged: {in_brief(drift)}.")
    fresh_warnings = [warnings[name] for name in fresh if name in warnings]
    for warning in fresh_warnings[:5]:
        said.append(printable(warning)[:300])
    if not said:
        return ""
    return f"driftcheck: {' '.join(said)}"
