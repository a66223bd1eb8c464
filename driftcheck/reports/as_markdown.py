"""A comment or a summary for a pull request."""

import re
from collections.abc import Iterator

from driftcheck.basics.text import printable, shorten
from driftcheck.reports.model import DecisionStatus, Finding, Question, Report
from driftcheck.reports.phrases import (
    by_decision,
    coverage,
    place_of,
    status_label,
    title,
    way_out,
    with_citation,
)

# GitHub drops a step's summary whole if it is over 1 MiB.
_MAX_LISTED = 400


def render(report: Report) -> str:
    return "\n\n".join(filter(None, map("\n".join, _blocks(_shortened(report)))))


def _shortened(report: Report) -> Report:
    findings, warnings = report.findings, list(report.warnings)
    if len(findings) > _MAX_LISTED:
        warnings.append(f"Only {_MAX_LISTED} of the {len(findings)} findings are listed.")
        findings = tuple(sorted(findings, key=lambda finding: not finding.blocks)[:_MAX_LISTED])
    if len(report.notes) > _MAX_LISTED:
        warnings.append(f"Only {_MAX_LISTED} of the {len(report.notes)} notes are listed.")
    return report._replace(findings=findings, notes=report.notes[:_MAX_LISTED], warnings=tuple(warnings))


def _blocks(report: Report) -> Iterator[list[str]]:
    yield [f"## driftcheck: {report.verdict}"]
    if report.reason:
        yield [as_prose(report.reason)]
    for findings in by_decision(report):
        yield [f"### {as_prose(title(findings[0].decision, findings[0].planned))}"]
        items: list[str] = []
        for finding in findings:
            items += _item(finding)
        yield items
    if report.decisions:
        table = ["| Decision | Status |", "|---|---|"]
        for row in report.decisions:
            table.append(f"| {as_prose(title(row.subject, row.choice, 100))} | {as_prose(_status(row))} |")
        yield table
    if report.review:
        yield ["### To review", "", *map(_question, report.review)]
    yield [f"- Note on {as_code(note.path)}: {as_prose(note.message)}" for note in report.notes]
    yield [f"- Warning: {as_prose(warning)}" for warning in report.warnings]
    if report.decisions:
        yield [as_prose(coverage(report))]
    for line in way_out(report):
        yield [as_prose(line.strip())]


def _status(row: DecisionStatus) -> str:
    if not row.partial:
        return with_citation(status_label(row.status), row.clauses)
    clauses = []
    for clause in row.clauses:
        clauses.append(with_citation(f"{shorten(clause.text, 100)}: {status_label(clause.status)}", [clause]))
    return f"partial. {'; '.join(clauses)}"


def _question(question: Question) -> str:
    places = ", ".join(as_code(place_of(*place)) for place in question.places)
    return f"- {as_prose(title(question.decision, question.clause))} ({places}). {as_prose(question.reason)}"


def _item(finding: Finding) -> Iterator[str]:
    approved = ", approved" if finding.action == "APPROVED" else ""
    yield (
        f"- **{finding.severity}**{approved}: {as_prose(finding.found)} in {as_code(finding.place)} "
        f"(id `{finding.id}`)"
    )
    if finding.text:
        yield f"  - {as_code(finding.text)}"
    yield f"  - {as_prose(finding.reason)}"


def as_prose(text: str) -> str:
    """Text that stays text. Balanced backticks are kept as code, and nobody is mentioned."""
    escaped = ""
    for index, piece in enumerate(re.split(r"(?<!`)`([^`|]+)`(?!`)", printable(text))):
        if index % 2:
            escaped += as_code(piece)
        else:
            escaped += _escaped(piece)
    return re.sub(r"^(\d*)([-+.)=])", r"\1\\\2", escaped)


def _escaped(text: str) -> str:
    text = re.sub(r"[\\`*_\[\]|~#!$]", r"\\\g<0>", text.replace("&", "&amp;"))
    return text.replace("<", "&lt;").replace(">", "&gt;").replace("@", "@&#8203;")


def as_code(text: str) -> str:
    text = printable(text)
    if "`" not in text:
        return f"`{text}`"
    fence = max(re.findall("`+", text), key=len) + "`"
    return f"{fence} {text} {fence}"
