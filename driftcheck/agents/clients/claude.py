"""Claude Code."""

import os

from driftcheck.agents.clients import Json
from driftcheck.agents.clients.common import (
    EXIT_GUARD,
    MOMENTS,
    home_folder,
    hook_table,
    loaded_only_at_root,
    read_common,
    switched_off,
    text_at,
)
from driftcheck.agents.clients.common import answer as answer
from driftcheck.agents.clients.tools import with_tool_call
from driftcheck.agents.model import Event

LABEL = "Claude Code"
STOP = "Stop"
ADVISES_BEFORE_TOOL = True
ALLOWS_COMMENTS = False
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
    event = with_tool_call(event, payload.get("tool_name"), payload.get("tool_input"))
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
    hooks = hook_table(command, dict.fromkeys(MOMENTS, "") | {"PostToolUse": "Edit|Write|MultiEdit"})
    # Copilot CLI runs this file too, and refuses every tool if the program is missing.
    tools = "Edit|Write|MultiEdit|NotebookEdit|Bash|PowerShell|ExitPlanMode|mcp__.*"
    return {"hooks": hooks | hook_table(command + EXIT_GUARD, {"PreToolUse": tools})}


def obstacles(root: str, scope: str, settings: Json) -> list[str]:
    return switched_off(settings) + loaded_only_at_root(root, scope, settings)
