"""Picks the command, loads only that one, and turns every failure into a message and exit status 1."""

import io
import os
import sys
from importlib import import_module

from driftcheck import __version__
from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import did_you_mean, printable

# Each is a module in `commands`. The help lists them in these groups.
_GROUPS = {
    "start here": {
        "init": "draft a decisions.md from the stack that the repository uses",
        "explain": "show each decision and the rules derived from it",
        "install": "add the hooks to an agent's settings",
        "verify": "compare the change with the decisions (the default)",
        "approve": "accept a finding or changed decisions, with a reason",
    },
    "what was found": {
        "review": "print what no rule can decide, for a reviewer",
        "ask": "for an agent: end the turn with a question about a finding",
        "log": "show what drifted, and what became of it",
        "restore": "undo a revert",
    },
    "a loop by hand": {
        "start": "begin a loop: snapshot the tree and lock the decisions",
        "status": "show the baseline and the decisions in force",
        "finish": "end the loop",
    },
    "proposals in prose": {
        "check": "check a proposal in prose, before any code exists",
        "decide": "record a decision, or supersede one",
        "serve": "answer `check` over HTTP",
        "eval": "measure `check` on a labelled corpus",
        "feedback": "record whether `check` was right",
    },
    "hooks": {
        "doctor": "tell why a hook would not fire",
        "uninstall": "take the hooks out of an agent's settings",
        "hook": "answer an agent's hook",
    },
}
COMMANDS = [name for group in _GROUPS.values() for name in group]

_HELP = """\
usage: driftcheck [COMMAND] [OPTIONS]

Checks that the code still agrees with the decisions in decisions.md.

{commands}

examples:
  driftcheck                            check this branch and the work tree
  driftcheck verify --since main --strict
  driftcheck explain                    see which rows are enforced, and how
  driftcheck check "move the cart to Redux"
  driftcheck install claude             check at every edit and stop of an agent

exit status:
  0 compliant, skipped or minor drift   2 blocked
  1 could not do its job                10 `check` found a conflict

`driftcheck COMMAND --help` lists a command's options."""


def main(words: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        return _dispatch(words)
    except DriftcheckError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return _fail("interrupted")
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except Exception as error:
        if os.environ.get("DRIFTCHECK_DEBUG"):
            raise
        return _fail(f"internal error: {error!r}. Set DRIFTCHECK_DEBUG=1 to see where.")


def _dispatch(words: list[str]) -> int:
    first = words[0] if words else "verify"
    if first in ("--version", "-V"):
        print(f"driftcheck {__version__}")
        return 0
    if first in ("--help", "-h", "help"):
        print(_help())
        return 0
    if first.startswith("-"):
        name, rest = "verify", words
    else:
        name, rest = first, words[1:]
    if name not in COMMANDS:
        raise DriftcheckError(f"there is no command `{name}`.{did_you_mean(name, COMMANDS)}")
    command = import_module(f"driftcheck.cli.commands.{name}")
    if name == "hook" and command.run_as_installed(rest):
        return 0
    from driftcheck.cli.arguments import run_command

    return run_command(name, command, rest)


def _help() -> str:
    sections = []
    for heading, group in _GROUPS.items():
        lines = [f"  {name:<10} {job}" for name, job in group.items()]
        sections.append("\n".join([f"{heading}:", *lines]))
    return _HELP.format(commands="\n\n".join(sections))


def _fail(message: str) -> int:
    print("driftcheck: error:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)
    return 1
