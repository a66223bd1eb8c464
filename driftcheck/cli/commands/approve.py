"""Accept findings, or changes to the locked decisions and configuration. The reason goes in the log.

examples:
  driftcheck approve 9f3c1a7e --reason "The devtools need Redux"
  driftcheck approve --decision-changes --reason "Agreed in review"
"""

from argparse import ArgumentParser, Namespace

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import printable
from driftcheck.changes.git import Repository, find_repository
from driftcheck.cli.arguments import add_decisions, add_loop
from driftcheck.cli.output import show
from driftcheck.loop.workspace import open_workspace
from driftcheck.verification.approve import approve_decision_changes, approve_findings
from driftcheck.verification.options import Options


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("ids", metavar="ID", nargs="*", help="a finding's id, as `verify` prints it")
    add("--decision-changes", action="store_true", help="lock the decisions and configuration as they are")
    add("--reason", metavar="TEXT", required=True, help="why this is accepted")
    add("--since", metavar="REV|TIME", help="the baseline, as for `verify`")
    add_decisions(parser)
    add_loop(parser)


def run(args: Namespace) -> int:
    reason = " ".join(args.reason.split())
    if not reason:
        raise DriftcheckError("--reason is empty; say why this is accepted")
    if not args.ids and not args.decision_changes:
        raise DriftcheckError("give the ids of findings, or --decision-changes")
    with find_repository(".") as repository:
        return _approve(repository, args, reason)


def _approve(repository: Repository, args: Namespace, reason: str) -> int:
    workspace = open_workspace(repository, cwd=".", loop=args.loop, decisions=args.decisions)
    options, lines = Options(since=args.since), []
    warnings: list[str] = []
    if args.ids:
        approved = approve_findings(workspace, options, args.ids, reason)
        lines += [f"Approved {e.id}: {e.found} in {e.path} ({e.decision})" for e in approved.findings]
        lines.append(f"The waiver is in {approved.config}. Commit it to share it.")
        warnings += approved.warnings
    if args.decision_changes:
        workspace = open_workspace(workspace.repository, cwd=".", loop=args.loop, decisions=args.decisions)
        approved = approve_decision_changes(workspace, options, reason)
        lines += [f"Approved {each.decision}: {each.found}" for each in approved.findings]
        lines.append("The decisions and the configuration are locked as they stand.")
        warnings += approved.warnings
    show("\n".join(map(printable, [*lines, *(f"Warning: {each}" for each in warnings)])))
    return 0
