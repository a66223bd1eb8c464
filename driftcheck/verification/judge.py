"""Runs every rule of a plan over a change. Nothing here reads or writes anything else."""

from collections.abc import Collection, Iterator

from driftcheck.basics.cache import Cache
from driftcheck.catalog.names import fold_spelling
from driftcheck.changes.model import Change, Citation
from driftcheck.decisions.model import Decision
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.omissions import left_out
from driftcheck.plan.model import Plan, Row, catalog_of
from driftcheck.reports.model import Finding, Question
from driftcheck.rules.model import Judgement, Note, RowClause, Rule, Violation
from driftcheck.verification.findings import findings_of
from driftcheck.verification.outcomes import ClauseOutcome, Judged, RowOutcome, untouched, with_lock_edits
from driftcheck.verification.repeats import repeated
from driftcheck.verification.waivers import waived


def judge(
    plan: Plan,
    change: Change,
    cache: Cache,
    strict: bool,
    is_audit: bool = False,
    review: bool = False,
    asked: Collection[str] = (),
) -> Judged:
    """In an audit, the change is the whole tree. `asked` has the keys of questions not to raise again."""
    evidence = Evidence(change, catalog_of(plan.config), plan.config.exclude, cache)
    evidence.is_audit = is_audit
    outcomes, notes = [], []
    for row in plan.active_rows:
        outcome, row_notes = judge_row(row, plan, evidence, strict)
        outcomes.append(outcome._replace(findings=waived(outcome.findings, plan.config.waivers)))
        notes += row_notes
    judged = Judged(with_lock_edits(_with_each_finding_once(outcomes), plan))
    if evidence.files:
        notes += _uncovered_dependencies(plan, evidence, judged.findings)
    if evidence.files and review:
        judged = judged._replace(review=_questions(plan, evidence, judged.outcomes, asked))
    return judged._replace(notes=_without_repeats(notes), left_out=tuple(left_out(evidence)))


def _questions(
    plan: Plan, evidence: Evidence, outcomes: tuple[RowOutcome, ...], asked: Collection[str]
) -> tuple[Question, ...]:
    from driftcheck.review.questions import questions_about

    uses: list[list[Citation] | None] = []
    for outcome in outcomes:
        honoured = [clause.honoured for clause in outcome.clauses if clause.honoured]
        uses.append(None if outcome.findings or outcome.repeats else honoured)
    return questions_about(plan, evidence, uses, asked)


def findings_in(plan: Plan, change: Change, cache: Cache, strict: bool) -> list[Finding]:
    """What the rules object to, and no more: nothing of the lock, and no notes."""
    evidence = Evidence(change, catalog_of(plan.config), plan.config.exclude, cache)
    evidence.seeks_honours = False
    outcomes = []
    for row in plan.active_rows:
        outcome, _ = judge_row(row, plan, evidence, strict)
        outcomes.append(outcome._replace(findings=waived(outcome.findings, plan.config.waivers)))
    return Judged(tuple(_with_each_finding_once(outcomes))).findings


def _with_each_finding_once(outcomes: list[RowOutcome]) -> list[RowOutcome]:
    found: list[tuple[Decision, Finding]] = []
    for outcome in outcomes:
        if outcome.decision:
            found += [(outcome.decision, finding) for finding in outcome.findings]
    repeats = repeated(found)
    kept = []
    for outcome in outcomes:
        own = tuple(finding for finding in outcome.findings if (outcome.decision, finding) not in repeats)
        others = tuple(finding for finding in outcome.findings if (outcome.decision, finding) in repeats)
        kept.append(outcome._replace(findings=own, repeats=others))
    return kept


def judge_row(row: Row, plan: Plan, evidence: Evidence, strict: bool) -> tuple[RowOutcome, list[Note]]:
    if not evidence.named_files and not evidence.is_audit:
        return untouched(row), []
    judgements = [_judge_rule(rule, row.decision, plan, evidence) for rule in row.rules]
    violations: list[tuple[str, Violation]] = []
    notes: list[Note] = []
    judgements = _without_consequences(row, judgements)
    for rule, judgement in zip(row.rules, judgements, strict=True):
        violations += [(rule.kind, violation) for violation in judgement.violations]
        if not row.decision.private:
            notes += [_about(row.decision, note) for note in judgement.notes]
    findings = findings_of(row.decision, violations, evidence.after, strict)
    clauses = tuple(_clause_outcome(clause, judgements) for clause in row.clauses)
    return RowOutcome(row.decision, tuple(findings), clauses), notes


def _judge_rule(rule: Rule, decision: Decision, plan: Plan, evidence: Evidence) -> Judgement:
    judgement = rule.judge(evidence)
    if not judgement.violations or not (decision.origin.is_discovered or decision.rejected):
        return judgement
    from driftcheck.verification.staleness import may_go_stale, unless_stale

    if may_go_stale(decision, rule):
        return unless_stale(rule, judgement, plan, evidence)
    return judgement


def _without_consequences(row: Row, judgements: list[Judgement]) -> list[Judgement]:
    """One departure is one finding: a rival that takes the place of the last use is only that rival."""
    causes = {}
    for position, judgement in enumerate(judgements):
        severities = [violation.severity for violation in judgement.violations if not violation.follows]
        if severities:
            causes[position] = "MAJOR" in severities
    kept = []
    for position, judgement in enumerate(judgements):
        neighbours = {other for clause in row.clauses if position in clause.rules for other in clause.rules}
        if any(causes.values()) or not neighbours.isdisjoint(causes):
            own = tuple(violation for violation in judgement.violations if not violation.follows)
            judgement = judgement._replace(violations=own)
        kept.append(judgement)
    return kept


def _about(decision: Decision, note: Note) -> Note:
    """A note with no place of its own points to its row."""
    if not note.path:
        note = note._replace(path=decision.path, line=decision.line)
    return note._replace(decision=decision.subject)


def _clause_outcome(clause: RowClause, judgements: list[Judgement]) -> ClauseOutcome:
    honoured = None
    objections: set[Citation] = set()
    for position in clause.rules:
        judgement = judgements[position]
        honoured = honoured or judgement.honoured
        objections.update(Citation(violation.path, violation.line) for violation in judgement.violations)
    return ClauseOutcome(clause.text, bool(clause.rules), honoured, frozenset(objections))


def _without_repeats(notes: list[Note]) -> tuple[Note, ...]:
    """Of the rows that give the same note, the first keeps it."""
    kept: dict[Note, Note] = {}
    for note in notes:
        kept.setdefault(note._replace(decision=None), note)
    return tuple(kept.values())


def _uncovered_dependencies(plan: Plan, evidence: Evidence, findings: list[Finding]) -> Iterator[Note]:
    from driftcheck.evidence.usage import new_dependencies

    blamed = {(finding.path, finding.fact) for finding in findings}
    for file, fact in new_dependencies(evidence):
        names = (evidence.catalog.identify(fact.kind, fact.ecosystem, fact.name), fold_spelling(fact.name))
        if plan.named.isdisjoint(names) and (file.path, fact.name) not in blamed:
            yield Note(
                "new-dependency", f"no decision covers the new dependency {fact.name}", file.path, fact.line
            )
