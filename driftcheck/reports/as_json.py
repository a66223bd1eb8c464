"""The report for programs. Keys are only ever added."""

import json
from typing import Any

from driftcheck.reports.model import DecisionStatus, Finding, Question, Report

SCHEMA = 1
_FINDING_KEYS = (
    *("id", "decision", "severity", "action", "found", "path", "line", "text", "reason"),
    *("decision_id", "planned", "kind"),
)


def render(report: Report) -> str:
    return dump(
        {
            "verdict": report.verdict,
            "blocking": report.blocking,
            "reason": report.reason or None,
            "base": report.base._asdict(),
            "files": report.files,
            "left_out": [item._asdict() for item in report.left_out],
            "decisions": [row_json(row) for row in report.decisions],
            "findings": [_finding(finding) for finding in report.findings],
            "review": [question_json(question) for question in report.review],
            "reverts": [revert._asdict() for revert in report.reverts],
            "notes": [note._asdict() for note in report.notes],
            "warnings": report.warnings,
        }
    )


def dump(document: dict[str, Any]) -> str:
    return json.dumps({"schema": SCHEMA, **document}, indent=2)


def row_json(row: DecisionStatus) -> dict[str, Any]:
    return {**row._asdict(), "clauses": [clause._asdict() for clause in row.clauses]}


def question_json(question: Question) -> dict[str, Any]:
    return {
        "decision": question.decision,
        "decision_id": question.decision_id,
        "clause": question.clause,
        "reason": question.reason,
        "places": [place._asdict() for place in question.places],
    }


def _finding(finding: Finding) -> dict[str, Any]:
    return {key: getattr(finding, key) for key in _FINDING_KEYS}
