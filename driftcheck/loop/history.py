"""Sums the log's events up: what became of each piece of drift."""

import os

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import counted
from driftcheck.loop.log import GAVE_UP, STATES, LogEvent, log_path
from driftcheck.loop.log_file import read_log
from driftcheck.loop.stories import deciding_event, split_place, stories_of
from driftcheck.loop.workspace import Workspace
from driftcheck.reports.history import STATUSES, DriftHistory, HistoryItem, HistoryRow, HistoryStep


def read_history(workspace: Workspace) -> DriftHistory:
    path = log_path(workspace)
    try:
        events, unread = read_log(path)
    except OSError as error:
        raise DriftcheckError(f"cannot read {path}: {error.strerror}") from None
    rows: dict[str, list[HistoryItem]] = {}
    for story in stories_of(events):
        rows.setdefault(story[0].decision, []).append(_item(story))
    history = []
    for decision, items in rows.items():
        items.sort(key=_urgency)
        history.append(HistoryRow(decision, tuple(items)))
    history.sort(key=lambda row: _urgency(row.items[0]))
    warnings = []
    if unread:
        entries = counted(unread, "entry", "entries")
        warnings.append(f"{entries} without driftcheck's closing comment could not be counted.")
    gave_up = tuple(_step(event) for event in events if event.id.startswith(GAVE_UP))
    return DriftHistory(path, os.path.lexists(path), tuple(history), gave_up, tuple(warnings))


def _item(story: list[LogEvent]) -> HistoryItem:
    event = deciding_event(story)
    status = STATES.get(event.action, "open")
    if event.action == "REFUSED":
        status = "refused"
    path, line = split_place(event.place)
    steps = tuple(map(_step, story))
    return HistoryItem(
        event.id, status, event.severity, event.planned, event.actual, path or None, line, steps
    )


def _step(event: LogEvent) -> HistoryStep:
    reason = event.rationale
    if event.id.startswith(GAVE_UP):
        reason = f"{event.remark}: {event.actual}"
    return HistoryStep(
        event.time, event.action, reason, event.branch or None, event.commit or None, event.agent or None
    )


def _urgency(item: HistoryItem) -> tuple[int, str]:
    return STATUSES.index(item.status), item.severity
