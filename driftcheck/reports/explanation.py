"""What `explain` says of a plan."""

from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.basics.paths import PathSet
from driftcheck.basics.text import counted, listed, printable
from driftcheck.catalog.lookup import Catalog
from driftcheck.decisions.model import Decision
from driftcheck.plan.model import Plan, Row, catalog_of
from driftcheck.reports.as_json import dump
from driftcheck.reports.phrases import NO_DECISIONS, shown, title
from driftcheck.reports.skeletons import HOW_TO_WRITE, skeleton
from driftcheck.rules.written.samples import Trial, try_samples
from driftcheck.wording.model import Mention
from driftcheck.wording.reading import read_decision


class Explained(NamedTuple):
    decision: Decision
    understood: tuple[Mention, ...]
    rules: tuple[tuple[str, str], ...]  # kind and summary
    why_none: str
    trials: tuple[Trial, ...] = ()


class Explanation(NamedTuple):
    rows: tuple[Explained, ...]
    warnings: tuple[str, ...]

    @property
    def failed_examples(self) -> int:
        return sum(bool(trial.fault) for row in self.rows for trial in row.trials)

    @property
    def unchecked(self) -> list[Decision]:
        return [row.decision for row in self.rows if row.decision.active and not row.rules]


def explain(plan: Plan) -> Explanation:
    catalog = catalog_of(plan.config)
    return Explanation(
        tuple(_explain_row(row, catalog, plan.config.exclude) for row in plan.rows), plan.warnings
    )


def explanation_json(explanation: Explanation) -> str:
    rows = [
        {
            **{key: getattr(row.decision, key) for key in ("id", "subject", "choice", "active", "status")},
            "path": row.decision.path,
            "line": row.decision.line,
            "understood": [
                {"text": each.text, "stance": each.stance, "scope": each.scope.text or None}
                for each in row.understood
            ],
            "rules": [{"kind": kind, "summary": summary} for kind, summary in row.rules],
            "reason": row.why_none or None,
            "examples": [
                {"bad": sample.bad, "path": sample.path, "passed": not fault, "fault": fault or None}
                for sample, fault in row.trials
            ],
            "skeleton": "\n".join(skeleton(row.decision)) if row.decision.active and not row.rules else None,
        }
        for row in explanation.rows
    ]
    return dump({"decisions": rows, "warnings": explanation.warnings})


def explanation_text(explanation: Explanation) -> str:
    blocks = [list(_row_lines(row)) for row in explanation.rows]
    if explanation.warnings:
        blocks.append(["Warnings", *(f"  {warning}" for warning in explanation.warnings)])
    if explanation.unchecked:
        rules = [line for each in explanation.unchecked for line in skeleton(each)]
        blocks += [[*HOW_TO_WRITE], ["```driftcheck", *rules, "```"]]
    active = [row for row in explanation.rows if row.decision.active]
    summary = (
        f"{sum(bool(row.rules) for row in active)} of {counted(len(active), 'active decision')} enforced"
    )
    blocks.append([summary if explanation.rows else NO_DECISIONS])
    return "\n\n".join("\n".join(map(printable, block)) for block in blocks)


def _explain_row(row: Row, catalog: Catalog, exclude: PathSet) -> Explained:
    decision = row.decision
    if not decision.active:
        return Explained(shown(decision), (), (), f"the row is {decision.status}")
    mentions = () if decision.private else read_decision(decision, catalog).mentions
    rules = tuple((rule.kind, "private" if decision.private else rule.summary) for rule in row.rules)
    trials = tuple(trial for rule in row.rules for trial in try_samples(rule, catalog, exclude))
    return Explained(shown(decision), mentions, rules, "" if rules else _why_unchecked(mentions), trials)


def _why_unchecked(mentions: tuple[Mention, ...]) -> str:
    decided = [each for each in mentions if each.stance in ("chosen", "rejected")]
    if known := [each.text for each in decided if each.technologies]:
        return f"nothing that a change could show would contradict {listed(known)} in this role"
    if decided:
        return f"the catalogue lacks {listed([each.text for each in decided])}, and the subject names no role"
    return "the wording chooses or bans nothing that a change could be checked against"


def _row_lines(row: Explained) -> Iterator[str]:
    decision = row.decision
    place = ":".join(str(part) for part in (decision.path, decision.line) if part)
    yield title(decision.subject, decision.choice) + (f"  ({place})" if place else "")
    sides: dict[str, list[str]] = {}
    for each in row.understood:
        sides.setdefault(each.stance, []).append(
            " ".join(filter(None, (each.text, each.version, each.scope.text)))
        )
    if sides:
        yield f"  {'understood':<11} " + "; ".join(
            f"{side} {', '.join(names)}" for side, names in sides.items()
        )
    yield from (f"  {kind:<11} {summary}" for kind, summary in row.rules)
    if row.why_none:
        yield f"  {'unchecked' if decision.active else 'inactive':<11} {row.why_none}"
    for sample, fault in row.trials:
        what = f"{'bad' if sample.bad else 'good'} example {sample.path}"
        outcome = f"{fault} ({sample.origin})" if fault else "is caught" if sample.bad else "passes"
        yield f"  {'FAILED' if fault else 'ok':<11} {what} {outcome}"
