"""The report for a person or an agent, who should know from it alone what to change."""

from collections.abc import Iterator

from driftcheck.basics.text import printable, shorten
from driftcheck.reports.model import DecisionStatus, Finding, Report
from driftcheck.reports.phrases import (
    by_decision,
    coverage,
    place_of,
    question_lines,
    status_label,
    title,
    way_out,
    with_citation,
)

_COLOURS = {
    **dict.fromkeys(("COMPLIANT", "honoured"), "32"),
    **dict.fromkeys(("DRIFT_DETECTED", "MAJOR"), "1;31"),
    **dict.fromkeys(("SKIPPED", "MINOR", "unchecked", "partial", "Warnings"), "33"),
}
_ACTIONS = {"AUTO_REVERT": ", reverted", "APPROVED": ", approved"}


def render(report: Report) -> str:
    return "\n\n".join("\n".join(map(printable, block)) for block in _blocks(report) if block)


def colourise(text: str) -> str:
    """Colour the keyword that opens a line of a rendered report."""
    lines = []
    for line in text.split("\n"):
        word = line.lstrip().partition(" ")[0]
        if word in _COLOURS:
            line = line.replace(word, f"\x1b[{_COLOURS[word]}m{word}\x1b[0m", 1)
        lines.append(line)
    return "\n".join(lines)


def violation_lines(findings: list[Finding]) -> list[str]:
    """One row's findings under the row's title. A reason is given once, however many files share it."""
    lines = [title(findings[0].decision, findings[0].planned)]
    for finding, following in zip(findings, [*findings[1:], None], strict=True):
        label = f"id {finding.id}{_ACTIONS.get(finding.action, '')}"
        lines.append(f"  {finding.severity}  {finding.place}: {finding.found} ({label})")
        if finding.text:
            lines.append(f"         | {finding.text}")
        if not following or following.reason != finding.reason:
            lines.append(f"         {finding.reason}")
    return lines


def _blocks(report: Report) -> Iterator[list[str]]:
    yield [report.verdict, *filter(None, [report.reason])]
    yield from map(violation_lines, by_decision(report))
    rows: list[str] = []
    for row in report.decisions:
        if row.status != "drifted" or row.partial:
            rows += _row_lines(row)
    yield _section("Other decisions" if report.findings else "Decisions", rows)
    yield _section("To review (no rule can decide these, and none blocks)", question_lines(report.review))
    notes = []
    for note in report.notes:
        notes.append(f"{place_of(note.path, note.line)}: {note.message}")
    yield _section("Notes", notes)
    yield _section("Warnings", list(report.warnings))
    if report.decisions:
        summary = [coverage(report)]
        if any(row.status == "unchecked" or row.partial for row in report.decisions):
            summary.append("`driftcheck explain` shows why a row or a clause is unchecked.")
        yield summary
    yield way_out(report)


def _row_lines(row: DecisionStatus) -> Iterator[str]:
    heading = title(row.subject, row.choice, 100)
    if not row.partial:
        yield f"{status_label(row.status):<13}  {with_citation(heading, row.clauses)}"
        return
    yield f"{'partial':<13}  {heading}"
    for clause in row.clauses:
        yield f"  {status_label(clause.status):<13}  {with_citation(shorten(clause.text, 100), [clause])}"


def _section(heading: str, lines: list[str]) -> list[str]:
    if not lines:
        return []
    return [heading, *(f"  {line}" for line in lines)]
