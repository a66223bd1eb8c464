"""SARIF 2.1.0, for code scanning."""

import json
from typing import Any
from urllib.parse import quote

from driftcheck import __version__
from driftcheck.reports.model import Finding, Report
from driftcheck.reports.phrases import described, title


def render(report: Report) -> str:
    rules = {
        each.decision_id: {
            "id": each.decision_id,
            "shortDescription": {"text": title(each.decision, each.planned)},
        }
        for each in report.findings
    }
    remarks = [*filter(None, [report.reason]), *report.warnings]
    notifications = [{"level": "warning", "message": _message(each)} for each in dict.fromkeys(remarks)]
    run = {
        "tool": {"driver": {"name": "driftcheck", "version": __version__, "rules": list(rules.values())}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notifications}],
        "results": [_result(each) for each in report.findings],
        "properties": {"verdict": report.verdict, "blocking": report.blocking},
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2)


def _result(finding: Finding) -> dict[str, Any]:
    place = {
        "artifactLocation": {"uri": quote(finding.path, errors="surrogateescape")},
        # Code scanning refuses a result without a line.
        "region": {"startLine": finding.line or 1},
    }
    waiver = [{"kind": "external", "justification": finding.reason}] if finding.action == "APPROVED" else []
    return {
        "ruleId": finding.decision_id,
        "level": "error" if finding.blocks else "warning",
        "message": _message(described(finding)),
        "locations": [{"physicalLocation": place}],
        "partialFingerprints": {"driftcheck/v1": finding.id},
        "suppressions": waiver,
    }


def _message(text: str) -> dict[str, str]:
    """In a message, square brackets make a link and braces a placeholder."""
    return {"text": text.translate({ord("["): "\\[", ord("]"): "\\]", ord("{"): "{{", ord("}"): "}}"})}
