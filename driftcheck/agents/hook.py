"""One call of a hook, from the client's payload to its answer. Nothing here may fail."""

import json
import os

from driftcheck.agents.clients import Json, client_named, sender_of
from driftcheck.agents.clients.common import text_at
from driftcheck.agents.model import Event, HookOptions, Reply
from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import printable, shorten


def serve_hook(name: str, data: bytes, options: HookOptions, event_name: str = "") -> tuple[Json, str]:
    """The answer, and whatever in it is meant for the user."""
    event = Event(None, event_name, "", "")
    try:
        payload = _payload(data)
        name = sender_of(payload, name)
        event = client_named(name).read(payload, text_at(payload, "hook_event_name") or event_name)
        if not event.name:
            raise DriftcheckError("the hook's input names no event; give one with --event")
        from driftcheck.agents.policy import respond

        reply = respond(name, event, options)
    except Exception as error:
        if os.environ.get("DRIFTCHECK_DEBUG"):
            raise
        reply = Reply(notice=failure_notice(error))
    return client_named(name).answer(event, reply), reply.notice


def failure_notice(error: Exception) -> str:
    cause = f"internal error: {error!r}"
    if isinstance(error, DriftcheckError | OSError):
        cause = str(error)
    return f"driftcheck could not do its check, so nothing was checked: {shorten(printable(cause), 1000)}"


def _payload(data: bytes) -> Json:
    try:
        payload = json.loads(data)
    except (ValueError, RecursionError):
        payload = None
    if not isinstance(payload, dict):
        raise DriftcheckError("the hook's input is not a JSON object")
    return payload
