"""Accept findings, or changes to the locked decisions and configuration. The reason goes in the log.

examples:
  driftcheck approve 9f3c1a7e --reason "The devtools need Redux"
  driftcheck approve --decision-changes --reason "Agreed in review"
"""

from argparse import ArgumentParser, Namespace

from driftcheck import api
from driftcheck.cli.arguments import add_decisions, add_discover, add_loop
from driftcheck.cli.output import show_lines


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("ids", metavar="ID", nargs="*", help="a finding's id, as `verify` prints it")
    add("--decision-changes", action="store_true", help="lock the decisions and configuration as they are")
    add("--reason", metavar="TEXT", required=True, help="why this is accepted")
    add("--since", metavar="REV|TIME", help="the baseline, as for `verify`")
    add_decisions(parser)
    add_discover(parser)
    add_loop(parser)


def run(args: Namespace) -> int:
    approved = api.approve(
        ".",
        args.ids,
        reason=args.reason,
        decision_changes=args.decision_changes,
        since=args.since,
        decisions=args.decisions,
        discover=args.discover,
        loop=args.loop,
    )
    lines = []
    for finding in approved.findings:
        lines.append(f"Approved {finding.id}: {finding.found} in {finding.path} ({finding.decision})")
    if approved.findings:
        lines.append(f"The waiver is in {approved.config}. Commit it to share it.")
    for change in approved.decision_changes:
        lines.append(f"Approved {change.decision}: {change.found}")
    if args.decision_changes:
        lines.append("The decisions and the configuration are locked as they stand.")
    for warning in approved.warnings:
        lines.append(f"Warning: {warning}")
    show_lines(lines)
    return 0
