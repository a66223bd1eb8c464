"""End the loop: forget this work tree's snapshots and locks. The log and the backups stay.

examples:
  driftcheck verify && driftcheck finish
"""

from argparse import ArgumentParser, Namespace

from driftcheck.basics.text import printable
from driftcheck.changes.git import find_repository
from driftcheck.cli.output import show
from driftcheck.loop.lifecycle import finish_loop


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(args: Namespace) -> int:
    with find_repository(".") as repository:
        show(printable(finish_loop(repository)))
    return 0
