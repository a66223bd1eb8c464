"""Codex CLI."""

import json
import os

from driftcheck.agents.clients import Json
from driftcheck.agents.clients.common import (
    MOMENTS,
    comparable,
    home_folder,
    hook_table,
    read_common,
    text_at,
)
from driftcheck.agents.clients.common import answer as answer
from driftcheck.agents.clients.tools import with_tool_call
from driftcheck.agents.model import Event

LABEL = "Codex"
STOP = "Stop"
ADVISES_BEFORE_TOOL = True
ALLOWS_COMMENTS = False
TRUST = (
    "Start Codex here, trust the folder, then review the hooks in `/hooks`. "
    "Until you do, and again after any change to them, Codex skips them without a word."
)
_TRANSCRIPT_TAIL_BYTES = 1_000_000
_SESSION_END_SECONDS = 3  # Codex warns of any more, in every session


def read(payload: Json, name: str) -> Event:
    event = read_common(payload, name, MOMENTS)
    event = with_tool_call(event, payload.get("tool_name"), payload.get("tool_input"))
    if event.moment == "stop":
        event = event._replace(plan=_plan_of(text_at(payload, "transcript_path"), event.turn))
    return event


def _plan_of(transcript: str, turn: str) -> str:
    """The turn's plan, from the transcript. Leaving plan mode fires only a stop, without the plan."""
    try:
        with open(transcript, "rb") as file:
            file.seek(max(os.fstat(file.fileno()).st_size - _TRANSCRIPT_TAIL_BYTES, 0))
            lines = [line for line in file if b'"Plan"' in line]
    except (OSError, ValueError):
        return ""
    for line in reversed(lines):
        try:
            said = json.loads(line)["payload"]
            if said["item"]["type"] == "Plan":
                if text_at(said, "turn_id") not in ("", turn):
                    return ""
                return text_at(said["item"], "text")
        except (ValueError, KeyError, TypeError):
            continue
    return ""


def settings_paths(root: str) -> dict[str, str]:
    return {
        "project": os.path.join(root, ".codex", "hooks.json"),
        "user": os.path.join(home_folder("CODEX_HOME", ".codex"), "hooks.json"),
    }


def settings(command: str) -> Json:
    tools = {"PreToolUse": "Edit|Write|Bash", "PostToolUse": "Edit|Write"}
    hooks = hook_table(command, dict.fromkeys(MOMENTS, "") | tools)
    return {"hooks": hooks | hook_table(command, {"SessionEnd": ""}, _SESSION_END_SECONDS)}


def obstacles(root: str, scope: str, settings: Json) -> list[str]:
    if "hooks" not in settings:
        return []
    unknown = sorted(settings.keys() - {"hooks", "description"})
    found = [f"Codex drops the whole file over the key `{key}`" for key in unknown]
    config = _user_config()
    projects = {comparable(folder): project for folder, project in config.get("projects", {}).items()}
    if scope == "project" and text_at(projects.get(comparable(root)), "trust_level") != "trusted":
        found.append("the folder is not trusted; start Codex here and trust it")
    path = os.path.normcase(settings_paths(root)[scope])
    if not any(path in os.path.normcase(key) for key in config.get("hooks", {}).get("state", {})):
        found.append("the hooks have not been reviewed; open `/hooks` in Codex")
    return found


def _user_config() -> Json:
    import tomllib

    try:
        with open(os.path.join(home_folder("CODEX_HOME", ".codex"), "config.toml"), "rb") as file:
            return tomllib.load(file)
    except (OSError, ValueError):
        return {}
