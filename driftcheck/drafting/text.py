"""The text of a drafted decisions file."""

from collections.abc import Sequence

from driftcheck.drafting.table import DraftRow

_OPENING = """\
# Decisions

Drafted by `driftcheck init` from what the repository uses.
Delete the rows that are not decisions, and give the others their real reasons.

"""
_GUARDRAILS = """
## Guardrails

These hold in any unattended loop. Delete those that you do not want.

"""
_HEADER = "| Decision | Choice | Rationale |\n|---|---|---|\n"


def document(
    rows: Sequence[DraftRow], guardrails: Sequence[DraftRow] = (), suggestions: Sequence[DraftRow] = ()
) -> str:
    text = f"{_OPENING}{_HEADER}{_lines(rows)}"
    if guardrails:
        text += f"{_GUARDRAILS}{_HEADER}{_lines(guardrails)}"
    hint = "<!-- Each of these rows switches on another check. To use one, move it into a table."
    return f"{text}\n{hint}\n{_lines(suggestions)}-->\n"


def _lines(rows: Sequence[DraftRow]) -> str:
    return "".join(f"| {row.subject} | {row.choice} | {row.rationale} |\n" for row in rows)
