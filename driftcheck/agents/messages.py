"""What the hooks say, within the clients' limits and worst first."""

from collections.abc import Iterable, Sequence

from driftcheck.agents.model import MARK, MAX_CHARACTERS
from driftcheck.basics.text import counted, listed, printable, shorten
from driftcheck.decisions.model import Decision
from driftcheck.plan.model import Plan
from driftcheck.reports.as_text import violation_lines
from driftcheck.reports.model import Finding
from driftcheck.reports.phrases import shown, title

_FINDINGS_PER_ROW = 8
_CLOSING_CHARACTERS = 2500
CHANGE_OF_MIND = (
    "To change a decision, the user sends this as their message, filled in: "
    'driftcheck decide "SUBJECT" "NEW CHOICE" --supersedes "SUBJECT"'
)


def message(opening: str, body: Iterable[str], closing: Sequence[str] = (), rest: str = "verify") -> str:
    """The body is cut to fit. `rest` is the command that shows all of it."""
    ending = _fitting(closing[::-1], _CLOSING_CHARACTERS)[::-1]
    head, lines = f"{MARK} {opening}", list(body)
    kept = _fitting(lines, MAX_CHARACTERS - len(head) - len("\n".join(ending)) - 100)
    if len(kept) < len(lines):
        kept.append(f"... `driftcheck {rest}` shows the rest.")
    return "\n".join([head, *kept, *ending])


def _fitting(lines: Sequence[str], room: int) -> list[str]:
    kept = []
    for line in lines:
        # A model may repeat what it is told, and deep-loop ends a phase when it sees this tag.
        line = shorten(printable(line), 600).replace("<promise>", "(promise)")
        # Codex counts tokens, and most characters beyond ASCII are one each.
        room -= len(line.encode()) + 1
        if room < 0:
            break
        kept.append(line)
    return kept


def finding_lines(findings: Sequence[Finding]) -> list[str]:
    groups: dict[str, list[Finding]] = {}
    for finding in sorted(findings, key=lambda finding: finding.severity):
        groups.setdefault(f"{finding.decision_id} {finding.planned}", []).append(finding)
    lines = []
    for group in groups.values():
        lines += violation_lines(group[:_FINDINGS_PER_ROW])
        if rest := group[_FINDINGS_PER_ROW:]:
            lines.append(f"  Also in {listed(list(dict.fromkeys(finding.path for finding in rest)))}.")
    return lines


def in_brief(findings: Sequence[Finding]) -> str:
    named = []
    for finding in findings:
        named.append(shorten(f"{finding.found} in {finding.place} ({finding.decision})", 160))
    return printable(listed(named, limit=4))


def briefing(plan: Plan, strict: bool, client: str) -> str:
    """What the client's own instruction files say is counted, and not said again."""
    rows = sorted(plan.active_rows, key=lambda row: not row.is_checked)
    known = [row.decision for row in rows if client in row.decision.origin.read_by]
    lines = []
    if known:
        lines.append(f"- {len(known)} in the instruction files that you have been given")
    for row in rows:
        if row.decision in known:
            continue
        line = f"- {row_title(row.decision)}"
        if not row.is_checked:
            line += " (unchecked)"
        elif row.is_partial and not row.decision.private:
            line += f" (partial; unchecked: {shorten('; '.join(row.unchecked_clauses), 140)})"
        lines.append(line)
    closing = [
        f"Your changes are checked at every stop, and {'any' if strict else 'major'} drift blocks it.",
        "To depart from a decision, ask the user first. Do not edit a locked row.",
    ]
    if any(row.unchecked_clauses for row in rows):
        closing.append("Nothing checks what is marked unchecked: review your work against that yourself.")
    return message(f"This project has {counted(len(rows), 'locked decision')}:", lines, closing, "explain")


def row_title(decision: Decision) -> str:
    cited = shown(decision)
    named = title(cited.subject, cited.choice, 140)
    if cited.forbids:
        return f"Never: {named}"
    if rejected := listed([shorten(alternative.option, 40) for alternative in cited.rejected], "or", 4):
        return f"{named}; not {rejected}"
    return named
