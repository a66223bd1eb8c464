"""Sums the judged rows up in a report."""

from driftcheck.basics.text import counted
from driftcheck.changes.model import LeftOut
from driftcheck.decisions.model import Decision
from driftcheck.plan.model import Plan
from driftcheck.reports.model import Base, DecisionStatus, Report, Status, Verdict
from driftcheck.reports.phrases import NO_DECISIONS, shown
from driftcheck.verification.judge import Judged, RowOutcome


def sum_up(plan: Plan, judged: Judged, base: Base, files: int, strict: bool) -> Report:
    rows = tuple(_status(each.decision, each) for each in judged.outcomes if each.decision)
    findings = tuple(sorted(judged.findings, key=lambda finding: (not finding.blocks, finding.severity)))
    doubtful = [item for item in judged.left_out if item.may_hide_drift]
    obstacle = _obstacle(plan, doubtful, rows, strict)
    reason = obstacle or ("" if findings else _why_skipped(plan, rows))
    drifted = any(finding.action != "APPROVED" for finding in findings)
    verdict: Verdict = "DRIFT_DETECTED" if drifted else "SKIPPED" if reason else "COMPLIANT"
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
    )


def _status(decision: Decision, outcome: RowOutcome) -> DecisionStatus:
    status: Status = "honoured" if outcome.honoured else "untouched" if outcome.checked else "unchecked"
    cited = shown(decision)
    status = "drifted" if outcome.findings else status
    return DecisionStatus(cited.id, cited.subject, cited.choice, status, cited.path, cited.line)


def _obstacle(plan: Plan, doubtful: list[LeftOut], rows: tuple[DecisionStatus, ...], strict: bool) -> str:
    """Why the run blocks, whatever it found."""
    if strict and plan.unread:
        return "Strict mode blocks: some of the decisions could not be read."
    if strict and doubtful and any(row.rules for row in plan.rows):
        return (
            f"Strict mode blocks: {counted(len(doubtful), 'file')} that may hold drift could not be checked."
        )
    unchecked = sum(row.status == "unchecked" for row in rows)
    if plan.config.block_unchecked and unchecked:
        return f"`block_unchecked` is set, and {counted(unchecked, 'decision')} cannot be checked."
    return ""


def _why_skipped(plan: Plan, rows: tuple[DecisionStatus, ...]) -> str:
    if not plan.rows:
        return NO_DECISIONS
    if not rows:
        return "No decision is in force: each is superseded, rejected, proposed or still open."
    if all(row.status == "unchecked" for row in rows):
        return "None of the decisions could be turned into a rule."
    return ""
