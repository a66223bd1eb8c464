"""Record a decision. It warns of a conflict with those in force, and leaves the rest of the file as it is.

examples:
  driftcheck decide "State management" Zustand --why "Little boilerplate"
  driftcheck decide Database Postgres --rejected "MongoDB: we need joins" --revisit-if "we shard"
  driftcheck decide "State management" Jotai --supersedes "State management"
"""

import sys
from argparse import ArgumentParser, Namespace

from driftcheck import api
from driftcheck.basics.text import printable
from driftcheck.cli.output import show_lines
from driftcheck.proposals.decide import Recorded
from driftcheck.proposals.rendering import conflict_lines


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("subject", metavar="SUBJECT", help="what is being decided")
    parser.add_argument("choice", metavar="CHOICE", help="what was chosen")
    parser.add_argument("--why", metavar="TEXT", default="", help="the rationale")
    text = 'an option turned down, with any reason: "Redux: too heavy"; repeatable'
    parser.add_argument("--rejected", metavar="OPTION", action="append", default=[], help=text)
    parser.add_argument("--revisit-if", metavar="TEXT", default="", help="what would reopen the question")
    text = "the id or subject of a decision that this one replaces; repeatable"
    parser.add_argument("--supersedes", metavar="ID", action="append", default=[], help=text)
    parser.add_argument("--decisions", metavar="PATH", help="the file to read and add to")


def run(args: Namespace) -> int:
    recorded = api.decide(
        ".",
        args.subject,
        args.choice,
        why=args.why,
        rejected=args.rejected,
        revisit_if=args.revisit_if,
        supersedes=args.supersedes,
        decisions=args.decisions or (),
    )
    for warning in _warnings(recorded):
        print(printable(warning), file=sys.stderr)
    added = recorded.decision
    lines = [f"Recorded {added.subject}: {added.choice} ({added.path}:{added.line})."]
    for decision in recorded.superseded:
        lines.append(f"It supersedes {decision.id}, which stays as history.")
    if recorded.superseded:
        lines.append(
            "If it was locked, the user must run `driftcheck approve --decision-changes --reason TEXT`."
        )
    show_lines(lines)
    return 0


def _warnings(recorded: Recorded) -> list[str]:
    lines = []
    for conflict in recorded.conflicts:
        lines += ["warning: this conflicts with a decision in force:", *conflict_lines(conflict)]
    for decision in recorded.same_subject:
        lines.append(f"warning: {decision.id} is already decided.")
    if lines:
        lines.append("Both are in force. To replace a decision, use --supersedes.")
    return lines
