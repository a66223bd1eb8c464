"""Runs every rule of a plan over a change. Nothing here reads or writes anything else."""

from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.basics.cache import Cache
from driftcheck.catalog.names import fold_spelling
from driftcheck.changes.model import Change, LeftOut
from driftcheck.decisions.model import Decision
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.omissions import left_out
from driftcheck.plan.model import Plan, Row, catalog_of
from driftcheck.reports.model import Finding
from driftcheck.rules.model import Note
from driftcheck.verification.findings import finding_of_edit, findings_of
from driftcheck.verification.waivers import waived


class Outcome(NamedTuple):
    """What a change did to one row."""

    decision: Decision | None  # None for the configuration
    findings: tuple[Finding, ...] = ()
    checked: bool = True
    honoured: bool = False


class Judged(NamedTuple):
    outcomes: tuple[Outcome, ...]
    notes: tuple[Note, ...] = ()
    left_out: tuple[LeftOut, ...] = ()

    @property
    def findings(self) -> list[Finding]:
        return [finding for outcome in self.outcomes for finding in outcome.findings]


def judge(plan: Plan, change: Change, cache: Cache, strict: bool) -> Judged:
    evidence = Evidence(change, catalog_of(plan.config), plan.config.exclude, cache)
    outcomes, notes = [], []
    for row in plan.active_rows:
        outcome, remarks = _judge_row(row, evidence, strict)
        outcome = outcome._replace(findings=waived(outcome.findings, plan.config.waivers))
        edits = (finding_of_edit(edit) for edit in plan.edits if _is_about(edit.decision, row.decision))
        outcomes.append(outcome._replace(findings=(*edits, *outcome.findings)))
        notes += remarks
    outcomes.append(Outcome(None, tuple(finding_of_edit(edit) for edit in plan.edits if not edit.decision)))
    if evidence.files:
        notes += _uncovered_dependencies(plan, evidence, Judged(tuple(outcomes)).findings)
    return Judged(tuple(outcomes), tuple(dict.fromkeys(notes)), tuple(left_out(evidence)))


def findings_in(plan: Plan, change: Change, cache: Cache, strict: bool) -> list[Finding]:
    """What the rules object to, and no more: nothing of the lock, and no notes."""
    evidence = Evidence(change, catalog_of(plan.config), plan.config.exclude, cache)
    evidence.seeks_honours = False
    found = [each for row in plan.active_rows for each in _judge_row(row, evidence, strict)[0].findings]
    return list(waived(found, plan.config.waivers))


def _judge_row(row: Row, evidence: Evidence, strict: bool) -> tuple[Outcome, list[Note]]:
    judgements = [(rule.kind, rule.judge(evidence)) for rule in row.rules if evidence.named_files]
    violations = [(kind, each) for kind, judgement in judgements for each in judgement.violations]
    findings = findings_of(row.decision, violations, evidence.after, strict)
    honoured = any(judgement.honoured for _, judgement in judgements)
    notes = [note for _, judgement in judgements for note in judgement.notes if not row.decision.private]
    return Outcome(row.decision, tuple(findings), bool(row.rules), honoured), notes


def _is_about(edited: Decision | None, decision: Decision) -> bool:
    # An edited row is enforced as it was locked, but under the place where it now stands.
    return edited is not None and edited._replace(path=decision.path, line=decision.line) == decision


def _uncovered_dependencies(plan: Plan, evidence: Evidence, findings: list[Finding]) -> Iterator[Note]:
    from driftcheck.evidence.usage import new_dependencies

    blamed = {(finding.path, finding.fact) for finding in findings}
    for file, fact in new_dependencies(evidence):
        names = (evidence.catalog.identify(fact.kind, fact.ecosystem, fact.name), fold_spelling(fact.name))
        if plan.named.isdisjoint(names) and (file.path, fact.name) not in blamed:
            yield Note(
                "new-dependency", f"no decision covers the new dependency {fact.name}", file.path, fact.line
            )
