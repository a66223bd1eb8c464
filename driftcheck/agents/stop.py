"""The stop: the check that decides whether an agent may end its turn."""

import os
import time
from collections.abc import Callable

from driftcheck.agents.messages import finding_lines, in_brief, message
from driftcheck.agents.model import Event, HookOptions, Reply
from driftcheck.agents.sessions import Session, is_twin, recall, remember, take_step, unreported
from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import counted, fingerprint, listed, printable
from driftcheck.loop.baseline import stored_baseline
from driftcheck.loop.log import log_giving_up
from driftcheck.loop.recent_findings import questions_path
from driftcheck.loop.turns import is_others_work, note_stop, others_at_work
from driftcheck.loop.workspace import Workspace, plan_in_force
from driftcheck.plan.cache import load_plan
from driftcheck.plan.model import PlanFiles
from driftcheck.reports.model import Finding, Report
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
    reasons = _open_questions(workspace)
    session = recall(workspace.repository, event)
    forced = wants_exit(workspace) or session.force_exit
    waits_for_user = _waits_for_user(workspace, event, options, reasons, began)
    review: bool | None = options.review or None
    if forced or event.busy or reasons or session.step == "held":
        review = False
    asked = Options(
        strict=options.strict, revert=options.revert, session=event.session or "agent", review=review
    )
    try:
        report = verify_workspace(
            workspace, asked._replace(spare_files=forced or event.busy or waits_for_user)
        )
    except NothingToCompare:
        return Reply()
    if not report.blocking:
        return _with_question(workspace, report, reasons, _passing(workspace, event, report, began))
    left = [finding for finding in report.findings if finding.blocks]
    if not report.reason and is_others_work(workspace, [finding.path for finding in left]):
        note_stop(workspace, passed=False, gave_up=True)
        return Reply(notice=f"driftcheck: another agent at work here has drift to mend: {in_brief(left)}.")
    if waits_for_user and not report.obstacle and _are_asked_about(left, reasons):
        take_step(workspace.repository, event, "asked", began)
        remember(workspace.repository, event, lambda old: old._replace(blocks=0, force_exit=False))
        note_stop(workspace, passed=False, gave_up=True)
        return _with_question(workspace, report, reasons, Reply())
    blocks = remember(workspace.repository, event, lambda old: _counted(old, event, options, began)).blocks
    gives_up = forced or blocks > options.max_blocks
    note_stop(workspace, passed=False, gave_up=gives_up)
    if gives_up:
        return _with_question(workspace, report, reasons, _giving_up(workspace, report, blocks - 1, forced))
    from driftcheck.agents.questions import how_to_ask

    closing = [*way_out(report), *how_to_ask(report, reasons, _is_strict(workspace, options))]
    return Reply(block=_reason(workspace, report, closing), notice=_reverts(report))


def _passing(workspace: Workspace, event: Event, report: Report, began: float) -> Reply:
    """It may still be held for review, unless the stop before it was."""
    repository = workspace.repository
    session = remember(repository, event, lambda old: old._replace(blocks=0, force_exit=False))
    held = ""
    if session.step == "held":
        take_step(repository, event, "released", began)
    elif report.review:
        from driftcheck.agents.review import hold_for_review

        held = hold_for_review(repository, event, report, began)
    if held:
        note_stop(workspace, passed=False)
    else:
        note_stop(workspace, passed=not event.busy, gave_up=True)
    return Reply(block=held, notice=_remarks(workspace, event, report))


def _open_questions(workspace: Workspace) -> dict[str, str]:
    if not os.path.exists(questions_path(workspace.repository)):
        return {}
    from driftcheck.loop.open_questions import load_questions

    return load_questions(workspace.repository)


def _is_strict(workspace: Workspace, options: HookOptions) -> bool:
    return options.strict or plan_in_force(workspace).strict


def _waits_for_user(
    workspace: Workspace, event: Event, options: HookOptions, reasons: dict[str, str], began: float
) -> bool:
    """Whether this stop has a question that can open it. A twin of this call may have put it already."""
    if reasons:
        return not _is_strict(workspace, options)
    session = recall(workspace.repository, event)
    return session.step == "asked" and is_twin(event, began, session.step_at, session.step_for)


def _are_asked_about(findings: list[Finding], reasons: dict[str, str]) -> bool:
    from driftcheck.loop.open_questions import reasons_for

    # With no reasons left, it was the twin that found them all asked about.
    return not reasons or len(reasons_for(findings, reasons)) == len(set(findings))


def _with_question(workspace: Workspace, report: Report, reasons: dict[str, str], reply: Reply) -> Reply:
    if not reasons:
        return reply
    from driftcheck.agents.questions import put_to_user

    return reply._replace(notice=f"{put_to_user(workspace, report, reasons)}\n{reply.notice}".strip())


def _counted(old: Session, event: Event, options: HookOptions, began: float) -> Session:
    """The session after one more block, unless this stop has been counted already."""
    wiring = fingerprint(event.wiring)
    if old.blocks and is_twin(event, began, old.counted_at, old.counted_for):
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


def _reason(workspace: Workspace, report: Report, closing: list[str]) -> str:
    body = finding_lines([finding for finding in report.findings if finding.blocks])
    if report.reason:
        body += [report.reason, *report.warnings]
    if report.obstacle == "unchecked-decisions":
        body += [f"  {row.subject}" for row in report.decisions if row.status == "unchecked"]
        body.append("`driftcheck explain` prints a rule to fill in for each.")
    if minor := [finding for finding in report.findings if finding.action == "AUTO_ACCEPT"]:
        body.append(f"Minor, and logged: {in_brief(minor)}.")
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
    warnings = {fingerprint(warning): warning for warning in report.warnings}
    if report.reason and report.decisions and report.files:
        warnings[fingerprint(report.reason)] = report.reason
    fresh = unreported(workspace.repository, event, [*minor, *warnings])
    said = []
    if drift := [minor[name] for name in fresh if name in minor]:
        said.append(f"MINOR drift, accepted and logged: {in_brief(drift)}.")
    fresh_warnings = [warnings[name] for name in fresh if name in warnings]
    for warning in fresh_warnings[:5]:
        said.append(printable(warning)[:300].removesuffix(".") + ".")
    if not said:
        return ""
    return f"driftcheck: {' '.join(said)}"
