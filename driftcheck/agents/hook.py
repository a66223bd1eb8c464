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
    wiring = f"{name} {os.environ.get('COPILOT_HOOK_DIR', '')}"
    try:
        payload = _payload(data)
        name = sender_of(payload, name)
        event = client_named(name).read(payload, text_at(payload, "hook_event_name") or event_name)
        if not event.name:
            raise DriftcheckError("the hook's input names no event; give one with --event")
        reply = _respond_in_each_root(name, event._replace(wiring=wiring), options)
    except Exception as error:
        if os.environ.get("DRIFTCHECK_DEBUG"):
            raise
        reply = Reply(notice=failure_notice(error))
    return client_named(name).answer(event, reply), reply.notice


def _respond_in_each_root(client: str, event: Event, options: HookOptions) -> Reply:
    """The replies of all the workspace's repositories, as one."""
    from driftcheck.agents.policy import is_same_tree, respond

    folders = [event.cwd]
    for root in event.roots:
        if not any(is_same_tree(root, folder) for folder in folders):
            folders.append(root)
    if len(folders) == 1:
        return respond(client, event, options)
    edits = tuple(
        edit._replace(path=os.path.abspath(os.path.join(event.cwd, edit.path))) for edit in event.edits
    )
    parts: list[list[str]] = [[] for _ in Reply._fields]
    for folder in folders:
        try:
            reply = respond(client, event._replace(cwd=folder, edits=edits), options)
        except DriftcheckError as error:
            reply = Reply(notice=failure_notice(error))
        for texts, text in zip(parts, reply, strict=True):
            if text:
                texts.append(f"{text}\n(That is in {printable(folder)}.)")
    return Reply(*map("\n\n".join, parts))


def failure_notice(error: Exception) -> str:
    cause = f"internal error: {error!r}"
    if isinstance(error, DriftcheckError | OSError):
        cause = str(error)
    return f"driftcheck could not do its check, so nothing was checked: {shorten(printable(cause), 1000)}"


def _payload(data: bytes) -> Json:
    # Cursor on Windows has been seen to send two byte order marks, and `loads` passes over only one.
    try:
        payload = json.loads(data.removeprefix(b"\xef\xbb\xbf"))
    except (ValueError, RecursionError):
        payload = None
    if not isinstance(payload, dict):
        raise DriftcheckError("the hook's input is not a JSON object")
    return payload
