"""What `explain` says of a plan."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from driftcheck.basics.text import counted, listed, printable, shorten
from driftcheck.decisions.model import Decision, Origin
from driftcheck.reports.as_json import dump
from driftcheck.reports.phrases import NO_DECISIONS, discovery_hint, place_of, title
from driftcheck.reports.skeletons import HOW_TO_WRITE, skeleton
from driftcheck.rules.model import RowClause
from driftcheck.rules.written.samples import Trial
from driftcheck.wording.model import Mention


class Answer(NamedTuple):
    """What one rule says of the file that `--against` names."""

    breaks: bool
    reason: str
    line: int | None = None


class ExplainedRule(NamedTuple):
    kind: str
    summary: str
    broken_at: tuple[str, ...] | None = None  # the places that break it already; None without a repository
    answers: tuple[Answer, ...] = ()
    is_stale: bool = False  # a standing instruction that is broken so widely that it does not block


class Explained(NamedTuple):
    decision: Decision
    understood: tuple[Mention, ...] = ()
    rules: tuple[ExplainedRule, ...] = ()
    why_none: str = ""
    trials: tuple[Trial, ...] = ()
    clauses: tuple[RowClause, ...] = ()

    @property
    def is_unchecked(self) -> bool:
        return self.decision.active and not self.rules

    @property
    def is_partial(self) -> bool:
        return bool(self.rules) and not all(clause.rules for clause in self.clauses)

    @property
    def skeleton(self) -> list[str]:
        if not self.decision.active:
            return []
        unchecked = [clause.text for clause in self.clauses if not clause.rules]
        return skeleton(self.decision, unchecked, self.is_unchecked)


class Explanation(NamedTuple):
    rows: tuple[Explained, ...]
    warnings: tuple[str, ...]
    faults: tuple[str, ...] = ()  # of written rules and the configuration, which were left out
    against: str = ""
    discovered: tuple[tuple[str, Origin], ...] = ()
    undiscovered: tuple[str, ...] = ()  # the files that `discover` would read
    why_empty: str = NO_DECISIONS

    @property
    def failed_examples(self) -> int:
        failed = 0
        for row in self.rows:
            failed += sum(bool(trial.fault) for trial in row.trials)
        return failed

    @property
    def unchecked(self) -> list[Decision]:
        return [row.decision for row in self.rows if row.is_unchecked]


def explanation_json(explanation: Explanation) -> str:
    files = []
    for path, origin in explanation.discovered:
        files.append({"path": path, "source": origin.source, "active_because": origin.why or None})
    return dump(
        {
            "decisions": [_row_json(row) for row in explanation.rows],
            "warnings": explanation.warnings,
            "errors": explanation.faults,
            "discovered": files,
            "undiscovered": explanation.undiscovered,
        }
    )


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
        "rules": [_rule_json(rule) for rule in row.rules],
        "partial": row.is_partial,
        "clauses": [{"text": clause.text, "checked": bool(clause.rules)} for clause in row.clauses],
        "reason": row.why_none or None,
        "examples": examples,
        "skeleton": "\n".join(row.skeleton) or None,
    }


def _rule_json(rule: ExplainedRule) -> dict[str, Any]:
    return {
        "kind": rule.kind,
        "summary": rule.summary,
        "already_broken": None if rule.broken_at is None else len(rule.broken_at),
        "stale": rule.is_stale,
        "against": [answer._asdict() for answer in rule.answers],
    }


def explanation_text(explanation: Explanation) -> str:
    blocks = [list(_row_lines(row, explanation.against)) for row in explanation.rows]
    if explanation.discovered:
        blocks.append(["Discovered files", *_discovered_lines(explanation)])
    if explanation.warnings:
        blocks.append(["Warnings", *(f"  {warning}" for warning in explanation.warnings)])
    if rules := [line for row in explanation.rows for line in row.skeleton]:
        blocks.append(list(HOW_TO_WRITE))
        blocks.append(["```driftcheck", *rules, "```"])
    blocks.append([_summary(explanation)])
    if explanation.undiscovered:
        blocks.append([discovery_hint(explanation.undiscovered)])
    return "\n\n".join("\n".join(map(printable, block)) for block in blocks)


def _discovered_lines(explanation: Explanation) -> Iterator[str]:
    enforced = Counter(row.decision.path for row in explanation.rows if row.rules)
    for path, origin in explanation.discovered:
        line = f"  {path}: {counted(enforced[path], 'statement')} enforced"
        if origin.why:
            line += f"; taken as the active plan, since {origin.why}"
        yield line


def _summary(explanation: Explanation) -> str:
    if not explanation.rows:
        return explanation.why_empty
    active = sum(row.decision.active for row in explanation.rows)
    summary = f"{active - len(explanation.unchecked)} of {counted(active, 'active decision')} enforced"
    if partial := sum(row.is_partial for row in explanation.rows):
        summary += f" ({partial} only in part)"
    return summary


def _row_lines(row: Explained, against: str) -> Iterator[str]:
    decision = row.decision
    heading = title(decision.subject, decision.choice)
    if place := ":".join(str(part) for part in (decision.path, decision.line) if part):
        heading += f"  ({place})"
    yield heading
    if row.understood:
        yield _labelled("understood", _understood(row.understood))
    for rule in row.rules:
        yield from _rule_lines(rule, against)
    if row.is_partial:
        unchecked = [f'"{shorten(clause.text, 120)}"' for clause in row.clauses if not clause.rules]
        yield _labelled("partial", f"nothing checks {listed(unchecked, 'or', len(unchecked))}")
    if row.why_none:
        yield _labelled("unchecked" if decision.active else "inactive", row.why_none)
    for trial in row.trials:
        yield _trial_line(trial)


def _rule_lines(rule: ExplainedRule, against: str) -> Iterator[str]:
    yield _labelled(rule.kind, rule.summary)
    if rule.broken_at:
        places = counted(len(rule.broken_at), "place")
        yield _labelled("", f"already broken in {places}: {listed(rule.broken_at)}")
    if rule.is_stale:
        yield _labelled("stale", "so widely broken that it is out of date or misread, and so MINOR at most")
    for answer in rule.answers:
        verdict = "breaks it" if answer.breaks else "does not break it"
        yield _labelled("", f"{place_of(against, answer.line)} {verdict}: {answer.reason}")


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
