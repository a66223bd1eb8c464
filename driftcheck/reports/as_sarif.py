"""SARIF 2.1.0, for code scanning."""

import json
from typing import Any
from urllib.parse import quote

from driftcheck import __version__
from driftcheck.basics.text import shorten
from driftcheck.reports.as_json import row_json
from driftcheck.reports.model import Finding, Report
from driftcheck.reports.phrases import described, title

_HELP = (
    "Change the code to follow the decision, change the decision, "
    "or accept the finding with `driftcheck approve ID --reason TEXT`."
)


def render(report: Report) -> str:
    rules, results, approved = {}, [], []
    for finding in report.findings:
        rules[finding.decision_id] = _rule(finding)
        # GitHub ignores `suppressions`, and would keep an alert open for an approved result.
        if finding.action == "APPROVED":
            approved.append(_result(finding))
        else:
            results.append(_result(finding))
    remarks = [*filter(None, [report.reason]), *report.warnings]
    notifications = [{"level": "warning", "message": _message(text)} for text in dict.fromkeys(remarks)]
    run = {
        "tool": {"driver": {"name": "driftcheck", "version": __version__, "rules": list(rules.values())}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notifications}],
        "results": results,
        "properties": {
            "verdict": report.verdict,
            "blocking": report.blocking,
            "decisions": [row_json(row) for row in report.decisions],
            "approved": approved,
        },
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2)


def _rule(finding: Finding) -> dict[str, Any]:
    """GitHub requires all three texts, and takes at most 1,024 characters of a description."""
    decision = title(finding.decision, finding.planned)
    return {
        "id": finding.decision_id,
        "shortDescription": {"text": decision},
        "fullDescription": {"text": shorten(f"The code must agree with the decision {decision}", 1000)},
        "help": {"text": _HELP},
    }


def _result(finding: Finding) -> dict[str, Any]:
    place = {
        "artifactLocation": {"uri": quote(finding.path, errors="surrogateescape")},
        # Code scanning refuses a result without a line.
        "region": {"startLine": finding.line or 1},
    }
    suppressions = []
    if finding.action == "APPROVED":
        suppressions.append({"kind": "external", "justification": finding.reason})
    return {
        "ruleId": finding.decision_id,
        "level": "error" if finding.blocks else "warning",
        "message": _message(described(finding)),
        "locations": [{"physicalLocation": place}],
        "partialFingerprints": {"driftcheck/v1": finding.id},
        "suppressions": suppressions,
    }


def _message(text: str) -> dict[str, str]:
    """In a message, square brackets make a link and braces a placeholder."""
    return {"text": text.translate({ord("["): "\\[", ord("]"): "\\]", ord("{"): "{{", ord("}"): "}}"})}
