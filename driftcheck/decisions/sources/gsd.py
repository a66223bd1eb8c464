"""GSD: the project's constraints and key decisions, and the locked choices of the active phase."""

import os
import re
from collections.abc import Iterator

from driftcheck.decisions.front_matter import front_matter_values
from driftcheck.decisions.model import Origin
from driftcheck.decisions.sources import plans
from driftcheck.decisions.sources.model import DecisionSource, Excerpt, Finder

_PROJECT = ".planning/PROJECT.md"


def _find(finder: Finder) -> Iterator[tuple[str, Origin]]:
    if finder.exists(_PROJECT):
        yield _PROJECT, Origin(authority="standing")
    phase, why = _active_phase(finder, _home(finder))
    if not phase:
        return
    for path in finder.files_below(phase):
        if path.endswith("CONTEXT.md"):
            yield path, Origin(authority="plan", why=why)


def _home(finder: Finder) -> str:
    """The folder that holds the state and the phases: the active workstream's, if there is one."""
    name = os.environ.get("GSD_WORKSTREAM") or finder.text(".planning/active-workstream").strip()
    if name and f".planning/workstreams/{name}" in finder.folders_in(".planning/workstreams"):
        return f".planning/workstreams/{name}"
    return ".planning"


def _active_phase(finder: Finder, home: str) -> tuple[str, str]:
    """Its folder and why it is taken. Nothing if no phase is under way."""
    phases = finder.folders_in(f"{home}/phases")
    if not phases:
        return "", ""
    number, status = _position(finder.text(f"{home}/STATE.md"))
    if number and not _is_complete(status):
        for phase in phases:
            if _number_of(phase) == number:
                return phase, f"{home}/STATE.md names its phase"
        return "", ""
    # A phase's own branch is its work, even once it is complete.
    if phase := plans.named_by_branch(finder, phases):
        return phase, plans.BY_BRANCH
    if _is_complete(status):
        return "", ""
    return max(phases, key=_number_of), plans.AS_NEWEST


def _position(state: str) -> tuple[tuple[int, ...], str]:
    """The current phase's number and the status, from the front matter or else from the text."""
    values = front_matter_values(state)
    number = plans.number_of(values.get("current_phase", "")) or plans.number_of(_field(state, "Phase"))
    status = values.get("status", "unknown")
    if status == "unknown":
        status = _field(state, "Status")
    return number, status.lower()


def _field(state: str, label: str) -> str:
    match = re.search(rf"(?m)^[-* ]*(?:Current )?{label}[* ]*:[* ]*(.*)", state)
    return match[1] if match else ""


def _is_complete(status: str) -> bool:
    """A phase that is built and awaits its verification is still under way, and so is "plan 2 complete"."""
    if re.search(r"verif(?!ied)|execut(?!ed)|progress|^plan\b", status):
        return False
    return bool(re.search(r"\b(?:completed?|done|shipped|archived)\b", status))


def _number_of(phase: str) -> tuple[int, ...]:
    """A project's code may stand before the number, as in `CK-03-export`."""
    match = re.match(r"(?:[A-Z]+-)?([\d.]*)", phase.rpartition("/")[2])
    return plans.number_of(match[1]) if match else ()


def _excerpt(path: str, text: str) -> Excerpt:
    # The other blocks of a context file describe what exists or is put off, but for the code's habits.
    locked = re.search(r"(?ms)^<decisions>(.*?)(?:^</decisions>|\Z)", text)
    if path == _PROJECT or not locked:
        return Excerpt(text, has_free_prose=False)
    kept = "\n" * text.count("\n", 0, locked.start()) + locked[1]
    if habits := re.compile(r"(?ims)^#+ Established Patterns.*?(?=^#|^</|\Z)").search(text, locked.end()):
        kept += "\n" * text.count("\n", locked.end(), habits.start()) + re.sub("^#+", "##", habits[0])
    return Excerpt(kept)


SOURCE = DecisionSource("gsd", _find, _excerpt)
