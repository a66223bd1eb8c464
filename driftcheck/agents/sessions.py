"""What the hooks remember of each session. Losing it costs at most a repeated message or a few blocks."""

import json
import os
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from driftcheck.agents.model import Event
from driftcheck.basics.mutex import Mutex
from driftcheck.basics.storage import read_regular_file, write_atomically
from driftcheck.basics.text import fingerprint
from driftcheck.changes.git import Repository

VERSION = 1
_SESSIONS_KEPT = 40


class Session(NamedTuple):
    turn: str = ""
    blocks: int = 0  # one more than the limit once the hook has given up
    counted_at: float = 0.0
    counted_for: str = ""  # the wirings that have reported the stop that was counted last
    plan_blocks: int = 0
    force_exit: bool = False
    own_tree: bool = False  # a subagent with a work tree to itself
    told: str = ""  # the ids of all that has been said once and need not be said again
    advice: str = ""  # held back until after the tool
    asked: str = ""  # the tool call that waits for the user, as JSON
    step: str = ""  # the last thing done that two wirings must not both do: held, released or asked
    step_at: float = 0.0
    step_for: str = ""  # the wirings that have reported its event


def recall(repository: Repository, event: Event) -> Session:
    return _session(_load(repository), event)


def remember(repository: Repository, event: Event, change: Callable[[Session], Session]) -> Session:
    with Mutex(repository.state_dir, "hooks"):
        stored = _load(repository)
        old = _session(stored, event)
        new = change(old)
        if new != old:
            stored["sessions"].pop(_key(event), None)
            others = list(stored["sessions"].items())
            stored["sessions"] = dict([*others[-_SESSIONS_KEPT:], (_key(event), new._asdict())])
            _save(repository, stored)
        return new


def is_twin(event: Event, began: float, handled_at: float, handled_for: str) -> bool:
    """Whether this call reports an event that another has handled, because the hooks are wired up twice.

    The two run at once in most clients, and in turn in Copilot and Cursor.
    """
    ran_at_once = began < handled_at <= time.time()
    ran_in_turn = bool(handled_for) and fingerprint(event.wiring) not in handled_for
    return ran_at_once or ran_in_turn


def take_step(repository: Repository, event: Event, step: str, began: float) -> bool:
    """Record the step, unless a twin of this call has taken one already. Returns whether it was recorded."""
    is_first = False

    def change(old: Session) -> Session:
        nonlocal is_first
        wiring = fingerprint(event.wiring)
        if old.step and is_twin(event, began, old.step_at, old.step_for):
            return old._replace(step_for=f"{old.step_for} {wiring}")
        is_first = True
        return old._replace(step=step, step_at=time.time(), step_for=wiring)

    remember(repository, event, change)
    return is_first


def unreported(repository: Repository, event: Event, ids: list[str]) -> list[str]:
    """Those that this session has not heard of. From now on it has."""
    if not ids:
        return []
    told = recall(repository, event).told
    fresh = [name for name in ids if name not in told]
    if fresh:
        remember(repository, event, lambda old: old._replace(told=" ".join([old.told, *fresh])[-20_000:]))
    return fresh


def last_fired(repository: Repository) -> dict[str, float]:
    """When each "client moment" was last seen, to the minute."""
    fired: dict[str, float] = _load(repository)["fired"]
    return fired


def note_firing(repository: Repository, client: str, event: Event) -> None:
    name = f"{client} {event.moment}"
    if time.time() - last_fired(repository).get(name, 0) > 60:
        with Mutex(repository.state_dir, "hooks"):
            stored = _load(repository)
            stored["fired"][name] = time.time()
            _save(repository, stored)


def _key(event: Event) -> str:
    return f"{event.session} {event.subagent}"


def _session(stored: dict[str, Any], event: Event) -> Session:
    """A field that is missing, or of the wrong type, keeps its default."""
    fields = stored["sessions"].get(_key(event))
    if not isinstance(fields, dict):
        return Session()
    usable = {}
    for name, default in Session._field_defaults.items():
        if type(fields.get(name)) is type(default):
            usable[name] = fields[name]
    return Session(**usable)


def _load(repository: Repository) -> dict[str, Any]:
    try:
        stored = json.loads(read_regular_file(_path(repository)) or b"")
        if stored["version"] == VERSION:
            fired = {name: float(at) for name, at in stored["fired"].items()}
            return {"version": VERSION, "fired": fired, "sessions": dict(stored["sessions"])}
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        pass
    return {"version": VERSION, "fired": {}, "sessions": {}}


def _save(repository: Repository, stored: dict[str, Any]) -> None:
    write_atomically(_path(repository), json.dumps(stored).encode(), durable=False)


def _path(repository: Repository) -> str:
    return os.path.join(repository.state_dir, "hooks.json")
