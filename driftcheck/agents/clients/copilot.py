"""GitHub Copilot CLI, by its documentation."""

import os

from driftcheck.agents.clients import Json
from driftcheck.agents.clients.common import MOMENTS, TIMEOUT_SECONDS, read_common
from driftcheck.agents.model import Event, Moment, Reply

LABEL = "Copilot CLI"
STOP = "agentStop"
ADVISES_BEFORE_TOOL = False
TRUST = "Start Copilot CLI here and trust the folder, or for `-p` set GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS."
_MOMENTS: dict[str, Moment] = {"sessionStart": "start", "userPromptSubmitted": "prompt", "agentStop": "stop"}
# Its payloads name no event, so the settings do. Where they do not, a field tells.
_TELLTALES = {"toolName": "preToolUse", "stopReason": STOP, "source": "sessionStart"}


def read(payload: Json, name: str) -> Event:
    for key, event in _TELLTALES.items():
        if not name and key in payload:
            name = event
    shared = {event: moment for event, moment in MOMENTS.items() if moment in _MOMENTS.values()}
    return read_common(payload, name, shared | _MOMENTS)


def answer(event: Event, reply: Reply) -> Json:
    answered: Json = {}
    if reply.block:
        answered = {"decision": "block", "reason": reply.block}
    elif reply.context:
        answered["additionalContext"] = reply.context
    if reply.notice:
        answered["systemMessage"] = reply.notice
    return answered


def settings_paths(root: str) -> dict[str, str]:
    return {
        "project": os.path.join(root, ".github", "hooks", "driftcheck.json"),
        "user": os.path.expanduser(os.path.join("~", ".copilot", "hooks", "driftcheck.json")),
    }


def settings(command: str) -> Json:
    def handler(event: str) -> Json:
        line = f"{command} --event {event}"
        # PowerShell takes a quoted path for a string unless `&` calls it.
        called = f"& {line}" if line[0] in "'\"" else line
        return {"type": "command", "bash": line, "powershell": called, "timeoutSec": TIMEOUT_SECONDS}

    return {"version": 1, "hooks": {event: [handler(event)] for event in _MOMENTS}}


def obstacles(root: str, scope: str, settings: Json) -> list[str]:
    if settings.get("disableAllHooks"):
        return ["`disableAllHooks` is set"]
    return []
