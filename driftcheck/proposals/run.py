"""Checks a proposal against a project's decisions."""

from collections.abc import Sequence

from driftcheck.basics.cache import Cache
from driftcheck.basics.errors import DriftcheckError
from driftcheck.catalog.lookup import Catalog, built_in_catalog
from driftcheck.decisions.model import Decision
from driftcheck.loop.project import open_project
from driftcheck.plan.model import PlanFiles
from driftcheck.proposals.matcher import Hit, hits_in
from driftcheck.proposals.model import CheckResult, Conflict
from driftcheck.proposals.sides import label_of, read_prose
from driftcheck.proposals.targets import Index

MAX_PROPOSAL_CHARACTERS = 200_000


class BadProposal(DriftcheckError):
    """The fault is in the proposal, not in the project."""


def run_check(
    folder: str, proposal: str, decisions: Sequence[str] = (), discover: bool = False
) -> CheckResult:
    """Check a proposal against the decisions of the project that holds `folder`."""
    project = open_project(folder, decisions, discover)
    return check_proposal(proposal, load_index(project.plan_files, project.cache))


def load_index(plan_files: PlanFiles, cache: Cache) -> Index:
    def build() -> Index:
        from driftcheck.plan.cache import load_plan
        from driftcheck.proposals.index import build_index

        return build_index(load_plan(plan_files, cache))

    return cache.remember(("proposal index", plan_files), build)


def check_proposal(proposal: str, index: Index) -> CheckResult:
    if not proposal.strip():
        raise BadProposal("the proposal is empty")
    if len(proposal) > MAX_PROPOSAL_CHARACTERS:
        raise BadProposal(
            f"the proposal is longer than {MAX_PROPOSAL_CHARACTERS:,} characters; check it in parts"
        )
    catalog = Catalog(index.catalog) if index.catalog else built_in_catalog()
    sentences = read_prose(proposal, catalog, index.lexicon)
    taken = frozenset(name for entry in index.entries for name in entry.chosen)
    known = _topic_stems(index)
    conflicts = []
    for entry in index.entries:
        hits = []
        for sentence in sentences:
            hits += [(hit, sentence.text) for hit in hits_in(entry, sentence.words, taken, known)]
        if hits:
            best, text = max(hits, key=lambda pair: pair[0].score)
            conflicts.append(_conflict(entry.decision, best, text))
    conflicts.sort(key=lambda conflict: -conflict.score)
    return CheckResult(proposal, len(index.entries), tuple(conflicts), index.warnings)


def _topic_stems(index: Index) -> frozenset[str]:
    stems: set[str] = set()
    for entry in index.entries:
        for term in entry.topic:
            stems.update(" ".join(term.stems).split())
    return frozenset(stems)


def _conflict(decision: Decision, hit: Hit, sentence: str) -> Conflict:
    score = round(hit.score, 2)
    if decision.private:
        return Conflict(decision.id, score, private=True)
    conflict = Conflict(
        id=decision.id,
        score=score,
        what=what_of(decision),
        why=decision.rationale or None,
        source=f"{decision.path}:{decision.line}" if decision.line else decision.path,
        basis=hit.basis,
        reason=_reason(hit),
        revisit_if=decision.revisit_if or None,
        matched_on=tuple(dict.fromkeys(word.text for word in hit.words)),
        sentence=sentence,
    )
    if not hit.alternative or hit.basis == "trigger":
        return conflict
    return conflict._replace(
        rejected=hit.alternative.option.replace("`", ""),
        why_not=hit.alternative.why_not or None,
        revisit_if=hit.alternative.revisit_if or conflict.revisit_if,
    )


def what_of(decision: Decision) -> str:
    what = decision.choice
    if decision.has_subject:
        what = f"{decision.subject}: {what}"
    if decision.forbids:
        what = f"Rejected: {what}"
    return what


def _reason(hit: Hit) -> str:
    named = label_of(hit.words)
    return {
        "rival": f"{named} is a rival of the choice.",
        "rejected": "It proposes what the decision turned down.",
        "superseded": "It goes back to a choice that this decision superseded.",
        "opposite": f'"{named}" is another answer to the question that the decision settled.',
        "dropped": "It drops or replaces the choice.",
        "value": "It names another value than the decision does.",
        "trigger": "It names a trigger term of the decision.",
    }[hit.basis]
