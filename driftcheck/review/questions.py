"""Picks the few questions that a change most deserves."""

from binascii import crc32
from collections.abc import Collection, Sequence

from driftcheck.basics.secrets import mask_secrets
from driftcheck.basics.text import fingerprint
from driftcheck.changes.model import Citation
from driftcheck.evidence.evidence import Evidence
from driftcheck.plan.model import Plan, Row
from driftcheck.reports.model import Question
from driftcheck.reports.phrases import shown
from driftcheck.review.leads import Search
from driftcheck.review.model import Lead, Query
from driftcheck.review.passages import Finder, passages_of

_MOST = 5
_PLACES = 3
# A reader has time for two questions. A further one needs code that does without a choice, or this score.
_FIRST = 2
_SURE = 3.0


def questions_about(
    plan: Plan, evidence: Evidence, uses: Sequence[Sequence[Citation] | None], asked: Collection[str] = ()
) -> tuple[Question, ...]:
    """Best first, and one for a row.

    `uses` has, for each active row, the added lines that use its choices; None if it has drifted anyway.
    `asked` has the keys of the leads to leave out.
    """
    rows = plan.active_rows
    queries = [query for query in _queries(plan, evidence) if uses[query.row] is not None]
    finder = Finder({word for query in queries for word in query.weights})
    search = Search(evidence, passages_of(evidence, finder), finder)
    best: dict[int, tuple[Query, list[Lead]]] = {}
    keys = []
    for query in queries:
        leads = []
        for lead in search.leads(query, uses[query.row] or ()):
            key = _key(rows[query.row], query, lead)
            if key not in asked:
                leads.append(lead)
                keys.append(key)
        if leads and (query.row not in best or leads[0].score > best[query.row][1][0].score):
            best[query.row] = query, leads
    ranked = sorted(best.values(), key=lambda pair: -pair[1][0].score)
    kept = ranked[:_FIRST]
    for query, leads in ranked[_FIRST:]:
        if len(kept) < _MOST and (query.choice or leads[0].score >= _SURE):
            kept.append((query, leads))
    questions = [_question(rows[query.row], query, leads) for query, leads in kept]
    chosen = {question.key for question in questions}
    passed_over = tuple(key for key in keys if key not in chosen)
    return tuple(question._replace(passed_over=passed_over) for question in questions)


def _queries(plan: Plan, evidence: Evidence) -> tuple[Query, ...]:
    def compile_afresh() -> tuple[Query, ...]:
        from driftcheck.review.queries import queries_of

        return queries_of(plan)

    rows = [(crc32(ascii(row[:2]).encode()), crc32(row.packed_rules)) for row in plan.active_rows]
    return evidence.cache.remember(("queries", rows), compile_afresh)


def _question(row: Row, query: Query, leads: list[Lead]) -> Question:
    cited, clause = shown(row.decision), row.clauses[query.clause].text
    by_path: dict[str, Lead] = {}
    for lead in leads:
        by_path.setdefault(lead.path, lead)
    places = tuple(Citation(lead.path, lead.line) for lead in by_path.values())[:_PLACES]
    key = _key(row, query, leads[0])
    return Question(cited.subject, cited.id, clause, mask_secrets(leads[0].reason), places, key)


def _key(row: Row, query: Query, lead: Lead) -> str:
    return fingerprint((row.decision.subject, row.clauses[query.clause].text, lead.path, lead.text))
