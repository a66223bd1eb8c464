"""Reads a call of a tool. Every client has the same few tools, under names of its own."""

import json
from typing import Any

from driftcheck.agents.clients.common import text_at
from driftcheck.agents.model import Event, FileEdit

_SHELLS = ("Bash", "PowerShell", "Shell", "bash", "powershell", "run_shell_command", "run_in_terminal")
_EDITORS = (
    *("Write", "Edit", "MultiEdit", "StrReplace", "write", "edit", "create", "replace", "write_file"),
    *("str_replace_editor", "create_file", "replace_string_in_file", "multi_replace_string_in_file"),
    "apply_patch",
)
_PLAN_EXITS = ("ExitPlanMode", "exit_plan_mode")
_PATH = ("file_path", "filePath", "path")
_CONTENT = ("content", "file_text", "contents")
_OLD = ("old_string", "oldString", "old_str")
_NEW = ("new_string", "newString", "new_str")
_EVERYWHERE = ("replace_all", "replaceAll", "allow_multiple")
_PATCH = ("command", "input", "patch", "patchText")


def with_tool_call(event: Event, tool: object, arguments: Any) -> Event:
    if isinstance(arguments, str):
        arguments = _parsed(arguments)
    if not isinstance(arguments, dict):
        return event
    if tool in _SHELLS:
        return event._replace(command=text_at(arguments, "command"))
    if tool in _EDITORS:
        return event._replace(edits=tuple(_file_edits(arguments)))
    if tool in _PLAN_EXITS:
        return event._replace(plan=text_at(arguments, "plan"))
    if tool == "Delete" and (path := text_at(arguments, *_PATH)):
        return event._replace(edits=(FileEdit(path, deleted=True),))
    return event


def _parsed(arguments: str) -> Any:
    """Copilot may give the arguments as JSON in a string, and a patch as bare text."""
    try:
        return json.loads(arguments)
    except (ValueError, RecursionError):
        return {"patch": arguments}


def _file_edits(arguments: dict[str, Any]) -> list[FileEdit]:
    path = text_at(arguments, *_PATH)
    if not path and (patch := text_at(arguments, *_PATCH)):
        from driftcheck.agents.patches import read_patch

        return list(read_patch(patch))
    for key in _CONTENT:
        if path and isinstance(arguments.get(key), str):
            return [FileEdit(path, arguments[key])]
    steps = arguments.get("edits") or arguments.get("replacements")
    if not isinstance(steps, list):
        steps = [arguments]
    by_path: dict[str, list[tuple[str, str, bool]]] = {}
    for step in steps:
        if isinstance(step, dict) and not step.keys().isdisjoint(_OLD):
            everywhere = any(step.get(key) for key in _EVERYWHERE)
            replacement = text_at(step, *_OLD), text_at(step, *_NEW), everywhere
            by_path.setdefault(text_at(step, *_PATH) or path, []).append(replacement)
    return [FileEdit(name, replacements=tuple(found)) for name, found in by_path.items() if name]
