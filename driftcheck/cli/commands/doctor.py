"""Tell why a hook would not fire. Exits with 1 if it finds a problem.

examples:
  driftcheck doctor
  driftcheck doctor codex
"""

from argparse import ArgumentParser, Namespace

from driftcheck.agents.clients import NAMES
from driftcheck.agents.doctor import diagnose
from driftcheck.basics.text import printable
from driftcheck.cli.output import show


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("agent", nargs="?", choices=NAMES, help="default: every agent that has the hooks")


def run(args: Namespace) -> int:
    symptoms = diagnose(".", [args.agent] if args.agent else [])
    show("\n".join(printable(f"{each.level:<8} {each.message}") for each in symptoms))
    return int(any(each.level == "problem" for each in symptoms))
