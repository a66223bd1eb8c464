"""Show the baseline, the loop folder and the decisions that `verify` would use.

examples:
  driftcheck status
  driftcheck status --format json
"""

from argparse import ArgumentParser, Namespace

from driftcheck import api
from driftcheck.cli.arguments import add_decisions, add_discover, add_format, add_loop
from driftcheck.cli.output import show
from driftcheck.reports.status import status_json, status_text


def add_arguments(parser: ArgumentParser) -> None:
    add_decisions(parser)
    add_discover(parser)
    add_loop(parser)
    add_format(parser)


def run(args: Namespace) -> int:
    status = api.status(".", decisions=args.decisions, discover=args.discover, loop=args.loop)
    show(status_json(status) if args.format == "json" else status_text(status))
    return 0
