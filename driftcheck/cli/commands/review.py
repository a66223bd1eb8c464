"""Print what no rule can decide about the change, for a reviewer: each question with its hunks,
and the choices that no code uses. It never blocks, and writes no log.

examples:
  driftcheck review
  driftcheck review --since origin/main --format json
"""

from argparse import ArgumentParser, Namespace

from driftcheck import api
from driftcheck.cli.arguments import add_decisions, add_discover, add_format, add_loop
from driftcheck.cli.output import show
from driftcheck.reports.review import review_json, review_text


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--since", metavar="REV", help="the baseline, as for verify")
    parser.add_argument("--until", metavar="REV", help="review up to this commit, and not the work tree")
    parser.add_argument("--staged", action="store_true", help="review what is staged")
    add_decisions(parser)
    add_discover(parser)
    add_loop(parser)
    add_format(parser)


def run(args: Namespace) -> int:
    review = api.review(
        ".",
        since=args.since,
        until=args.until,
        staged=args.staged,
        decisions=args.decisions,
        loop=args.loop,
        discover=args.discover,
    )
    show(review_json(review) if args.format == "json" else review_text(review))
    return 0
