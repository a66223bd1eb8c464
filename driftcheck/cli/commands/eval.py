"""Measure `check` on labelled proposals: recall, false alarms and each miss.

examples:
  driftcheck eval corpus/             each rows.yaml below it, against the decisions beside it
  driftcheck eval rows.yaml --freeze  record its SHA-256; from then on a changed corpus is refused
"""

from argparse import ArgumentParser, Namespace

from driftcheck import api
from driftcheck.basics.text import listed, share
from driftcheck.cli.arguments import add_decisions, add_format
from driftcheck.cli.output import show, show_lines
from driftcheck.proposals.evaluation import LabelledProposal
from driftcheck.reports.as_json import dump


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "corpus", metavar="CORPUS", help="a YAML list of {id, plan, expect, cites}, or a folder"
    )
    parser.add_argument("--freeze", action="store_true", help="write SHA256SUMS beside it first")
    add_decisions(parser)
    add_format(parser)


def run(args: Namespace) -> int:
    outcomes, frozen = api.evaluate(".", args.corpus, freeze=args.freeze, decisions=args.decisions)
    conflicts = [outcome for outcome in outcomes if outcome.expect == "conflict"]
    compliant = [outcome for outcome in outcomes if outcome.expect == "compliant"]
    misses = [outcome for outcome in conflicts if not outcome.right]
    alarms = [outcome for outcome in compliant if not outcome.right]
    caught = len(conflicts) - len(misses)
    if args.format == "json":
        figures = {
            "frozen": frozen,
            "conflicts": len(conflicts),
            "caught": caught,
            "compliant": len(compliant),
            "misses": [miss._asdict() for miss in misses],
            "false_alarms": [alarm._asdict() for alarm in alarms],
        }
        show(dump(figures))
        return 0
    lines = list(map(_described, misses + alarms))
    if not frozen:
        lines.append("The corpus is not frozen; see --freeze.")
    lines.append(f"recall {share(caught, len(conflicts))}, false alarms {share(len(alarms), len(compliant))}")
    show_lines(lines)
    return 0


def _described(outcome: LabelledProposal) -> str:
    got = listed(outcome.got) or "nothing"
    if outcome.expect == "compliant":
        return f"false alarm  {outcome.id} (cited {got}): {outcome.plan}"
    return f"miss         {outcome.id} (wanted {outcome.cites or 'a conflict'}, cited {got}): {outcome.plan}"
