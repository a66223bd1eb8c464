"""Answer an agent's hook: read its JSON on standard input, and reply in its protocol. Always exits with 0.

examples:
  driftcheck hook claude --strict     as `driftcheck install claude --strict` wires it up
  driftcheck hook copilot --event agentStop
"""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING, Any

from driftcheck.agents.clients import NAMES
from driftcheck.agents.hook import failure_notice, serve_hook
from driftcheck.agents.model import HookOptions, switches_in
from driftcheck.basics.errors import DriftcheckError
from driftcheck.cli.output import show

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    add_hook_options(parser)
    parser.add_argument("--event", default="", metavar="NAME", help="the event, if the input names none")


def add_hook_options(parser: ArgumentParser) -> None:
    from argparse import BooleanOptionalAction

    add = parser.add_argument
    add("agent", choices=NAMES)
    add("--strict", action=BooleanOptionalAction, help="block on minor drift, and on a conflicting plan")
    add(
        "--revert",
        action=BooleanOptionalAction,
        help="at a stop, back up and undo the files with major drift",
    )
    add("--review", action=BooleanOptionalAction, help="hold a passing stop once, with questions for review")
    add("--max-blocks", type=int, metavar="N", help="in one turn; default 5")


def given_options(args: Namespace) -> dict[str, Any]:
    """The fields of `HookOptions` that the command line sets."""
    if args.max_blocks is not None and args.max_blocks < 0:
        raise DriftcheckError("--max-blocks cannot be negative")
    return {name: getattr(args, name) for name in HookOptions._fields if getattr(args, name) is not None}


def run(args: Namespace) -> int:
    options = HookOptions(**given_options(args))
    return _reply(*serve_hook(args.agent, sys.stdin.buffer.read(), options, args.event))


def run_as_installed(words: list[str]) -> bool:
    """Serve the usual call, if it is one, without argparse. A hook runs at every edit."""
    event = ""
    if words[-2:-1] == ["--event"]:
        words, event = words[:-2], words[-1]
    options = switches_in(words)
    if not words or words[0] not in NAMES or set(words[1:]) != set(options.flags):
        return False
    try:
        _reply(*serve_hook(words[0], sys.stdin.buffer.read(), options, event))
    except Exception as error:
        on_failure(error)
    return True


def on_failure(error: Exception) -> int:
    """Some clients take any other exit status for a block."""
    return _reply({"systemMessage": failure_notice(error)}, failure_notice(error))


def _reply(answer: dict[str, object], notice: str) -> int:
    if notice:
        print(notice, file=sys.stderr)
    if answer:
        show(json.dumps(answer))
    return 0
