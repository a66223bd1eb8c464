"""What a change did to each clause, row and plan."""

from typing import NamedTuple

from driftcheck.changes.model import Citation, LeftOut
from driftcheck.decisions.model import Decision
from driftcheck.plan.model import Plan, Row
from driftcheck.reports.model import Finding, Question
from driftcheck.rules.model import Note
from driftcheck.verification.findings import finding_of_edit


class ClauseOutcome(NamedTuple):
    text: str
    checked: bool
    honoured: Citation | None = None
    objections: frozenset[Citation] = frozenset()  # where its rules found something


class RowOutcome(NamedTuple):
    """What a change did to one row."""

    decision: Decision | None  # None for the configuration
    findings: tuple[Finding, ...] = ()
    clauses: tuple[ClauseOutcome, ...] = ()
    repeats: tuple[Finding, ...] = ()  # reported under another row that says the same


class Judged(NamedTuple):
    """What a change did to a whole plan."""

    outcomes: tuple[RowOutcome, ...]
    notes: tuple[Note, ...] = ()
    left_out: tuple[LeftOut, ...] = ()
    review: tuple[Question, ...] = ()

    @property
    def findings(self) -> list[Finding]:
        return [finding for outcome in self.outcomes for finding in outcome.findings]


def untouched(row: Row) -> RowOutcome:
    clauses = tuple(ClauseOutcome(clause.text, bool(clause.rules)) for clause in row.clauses)
    return RowOutcome(row.decision, clauses=clauses)


def with_lock_edits(outcomes: list[RowOutcome], plan: Plan) -> tuple[RowOutcome, ...]:
    """Each row's outcome with the edits to that row, and then the configuration's."""
    completed = []
    for outcome in (*outcomes, RowOutcome(None)):
        edits = [finding_of_edit(edit) for edit in plan.edits if _is_about(edit.decision, outcome.decision)]
        completed.append(outcome._replace(findings=(*edits, *outcome.findings)))
    return tuple(completed)


def _is_about(edited: Decision | None, decision: Decision | None) -> bool:
    if edited is None or decision is None:
        return edited is decision
    # An edited row is enforced as it was locked, but under the place where it now stands.
    return edited._replace(path=decision.path, line=decision.line) == decision
