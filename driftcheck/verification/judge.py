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
from driftcheck.rules.model import Note, Violation
from driftcheck.verification.findings import finding_of_edit, findings_of
from driftcheck.verification.waivers import waived


class RowOutcome(NamedTuple):
    """What a change did to one row."""

    decision: Decision | None  # None for the configuration
    findings: tuple[Finding, ...] = ()
    checked: bool = True
    honoured: bool = False


class Judged(NamedTuple):
    """What a change did to a whole plan."""

    outcomes: tuple[RowOutcome, ...]
    notes: tuple[Note, ...] = ()
    left_out: tuple[LeftOut, ...] = ()

    @property
    def findings(self) -> list[Finding]:
        return [finding for outcome in self.outcomes for finding in outcome.findings]


def judge(plan: Plan, change: Change, cache: Cache, strict: bool) -> Judged:
    evidence = Evidence(change, catalog_of(plan.config), plan.config.exclude, cache)
    outcomes, notes = [], []
    for row in plan.active_rows:
        outcome, row_notes = _judge_row(row, evidence, strict)
        edits = [finding_of_edit(edit) for edit in plan.edits if _is_about(edit.decision, row.decision)]
        findings = waived(outcome.findings, plan.config.waivers)
        outcomes.append(outcome._replace(findings=(*edits, *findings)))
        notes += row_notes
    config_edits = tuple(finding_of_edit(edit) for edit in plan.edits if not edit.decision)
    outcomes.append(RowOutcome(None, config_edits))
    if evidence.files:
        notes += _uncovered_dependencies(plan, evidence, Judged(tuple(outcomes)).findings)
    return Judged(tuple(outcomes), tuple(dict.fromkeys(notes)), tuple(left_out(evidence)))


def findings_in(plan: Plan, change: Change, cache: Cache, strict: bool) -> list[Finding]:
    """What the rules object to, and no more: nothing of the lock, and no notes."""
    evidence = Evidence(change, catalog_of(plan.config), plan.config.exclude, cache)
    evidence.seeks_honours = False
    found: list[Finding] = []
    for row in plan.active_rows:
        outcome, _ = _judge_row(row, evidence, strict)
        found += outcome.findings
    return list(waived(found, plan.config.waivers))


def _judge_row(row: Row, evidence: Evidence, strict: bool) -> tuple[RowOutcome, list[Note]]:
    if not evidence.named_files:
        return RowOutcome(row.decision, checked=bool(row.rules)), []
    violations: list[tuple[str, Violation]] = []
    notes: list[Note] = []
    honoured = False
    for rule in row.rules:
        judgement = rule.judge(evidence)
        for violation in judgement.violations:
            violations.append((rule.kind, violation))
        if judgement.honoured:
            honoured = True
        if not row.decision.private:
            notes += judgement.notes
    findings = findings_of(row.decision, violations, evidence.after, strict)
    return RowOutcome(row.decision, tuple(findings), bool(row.rules), honoured), notes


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
