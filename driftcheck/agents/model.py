"""What a client tells a hook and what the hook answers, apart from any protocol."""

from typing import Literal, NamedTuple

Moment = Literal[
    "start",
    "compact",
    "prompt",
    "subagent-start",
    "before-tool",
    "after-tool",
    "stop",
    "subagent-stop",
    "end",
]

# Opens every message to the agent. It also marks a prompt that is only our own reason, coming back.
MARK = "[driftcheck]"
# Claude Code and Codex cut or hide a longer message.
MAX_CHARACTERS = 8500


class FileEdit(NamedTuple):
    """One file that a tool is about to change."""

    path: str  # absolute, or relative to the event's folder
    content: str | None = None  # the whole file
    replacements: tuple[tuple[str, str, bool], ...] = ()  # old, new, and whether everywhere
    hunks: tuple[str, ...] = ()  # lines of a patch
    moved_to: str = ""
    deleted: bool = False


class Event(NamedTuple):
    moment: Moment | None  # None for one that is of no concern
    name: str  # as the client calls it
    session: str
    cwd: str
    subagent: str = ""
    turn: str = ""  # stays the same across the blocks of one turn, where the client has such an id
    continued: bool = False  # some hook has blocked a stop of this turn
    call: str = ""  # the id of the tool call
    edits: tuple[FileEdit, ...] = ()
    command: str = ""
    plan: str = ""
    prompt: str = ""
    can_ask: bool = False  # the client can put a question to the user
    busy: bool = False  # subagents are still at work
    project: str = ""  # where the session began, if the client lets `cwd` wander from there
    roots: tuple[str, ...] = ()  # the folders of a workspace, each of which may be a repository
    tells_activity: bool = True  # a tool's hook shows which session is at work
    wiring: str = ""  # tells apart the settings files that send the same event


class Reply(NamedTuple):
    block: str = ""  # refuses the tool or the stop, with this reason for the agent
    ask: str = ""  # leaves the tool call to the user
    context: str = ""  # for the agent
    notice: str = ""  # for the user


class HookOptions(NamedTuple):
    strict: bool = False
    revert: bool = False
    max_blocks: int = 5
    review: bool = False

    @property
    def flags(self) -> list[str]:
        words = []
        if self.strict:
            words.append("--strict")
        if self.revert:
            words.append("--revert")
        if self.review:
            words.append("--review")
        if self.max_blocks != HookOptions().max_blocks:
            words += ["--max-blocks", str(self.max_blocks)]
        return words


def switches_in(words: list[str]) -> HookOptions:
    """The options of a command line that take no value."""
    return HookOptions(strict="--strict" in words, revert="--revert" in words, review="--review" in words)
