"""What `explain` says of a plan."""

from collections.abc import Iterator
from typing import Any, NamedTuple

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
from driftcheck.wording.statements import read_decision


class Explained(NamedTuple):
    decision: Decision
    understood: tuple[Mention, ...]
    rules: tuple[tuple[str, str], ...]  # kind and summary
    why_none: str
    trials: tuple[Trial, ...] = ()

    @property
    def is_unchecked(self) -> bool:
        return self.decision.active and not self.rules


class Explanation(NamedTuple):
    rows: tuple[Explained, ...]
    warnings: tuple[str, ...]

    @property
    def failed_examples(self) -> int:
        failed = 0
        for row in self.rows:
            failed += sum(bool(trial.fault) for trial in row.trials)
        return failed

    @property
    def unchecked(self) -> list[Decision]:
        return [row.decision for row in self.rows if row.is_unchecked]


def explain(plan: Plan) -> Explanation:
    catalog = catalog_of(plan.config)
    return Explanation(
        tuple(_explain_row(row, catalog, plan.config.exclude) for row in plan.rows), plan.warnings
    )


def explanation_json(explanation: Explanation) -> str:
    rows = [_row_json(row) for row in explanation.rows]
    return dump({"decisions": rows, "warnings": explanation.warnings})


def _row_json(row: Explained) -> dict[str, Any]:
    decision = row.decision
    understood = []
    for mention in row.understood:
        scope = mention.scope.text or None
        understood.append({"text": mention.text, "stance": mention.stance, "scope": scope})
    examples = []
    for sample, fault in row.trials:
        examples.append({"bad": sample.bad, "path": sample.path, "passed": not fault, "fault": fault or None})
    return {
        "id": decision.id,
        "subject": decision.subject,
        "choice": decision.choice,
        "active": decision.active,
        "status": decision.status,
        "path": decision.path,
        "line": decision.line,
        "understood": understood,
        "rules": [{"kind": kind, "summary": summary} for kind, summary in row.rules],
        "reason": row.why_none or None,
        "examples": examples,
        "skeleton": "\n".join(skeleton(decision)) if row.is_unchecked else None,
    }


def explanation_text(explanation: Explanation) -> str:
    blocks = [list(_row_lines(row)) for row in explanation.rows]
    if explanation.warnings:
        blocks.append(["Warnings", *(f"  {warning}" for warning in explanation.warnings)])
    if explanation.unchecked:
        rules = []
        for decision in explanation.unchecked:
            rules += skeleton(decision)
        blocks.append(list(HOW_TO_WRITE))
        blocks.append(["```driftcheck", *rules, "```"])
    blocks.append([_summary(explanation)])
    return "\n\n".join("\n".join(map(printable, block)) for block in blocks)


def _summary(explanation: Explanation) -> str:
    if not explanation.rows:
        return NO_DECISIONS
    active = sum(row.decision.active for row in explanation.rows)
    return f"{active - len(explanation.unchecked)} of {counted(active, 'active decision')} enforced"


def _explain_row(row: Row, catalog: Catalog, exclude: PathSet) -> Explained:
    decision = row.decision
    if not decision.active:
        return Explained(shown(decision), (), (), f"the row is {decision.status}")
    mentions: tuple[Mention, ...] = ()
    if not decision.private:
        mentions = tuple(read_decision(decision, catalog).mentions)
    if not row.rules:
        return Explained(shown(decision), mentions, (), _why_unchecked(mentions))
    rules = []
    trials: list[Trial] = []
    for rule in row.rules:
        rules.append((rule.kind, "private" if decision.private else rule.summary))
        trials += try_samples(rule, catalog, exclude)
    return Explained(shown(decision), mentions, tuple(rules), "", tuple(trials))


def _why_unchecked(mentions: tuple[Mention, ...]) -> str:
    decided = [mention for mention in mentions if mention.stance in ("chosen", "rejected")]
    if known := [mention.text for mention in decided if mention.technologies]:
        return f"nothing that a change could show would contradict {listed(known)} in this role"
    if unknown := [mention.text for mention in decided]:
        return f"the catalogue lacks {listed(unknown)}, and the subject names no role"
    return "the wording chooses or bans nothing that a change could be checked against"


def _row_lines(row: Explained) -> Iterator[str]:
    decision = row.decision
    heading = title(decision.subject, decision.choice)
    if place := ":".join(str(part) for part in (decision.path, decision.line) if part):
        heading += f"  ({place})"
    yield heading
    if row.understood:
        yield _labelled("understood", _understood(row.understood))
    for kind, summary in row.rules:
        yield _labelled(kind, summary)
    if row.why_none:
        yield _labelled("unchecked" if decision.active else "inactive", row.why_none)
    for trial in row.trials:
        yield _trial_line(trial)


def _understood(mentions: tuple[Mention, ...]) -> str:
    """Such as "chosen Zustand; rejected Redux, MobX"."""
    by_stance: dict[str, list[str]] = {}
    for mention in mentions:
        words = filter(None, (mention.text, mention.version, mention.scope.text))
        by_stance.setdefault(mention.stance, []).append(" ".join(words))
    return "; ".join(f"{stance} {', '.join(names)}" for stance, names in by_stance.items())


def _trial_line(trial: Trial) -> str:
    sample, fault = trial
    example = f"{'bad' if sample.bad else 'good'} example {sample.path}"
    if fault:
        return _labelled("FAILED", f"{example} {fault} ({sample.origin})")
    if sample.bad:
        return _labelled("ok", f"{example} is caught")
    return _labelled("ok", f"{example} passes")


def _labelled(label: str, text: str) -> str:
    return f"  {label:<11} {text}"
