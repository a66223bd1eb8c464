"""The report for programs. Keys are only ever added."""

import json
from typing import Any

from driftcheck.reports.model import Report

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
            "decisions": [row._asdict() for row in report.decisions],
            "findings": [{key: getattr(each, key) for key in _FINDING_KEYS} for each in report.findings],
            "reverts": [each._asdict() for each in report.reverts],
            "notes": [note._asdict() for note in report.notes],
            "warnings": report.warnings,
        }
    )


def dump(document: dict[str, Any]) -> str:
    return json.dumps({"schema": SCHEMA, **document}, indent=2)
