"""Show the baseline, the loop folder and the decisions that `verify` would use.

examples:
  driftcheck status
  driftcheck status --format json
"""

from argparse import ArgumentParser, Namespace

from driftcheck.changes.git import find_repository
from driftcheck.cli.arguments import add_decisions, add_format, add_loop
from driftcheck.cli.output import show
from driftcheck.loop.status import status_of, status_text
from driftcheck.loop.workspace import open_workspace
from driftcheck.reports.as_json import dump


def add_arguments(parser: ArgumentParser) -> None:
    add_decisions(parser)
    add_loop(parser)
    add_format(parser)


def run(args: Namespace) -> int:
    with find_repository(".") as repository:
        status = status_of(open_workspace(repository, cwd=".", loop=args.loop, decisions=args.decisions))
    show(dump(status) if args.format == "json" else status_text(status))
    return 0
