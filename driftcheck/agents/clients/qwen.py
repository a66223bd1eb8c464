"""Qwen Code, which has Claude Code's events and Gemini CLI's tools."""

import os

from driftcheck.agents.clients import Json, common
from driftcheck.agents.clients.common import MOMENTS, text_at
from driftcheck.agents.clients.tools import with_tool_call
from driftcheck.agents.model import Event, Reply

LABEL = "Qwen Code"
STOP = "Stop"
ADVISES_BEFORE_TOOL = False
ALLOWS_COMMENTS = True
TRUST = "Start Qwen Code at the repository's root, and trust the folder if it asks."


def read(payload: Json, name: str) -> Event:
    event = common.read_common(payload, name, MOMENTS)
    if event.moment == "prompt" and not text_at(payload, "prompt").strip():
        return event._replace(moment=None)  # each tool's result arrives as an empty prompt
    event = with_tool_call(event, payload.get("tool_name"), payload.get("tool_input"))
    tasks = payload.get("background_tasks")
    if event.moment == "stop" and isinstance(tasks, list):
        event = event._replace(busy=any(text_at(task, "status") == "running" for task in tasks))
    return event._replace(project=os.environ.get("QWEN_PROJECT_DIR", ""))


def answer(event: Event, reply: Reply) -> Json:
    answered = common.answer(event, reply)
    if reply.block and event.moment == "before-tool":
        answered["hookSpecificOutput"] = {"hookEventName": event.name, **common.denial(reply.block)}
    return answered


def settings_paths(root: str) -> dict[str, str]:
    return {
        "project": os.path.join(root, ".qwen", "settings.json"),
        "user": os.path.join(common.home_folder("QWEN_HOME", ".qwen"), "settings.json"),
    }


def settings(command: str) -> Json:
    tools = {
        "PreToolUse": "^(write_file|edit|notebook_edit|run_shell_command|exit_plan_mode|mcp__.*)$",
        "PostToolUse": "^(write_file|edit|exit_plan_mode)$",
    }
    return {"hooks": common.hook_table(command, dict.fromkeys(MOMENTS, "") | tools)}


def obstacles(root: str, scope: str, settings: Json) -> list[str]:
    return common.switched_off(settings) + common.loaded_only_at_root(root, scope, settings)
