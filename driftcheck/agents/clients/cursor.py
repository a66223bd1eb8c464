"""Cursor, by its documentation."""

import os
import re

from driftcheck.agents.clients import Json
from driftcheck.agents.clients.common import TIMEOUT_SECONDS, read_common
from driftcheck.agents.clients.tools import with_tool_call
from driftcheck.agents.model import Event, Moment, Reply

LABEL = "Cursor"
STOP = "stop"
ADVISES_BEFORE_TOOL = False
ALLOWS_COMMENTS = False
TRUST = "Open the folder in Cursor as a trusted workspace."
_MOMENTS: dict[str, Moment] = {
    "sessionStart": "start",
    "beforeSubmitPrompt": "prompt",
    "preToolUse": "before-tool",
    "postToolUse": "after-tool",
    "stop": "stop",
    "sessionEnd": "end",
}
_EXTRAS: dict[str, Json] = {
    "preToolUse": {"matcher": "Write|StrReplace|Delete|Shell"},
    "postToolUse": {"matcher": "Write|StrReplace"},
    # Cursor's limit counts for a whole conversation. Ours, which counts for a turn, is enough.
    STOP: {"loop_limit": None},
}


def read(payload: Json, name: str) -> Event:
    event = read_common(payload, name, _MOMENTS)
    event = with_tool_call(event, payload.get("tool_name"), payload.get("tool_input"))
    roots = payload.get("workspace_roots")
    if isinstance(roots, list) and roots:
        event = event._replace(roots=tuple(_native(str(root)) for root in roots))
        if not payload.get("cwd"):
            event = event._replace(cwd=event.roots[0])
    if event.moment == "stop" and payload.get("status") in ("aborted", "error"):
        event = event._replace(moment="end")
    return event._replace(
        cwd=_native(event.cwd),
        edits=tuple(edit._replace(path=_native(edit.path)) for edit in event.edits),
        continued=bool(payload.get("loop_count")),
        # A subagent's tool call may come under an id of its own, for which no stop follows.
        tells_activity=False,
    )


def _native(path: str) -> str:
    """On Windows, Cursor gives the path of a URI, as `/c:/Users`."""
    return re.sub(r"^/(?=[A-Za-z]:[/\\])", "", path)


def answer(event: Event, reply: Reply) -> Json:
    answered: Json = {}
    if event.name == "beforeSubmitPrompt":
        answered["continue"] = True
    if event.moment == "before-tool" and reply.block:
        answered = {"permission": "deny", "agent_message": reply.block, "user_message": reply.block}
    elif event.moment == "before-tool" or not event.name:
        # Cursor refuses the tool after an answer without this key. It still asks the user as it would.
        answered["permission"] = "allow"
    elif reply.block:
        answered["followup_message"] = reply.block
    if reply.context:
        answered["additional_context"] = reply.context
    if reply.notice:
        answered["user_message"] = reply.notice
    return answered


def settings_paths(root: str) -> dict[str, str]:
    name = os.path.join(".cursor", "hooks.json")
    return {"project": os.path.join(root, name), "user": os.path.expanduser(os.path.join("~", name))}


def settings(command: str) -> Json:
    hooks = {}
    for event in _MOMENTS:
        hooks[event] = [{"command": command, "timeout": TIMEOUT_SECONDS, **_EXTRAS.get(event, {})}]
    return {"version": 1, "hooks": hooks}


def obstacles(root: str, scope: str, settings: Json) -> list[str]:
    if "hooks" in settings and "version" not in settings:
        return ['`"version": 1` is missing']
    return []
