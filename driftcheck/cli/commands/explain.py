"""Show each decision, what was understood of it, and the rules that enforce it.
Runs the examples of written rules, and exits with 1 if any fails.

examples:
  driftcheck explain
  driftcheck explain --decisions docs/adr --format json
"""

from argparse import ArgumentParser, Namespace

from driftcheck import api
from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import counted
from driftcheck.cli.arguments import add_decisions, add_format
from driftcheck.cli.output import show
from driftcheck.reports.explanation import explanation_json, explanation_text


def add_arguments(parser: ArgumentParser) -> None:
    add_decisions(parser)
    add_format(parser)


def run(args: Namespace) -> int:
    explanation = api.explain(".", decisions=args.decisions)
    show(explanation_json(explanation) if args.format == "json" else explanation_text(explanation))
    if explanation.failed_examples:
        raise DriftcheckError(f"{counted(explanation.failed_examples, 'example')} of written rules failed")
    return 0
