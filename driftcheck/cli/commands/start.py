"""Begin a loop: snapshot the work tree as it is, and lock the decisions and the configuration.

examples:
  driftcheck start                            later checks look only at what changes from here
  driftcheck start --decisions plans/auth.md  later checks use this file too
  driftcheck start --restart                  move the baseline of a running loop to here
"""

from argparse import ArgumentParser, Namespace

from driftcheck.changes.git import find_repository
from driftcheck.cli.arguments import add_decisions, add_loop
from driftcheck.cli.output import show
from driftcheck.loop.lifecycle import start_loop
from driftcheck.loop.status import status_of, status_text
from driftcheck.loop.workspace import open_workspace


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--restart", action="store_true", help="accept all that has changed, and begin again")
    add_decisions(parser)
    add_loop(parser)


def run(args: Namespace) -> int:
    with find_repository(".") as repository:
        workspace = open_workspace(repository, cwd=".", loop=args.loop, decisions=args.decisions)
        keep_folder = args.loop is not None or bool(workspace.state.start_folder)
        workspace, started = start_loop(workspace, restart=args.restart, keep_folder=keep_folder)
        status = status_of(workspace)
    running = "A loop is already running, and its baseline stays. `driftcheck start --restart` moves it."
    show(f"{'Loop started.' if started else running}\n{status_text(status)}")
    return 0
