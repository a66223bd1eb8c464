"""Show each decision, what was understood of it, and the rules that enforce it.
Counts the places that already break each rule: many are a sign of a misreading.
Runs the examples of written rules, and exits with 1 if any fails or a rule cannot be read.

examples:
  driftcheck explain
  driftcheck explain "State management" --against src/store.ts
  driftcheck explain --decisions docs/adr --format json
"""

from argparse import ArgumentParser, Namespace

from driftcheck import api
from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import counted
from driftcheck.cli.arguments import add_decisions, add_discover, add_format
from driftcheck.cli.output import show
from driftcheck.reports.explanation import explanation_json, explanation_text


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "row", nargs="?", default="", metavar="ROW", help="only the row with this id or subject"
    )
    parser.add_argument(
        "--against", default="", metavar="FILE", help="say why this file breaks the rules or not"
    )
    add_decisions(parser)
    add_discover(parser)
    add_format(parser)


def run(args: Namespace) -> int:
    explanation = api.explain(
        ".", args.row, against=args.against, decisions=args.decisions, discover=args.discover
    )
    show(explanation_json(explanation) if args.format == "json" else explanation_text(explanation))
    if explanation.faults:
        raise DriftcheckError("\n".join(explanation.faults))
    if explanation.failed_examples:
        raise DriftcheckError(f"{counted(explanation.failed_examples, 'example')} of written rules failed")
    return 0
