"""Cursor, by its documentation."""

import os

from driftcheck.agents.clients import Json
from driftcheck.agents.clients.common import TIMEOUT_SECONDS, read_common
from driftcheck.agents.model import Event, Moment, Reply

LABEL = "Cursor"
STOP = "stop"
ADVISES_BEFORE_TOOL = False
TRUST = "Open the folder in Cursor as a trusted workspace."
_MOMENTS: dict[str, Moment] = {"sessionStart": "start", "beforeSubmitPrompt": "prompt", "stop": "stop"}
# Above our own limit, or the stop at which we give up and log it would never reach us.
_LOOP_LIMIT = 20


def read(payload: Json, name: str) -> Event:
    event = read_common(payload, name, _MOMENTS)
    roots = payload.get("workspace_roots")
    if not payload.get("cwd") and isinstance(roots, list) and roots:
        event = event._replace(cwd=str(roots[0]))
    if event.moment == "stop" and payload.get("status") in ("aborted", "error"):
        return event._replace(moment="end")
    return event._replace(continued=bool(payload.get("loop_count")))


def answer(event: Event, reply: Reply) -> Json:
    answered: Json = {}
    if event.name == "beforeSubmitPrompt":
        answered["continue"] = True
    if reply.block:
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
    handler = {"command": command, "timeout": TIMEOUT_SECONDS}
    hooks = {name: [handler] for name in _MOMENTS} | {STOP: [{**handler, "loop_limit": _LOOP_LIMIT}]}
    return {"version": 1, "hooks": hooks}


def obstacles(root: str, scope: str, settings: Json) -> list[str]:
    if "hooks" in settings and "version" not in settings:
        return ['`"version": 1` is missing']
    return []
