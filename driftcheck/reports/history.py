"""What `driftcheck log` shows, and its formats."""

from collections import Counter
from typing import NamedTuple

from driftcheck.basics.text import printable, shorten
from driftcheck.reports.as_json import dump
from driftcheck.reports.as_markdown import as_code, as_prose
from driftcheck.reports.phrases import place_of, title

STATUSES = ("open", "resolved", "approved", "reverted", "refused")
_VERBS = {
    "BLOCK": "blocked",
    "AUTO_ACCEPT": "let pass",
    "AUTO_REVERT": "reverted",
    "APPROVED": "approved",
    "RESOLVED": "resolved",
    "REFUSED": "refused",
    "ASKED": "asked",
}
# The reason of any other step is the rule's, and says nothing of what happened.
_IN_SOMEONES_WORDS = ("APPROVED", "ASKED")


class HistoryStep(NamedTuple):
    """One event of the log. Release 0.1.0 recorded no branch, commit or agent."""

    time: str
    action: str
    reason: str
    branch: str | None
    commit: str | None
    agent: str | None


class HistoryItem(NamedTuple):
    """One finding, or one approval of the decisions as a whole."""

    id: str
    status: str
    severity: str
    planned: str
    found: str
    path: str | None
    line: int | None
    events: tuple[HistoryStep, ...]


class HistoryRow(NamedTuple):
    decision: str  # the subject
    items: tuple[HistoryItem, ...]  # the open ones first


class DriftHistory(NamedTuple):
    path: str
    exists: bool
    rows: tuple[HistoryRow, ...]
    gave_up: tuple[HistoryStep, ...]  # the stops at which a hook let an agent go with its drift
    warnings: tuple[str, ...]

    @property
    def counts(self) -> dict[str, int]:
        found = Counter(item.status for row in self.rows for item in row.items)
        return {status: found[status] for status in STATUSES}


def history_text(history: DriftHistory) -> str:
    lines = [_summary(history)]
    for row in history.rows:
        lines += ["", _row_title(row)]
        for item in row.items:
            place = f"{place_of(item.path, item.line)}: " if item.path else ""
            lines.append(f"  {item.status:<8}  {item.severity}  {place}{item.found} (id {item.id})")
            lines += [f"{'':12}{_told(step)}" for step in item.events]
    if history.gave_up:
        lines += ["", "Stops with drift left"]
        lines += [f"  {_stop(step)}" for step in history.gave_up]
    for warning in history.warnings:
        lines += ["", f"Warning: {warning}"]
    return "\n".join(map(printable, lines))


def history_markdown(history: DriftHistory) -> str:
    lines = ["## driftcheck: history", "", as_prose(_summary(history))]
    for row in history.rows:
        lines += ["", f"### {as_prose(_row_title(row))}", ""]
        for item in row.items:
            place = f" in {as_code(place_of(item.path, item.line))}" if item.path else ""
            what = f"{as_prose(item.found)}{place} (id {as_code(item.id)})"
            lines.append(f"- **{item.status}**, {item.severity}: {what}")
            lines += [f"  - {as_prose(_told(step))}" for step in item.events]
    if history.gave_up:
        lines += ["", "### Stops with drift left", ""]
        lines += [f"- {as_prose(_stop(step))}" for step in history.gave_up]
    for warning in history.warnings:
        lines += ["", f"Warning: {as_prose(warning)}"]
    return "\n".join(lines)


def history_json(history: DriftHistory) -> str:
    rows = []
    for row in history.rows:
        items = []
        for item in row.items:
            items.append({**item._asdict(), "events": [step._asdict() for step in item.events]})
        rows.append({"decision": row.decision, "items": items})
    return dump(
        {
            "log": history.path,
            "counts": history.counts,
            "rows": rows,
            "gave_up": [step._asdict() for step in history.gave_up],
            "warnings": history.warnings,
        }
    )


def _summary(history: DriftHistory) -> str:
    if not history.exists:
        return f"Nothing has been logged: there is no {history.path}."
    counts = [f"{count} {status}" for status, count in history.counts.items() if count or status == "open"]
    return f"{', '.join(counts)}, as of the last check that was logged."


def _row_title(row: HistoryRow) -> str:
    return title(row.decision, row.items[0].planned)


def _told(step: HistoryStep) -> str:
    told = f"{step.time} {_VERBS.get(step.action, step.action)}{_context(step)}"
    if step.action in _IN_SOMEONES_WORDS:
        return f"{told}: {shorten(step.reason, 300)}"
    return told


def _stop(step: HistoryStep) -> str:
    return f"{step.time}{_context(step)} {shorten(step.reason, 300)}"


def _context(step: HistoryStep) -> str:
    known = list(filter(None, [step.agent, step.branch, (step.commit or "")[:7]]))
    if not known:
        return ""
    return f" ({', '.join(known)})"
