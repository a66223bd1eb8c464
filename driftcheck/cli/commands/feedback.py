"""Record whether `check` was right about a proposal, and report how it has done.

examples:
  driftcheck feedback false-alarm "add a branch selector to the form"
  driftcheck feedback miss --file plan.md
  driftcheck feedback                     the rates, and the words behind false alarms
"""

import json
from argparse import ArgumentParser, Namespace
from typing import Any

from driftcheck import api
from driftcheck.basics.text import counted, printable, share
from driftcheck.cli.arguments import add_decisions, add_format
from driftcheck.cli.commands.check import add_proposal, read_proposal
from driftcheck.cli.output import show
from driftcheck.proposals.feedback import VERDICTS


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("verdict", nargs="?", choices=VERDICTS)
    add_proposal(parser)
    add_decisions(parser)
    add_format(parser)


def run(args: Namespace) -> int:
    proposal = read_proposal(args) if args.verdict else ""
    figures = api.feedback(".", args.verdict, proposal, decisions=args.decisions)
    show(json.dumps(figures, indent=2) if args.format == "json" else _as_text(figures))
    return 0


def _as_text(figures: dict[str, Any]) -> str:
    recall = share(figures["caught"], figures["caught"] + figures["misses"])
    alarms = share(figures["false_alarms"], figures["false_alarms"] + figures["rightly_clear"])
    lines = [f"{counted(figures['recorded'], 'proposal')} recorded: recall {recall}, false alarms {alarms}"]
    if words := figures["stopword_candidates"]:
        lines.append(
            f"Words behind false alarms only, for `stopwords` in .driftcheck.yaml: {', '.join(words)}"
        )
    if figures["unreadable_lines"]:
        lines.append(
            f"Warning: {counted(figures['unreadable_lines'], 'line')} of the record could not be read."
        )
    return "\n".join(map(printable, lines))
