"""Begin a loop: snapshot the work tree as it is, and lock the decisions and the configuration.

examples:
  driftcheck start                            later checks look only at what changes from here
  driftcheck start --decisions plans/auth.md  later checks use this file too
  driftcheck start --restart                  move the baseline of a running loop to here
"""

from argparse import ArgumentParser, Namespace

from driftcheck import api
from driftcheck.cli.arguments import add_decisions, add_discover, add_loop
from driftcheck.cli.output import show
from driftcheck.reports.status import status_text


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--restart", action="store_true", help="accept all that has changed, and begin again")
    add_decisions(parser)
    add_discover(parser)
    add_loop(parser)


def run(args: Namespace) -> int:
    status, started = api.start(
        ".", restart=args.restart, decisions=args.decisions, discover=args.discover, loop=args.loop
    )
    if started:
        show("Loop started.")
    else:
        show("A loop is already running, and its baseline stays. `driftcheck start --restart` moves it.")
    show(status_text(status))
    return 0
