"""The table's import rules, as ast-grep and semgrep users would write them."""

import json
import re

from support.judging import rules_for

from benchmark.projects import ROWS
from driftcheck.catalog.lookup import built_in_catalog

# For each rule, its language and the modules that it forbids.
USED = [("python", ["requests"]), ("typescript", ["redux"])]


def every_rival():
    """The imports that driftcheck derives from the table. Manifests and code patterns are left out."""
    found = []
    for row in ROWS:
        rules = [derived.rule for derived in rules_for(*row, *(other for other in ROWS if other != row))]
        entries = [each for rule in rules for key in ("rivals", "banned") for each in getattr(rule, key, ())]
        for language, ecosystem in (("python", "python"), ("typescript", "js")):
            imports = (
                built_in_catalog().technology(each.used).imports.get(ecosystem, ()) for each in entries
            )
            if modules := sorted({name for group in imports for name in group if "*" not in name}):
                found.append((language, modules))
    return found


def commands(tools, scratch, imports):
    """Each tool's command line, neither of which uses the network."""
    ast_grep = (json.dumps(_for_ast_grep(number, *each)) for number, each in enumerate(imports))
    config = scratch / "semgrep.yaml"
    config.write_text(
        json.dumps({"rules": [_for_semgrep(number, *each) for number, each in enumerate(imports)]})
    )
    offline = ["--metrics=off", "--disable-version-check", "--error", "--quiet"]
    return {
        "ast-grep": [tools / "ast-grep", "scan", "--inline-rules", "\n---\n".join(ast_grep)],
        "semgrep": [tools / "semgrep", "scan", "--config", config, *offline],
    }


def _for_ast_grep(number, language, modules):
    names = "|".join(map(re.escape, modules))
    if language == "python":
        kinds = [{"kind": "import_statement"}, {"kind": "import_from_statement"}]
        rule = {"any": kinds, "regex": rf"^(import|from) ({names})\b"}
    else:
        rule = {"kind": "import_statement", "has": {"field": "source", "regex": rf"^.({names})['\"/]"}}
    return {"id": f"rule{number}", "language": language, "severity": "error", "rule": rule}


def _for_semgrep(number, language, modules):
    patterns = [{"pattern": f"import {name if language == 'python' else repr(name)}"} for name in modules]
    return {
        "id": f"r{number}",
        "message": "drift",
        "severity": "ERROR",
        "languages": [language],
        "pattern-either": patterns,
    }
