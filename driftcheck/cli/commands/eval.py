"""Measure `check` on labelled proposals: recall, false alarms and each miss.

examples:
  driftcheck eval corpus/             each rows.yaml below it, against the decisions beside it
  driftcheck eval rows.yaml --freeze  record its SHA-256; from then on a changed corpus is refused
"""

from argparse import ArgumentParser, Namespace

from driftcheck.basics.text import listed, printable, share
from driftcheck.cli.arguments import add_decisions, add_format
from driftcheck.cli.output import show
from driftcheck.proposals.evaluation import LabelledProposal, evaluate, freeze
from driftcheck.reports.as_json import dump


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "corpus", metavar="CORPUS", help="a YAML list of {id, plan, expect, cites}, or a folder"
    )
    parser.add_argument("--freeze", action="store_true", help="write SHA256SUMS beside it first")
    add_decisions(parser)
    add_format(parser)


def run(args: Namespace) -> int:
    if args.freeze:
        evaluate(args.corpus, args.decisions)  # what cannot be read is not worth freezing
        freeze(args.corpus, args.decisions)
    outcomes, frozen = evaluate(args.corpus, args.decisions)
    conflicts = [each for each in outcomes if each.expect == "conflict"]
    compliant = [each for each in outcomes if each.expect == "compliant"]
    misses, alarms = ([each for each in group if not each.right] for group in (conflicts, compliant))
    if args.format == "json":
        counts = {
            "conflicts": len(conflicts),
            "caught": len(conflicts) - len(misses),
            "compliant": len(compliant),
        }
        wrong = {
            "misses": [each._asdict() for each in misses],
            "false_alarms": [each._asdict() for each in alarms],
        }
        show(dump({"frozen": frozen, **counts, **wrong}))
        return 0
    lines = [
        *map(_described, (*misses, *alarms)),
        *["The corpus is not frozen; see --freeze."] * (not frozen),
    ]
    recall = share(len(conflicts) - len(misses), len(conflicts))
    show(
        "\n".join(
            [*map(printable, lines), f"recall {recall}, false alarms {share(len(alarms), len(compliant))}"]
        )
    )
    return 0


def _described(outcome: LabelledProposal) -> str:
    got = listed(outcome.got) or "nothing"
    if outcome.expect == "compliant":
        return f"false alarm  {outcome.id} (cited {got}): {outcome.plan}"
    return f"miss         {outcome.id} (wanted {outcome.cites or 'a conflict'}, cited {got}): {outcome.plan}"
