"""The protocol that Claude Code, Codex and Gemini CLI share."""

import os
from collections.abc import Mapping
from typing import Any

from driftcheck.agents.clients import Json
from driftcheck.agents.model import MARK, Event, FileEdit, Moment, Reply

EXIT_GUARD = " || exit 1"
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
    moment, subagent = moments.get(name), text_at(payload, "agent_id")
    if moment == "start" and payload.get("source") == "compact":
        moment = "compact"
    if moment == "prompt" and (subagent or not is_from_user(text_at(payload, "prompt"))):
        moment = None
    return Event(
        moment,
        name,
        session=text_at(payload, "session_id", "sessionId", "conversation_id"),
        cwd=text_at(payload, "cwd") or os.getcwd(),
        subagent=subagent,
        turn=text_at(payload, "prompt_id", "turn_id"),
        continued=payload.get("stop_hook_active") is True,
        call=text_at(payload, "tool_use_id"),
    )


def is_from_user(prompt: str) -> bool:
    """A blocked stop and a finished background task also arrive as prompts."""
    return MARK not in prompt and not prompt.lstrip().startswith("<task-notification>")


def file_edits(arguments: Any) -> tuple[FileEdit, ...]:
    """From a tool that writes a file whole, or replaces text in it."""
    path = text_at(arguments, "file_path")
    if not path:
        return ()
    if isinstance(arguments.get("content"), str):
        return (FileEdit(path, arguments["content"]),)
    steps = arguments.get("edits")
    if not isinstance(steps, list):
        steps = [arguments]
    replacements = []
    for step in steps:
        if isinstance(step, dict) and "old_string" in step:
            everywhere = bool(step.get("replace_all") or step.get("allow_multiple"))
            replacements.append((text_at(step, "old_string"), text_at(step, "new_string"), everywhere))
    if not replacements:
        return ()
    return (FileEdit(path, replacements=tuple(replacements)),)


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


def hook_table(command: str, matchers: Mapping[str, str], timeout: int = TIMEOUT_SECONDS) -> Json:
    handlers = [{"type": "command", "command": command, "timeout": timeout}]
    hooks: Json = {}
    for event, matcher in matchers.items():
        if matcher:
            hooks[event] = [{"matcher": matcher, "hooks": handlers}]
        else:
            hooks[event] = [{"hooks": handlers}]
    return {"hooks": hooks}


def home_folder(variable: str, default: str) -> str:
    return os.environ.get(variable) or os.path.expanduser(os.path.join("~", default))
