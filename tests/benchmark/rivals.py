"""The table's rules for Redux and requests, as ast-grep and semgrep users would write them."""

import json

_AST_GREP = [
    {"id": "requests", "language": "python", "rule": {"any": [
        {"pattern": "import requests"}, {"pattern": "from requests import $$$"}]}},
    {"id": "redux", "language": "typescript", "rule": {
        "kind": "import_statement", "has": {"field": "source", "regex": "^.(redux|@reduxjs/)"}}},
]  # fmt: skip
_SEMGREP = [
    {"id": "requests", "languages": ["python"], "pattern": "import requests"},
    {"id": "redux", "languages": ["typescript"], "pattern": "import 'redux'"},
]


def commands(tools, scratch):
    """Each tool's command line, neither of which uses the network."""
    rules = "\n---\n".join(json.dumps({**rule, "severity": "error"}) for rule in _AST_GREP)
    config = scratch / "semgrep.yaml"
    config.write_text(
        json.dumps({"rules": [{**r, "severity": "ERROR", "message": r["id"]} for r in _SEMGREP]})
    )
    offline = ["--metrics=off", "--disable-version-check", "--error", "--quiet"]
    return {
        "ast-grep, whole tree": [tools / "ast-grep", "scan", "--inline-rules", rules],
        "semgrep, whole tree": [tools / "semgrep", "scan", "--config", config, *offline],
    }
