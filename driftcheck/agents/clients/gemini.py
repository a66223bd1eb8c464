"""Gemini CLI."""

import json
import os

from driftcheck.agents.clients import Json
from driftcheck.agents.clients.common import (
    EXIT_GUARD,
    TIMEOUT_SECONDS,
    comparable,
    hook_table,
    loaded_only_at_root,
    read_common,
    text_at,
)
from driftcheck.agents.clients.common import answer as answer
from driftcheck.agents.clients.tools import with_tool_call
from driftcheck.agents.model import Event, Moment
from driftcheck.basics.text_file import decode

LABEL = "Gemini CLI"
STOP = "AfterAgent"
ADVISES_BEFORE_TOOL = False
ALLOWS_COMMENTS = True
TRUST = (
    "Start Gemini CLI at the repository's root and trust the folder. "
    "With `--skip-trust`, or from a subfolder, it runs without project hooks."
)
_MOMENTS: dict[str, Moment] = {
    "SessionStart": "start",
    "BeforeAgent": "prompt",
    "BeforeTool": "before-tool",
    "AfterTool": "after-tool",
    "AfterAgent": "stop",
    "SessionEnd": "end",
}


def read(payload: Json, name: str) -> Event:
    # The first prompt carries what the session's start said.
    prompt = text_at(payload, "prompt").rpartition("</hook_context>")[2]
    event = read_common({**payload, "prompt": prompt}, name, _MOMENTS)
    tool, arguments = payload.get("tool_name"), payload.get("tool_input")
    if tool == "exit_plan_mode":
        return event._replace(plan=_plan_in(text_at(arguments, "plan_filename")))
    return with_tool_call(event, tool, arguments)


def _plan_in(name: str) -> str:
    try:
        with open(os.path.join(os.environ.get("GEMINI_PLANS_DIR", ""), name), "rb") as file:
            return decode(file.read(1_000_000))
    except (OSError, ValueError):
        return ""


def settings_paths(root: str) -> dict[str, str]:
    return {
        "project": os.path.join(root, ".gemini", "settings.json"),
        "user": _user_file("settings.json"),
    }


def _user_file(name: str) -> str:
    """A file in the user's `.gemini`. GEMINI_CLI_HOME names the folder above that one."""
    return os.path.join(os.environ.get("GEMINI_CLI_HOME") or os.path.expanduser("~"), ".gemini", name)


def settings(command: str) -> Json:
    tools = dict.fromkeys(("BeforeTool", "AfterTool"), "write_file|replace|run_shell_command|exit_plan_mode")
    # Gemini takes the shell's "command not found" for a block, and would never let the agent stop.
    guarded = command + EXIT_GUARD
    return {"hooks": hook_table(guarded, dict.fromkeys(_MOMENTS, "") | tools, TIMEOUT_SECONDS * 1000)}


def obstacles(root: str, scope: str, settings: Json) -> list[str]:
    switches = settings.get("hooksConfig")
    found = loaded_only_at_root(root, scope, settings)
    if isinstance(switches, dict) and switches.get("enabled") is False:
        found.append("`hooksConfig.enabled` is false")
    if scope == "project" and "hooks" in settings and not _is_trusted(root):
        found.append("the folder is not trusted; start Gemini CLI here and trust it")
    return found


def _is_trusted(root: str) -> bool:
    try:
        with open(_user_file("trustedFolders.json"), "rb") as file:
            levels = dict(json.load(file))
    except (OSError, ValueError, TypeError):
        levels = {}
    for folder, level in levels.items():
        if level == "TRUST_PARENT":
            folder = os.path.dirname(folder)
        if level != "DO_NOT_TRUST" and comparable(root).startswith(comparable(folder)):
            return True
    return os.environ.get("GEMINI_CLI_TRUST_WORKSPACE") == "true"
