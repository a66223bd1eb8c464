"""Show what drifted and what became of it: open, resolved, approved, reverted or refused, row by row.
It reads drift-log.md, and checks nothing itself.

examples:
  driftcheck log
  driftcheck log --format markdown            for a pull request
  driftcheck log --loop .deep-1a2b3c4d        of a loop that has ended
"""

from argparse import ArgumentParser, Namespace

from driftcheck import api
from driftcheck.cli.arguments import add_decisions, add_format, add_loop
from driftcheck.cli.output import show
from driftcheck.reports.history import history_json, history_markdown, history_text

_FORMATS = {"text": history_text, "markdown": history_markdown, "json": history_json}


def add_arguments(parser: ArgumentParser) -> None:
    add_decisions(parser)
    add_loop(parser)
    add_format(parser, list(_FORMATS))


def run(args: Namespace) -> int:
    show(_FORMATS[args.format](api.history(".", decisions=args.decisions, loop=args.loop)))
    return 0
