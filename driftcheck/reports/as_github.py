"""Annotations for GitHub Actions."""

from collections import Counter

from driftcheck.basics.text import printable
from driftcheck.reports.model import Finding, Report
from driftcheck.reports.phrases import coverage, described, way_out

_SHOWN_PER_LEVEL = 10


def render(report: Report) -> str:
    lines: list[str] = [report.verdict]
    if report.reason:
        level = "error" if report.blocking else "warning"
        lines.append(f"::{level} title=driftcheck::{_data(report.reason)}")
    lines += _counts(report)
    lines += map(_annotation, report.findings)
    for warning in report.warnings:
        lines.append(f"::warning title=driftcheck::{_data(warning)}")
    for note in report.notes:
        if note.kind in ("decision-change", "approved-change"):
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


def _counts(report: Report) -> list[str]:
    """How many findings there are of each level that GitHub will not show whole. These go first."""
    lines = []
    for level, count in Counter(map(_level, report.findings)).items():
        if count > _SHOWN_PER_LEVEL:
            text = f"{count} findings are at this level. GitHub shows the first few; the step's log has all."
            lines.append(f"::{level} title=driftcheck::{text}")
    return lines


def _level(finding: Finding) -> str:
    if finding.blocks:
        return "error"
    if finding.action == "APPROVED":
        return "notice"
    return "warning"


def _annotation(finding: Finding) -> str:
    level = _level(finding)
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
