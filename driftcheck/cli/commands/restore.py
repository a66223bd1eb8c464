"""Undo a revert: give back the files, their modes and their staged copies. Newer edits are never overwritten.

examples:
  driftcheck restore          the latest revert that has not been undone
  driftcheck restore --list
  driftcheck restore 3
"""

from argparse import ArgumentParser, Namespace

from driftcheck.basics.text import listed, printable
from driftcheck.changes.git import find_repository
from driftcheck.cli.output import show
from driftcheck.loop.times import iso_time
from driftcheck.revert.backups import Backup, list_backups
from driftcheck.revert.restore import restore


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("id", metavar="NUMBER", nargs="?", help="the revert to undo")
    parser.add_argument("--list", action="store_true", help="list the reverts, and undo none")


def run(args: Namespace) -> int:
    repository = find_repository(".")
    if args.list:
        lines = [_summary(backup) for backup in list_backups(repository)] or ["Nothing has been reverted."]
    else:
        backup, restaged = restore(repository, args.id)
        lines = [f"Restored {path}" for path in backup.paths]
        lines += [f"{path} was staged again after the revert, so its staged copy stays." for path in restaged]
        lines.append("The drift is back too: approve it, or the next check with revert on undoes it again.")
    show("\n".join(map(printable, lines)))
    return 0


def _summary(backup: Backup) -> str:
    state = "undone" if backup.restored else "in effect"
    return f"{backup.id:>3}  {iso_time(backup.record['time'])}  {state:<9}  {listed(backup.paths)}"
