"""Take driftcheck's hooks out of an agent's settings. All else in the file is kept.

examples:
  driftcheck uninstall claude
  driftcheck uninstall gemini --scope user
"""

from argparse import ArgumentParser, Namespace

from driftcheck.agents.clients import NAMES
from driftcheck.agents.install import settings_path
from driftcheck.agents.settings import own_handlers, read_settings, remove_hooks
from driftcheck.basics.text import printable
from driftcheck.cli.commands.install import add_scope
from driftcheck.cli.output import show


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("agent", choices=NAMES)
    add_scope(parser)


def run(args: Namespace) -> int:
    path = settings_path(args.agent, args.scope)
    removed = remove_hooks(path)
    left = list(own_handlers(read_settings(path)))
    for event, command in left:
        show(printable(f"Kept the {event} hook `{command}` in {path}: it does more, so edit it by hand."))
    if removed:
        show(printable(f"Removed the hooks from {path}."))
        show("`driftcheck finish` also forgets the snapshot that they kept.")
    elif not left:
        show(printable(f"There are no driftcheck hooks in {path}."))
    return 0
