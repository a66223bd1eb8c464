"""A check's result as text and as JSON."""

from collections.abc import Iterator
from typing import Any

from driftcheck.basics.text import counted, printable, shorten
from driftcheck.proposals.model import CheckResult, Conflict

_LINE = 300
WAY_OUT = "Revise the plan, or have the user supersede the decision with `driftcheck decide --supersedes`."


def result_data(result: CheckResult) -> dict[str, Any]:
    conflicts = []
    for conflict in result.conflicts:
        conflicts.append({**conflict._asdict(), "matched_on": list(conflict.matched_on)})
    data = {
        "schema": 1,
        "command": "check",
        "status": result.status,
        "verdict": "clear",
        "proposal": result.proposal,
        "checked": result.checked,
        "superseded": result.superseded,
        "score": 0,
        "match": None,
        "match_id": None,
        "matched_on": [],
        "conflicts": conflicts,
        "warnings": list(result.warnings),
        "text": result_text(result),
    }
    if conflicts:
        first = conflicts[0]
        data["verdict"] = "block" if result.sure else "warn"
        data["match"] = {key: first[key] for key in ("id", "what", "why")}
        data |= {"match_id": first["id"], "matched_on": first["matched_on"], "score": first["score"]}
    return data


def result_text(result: CheckResult) -> str:
    checked = counted(result.checked, "decision")
    if result.conflicts:
        blocks = [["CONFLICT"]]
        for conflict in result.conflicts:
            blocks.append(list(conflict_lines(conflict, with_line="\n" in result.proposal.strip())))
        ending = [f"The proposal conflicts with {len(result.conflicts)} of {checked}.", WAY_OUT]
    elif result.checked:
        blocks, ending = [["CLEAR"]], [f"No conflict found with {checked}."]
    else:
        blocks, ending = [["SKIPPED"]], ["No decisions are in force, so nothing was checked."]
    if result.warnings:
        blocks.append(["Warnings", *(f"  {warning}" for warning in result.warnings)])
    return "\n\n".join("\n".join(map(printable, block)) for block in (*blocks, ending))


def conflict_lines(conflict: Conflict, with_line: bool = False) -> Iterator[str]:
    place = f"line {conflict.line} " if with_line else ""
    if conflict.what is None:
        yield f"{conflict.id} (private) {place}".strip()
        return
    title = f"{shorten(conflict.what, _LINE)} ({conflict.source})"
    if not conflict.what.removeprefix("Rejected: ").startswith(conflict.id):
        title = f"{conflict.id}  {title}"
    yield title
    yield f"  {place}| {shorten(conflict.sentence or '', _LINE)}"
    yield f"  {conflict.reason}"
    details = {
        "Matched on": ", ".join(conflict.matched_on),
        "Rationale": conflict.why,
        "Superseded" if conflict.basis == "superseded" else "Rejected": conflict.rejected,
        "Why not": conflict.why_not,
        "Revisit if": conflict.revisit_if,
    }
    for label, text in details.items():
        if text:
            yield f"  {label + ':':<12}{shorten(text, _LINE)}"
