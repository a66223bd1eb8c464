"""Written rules to fill in, for the rows that are unchecked."""

import json

from driftcheck.decisions.model import Decision

HOW_TO_WRITE = (
    "To enforce an unchecked row, fill in its rule and add the block to the decisions file.",
    "Leave out the rows that no file could contradict. `driftcheck explain` runs the examples.",
    "  forbid: {import | package | regex | path: ...}, or {code: PATTERN} with `language`",
    "  confine: {...} with `to: GLOBS`; require: {...} with `in: GLOBS`; freeze: GLOBS",
    "  any rule: in, except, severity, why, and the examples bad and good as {PATH: CONTENT}",
)
_OPENING_WORDS = 12


def skeleton(decision: Decision) -> list[str]:
    name = " ".join(decision.id.split()[:_OPENING_WORDS])
    return [
        f"- row: {json.dumps(name, ensure_ascii=False)}",
        "  forbid: {regex: }",
        "  bad: {}",
        "  good: {}",
    ]
