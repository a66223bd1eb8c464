"""Reads drift-log.md, and appends to it the events that it lacks."""

import errno
import os
import stat
import time
from collections.abc import Sequence

from driftcheck.basics.text_file import TextFile
from driftcheck.changes.revisions import current_branch, find_commit
from driftcheck.loop.log import STATES, LogEvent
from driftcheck.loop.log_entries import Entries, entry_text, read_entries
from driftcheck.loop.times import iso_time
from driftcheck.loop.workspace import Workspace


def read_log(path: str) -> Entries:
    """A missing log is an empty one. Raises OSError."""
    if not os.path.lexists(path):
        return Entries([], 0)
    _require_regular_file(path)
    with open(path, "rb") as log:
        return read_entries(TextFile.read(log.read()).text)


def append_events(workspace: Workspace, path: str, events: Sequence[LogEvent]) -> None:
    if os.path.lexists(path):
        _require_regular_file(path)
    with open(path, "a+b", buffering=0) as log:
        log.seek(0)
        data = log.read()
        file = TextFile.read(data)
        fresh = _fresh(events, read_entries(file.text).events)
        if not fresh:
            return
        text = ""
        if not file.text:
            text = "# Drift Log\n"
        elif not file.text.endswith("\n"):
            text = "\n"
        text += "".join(map(entry_text, _in_context(workspace, fresh)))
        addition = file.encode(text.replace("\n", file.line_end))
        try:
            while addition:
                addition = addition[log.write(addition) :]
        except OSError:
            log.truncate(len(data))
            raise


def _require_regular_file(path: str) -> None:
    # A repository could otherwise aim the log at any file of the user's.
    if not stat.S_ISREG(os.lstat(path).st_mode):
        raise OSError(errno.EINVAL, "it is a link, or not a regular file", path)


def _fresh(events: Sequence[LogEvent], logged: list[LogEvent]) -> list[LogEvent]:
    """An event is news again once its finding has changed state, as when mended drift comes back."""
    states: dict[str, str] = {}
    seen: dict[str, set[tuple[str, str]]] = {}

    def take_in(event: LogEvent) -> bool:
        state = STATES.get(event.action)
        if state and state != states.get(event.id):
            states[event.id] = state
            seen[event.id] = set()
        known = seen.setdefault(event.id, set())
        is_new = (event.severity, event.action) not in known
        known.add((event.severity, event.action))
        return is_new

    for event in logged:
        take_in(event)
    return list(filter(take_in, events))


def _in_context(workspace: Workspace, events: list[LogEvent]) -> list[LogEvent]:
    now = iso_time(time.time())
    branch = current_branch(workspace.repository)
    head = find_commit(workspace.repository, "HEAD") or ""
    placed = []
    for event in events:
        # A commit that was checked without a checkout need not be on the branch.
        if event.commit in ("", head):
            event = event._replace(branch=branch, commit=head)
        placed.append(event._replace(time=now, agent=workspace.agent, commit=event.commit[:12]))
    return placed
