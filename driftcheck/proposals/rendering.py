"""A check's result as text and as JSON."""

from collections.abc import Iterator
from typing import Any

from driftcheck.basics.text import counted, printable, shorten
from driftcheck.proposals.model import CheckResult, Conflict

_LINE = 300
WAY_OUT = "Revise the plan, or have the user supersede the decision with `driftcheck decide --supersedes`."


def result_data(result: CheckResult) -> dict[str, Any]:
    conflicts = [
        {**conflict._asdict(), "matched_on": list(conflict.matched_on)} for conflict in result.conflicts
    ]
    first = conflicts[0] if conflicts else None
    return {
        "schema": 1,
        "status": result.status,
        "proposal": result.proposal,
        "checked": result.checked,
        "match": first and {key: first[key] for key in ("id", "what", "why")},
        "match_id": first and first["id"],
        "matched_on": first["matched_on"] if first else [],
        "conflicts": conflicts,
        "warnings": list(result.warnings),
    }


def result_text(result: CheckResult) -> str:
    checked = counted(result.checked, "decision")
    if result.conflicts:
        blocks = [["CONFLICT"], *(list(conflict_lines(conflict)) for conflict in result.conflicts)]
        ending = [f"The proposal conflicts with {len(result.conflicts)} of {checked}.", WAY_OUT]
    elif result.checked:
        blocks, ending = [["CLEAR"]], [f"No conflict found with {checked}."]
    else:
        blocks, ending = [["SKIPPED"]], ["No decisions are in force, so nothing was checked."]
    if result.warnings:
        blocks.append(["Warnings", *(f"  {warning}" for warning in result.warnings)])
    return "\n\n".join("\n".join(map(printable, block)) for block in (*blocks, ending))


def conflict_lines(conflict: Conflict) -> Iterator[str]:
    if conflict.what is None:
        yield f"{conflict.id} (private)"
        return
    named = conflict.what.removeprefix("Rejected: ").startswith(conflict.id)
    yield f"{'' if named else conflict.id + '  '}{shorten(conflict.what, _LINE)} ({conflict.source})"
    yield f"  | {shorten(conflict.sentence or '', _LINE)}"
    yield f"  {conflict.reason}"
    details = {
        "Matched on": ", ".join(conflict.matched_on),
        "Rationale": conflict.why,
        "Superseded" if conflict.basis == "superseded" else "Rejected": conflict.rejected,
        "Why not": conflict.why_not,
        "Revisit if": conflict.revisit_if,
    }
    yield from (f"  {label + ':':<12}{shorten(text, _LINE)}" for label, text in details.items() if text)
