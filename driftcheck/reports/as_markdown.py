"""A comment or a summary for a pull request."""

import re
from collections.abc import Iterator

from driftcheck.basics.text import printable
from driftcheck.reports.model import Finding, Report
from driftcheck.reports.phrases import by_decision, coverage, title, way_out


def render(report: Report) -> str:
    return "\n\n".join("\n".join(block) for block in _blocks(report) if block)


def _blocks(report: Report) -> Iterator[list[str]]:
    yield [f"## driftcheck: {report.verdict}"]
    yield [_text(report.reason)] if report.reason else []
    for findings in by_decision(report):
        yield [f"### {_text(title(findings[0].decision, findings[0].planned))}"]
        yield [line for finding in findings for line in _item(finding)]
    rows = [f"| {_text(title(row.subject, row.choice, 100))} | {row.status} |" for row in report.decisions]
    yield ["| Decision | Status |", "|---|---|", *rows] if rows else []
    yield [f"- Note on {_code(note.path)}: {_text(note.message)}" for note in report.notes]
    yield [f"- Warning: {_text(warning)}" for warning in report.warnings]
    yield [_text(coverage(report))] if report.decisions else []
    yield from ([_text(line.strip())] for line in way_out(report))


def _item(finding: Finding) -> Iterator[str]:
    approved = ", approved" if finding.action == "APPROVED" else ""
    yield (
        f"- **{finding.severity}**{approved}: {_text(finding.found)} in {_code(finding.place)} "
        f"(id `{finding.id}`)"
    )
    if finding.text:
        yield f"  - {_code(finding.text)}"
    yield f"  - {_text(finding.reason)}"


def _text(text: str) -> str:
    """Text that stays text. Balanced backticks are kept as code, and nobody is mentioned."""
    pieces = re.split(r"(?<!`)`([^`|]+)`(?!`)", printable(text))
    escaped = (_code(each) if index % 2 else _escaped(each) for index, each in enumerate(pieces))
    return re.sub(r"^(\d*)([-+.)=])", r"\1\\\2", "".join(escaped))


def _escaped(text: str) -> str:
    text = re.sub(r"[\\`*_\[\]|~#!$]", r"\\\g<0>", text.replace("&", "&amp;"))
    return text.replace("<", "&lt;").replace(">", "&gt;").replace("@", "@&#8203;")


def _code(text: str) -> str:
    text = printable(text)
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"
