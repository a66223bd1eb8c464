"""End the loop: forget this work tree's snapshots and locks. The log and the backups stay.

examples:
  driftcheck verify && driftcheck finish
"""

from argparse import ArgumentParser, Namespace

from driftcheck import api
from driftcheck.basics.text import printable
from driftcheck.cli.output import show


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(args: Namespace) -> int:
    show(printable(api.finish(".")))
    return 0
