"""OpenCode, which runs plugins and no commands. opencode.js beside this file calls the hook for it."""

import os

from driftcheck.agents.clients import Json
from driftcheck.agents.clients.common import MOMENTS, home_folder, read_common
from driftcheck.agents.clients.common import answer as answer
from driftcheck.agents.clients.tools import with_tool_call
from driftcheck.agents.model import Event

LABEL = "OpenCode"
STOP = "plugin"
ADVISES_BEFORE_TOOL = False
ALLOWS_COMMENTS = True
TRUST = "Start OpenCode again, so that it loads the plugin."


def read(payload: Json, name: str) -> Event:
    event = read_common(payload, name, MOMENTS)
    return with_tool_call(event, payload.get("tool_name"), payload.get("tool_input"))


def settings_paths(root: str) -> dict[str, str]:
    name = os.path.join("plugins", "driftcheck.js")
    return {
        "project": os.path.join(root, ".opencode", name),
        "user": os.path.join(home_folder("XDG_CONFIG_HOME", ".config"), "opencode", name),
    }


def settings(command: str) -> Json:
    return {"hooks": {STOP: [{"command": command}]}}


def obstacles(root: str, scope: str, settings: Json) -> list[str]:
    if "hooks" not in settings:
        return []
    variables = ["OPENCODE_PURE"]
    if scope == "project":
        variables.append("OPENCODE_DISABLE_PROJECT_CONFIG")
    return [f"{name} is set" for name in variables if os.environ.get(name, "").lower() in ("1", "true")]
