"""Puts our hooks into a client's settings file and takes them out, keeping all else."""

import json
import os
import re
from collections.abc import Iterator
from typing import Any

from driftcheck.agents.clients import Client, Json
from driftcheck.agents.clients.common import EXIT_GUARD, text_at
from driftcheck.agents.json_editor import with_value, without_comments
from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.storage import read_regular_file, write_atomically
from driftcheck.basics.text_file import TextFile
from driftcheck.loop.wiring import arguments_of, plugin_command, program_of

_RELEASED_GUARD = " || exit 1"  # what release 0.1.0 wrote for Gemini CLI
_PLUGIN = os.path.join(os.path.dirname(__file__), "clients", "opencode.js")


class SettingsFile:
    """A client's JSON settings."""

    def __init__(self, client: Client, path: str) -> None:
        self.client, self.path = client, path

    def read(self) -> Json:
        text = _file(self.path).text
        if self.client.ALLOWS_COMMENTS:
            text = without_comments(text)
        if not text.strip():
            return {}
        try:
            settings = json.loads(text, object_pairs_hook=_without_repeats)
        except (ValueError, RecursionError) as error:
            raise self._refusal(f"is not valid JSON ({error})") from None
        if not isinstance(settings, dict) or not _is_hook_table(settings.get("hooks", {})):
            raise self._refusal("does not hold `hooks` as lists by event")
        return settings

    def add_hooks(self, ours: Json) -> bool:
        """Put our hooks in place of any earlier ones of ours. Returns whether the file changed."""
        old = self.read()
        if _holds_already(old, ours):
            return False
        new = _without_ours(old)
        for key, value in ours.items():
            if key != "hooks":
                new.setdefault(key, value)
        kept = new.get("hooks", {})
        # Each event stays in its place, with any comment on it.
        events = [event for event in old.get("hooks", {}) if event in kept or event in ours["hooks"]]
        new["hooks"] = {}
        for event in (*events, *ours["hooks"]):
            new["hooks"][event] = [*kept.get(event, ()), *ours["hooks"].get(event, ())]
        self._save(self._text_with(new))
        return True

    def remove_hooks(self) -> bool:
        """Take our hooks out, and the file too if nothing else is in it. Returns whether there were any."""
        old = self.read()
        if not installed_commands(old):
            return False
        new = _without_ours(old)
        if not new["hooks"]:
            del new["hooks"]
        text = self._text_with(new)
        is_empty = new.keys() <= {"version"} and without_comments(text) == text
        if is_empty and not os.path.islink(self.path):
            os.unlink(self.path)
        else:
            self._save(text)
        return True

    def _text_with(self, settings: Json) -> str:
        text = _file(self.path).text
        if not without_comments(text).strip():
            text = f"{text.rstrip()}\n{{}}\n".lstrip()
        return with_value(text, settings)

    def _save(self, text: str) -> None:
        old = _file(self.path)
        new = old._replace(content=text.replace("\n", old.line_end))
        # Settings are often links into a repository of dotfiles.
        write_atomically(os.path.realpath(self.path), new.data)

    def _refusal(self, fault: str) -> DriftcheckError:
        return DriftcheckError(f"{self.path} {fault}, so it was left as it is")


class PluginFile(SettingsFile):
    """A plugin that is wholly ours. It reads as settings with one hook."""

    def read(self) -> Json:
        text = _file(self.path).text
        if not text.strip():
            return {}
        if command := plugin_command(text):
            return self.client.settings(command)
        raise self._refusal("is not driftcheck's plugin")

    def add_hooks(self, ours: Json) -> bool:
        self.read()  # refuses somebody else's file
        [(_, command)] = installed_commands(ours)
        template = _file(_PLUGIN).text
        text = template.replace(json.dumps(plugin_command(template)), json.dumps(command, ensure_ascii=False))
        if text == _file(self.path).text:
            return False
        self._save(text)
        return True

    def remove_hooks(self) -> bool:
        if not installed_commands(self.read()):
            return False
        os.unlink(self.path)
        return True


def settings_file(client: Client, path: str) -> SettingsFile:
    if path.endswith(".js"):
        return PluginFile(client, path)
    return SettingsFile(client, path)


def _is_hook_table(hooks: object) -> bool:
    return isinstance(hooks, dict) and all(isinstance(entries, list) for entries in hooks.values())


def _holds_already(settings: Json, ours: Json) -> bool:
    if installed_commands(settings) != installed_commands(ours):
        return False
    return all(entries[0] in settings["hooks"][event] for event, entries in ours["hooks"].items())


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
    if not program_of(command):
        return False
    arguments = arguments_of(command).removesuffix(EXIT_GUARD).removesuffix(_RELEASED_GUARD)
    return not re.search(r"[;&|<>\n]", arguments)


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
