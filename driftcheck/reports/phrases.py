"""Sentences that every format for people shares."""

from collections.abc import Sequence

from driftcheck.basics.secrets import mask_secrets
from driftcheck.basics.text import counted, listed, shorten
from driftcheck.decisions.model import Decision
from driftcheck.plan.model import Plan
from driftcheck.reports.model import LOCK, ClauseStatus, Finding, Question, Report, Status
from driftcheck.rules.model import Note

NO_DECISIONS = (
    "No decisions were found. Write a table in decisions.md at the repository's root, or draft one with "
    "`driftcheck init`. Name a file elsewhere with --decisions, or `decisions:` in .driftcheck.yaml."
)

_BASELINES = {
    "since": "since {rev} (--since)",
    "staged": "staged since {rev} (HEAD)",
    "all": "in the whole tree",
    "merge-base": "since {rev} (merge base with the default branch)",
    "head": "since {rev} (HEAD)",
    "time": "since {rev} (the time given to --since)",
    "start": "since {rev} (loop start)",
    "loop": "since {rev} (start of the loop in the loop folder)",
    "loop-time": "since {rev} (startedAt of the loop folder)",
    "session": "since {rev} (before the agent's work)",
}


def discovery_hint(paths: Sequence[str]) -> str:
    """Names the files that `discover` would read. Empty if there are none."""
    if not paths:
        return ""
    return (
        f"Rules in {listed(list(paths))} are not enforced. To enforce them, run: driftcheck init --discover"
    )


def nothing_to_enforce(plan: Plan) -> str:
    """Why a plan has no rows."""
    if not plan.discovered:
        return NO_DECISIONS
    files = listed([path for path, _ in plan.discovered])
    return f"No statement in {files} gives a rule, and no other decisions were found."


def active_plans(plan: Plan) -> list[Note]:
    """Which plans of a workflow were taken, and why."""
    notes = []
    for path, origin in plan.discovered:
        if origin.why:
            notes.append(Note("active-plan", f"taken as the active plan, since {origin.why}", path))
    return notes


def shown(decision: Decision) -> Decision:
    """The decision as outputs may cite it."""
    if decision.private:
        return Decision(decision.id, decision.id, "", "", status=decision.status, private=True)
    if "@" in decision.choice:  # as in a URL with a password
        return decision._replace(choice=mask_secrets(decision.choice))
    return decision


def place_of(path: str | None, line: int | None) -> str:
    return f"{path}:{line}" if line else path or ""


def status_label(status: Status) -> str:
    return "no drift seen" if status == "untouched" else status


def question_lines(questions: Sequence[Question]) -> list[str]:
    lines = []
    for question in questions:
        places = ", ".join(place_of(*place) for place in question.places)
        lines += [title(question.decision, question.clause), f"  {places}: {question.reason}"]
    return lines


def never_built_lines(notes: Sequence[Note]) -> list[str]:
    if not notes:
        return []
    return ["Never built", *(f"  {place_of(note.path, note.line)}: {note.message}" for note in notes)]


def with_citation(text: str, clauses: Sequence[ClauseStatus]) -> str:
    """The text, and the first line that honours or breaks one of the clauses."""
    for clause in clauses:
        if clause.path:
            return f"{text} ({place_of(clause.path, clause.line)})"
    return text


def title(subject: str, choice: str, limit: int = 160) -> str:
    if choice in ("", subject):
        return shorten(subject, limit)
    return shorten(f"{subject}: {choice}", limit)


def described(finding: Finding) -> str:
    """A finding that stands alone, as an annotation does."""
    planned = title(finding.decision, finding.planned)
    return f"{finding.found} goes against {planned}. {finding.reason} (id {finding.id})"


def coverage(report: Report) -> str:
    """Such as "4 of 6 decisions checked, 23 files since 1a2b3c4 (loop start)"."""
    checked = sum(row.status != "unchecked" for row in report.decisions)
    baseline = _BASELINES[report.base.source].format(rev=(report.base.rev or "")[:7])
    decisions = counted(len(report.decisions), "decision")
    summary = f"{checked} of {decisions} checked"
    if partial := sum(row.partial for row in report.decisions):
        summary += f" ({partial} only in part)"
    summary += f", {counted(report.files, 'file')} {baseline}"
    if not report.left_out:
        return summary
    reasons = [item.reason for item in report.left_out]
    counts = [f"{reasons.count(reason)} {reason.replace('-', ' ')}" for reason in sorted(set(reasons))]
    return f"{summary}; left out: {', '.join(counts)}"


def by_decision(report: Report) -> list[list[Finding]]:
    """The findings of each drifted row, the rows that block first."""
    groups: dict[tuple[str, str], list[Finding]] = {}
    for finding in report.findings:
        groups.setdefault((finding.decision_id, finding.planned), []).append(finding)
    return list(groups.values())


def way_out(report: Report) -> list[str]:
    """What to do next, a sentence to a line."""
    blocking = [finding for finding in report.findings if finding.blocks]
    if not blocking:
        if not report.blocking and any(finding.action == "AUTO_ACCEPT" for finding in report.findings):
            return ["Minor drift does not block."]
        return []
    lines = _revert_lines(report)
    if in_code := [finding.id for finding in blocking if finding.kind != LOCK]:
        ids = " ".join(in_code) if len(in_code) <= 3 else "ID..."
        if any(finding.action == "BLOCK" and finding.kind != LOCK for finding in blocking):
            lines.append("Go back to the plan: change the code above to follow the decision.")
        lines.append(f'If the change is wanted, ask the user to run: driftcheck approve {ids} --reason "..."')
    if len(in_code) < len(blocking):
        lines += [
            "Put the locked decisions and configuration back as they were.",
            'If it is wanted, ask the user to run: driftcheck approve --decision-changes --reason "..."',
        ]
    return lines


def _revert_lines(report: Report) -> list[str]:
    lines = []
    backup = ""
    for revert in report.reverts:
        verb = "Did not revert" if revert.outcome == "kept" else revert.outcome.capitalize()
        lines.append(f"{verb} {revert.path}: {revert.detail}.")
        if revert.importers:
            lines.append(f"  It is still imported by {listed(revert.importers)}.")
        backup = backup or revert.backup
    for findings in by_decision(report):
        if paths := [finding.path for finding in findings if finding.action == "AUTO_REVERT"]:
            plan = title(findings[0].decision, findings[0].planned)
            lines.append(
                f"Re-implement the work in {listed(list(dict.fromkeys(paths)))} as planned ({plan})."
            )
    if backup:
        lines.append(f"Everything was backed up first. To undo the revert, run: driftcheck restore {backup}")
    return lines
