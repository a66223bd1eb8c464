"""Claude Code."""

import os

from driftcheck.agents.clients import Json
from driftcheck.agents.clients.common import (
    MOMENTS,
    file_edits,
    home_folder,
    hook_table,
    read_common,
    text_at,
)
from driftcheck.agents.clients.common import answer as answer
from driftcheck.agents.model import Event

LABEL = "Claude Code"
STOP = "Stop"
ADVISES_BEFORE_TOOL = True
TRUST = (
    "Start a new session, and accept the trust dialog if one appears. Project settings load only when "
    "Claude Code starts at the repository's root; `--scope local` and `--scope user` work in subfolders too."
)
# In these modes nobody is there to answer.
_UNATTENDED = ("bypassPermissions", "dontAsk")


def read(payload: Json, name: str) -> Event:
    event = read_common(payload, name, MOMENTS)
    if event.moment == "subagent-stop" and payload.get("agent_type") == "":
        return event._replace(moment=None)  # compaction
    tool, arguments = payload.get("tool_name"), payload.get("tool_input")
    if tool in ("Write", "Edit", "MultiEdit"):
        event = event._replace(edits=file_edits(arguments))
    elif tool in ("Bash", "PowerShell"):
        event = event._replace(command=text_at(arguments, "command"))
    elif tool == "ExitPlanMode":
        event = event._replace(plan=text_at(arguments, "plan"))
    tasks = payload.get("background_tasks")
    return event._replace(
        project=os.environ.get("CLAUDE_PROJECT_DIR", ""),
        can_ask=payload.get("permission_mode") not in _UNATTENDED,
        busy=isinstance(tasks, list) and any(text_at(task, "type") == "subagent" for task in tasks),
    )


def settings_paths(root: str) -> dict[str, str]:
    return {
        "project": os.path.join(root, ".claude", "settings.json"),
        "local": os.path.join(root, ".claude", "settings.local.json"),
        "user": os.path.join(home_folder("CLAUDE_CONFIG_DIR", ".claude"), "settings.json"),
    }


def settings(command: str) -> Json:
    tools = {
        "PreToolUse": "Edit|Write|MultiEdit|NotebookEdit|Bash|PowerShell|ExitPlanMode|mcp__.*",
        "PostToolUse": "Edit|Write|MultiEdit",
    }
    return hook_table(command, dict.fromkeys(MOMENTS, "") | tools)


def obstacles(root: str, scope: str, settings: Json) -> list[str]:
    found = []
    if settings.get("disableAllHooks"):
        found.append("`disableAllHooks` is set")
    if scope == "project" and "hooks" in settings and os.path.realpath(".") != root:
        found.append(f"this file is not loaded by a session that starts here; start it in {root}")
    return found
