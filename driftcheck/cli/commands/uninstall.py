"""Take driftcheck's hooks out of an agent's settings. All else in the file is kept.

examples:
  driftcheck uninstall claude
  driftcheck uninstall gemini --scope user
"""

from argparse import ArgumentParser, Namespace

from driftcheck.agents.clients import NAMES
from driftcheck.agents.install import uninstall
from driftcheck.cli.commands.install import add_scope
from driftcheck.cli.output import show_lines


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("agent", choices=NAMES)
    add_scope(parser)


def run(args: Namespace) -> int:
    path, removed, kept = uninstall(".", args.agent, args.scope)
    lines = []
    for event, command in kept:
        lines.append(f"Kept the {event} hook `{command}` in {path}: it does more, so edit it by hand.")
    if removed:
        lines.append(f"Removed the hooks from {path}.")
        lines.append("`driftcheck finish` also forgets the snapshot that they kept.")
    elif not kept:
        lines.append(f"There are no driftcheck hooks in {path}.")
    show_lines(lines)
    return 0
