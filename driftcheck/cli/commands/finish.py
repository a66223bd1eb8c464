"""End the loop: forget this work tree's snapshots and locks. The log and the backups stay.
Lists the choices that no code uses.

examples:
  driftcheck verify && driftcheck finish
"""

from argparse import ArgumentParser, Namespace

from driftcheck import api
from driftcheck.basics.text import printable
from driftcheck.cli.output import show
from driftcheck.reports.phrases import never_built_lines


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(args: Namespace) -> int:
    outcome, unbuilt = api.finish(".")
    show("\n".join(map(printable, [outcome, *never_built_lines(unbuilt)])))
    return 0
