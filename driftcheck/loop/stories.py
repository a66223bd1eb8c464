"""Groups the log's events by finding, and tells which findings are still open."""

import re
from collections.abc import Sequence

from driftcheck.loop.log import GAVE_UP, STATES, LogEvent


def open_events(events: Sequence[LogEvent]) -> list[LogEvent]:
    """The last event of each finding that is still open."""
    latest = [deciding_event(story) for story in stories_of(events)]
    return [event for event in latest if STATES.get(event.action) == "open"]


def split_place(place: str) -> tuple[str, int | None]:
    if found := re.fullmatch(r"(.+):([0-9]{1,9})", place):
        return found[1], int(found[2])
    return place, None


def stories_of(events: Sequence[LogEvent]) -> list[list[LogEvent]]:
    """The events of each finding, oldest first."""
    stories: dict[str, list[LogEvent]] = {}
    for event in events:
        if not event.id.startswith(GAVE_UP):
            stories.setdefault(event.id, []).append(event)
    return list(stories.values())


def deciding_event(story: list[LogEvent]) -> LogEvent:
    """The last event that says what became of the finding. To refuse more of it mends nothing."""
    deciding = story[0]
    for event in story:
        is_open = STATES.get(deciding.action) == "open"
        if event.action in STATES or (event.action == "REFUSED" and not is_open):
            deciding = event
    return deciding
