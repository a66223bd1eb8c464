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
    try:
        settings = json.loads(text, object_pairs_hook=_without_repeats) if text.strip() else {}
    except (ValueError, RecursionError) as error:
        raise DriftcheckError(f"{path} is not valid JSON ({error}), so it was left as it is") from None
    hooks = settings.get("hooks", {}) if isinstance(settings, dict) else None
    if not isinstance(hooks, dict) or not all(isinstance(each, list) for each in hooks.values()):
        raise DriftcheckError(f"{path} does not hold `hooks` as lists by event, so it was left as it is")
    return dict(settings)


def add_hooks(path: str, ours: Json) -> bool:
    """Returns whether the file changed."""
    old = read_settings(path)
    if installed_commands(old) == installed_commands(ours) and all(
        entries[0] in old["hooks"][event] for event, entries in ours["hooks"].items()
    ):
        return False
    new = _without_ours(old)
    new |= {key: value for key, value in ours.items() if key not in new and key != "hooks"}
    hooks = new.setdefault("hooks", {})
    for event, entries in ours["hooks"].items():
        hooks[event] = [*hooks.get(event, ()), *entries]
    _write(path, new)
    return True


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
            yield from ((event, _command(each)) for each in _handlers(entry) if _is_ours(each))


def installed_commands(settings: Json) -> list[tuple[str, str]]:
    """Like `own_handlers`, but without the commands in which the user has joined ours to more."""
    return [(event, command) for event, command in own_handlers(settings) if _stands_alone(command)]


def _stands_alone(command: str) -> bool:
    found = re.match(_OURS, command)
    return bool(
        found and not re.search(r"[;&|<>\n]", command[found.end() :].strip().removesuffix(EXIT_GUARD))
    )


def program_of(command: str) -> str:
    found = re.match(_OURS, command)
    return found["program"].strip("'\"") if found else ""


def _command(handler: Any) -> str:
    return text_at(handler, "command", "bash")


def _is_ours(handler: Any) -> bool:
    return bool(program_of(_command(handler)))


def _handlers(entry: Any) -> list[Any]:
    """Some clients list handlers in groups, and some directly."""
    grouped = isinstance(entry, dict) and isinstance(entry.get("hooks"), list)
    return list(entry["hooks"]) if grouped else [entry]


def _without_ours(settings: Json) -> Json:
    hooks = {}
    for event, entries in settings.get("hooks", {}).items():
        kept = []
        for entry in entries:
            others = [each for each in _handlers(entry) if not _stands_alone(_command(each))]
            if others == _handlers(entry):
                kept.append(entry)
            elif others:
                kept.append({**entry, "hooks": others})
        if kept or not entries:
            hooks[event] = kept
    return {**settings, "hooks": hooks} if "hooks" in settings else dict(settings)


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
