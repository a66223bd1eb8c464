"""Recognises driftcheck's hooks in an agent's settings, and edits that switch them off."""

import json
import re

from driftcheck.formats.json import json_entries

_QUOTED = r""" "[^"]*" | '[^']*' """
_HOOK_CALL = re.compile(rf"""(?P<program> (?: {_QUOTED} | [^\s"'] )+ ) \ hook \ \w""", re.VERBOSE)
_PLUGIN_COMMAND = re.compile(r'^const COMMAND = ("(?:[^"\\\n]|\\["\\])*");$', re.MULTILINE)
# Each client's key and value that turn every hook off.
_SWITCHES = {("disableAllHooks",): "true", ("hooksConfig", "enabled"): "false"}


def program_of(command: str) -> str:
    """The program of a command that calls `driftcheck hook`, without quotes; nothing for any other."""
    found = _HOOK_CALL.match(command)
    if not found:
        return ""
    program = re.sub(_QUOTED, lambda quoted: quoted[0][1:-1], found["program"], flags=re.VERBOSE)
    if re.split(r"[/\\]", program)[-1] not in ("driftcheck", "driftcheck.exe"):
        return ""
    return program


def arguments_of(command: str) -> str:
    """What follows the program in such a command."""
    found = _HOOK_CALL.match(command)
    if not found:
        return ""
    return command[found.end("program") :].strip()


def plugin_command(text: str) -> str:
    """The command that driftcheck's OpenCode plugin runs."""
    found = _PLUGIN_COMMAND.search(text)
    if not found:
        return ""
    return str(json.loads(found[1], strict=False))


def may_be_settings(path: str) -> bool:
    """Every client keeps its hooks in a hidden folder."""
    return path.endswith((".json", ".js")) and any(name.startswith(".") for name in path.split("/")[:-1])


def hooks_in(text: str) -> dict[str, str]:
    """The command of each event that calls driftcheck. A plugin counts as one event."""
    if "driftcheck" not in text:
        return {}
    if command := plugin_command(text):
        return {"plugin": command}
    hooks = {}
    for entry in json_entries(text):
        if entry.path[0] == "hooks" and entry.path[-1] in ("command", "bash") and program_of(entry.value):
            hooks[str(entry.path[1])] = entry.value
    return hooks


def weakenings(before: str, after: str) -> list[str]:
    """How an edit of a settings file takes from the hooks, a phrase for each way."""
    old, new = hooks_in(before), hooks_in(after)
    found = []
    lost = [event for event in old if event not in new]
    if lost and not new:
        found.append("driftcheck's hooks are removed")
    elif lost:
        found.append(f"driftcheck's hook is removed from {', '.join(lost)}")
    for flag in ("--strict", "--revert", "--review"):
        if any(flag in old[event] and flag not in new[event] for event in old.keys() & new.keys()):
            found.append(f"driftcheck's hooks lose {flag}")
    if _is_switched_off(after) and not _is_switched_off(before):
        found.append("all hooks are switched off")
    return found


def _is_switched_off(text: str) -> bool:
    return any(_SWITCHES.get(tuple(map(str, entry.path))) == entry.value for entry in json_entries(text))
