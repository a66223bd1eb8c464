"""GitHub Copilot: its CLI, and its agent in VS Code, which reads the same settings."""

import os

from driftcheck.agents.clients import Json
from driftcheck.agents.clients.common import (
    EXIT_GUARD,
    MOMENTS,
    TIMEOUT_SECONDS,
    denial,
    home_folder,
    read_common,
    switched_off,
    text_at,
)
from driftcheck.agents.clients.tools import with_tool_call
from driftcheck.agents.model import Event, Reply

LABEL = "Copilot"
STOP = "agentStop"
ADVISES_BEFORE_TOOL = False
ALLOWS_COMMENTS = False
TRUST = (
    "Start Copilot CLI or VS Code here and trust the folder. "
    "For `copilot -p`, set GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS=true."
)
# The CLI's own names, and Claude Code's, which VS Code uses.
_EVENTS = {
    "sessionStart": "SessionStart",
    "userPromptSubmitted": "UserPromptSubmit",
    "subagentStart": "SubagentStart",
    "preToolUse": "PreToolUse",
    "postToolUse": "PostToolUse",
    STOP: "Stop",
    "sessionEnd": "SessionEnd",
}
_EDITORS = "create|edit|str_replace_editor|apply_patch"
_MATCHERS = {"preToolUse": f"{_EDITORS}|bash|powershell", "postToolUse": _EDITORS}
# The CLI's payloads name no event, so our settings pass `--event`. Without it, the first key here decides.
_EVENT_BY_KEY = {
    "toolResult": "postToolUse",
    "toolName": "preToolUse",
    "stopReason": STOP,
    "source": "sessionStart",
    "agentName": "subagentStart",
}


def read(payload: Json, name: str) -> Event:
    for key, implied in _EVENT_BY_KEY.items():
        if not name and key in payload:
            name = implied
    event = read_common(payload, _EVENTS.get(name, name), MOMENTS)
    if event.subagent and event.moment == "stop":
        # It has the events of a session, but a block would be ignored. Its parent's stop is the gate.
        return event._replace(moment="end")
    if parent := text_at(payload, "parentAgentId", "parent_agent_id"):
        event = event._replace(session=parent)
    arguments = payload.get("toolArgs") or payload.get("tool_input")
    return with_tool_call(event, text_at(payload, "toolName", "tool_name"), arguments)


def answer(event: Event, reply: Reply) -> Json:
    """The CLI reads the keys at the top, and VS Code those in `hookSpecificOutput`."""
    answered: Json = {}
    if reply.block and event.moment == "before-tool":
        answered = denial(reply.block)
    elif reply.block:
        answered = {"decision": "block", "reason": reply.block}
    elif reply.context:
        answered = {"additionalContext": reply.context}
    if answered:
        answered["hookSpecificOutput"] = {"hookEventName": event.name, **answered}
    if reply.notice:
        answered["systemMessage"] = reply.notice
    return answered


def settings_paths(root: str) -> dict[str, str]:
    return {
        "project": os.path.join(root, ".github", "hooks", "driftcheck.json"),
        "user": os.path.join(home_folder("COPILOT_HOME", ".copilot"), "hooks", "driftcheck.json"),
    }


def settings(command: str) -> Json:
    hooks = {}
    for event in _EVENTS:
        line = f"{command} --event {event}"
        if event == "preToolUse":
            line += EXIT_GUARD
        handler = {"type": "command", "bash": line, "powershell": line, "timeoutSec": TIMEOUT_SECONDS}
        if event in _MATCHERS:
            handler["matcher"] = _MATCHERS[event]
        hooks[event] = [handler]
    return {"version": 1, "hooks": hooks}


def obstacles(root: str, scope: str, settings: Json) -> list[str]:
    return switched_off(settings)
