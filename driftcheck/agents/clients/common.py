"""Claude Code's protocol, which the other clients follow more or less closely."""

import os
from collections.abc import Mapping
from typing import Any

from driftcheck.agents.clients import Json
from driftcheck.agents.model import MARK, Event, Moment, Reply

# For a client that takes a missing program for a refusal. Unlike `||`, it also parses in PowerShell 5.
EXIT_GUARD = "; exit 0"
TIMEOUT_SECONDS = 120
MOMENTS: dict[str, Moment] = {
    "SessionStart": "start",
    "UserPromptSubmit": "prompt",
    "SubagentStart": "subagent-start",
    "PreToolUse": "before-tool",
    "PostToolUse": "after-tool",
    "Stop": "stop",
    "SubagentStop": "subagent-stop",
    "SessionEnd": "end",
}


def text_at(fields: Any, *keys: str) -> str:
    """The first of the keys that holds text. Clients add and drop fields between versions."""
    if not isinstance(fields, dict):
        return ""
    for key in keys:
        value = fields.get(key)
        if isinstance(value, str) and value:
            return value
    return ""


def read_common(payload: Json, name: str, moments: Mapping[str, Moment]) -> Event:
    moment, subagent = moments.get(name), text_at(payload, "agent_id", "agentId")
    if moment == "start" and payload.get("source") == "compact":
        moment = "compact"
    if moment == "prompt" and (subagent or not _is_from_user(text_at(payload, "prompt"))):
        moment = None
    return Event(
        moment,
        name,
        session=text_at(payload, "session_id", "sessionId", "conversation_id"),
        cwd=text_at(payload, "cwd") or os.getcwd(),
        subagent=subagent,
        turn=text_at(payload, "prompt_id", "turn_id"),
        continued=payload.get("stop_hook_active") is True,
        prompt=text_at(payload, "prompt"),
        call=text_at(payload, "tool_use_id"),
    )


def _is_from_user(prompt: str) -> bool:
    """False for the reason of a blocked stop, and for a finished task. Both arrive as prompts."""
    return MARK not in prompt and not prompt.lstrip().startswith("<task-notification>")


def answer(event: Event, reply: Reply) -> Json:
    # Codex drops a block that comes with any other key than `systemMessage`.
    answered: Json = {}
    if reply.block:
        answered = {"decision": "block", "reason": reply.block}
    elif reply.ask:
        asking = {"permissionDecision": "ask", "permissionDecisionReason": reply.ask}
        answered["hookSpecificOutput"] = {"hookEventName": event.name, **asking}
    elif reply.context:
        answered["hookSpecificOutput"] = {"hookEventName": event.name, "additionalContext": reply.context}
    if reply.notice:
        answered["systemMessage"] = reply.notice
    return answered


def denial(reason: str) -> Json:
    """Refuses a tool, for the clients that know no `decision` before one."""
    return {"permissionDecision": "deny", "permissionDecisionReason": reason}


def hook_table(command: str, matchers: Mapping[str, str], timeout: int = TIMEOUT_SECONDS) -> Json:
    """The hooks by event. An event's matcher is empty where it needs none."""
    hooks: Json = {}
    for event, matcher in matchers.items():
        handlers = [{"type": "command", "command": command, "timeout": timeout}]
        if matcher:
            hooks[event] = [{"matcher": matcher, "hooks": handlers}]
        else:
            hooks[event] = [{"hooks": handlers}]
    return hooks


def home_folder(variable: str, default: str) -> str:
    return os.environ.get(variable) or os.path.expanduser(os.path.join("~", default))


def switched_off(settings: Json) -> list[str]:
    if settings.get("disableAllHooks"):
        return ["`disableAllHooks` is set"]
    return []


def loaded_only_at_root(root: str, scope: str, settings: Json) -> list[str]:
    if scope == "project" and "hooks" in settings and os.path.realpath(".") != root:
        return [f"this file is not loaded by a session that starts here; start it in {root}"]
    return []


def comparable(path: str) -> str:
    """The folder in one spelling, with a final separator. On Windows, case and slashes vary."""
    return os.path.join(os.path.normcase(os.path.normpath(path)), "")
