"""Compare the change since the baseline with the decisions, and log any drift.

examples:
  driftcheck verify                               since the loop or the branch began
  driftcheck verify --since origin/main --strict  a gate before review
  driftcheck verify --staged --no-log             a pre-commit hook
  driftcheck verify --all                         audit the whole tree
"""

from argparse import ArgumentParser, Namespace

from driftcheck import api
from driftcheck.cli.arguments import add_decisions, add_discover, add_format, add_loop
from driftcheck.cli.output import show, wants_colour
from driftcheck.reports.as_text import colourise
from driftcheck.reports.formats import FORMATS, render


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--since", metavar="REV|TIME", help="the baseline: a revision (through the merge base) or a time")
    add("--until", metavar="REV", help="check up to this commit, and ignore the work tree")
    add("--staged", action="store_true", help="check the index against HEAD")
    add("--all", action="store_true", help="audit the whole tree, old code too")
    add_decisions(parser)
    add_discover(parser)
    add_loop(parser)
    add("--strict", action="store_true", help="block on minor drift too")
    add("--revert", action="store_true", help="back up, then undo the files with major drift")
    add("--no-log", dest="log", action="store_false", help="leave drift-log.md alone")
    add("--allow-decision-changes", action="store_true", help="enforce edited decisions, and list the edits")
    add_format(parser, FORMATS)


def run(args: Namespace) -> int:
    since, until, staged = args.since, args.until, args.staged
    if staged:
        from driftcheck.changes.pre_commit import range_of_run

        if commits := range_of_run("."):
            since, until, staged = commits.since or since, commits.until, False
    report = api.verify(
        ".",
        since=since,
        until=until,
        staged=staged,
        all=args.all,
        decisions=args.decisions,
        discover=args.discover,
        loop=args.loop,
        strict=args.strict,
        revert=args.revert,
        log=args.log,
        allow_decision_changes=args.allow_decision_changes,
    )
    text = render(report, args.format)
    if args.format == "text" and wants_colour():
        text = colourise(text)
    show(text)
    return report.exit_code
