"""Runs a driftcheck command that the user sends as a prompt.

The agent may not approve its own drift, and most clients cannot ask whether it may. A prompt comes from the
user in all of them.
"""

import shlex
import subprocess
import sys
import time

from driftcheck.agents.messages import message
from driftcheck.agents.model import Event, Reply
from driftcheck.agents.sessions import take_step
from driftcheck.basics.text import fingerprint, printable
from driftcheck.changes.git import Repository

# The flag that tells a command from a sentence that begins with its name.
_NEEDED = {"approve": "--reason", "decide": "--supersedes", "verify": "--revert"}
_LABELS = ("yes:", "yes,", "no:", "no,")
_TIMEOUT_SECONDS = 100
_TWINS_SECONDS = 1  # two wirings that a client starts at once get here within this time


def run_users_command(repository: Repository, event: Event) -> Reply | None:
    """Call before the turn begins, so that what the command edits is the user's own edit."""
    words = _command_in(event.prompt)
    began = time.time() - _TWINS_SECONDS
    # Each prompt clears its session's step, so this one is kept under a name of its own.
    if not words or not take_step(
        repository, event._replace(subagent=fingerprint(event.prompt)), "ran", began
    ):
        return None
    done = subprocess.run(
        [sys.argv[0], *words],
        cwd=event.cwd,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        timeout=_TIMEOUT_SECONDS,
    )
    output = done.stdout.splitlines()
    named = f"`driftcheck {words[0]}`"
    if done.returncode == 1:
        outcome, closing = f"{named} failed.", "Tell the user so. Do not run it yourself."
    else:
        outcome, closing = f"{named} has been run.", "Do not run it again. Go on with the work accordingly."
    told = message(f"The user's message is a command, and {outcome}", output, [closing])
    return Reply(
        context=told, notice="\n".join(map(printable, [f"driftcheck: your {outcome}", *output[:20]]))
    )


def _command_in(prompt: str) -> list[str]:
    """The arguments, if the prompt's first line is a whole command. Further down, one may be only quoted."""
    line = prompt.strip().partition("\n")[0].strip()
    if len(line) > 1 and line[0] == line[-1] == '"':
        line = line[1:-1].replace('\\"', '"')  # `opencode run` quotes its argument
    label, _, rest = line.partition(" ")
    if label.lower() in _LABELS:
        line = rest.strip()
    if line.startswith("`") and line.endswith("`"):
        line = line.strip("`")
    try:
        program, command, *arguments = shlex.split(line)
    except ValueError:
        return []
    if program != "driftcheck" or _NEEDED.get(command) not in [word.partition("=")[0] for word in arguments]:
        return []
    return [command, *arguments]
