"""One module for each client."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, Protocol, cast

from driftcheck.agents.model import Event, Reply

NAMES = ("claude", "codex", "gemini", "cursor", "copilot", "opencode", "qwen")
Json = dict[str, Any]


class Client(Protocol):
    LABEL: str
    STOP: str  # the name of the event that is the gate
    ADVISES_BEFORE_TOOL: bool  # whether the agent hears what is said before a tool that then runs
    ALLOWS_COMMENTS: bool  # in its settings
    TRUST: str  # what the user must still do after installing

    def read(self, payload: Json, name: str) -> Event: ...

    def answer(self, event: Event, reply: Reply) -> Json: ...

    def settings_paths(self, root: str) -> Mapping[str, str]:
        """The settings file of each scope."""

    def settings(self, command: str) -> Json:
        """A whole settings file that holds only our hooks."""

    def obstacles(self, root: str, scope: str, settings: Json) -> list[str]:
        """Why this client would not run the hooks of that file."""


def client_named(name: str) -> Client:
    return cast(Client, import_module(f"{__name__}.{name}"))


def sender_of(payload: Json, named: str) -> str:
    """Cursor and Copilot run the hooks in Claude Code's settings too."""
    if "cursor_version" in payload or "conversation_id" in payload:
        return "cursor"
    if "sessionId" in payload and "session_id" not in payload:
        return "copilot"
    # In Claude Code's format, Copilot adds a timestamp and leaves out the permission mode.
    if named == "claude" and "timestamp" in payload and "permission_mode" not in payload:
        return "copilot"
    return named
