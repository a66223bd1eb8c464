"""Sums the judged rows up in a report."""

from driftcheck.basics.text import counted
from driftcheck.changes.model import LeftOut
from driftcheck.decisions.model import Decision
from driftcheck.plan.model import Plan
from driftcheck.reports.model import Base, DecisionStatus, Obstacle, Report, Status, Verdict
from driftcheck.reports.phrases import NO_DECISIONS, shown
from driftcheck.verification.judge import Judged, RowOutcome


def sum_up(plan: Plan, judged: Judged, base: Base, files: int, strict: bool) -> Report:
    rows = tuple(_row(outcome.decision, outcome) for outcome in judged.outcomes if outcome.decision)
    findings = tuple(sorted(judged.findings, key=lambda finding: (not finding.blocks, finding.severity)))
    doubtful = [item for item in judged.left_out if item.may_hide_drift]
    obstacle, reason = _obstacle(plan, doubtful, rows, strict)
    if not obstacle and not findings:
        reason = _why_skipped(plan, rows)
    verdict: Verdict = "COMPLIANT"
    if any(finding.action != "APPROVED" for finding in findings):
        verdict = "DRIFT_DETECTED"
    elif reason:
        verdict = "SKIPPED"
    return Report(
        verdict=verdict,
        blocking=bool(obstacle) or any(finding.blocks for finding in findings),
        base=base,
        decisions=rows,
        findings=findings,
        notes=judged.notes,
        warnings=(*plan.warnings, *(f"{item.path}: not fully checked: {item.detail}" for item in doubtful)),
        left_out=judged.left_out,
        reason=reason,
        files=files,
        obstacle=obstacle,
    )


def _row(decision: Decision, outcome: RowOutcome) -> DecisionStatus:
    cited = shown(decision)
    return DecisionStatus(cited.id, cited.subject, cited.choice, _status(outcome), cited.path, cited.line)


def _status(outcome: RowOutcome) -> Status:
    if outcome.findings:
        return "drifted"
    if outcome.honoured:
        return "honoured"
    if outcome.checked:
        return "untouched"
    return "unchecked"


def _obstacle(
    plan: Plan, doubtful: list[LeftOut], rows: tuple[DecisionStatus, ...], strict: bool
) -> tuple[Obstacle | None, str]:
    """What makes the run block whatever it found, and the sentence that says so."""
    if strict and plan.unread:
        return "unread-decisions", "Strict mode blocks: some of the decisions could not be read."
    if strict and doubtful and any(row.rules for row in plan.rows):
        files = counted(len(doubtful), "file")
        return "unchecked-files", f"Strict mode blocks: {files} that may hold drift could not be checked."
    unchecked = sum(row.status == "unchecked" for row in rows)
    if plan.config.block_unchecked and unchecked:
        decisions = counted(unchecked, "decision")
        return "unchecked-decisions", f"`block_unchecked` is set, and {decisions} cannot be checked."
    return None, ""


def _why_skipped(plan: Plan, rows: tuple[DecisionStatus, ...]) -> str:
    if not plan.rows:
        return NO_DECISIONS
    if not rows:
        return "No decision is in force: each is superseded, rejected, proposed or still open."
    if all(row.status == "unchecked" for row in rows):
        return "None of the decisions could be turned into a rule."
    return ""
