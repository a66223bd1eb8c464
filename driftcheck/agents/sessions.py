"""What the hooks remember of each session. Losing it costs at most a repeated message or a few blocks."""

import json
import os
import time
from binascii import crc32
from collections.abc import Callable
from typing import Any, NamedTuple

from driftcheck.agents.model import Event
from driftcheck.basics.mutex import Mutex
from driftcheck.basics.storage import read_regular_file, write_atomically
from driftcheck.changes.git import Repository

VERSION = 1
_SESSIONS_KEPT = 40


class Session(NamedTuple):
    turn: str = ""
    blocks: int = 0  # one more than the limit once the hook has given up
    counted_at: float = 0.0
    plan_blocks: int = 0
    force_exit: bool = False
    own_tree: bool = False  # a subagent with a work tree to itself
    told: str = ""  # the ids of all that has been said once and need not be said again
    advice: str = ""  # held back until after the tool
    asked: str = ""  # the tool call that waits for the user, as JSON


def recall(repository: Repository, event: Event) -> Session:
    return _session(_load(repository), event)


def remember(repository: Repository, event: Event, change: Callable[[Session], Session]) -> Session:
    with Mutex(repository.state_dir, "hooks"):
        stored = _load(repository)
        old = _session(stored, event)
        new = change(old)
        if new != old:
            others = [each for each in stored["sessions"].items() if each[0] != _key(event)]
            stored["sessions"] = dict([*others[-_SESSIONS_KEPT:], (_key(event), new._asdict())])
            _save(repository, stored)
        return new


def message_id(text: str) -> str:
    return f"{crc32(ascii(text).encode()):08x}"


def unreported(repository: Repository, event: Event, ids: list[str]) -> list[str]:
    """Those that this session has not heard of. From now on it has."""
    fresh = [each for each in ids if each not in recall(repository, event).told]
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
    fields = stored["sessions"].get(_key(event))
    fields = fields if isinstance(fields, dict) else {}
    defaults = Session._field_defaults.items()
    return Session(
        **{name: fields[name] for name, value in defaults if type(fields.get(name)) is type(value)}
    )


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
