"""Annotations for GitHub Actions."""

from driftcheck.basics.text import printable
from driftcheck.reports.model import Finding, Report
from driftcheck.reports.phrases import coverage, described, way_out


def render(report: Report) -> str:
    lines = [report.verdict, *map(_annotation, report.findings)]
    if report.reason:
        lines.append(
            f"::{'error' if report.blocking else 'warning'} title=driftcheck::{_data(report.reason)}"
        )
    lines += [f"::warning title=driftcheck::{_data(each)}" for each in report.warnings]
    edits = (note for note in report.notes if note.kind == "decision-change")
    lines += [f"::notice {_place(n.path, n.line)},title=Decision changed::{_data(n.message)}" for n in edits]
    summary = [coverage(report), *way_out(report)] if report.decisions else []
    return "\n".join([*lines, *(f"driftcheck: {_data(each)}" for each in summary)])


def _annotation(finding: Finding) -> str:
    level = "error" if finding.blocks else "notice" if finding.action == "APPROVED" else "warning"
    heading = _property(f"{finding.severity} drift: {finding.decision}")
    return f"::{level} {_place(finding.path, finding.line)},title={heading}::{_data(described(finding))}"


def _place(path: str, line: int | None) -> str:
    return f"file={_property(path)}" + (f",line={line}" if line else "")


def _data(text: str) -> str:
    escaped = text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
    # The runner still obeys an older form of command, anywhere in a line.
    return printable(escaped).replace("##[", "# #[")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
