"""The entries of drift-log.md, as they are written and read back."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.basics.secrets import mask_secrets
from driftcheck.basics.text import printable
from driftcheck.loop.log import LogEvent

_FORMAT = 1
_DRIFT_HEADING = "Drift Event"
# These share no heading, label or marker with a drift event, so that no reader of those counts them.
_OTHER_HEADINGS = {"RESOLVED": "Resolved", "REFUSED": "Refused Edit", "ASKED": "Question"}
_DRIFT_LABELS = {
    "severity": "Severity",
    "decision": "Decision",
    "planned": "Planned",
    "actual": "Actual",
    "action": "Action",
    "rationale": "Rationale",
}
_OTHER_LABELS = {"decision": "Row", "planned": "Choice", "actual": "What", "rationale": "Note"}
_CONTEXT_LABELS = {name: name.capitalize() for name in ("branch", "commit", "agent", "baseline", "source")}
_HEADINGS = "|".join([_DRIFT_HEADING, *_OTHER_HEADINGS.values()])
_MARKER = rf"(?m)^<!-- (?:driftcheck|followup) {_FORMAT} (\S+) (MAJOR|MINOR) (\w+) -->[ \t]*$"


def entry_text(event: LogEvent) -> str:
    """The marker comes last, so an event that a kill cut short is written again."""
    heading, labels, tag = _DRIFT_HEADING, _DRIFT_LABELS, "driftcheck"
    if event.action in _OTHER_HEADINGS:
        heading, labels, tag = _OTHER_HEADINGS[event.action], _OTHER_LABELS, "followup"
    masked = event._replace(rationale=mask_secrets(event.rationale))
    values = {name: _as_text(value) for name, value in masked._asdict().items()}
    if event.place:
        values["actual"] += f" in {_as_code(event.place)}"
    if event.remark:
        values["action"] += f" ({event.remark})"
    lines = ["", f"## {heading} {event.time}", ""]
    for name, label in labels.items():
        lines.append(f"**{label}:** {values[name]}")
    for name, label in _CONTEXT_LABELS.items():
        if values[name]:
            lines.append(f"**{label}:** {values[name]}")
    lines += ["", f"<!-- {tag} {_FORMAT} {event.id} {event.severity} {event.action} -->", ""]
    return "\n".join(lines)


class Entries(NamedTuple):
    events: list[LogEvent]  # oldest first
    unread: int  # those without a marker: written by hand, cut short, or in a newer format


def read_entries(text: str) -> Entries:
    events = list(_events(text))
    headings = re.findall(rf"(?m)^## (?:{_HEADINGS})\b", text)
    return Entries(events, max(len(headings) - len(events), 0))


def _events(text: str) -> Iterator[LogEvent]:
    start = 0
    for marker in re.finditer(_MARKER, text):
        heading, _, body = text[start : marker.start()].rpartition("\n## ")[2].partition("\n")
        start = marker.end()
        written = dict(re.findall(r"(?m)^\*\*(\w+):\*\* ?(.*)$", body))
        labels = _DRIFT_LABELS
        if marker[3] in _OTHER_HEADINGS:
            labels = _OTHER_LABELS
        values = {}
        for name, label in (labels | _CONTEXT_LABELS).items():
            values[name] = _unescaped(written.get(label, "").rstrip())
        values["actual"], values["place"] = _split_place(written.get(labels["actual"], "").rstrip())
        values["remark"] = values.get("action", "").partition(" (")[2].removesuffix(")")
        values.update(id=marker[1], severity=marker[2], action=marker[3])
        event = LogEvent(**values, time=heading.rstrip().rpartition(" ")[2])
        if not event.is_about_a_finding:
            event = event._replace(actual=_unescaped(written.get("Actual", "")), place="")
        yield event


def _split_place(actual: str) -> tuple[str, str]:
    if found := re.fullmatch(r"(.*) in `([^`]+)`", actual):
        return _unescaped(found[1]), found[2]
    # A place that could not be written as code is text with an escape in it.
    what, _, place = actual.rpartition(" in ")
    if what and re.search(r"\\[`*<#]|`", place):
        return _unescaped(what), _unescaped(place)
    return _unescaped(actual), ""


def _as_text(text: str) -> str:
    escaped = re.sub(r"([\\<\[*]|(?<=#)#)", r"\\\1", printable(text))
    # An odd backtick would pair up with one on a later line, and swallow the labels between them.
    if "``" in escaped or escaped.count("`") % 2:
        return escaped.replace("`", "\\`")
    return escaped


def _unescaped(text: str) -> str:
    return re.sub(r"\\([\\<\[*#`])", r"\1", text)


def _as_code(text: str) -> str:
    if re.search(r"[`*<]|##", text):
        return _as_text(text)
    return f"`{printable(text)}`"
