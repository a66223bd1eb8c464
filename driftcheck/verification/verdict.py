"""Sums the judged rows up in a report."""

from driftcheck.basics.text import counted
from driftcheck.changes.model import LeftOut
from driftcheck.decisions.model import Decision
from driftcheck.plan.model import Plan
from driftcheck.reports.model import Base, ClauseStatus, DecisionStatus, Obstacle, Report, Status, Verdict
from driftcheck.reports.phrases import nothing_to_enforce, shown
from driftcheck.verification.outcomes import ClauseOutcome, Judged, RowOutcome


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
        review=judged.review,
    )


def _row(decision: Decision, outcome: RowOutcome) -> DecisionStatus:
    cited = shown(decision)
    clauses = tuple(_clause(clause, outcome) for clause in outcome.clauses)
    statuses = {clause.status for clause in clauses}
    status: Status = "unchecked"
    if outcome.findings or outcome.repeats:
        status = "drifted"
    elif "honoured" in statuses:
        status = "honoured"
    elif "untouched" in statuses:
        status = "untouched"
    partial = "unchecked" in statuses and len(statuses) > 1
    return DecisionStatus(
        cited.id, cited.subject, cited.choice, status, cited.path, cited.line, partial, clauses
    )


def _clause(clause: ClauseOutcome, row: RowOutcome) -> ClauseStatus:
    text = clause.text
    for finding in (*row.findings, *row.repeats):
        if (finding.path, finding.line) in clause.objections:
            return ClauseStatus(text, "drifted", finding.path, finding.line)
    if clause.honoured:
        return ClauseStatus(text, "honoured", *clause.honoured)
    return ClauseStatus(text, "untouched" if clause.checked else "unchecked")


def _obstacle(
    plan: Plan, doubtful: list[LeftOut], rows: tuple[DecisionStatus, ...], strict: bool
) -> tuple[Obstacle | None, str]:
    """What makes the run block whatever it found, and the sentence that says so."""
    if strict and plan.unread:
        return "unread-decisions", "Strict mode blocks: some of the decisions could not be read."
    if strict and doubtful and any(row.is_checked for row in plan.rows):
        files = counted(len(doubtful), "file")
        return "unchecked-files", f"Strict mode blocks: {files} that may hold drift could not be checked."
    unchecked = sum(row.status == "unchecked" for row in rows)
    if plan.config.block_unchecked and unchecked:
        decisions = counted(unchecked, "decision")
        return "unchecked-decisions", f"`block_unchecked` is set, and {decisions} cannot be checked."
    return None, ""


def _why_skipped(plan: Plan, rows: tuple[DecisionStatus, ...]) -> str:
    if not plan.rows:
        return nothing_to_enforce(plan)
    if not rows:
        return "No decision is in force: each is superseded, rejected, proposed or still open."
    if all(row.status == "unchecked" for row in rows):
        return "None of the decisions could be turned into a rule."
    return ""
