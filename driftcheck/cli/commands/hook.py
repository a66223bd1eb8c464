"""Answer an agent's hook: read its JSON on standard input, and reply in its protocol. Always exits with 0.

examples:
  driftcheck hook claude --strict     as `driftcheck install claude --strict` wires it up
  driftcheck hook copilot --event agentStop
"""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING

from driftcheck.agents.clients import NAMES
from driftcheck.agents.hook import failure_notice, serve_hook
from driftcheck.agents.model import HookOptions
from driftcheck.basics.errors import DriftcheckError
from driftcheck.cli.output import show

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    add_hook_options(parser)
    parser.add_argument("--event", default="", metavar="NAME", help="the event, if the input names none")


def add_hook_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("agent", choices=NAMES)
    add("--strict", action="store_true", help="block on minor drift, and on a conflicting plan")
    add("--revert", action="store_true", help="at a stop, back up and undo the files with major drift")
    add(
        "--max-blocks", type=int, default=HookOptions().max_blocks, metavar="N", help="in one turn; default 5"
    )


def hook_options(args: Namespace) -> HookOptions:
    if args.max_blocks < 0:
        raise DriftcheckError("--max-blocks cannot be negative")
    return HookOptions(args.strict, args.revert, args.max_blocks)


def run(args: Namespace) -> int:
    return _reply(*serve_hook(args.agent, sys.stdin.buffer.read(), hook_options(args), args.event))


def run_as_installed(words: list[str]) -> bool:
    """Serve the usual call, if it is one, without argparse. A hook runs at every edit."""
    if not words or words[0] not in NAMES or not {"--strict", "--revert"}.issuperset(words[1:]):
        return False
    options = HookOptions(strict="--strict" in words, revert="--revert" in words)
    try:
        _reply(*serve_hook(words[0], sys.stdin.buffer.read(), options))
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
