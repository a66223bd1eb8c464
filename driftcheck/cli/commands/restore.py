"""Undo a revert: give back the files, their modes and their staged copies. Newer edits are never overwritten.

examples:
  driftcheck restore          the latest revert that has not been undone
  driftcheck restore --list
  driftcheck restore 3
"""

from argparse import ArgumentParser, Namespace

from driftcheck import api
from driftcheck.basics.text import listed
from driftcheck.cli.output import show_lines
from driftcheck.loop.times import iso_time
from driftcheck.revert.backups import Backup


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("id", metavar="NUMBER", nargs="?", help="the revert to undo")
    parser.add_argument("--list", action="store_true", help="list the reverts, and undo none")


def run(args: Namespace) -> int:
    if args.list:
        show_lines([_summary(backup) for backup in api.list_reverts(".")] or ["Nothing has been reverted."])
        return 0
    backup, restaged = api.restore(".", args.id)
    lines = [f"Restored {path}" for path in backup.paths]
    for path in restaged:
        lines.append(f"{path} was staged again after the revert, so its staged copy stays.")
    lines.append("The drift is back too: approve it, or the next check with revert on undoes it again.")
    show_lines(lines)
    return 0


def _summary(backup: Backup) -> str:
    state = "undone" if backup.restored else "in effect"
    return f"{backup.id:>3}  {iso_time(backup.record['time'])}  {state:<9}  {listed(backup.paths)}"
