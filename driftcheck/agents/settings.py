"""Puts our hooks into a client's settings file and takes them out, keeping all else."""

import json
import os
import re
from collections.abc import Iterator
from typing import Any

from driftcheck.agents.clients import Json
from driftcheck.agents.clients.common import EXIT_GUARD, text_at
from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.storage import read_regular_file, write_atomically
from driftcheck.basics.text_file import TextFile

_NAME = r"driftcheck(?:\.exe)?"
_OURS = rf"""^(?P<program>"[^"]*{_NAME}"|'[^']*{_NAME}'|(?:\S*[/\\])?{_NAME}) hook \w"""


def read_settings(path: str) -> Json:
    text = _file(path).text
    if not text.strip():
        return {}
    try:
        settings = json.loads(text, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise DriftcheckError(f"{path} is not valid JSON ({error}), so it was left as it is") from None
    if not isinstance(settings, dict) or not _is_hook_table(settings.get("hooks", {})):
        raise DriftcheckError(f"{path} does not hold `hooks` as lists by event, so it was left as it is")
    return settings


def _is_hook_table(hooks: object) -> bool:
    return isinstance(hooks, dict) and all(isinstance(entries, list) for entries in hooks.values())


def add_hooks(path: str, ours: Json) -> bool:
    """Returns whether the file changed."""
    old = read_settings(path)
    if _holds_already(old, ours):
        return False
    new = _without_ours(old)
    for key, value in ours.items():
        if key != "hooks":
            new.setdefault(key, value)
    hooks = new.setdefault("hooks", {})
    for event, entries in ours["hooks"].items():
        hooks[event] = [*hooks.get(event, ()), *entries]
    _write(path, new)
    return True


def _holds_already(settings: Json, ours: Json) -> bool:
    if installed_commands(settings) != installed_commands(ours):
        return False
    return all(entries[0] in settings["hooks"][event] for event, entries in ours["hooks"].items())


def remove_hooks(path: str) -> bool:
    """Returns whether there were any."""
    old = read_settings(path)
    if not installed_commands(old):
        return False
    new = _without_ours(old)
    if not new["hooks"]:
        del new["hooks"]
    if new.keys() <= {"version"} and not os.path.islink(path):
        os.unlink(path)
    else:
        _write(path, new)
    return True


def own_handlers(settings: Json) -> Iterator[tuple[str, str]]:
    """The event and the command of each of our hooks, sorted."""
    for event, entries in sorted(settings.get("hooks", {}).items()):
        for entry in entries:
            for handler in _handlers(entry):
                if _is_ours(handler):
                    yield event, _command(handler)


def installed_commands(settings: Json) -> list[tuple[str, str]]:
    """Like `own_handlers`, but without the commands in which the user has joined ours to more."""
    return [(event, command) for event, command in own_handlers(settings) if _stands_alone(command)]


def _stands_alone(command: str) -> bool:
    found = re.match(_OURS, command)
    if not found:
        return False
    rest = command[found.end() :].strip().removesuffix(EXIT_GUARD)
    return not re.search(r"[;&|<>\n]", rest)


def program_of(command: str) -> str:
    """How a command calls `driftcheck hook`, or nothing if it is another's."""
    if found := re.match(_OURS, command):
        return found["program"].strip("'\"")
    return ""


def _command(handler: Any) -> str:
    return text_at(handler, "command", "bash")


def _is_ours(handler: Any) -> bool:
    return bool(program_of(_command(handler)))


def _handlers(entry: Any) -> list[Any]:
    """Some clients list handlers in groups, and some directly."""
    if isinstance(entry, dict) and isinstance(entry.get("hooks"), list):
        return list(entry["hooks"])
    return [entry]


def _without_ours(settings: Json) -> Json:
    if "hooks" not in settings:
        return dict(settings)
    hooks = {}
    for event, entries in settings["hooks"].items():
        kept = []
        for entry in entries:
            others = [handler for handler in _handlers(entry) if not _stands_alone(_command(handler))]
            if others == _handlers(entry):
                kept.append(entry)
            elif others:
                kept.append({**entry, "hooks": others})
        if kept or not entries:
            hooks[event] = kept
    return {**settings, "hooks": hooks}


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    if len(dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice, and one would be lost")
    return dict(pairs)


def _file(path: str) -> TextFile:
    return TextFile.read(read_regular_file(path) or b"")


def _write(path: str, settings: Json) -> None:
    old = _file(path)
    indent = re.search(r"(?m)^[ \t]+(?=\")", old.text)
    text = json.dumps(settings, indent=indent[0] if indent else 2, ensure_ascii=False)
    if not old.text or old.text.endswith("\n"):
        text += "\n"
    new = old._replace(content=text.replace("\n", old.line_end))
    # Settings are often links into a repository of dotfiles.
    write_atomically(os.path.realpath(path), new.data)
