"""Annotations for GitHub Actions."""

from driftcheck.basics.text import printable
from driftcheck.reports.model import Finding, Report
from driftcheck.reports.phrases import coverage, described, way_out


def render(report: Report) -> str:
    lines = [report.verdict, *map(_annotation, report.findings)]
    if report.reason:
        level = "error" if report.blocking else "warning"
        lines.append(f"::{level} title=driftcheck::{_data(report.reason)}")
    for warning in report.warnings:
        lines.append(f"::warning title=driftcheck::{_data(warning)}")
    for note in report.notes:
        if note.kind == "decision-change":
            lines.append(
                f"::notice {_place(note.path, note.line)},title=Decision changed::{_data(note.message)}"
            )
    for row in report.decisions:
        if row.partial:
            unchecked = "; ".join(clause.text for clause in row.clauses if clause.status == "unchecked")
            lines.append(f"driftcheck: {_data(f'{row.subject} is partial. Unchecked: {unchecked}')}")
    if report.decisions:
        for sentence in (coverage(report), *way_out(report)):
            lines.append(f"driftcheck: {_data(sentence)}")
    return "\n".join(lines)


def _annotation(finding: Finding) -> str:
    level = "warning"
    if finding.blocks:
        level = "error"
    elif finding.action == "APPROVED":
        level = "notice"
    heading = _property(f"{finding.severity} drift: {finding.decision}")
    return f"::{level} {_place(finding.path, finding.line)},title={heading}::{_data(described(finding))}"


def _place(path: str, line: int | None) -> str:
    if line:
        return f"file={_property(path)},line={line}"
    return f"file={_property(path)}"


def _data(text: str) -> str:
    escaped = text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
    # The runner still obeys an older form of command, anywhere in a line.
    return printable(escaped).replace("##[", "# #[")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
