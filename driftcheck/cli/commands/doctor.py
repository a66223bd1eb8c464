"""Tell why a hook would not fire. Exits with 1 if it finds a problem.

examples:
  driftcheck doctor
  driftcheck doctor codex
"""

from argparse import ArgumentParser, Namespace

from driftcheck.agents.clients import NAMES
from driftcheck.agents.doctor import diagnose
from driftcheck.cli.output import show_lines


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("agent", nargs="?", choices=NAMES, help="default: every agent that has the hooks")


def run(args: Namespace) -> int:
    symptoms = diagnose(".", [args.agent] if args.agent else [])
    show_lines(f"{symptom.level:<8} {symptom.message}" for symptom in symptoms)
    return int(any(symptom.level == "problem" for symptom in symptoms))
