"""For an agent: end the turn with a question to the user about findings that block it.
The drift stays open, and blocks again in the next turn. In strict mode the stop still blocks.

examples:
  driftcheck ask 9f3c1a7e --reason "The devtools only work with Redux"
"""

from argparse import ArgumentParser, Namespace

from driftcheck import api
from driftcheck.cli.output import show_lines
from driftcheck.reports.asking import STRICT, question_to_user


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "ids", metavar="ID", nargs="+", help="a finding's id, as the hook or `verify` gave it"
    )
    parser.add_argument("--reason", metavar="TEXT", required=True, help="why the user might want this")


def run(args: Namespace) -> int:
    asked = api.ask(".", args.ids, reason=args.reason)
    opening = "Now end your turn with this question, in full. Any other drift still blocks the stop."
    if asked.strict:
        opening = STRICT
    show_lines([opening, "", *question_to_user(asked.findings, asked.reason)])
    return 0
