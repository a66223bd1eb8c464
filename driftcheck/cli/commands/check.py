"""Check a proposal in prose against the decisions, before any code exists.

examples:
  driftcheck check "move the cart to Redux"
  driftcheck check --file plan.md --strict
  git log -1 --format=%B | driftcheck check -
"""

import sys
from argparse import ArgumentParser, Namespace

from driftcheck import api
from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text_file import decode, is_binary
from driftcheck.cli.arguments import add_decisions, add_discover, add_format
from driftcheck.cli.output import show
from driftcheck.proposals.rendering import result_data, result_text
from driftcheck.proposals.run import MAX_PROPOSAL_CHARACTERS

_ADVISED, _BLOCKED = 10, 2
# Enough to hold more than the longest proposal in any encoding, so that a longer one is refused and not cut.
_MOST_BYTES = 8 * MAX_PROPOSAL_CHARACTERS + 16


def add_arguments(parser: ArgumentParser) -> None:
    add_proposal(parser)
    parser.add_argument("--strict", action="store_true", help="exit with 2 on a sure conflict, not 10")
    add_decisions(parser)
    add_discover(parser)
    add_format(parser)


def add_proposal(parser: ArgumentParser) -> None:
    parser.add_argument("text", nargs="*", metavar="TEXT", help="the proposal, or - to read standard input")
    parser.add_argument("--file", metavar="PATH", help="read the proposal from a file")


def run(args: Namespace) -> int:
    result = api.check(read_proposal(args), ".", decisions=args.decisions, discover=args.discover)
    if args.format == "json":
        import json

        show(json.dumps(result_data(result), indent=2))
    else:
        show(result_text(result))
    if not result.conflicts:
        return 0
    return _BLOCKED if args.strict and result.sure else _ADVISED


def read_proposal(args: Namespace) -> str:
    if bool(args.text) == (args.file is not None):
        raise DriftcheckError("give one proposal: as text, as - for standard input, or with --file")
    if args.text == ["-"] or args.file == "-":
        data = sys.stdin.buffer.read(_MOST_BYTES)
    elif args.text:
        # Bytes that the terminal's encoding does not have arrive as lone surrogates.
        return " ".join(args.text).encode(errors="replace").decode()
    else:
        with open(args.file, "rb") as file:
            data = file.read(_MOST_BYTES)
    if is_binary(data):
        raise DriftcheckError(f"{args.file or 'the input'} is not text")
    return decode(data)
