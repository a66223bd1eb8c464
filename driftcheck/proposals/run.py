"""Checks a proposal against a project's decisions."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from math import log2
from typing import TYPE_CHECKING

from driftcheck.basics.cache import Cache, pack
from driftcheck.basics.errors import DriftcheckError
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.git import NotARepository, Repository, find_repository
from driftcheck.changes.memory import MemoryTree, edited
from driftcheck.changes.model import Change
from driftcheck.changes.revisions import find_commit
from driftcheck.changes.trees import GitTree
from driftcheck.decisions.model import Decision
from driftcheck.loop.project import open_project
from driftcheck.plan.cache import load_plan
from driftcheck.plan.model import PlanFiles, Row, catalog_of
from driftcheck.proposals.clues import Clues
from driftcheck.proposals.matcher import Hit, hits_in
from driftcheck.proposals.model import CheckResult, Conflict
from driftcheck.proposals.outline import Outline, PlanSentence, read_outline
from driftcheck.proposals.sides import ProseWord, label_of, read_sentence
from driftcheck.proposals.targets import Index

if TYPE_CHECKING:
    from driftcheck.reports.model import Finding

MAX_PROPOSAL_CHARACTERS = 200_000
# Each sentence is one more try for chance, so the bar for weak evidence rises as a text doubles.
_SHORT = 6  # sentences
_USUAL_SENTENCE = 100  # characters; a longer one counts as several
_RISE = 0.5
_HIGHEST_BAR = 2.5


class BadProposal(DriftcheckError):
    """The fault is in the proposal, not in the project."""


def run_check(
    folder: str, proposal: str, decisions: Sequence[str] = (), discover: bool = False
) -> CheckResult:
    """Check a proposal against the decisions of the project that holds `folder`."""
    project = open_project(folder, decisions, discover)
    try:
        repository = find_repository(folder)
    except NotARepository:
        return Checker(project.plan_files, project.cache).check(proposal)
    with repository:
        return Checker(project.plan_files, project.cache, repository).check(proposal)


class Checker:
    def __init__(self, plan_files: PlanFiles, store: Cache, repository: Repository | None = None) -> None:
        """The repository's last commit grounds the names, and is what a plan's code would add to."""
        tree = None
        if repository and (head := find_commit(repository, "HEAD")):
            tree = GitTree(repository, head)
        self._plan = load_plan(plan_files, store, tree=tree)
        self._store = store
        self._tree = tree or MemoryTree({})
        self._index = store.remember(("proposal index", plan_files, self._plan.ground), self._build_index)
        self._catalog = catalog_of(self._plan.config)

    def check(self, proposal: str) -> CheckResult:
        if not proposal.strip():
            raise BadProposal("the proposal is empty")
        if len(proposal) > MAX_PROPOSAL_CHARACTERS:
            limit = f"{MAX_PROPOSAL_CHARACTERS:,} characters"
            raise BadProposal(f"the proposal is longer than {limit}; check it in parts")
        outline = read_outline(proposal.encode(errors="replace").decode())
        best: dict[Decision, Conflict] = {}
        for decision, conflict in [*self._in_code(outline, proposal), *self._in_prose(outline.sentences)]:
            if decision not in best or _rank(conflict) < _rank(best[decision]):
                best[decision] = conflict
        entries = self._index.entries
        conflicts = [
            _shown(entry.decision, best[entry.decision]) for entry in entries if entry.decision in best
        ]
        conflicts.sort(key=_rank)
        superseded = sum(row.decision.status == "superseded" for row in self._plan.rows)
        return CheckResult(proposal, len(entries), tuple(conflicts), self._plan.warnings, superseded)

    def _build_index(self) -> Index:
        from driftcheck.proposals.index import build_index

        return build_index(self._plan)

    def _read(self, sentence: PlanSentence) -> list[ProseWord]:
        return read_sentence(sentence.text, self._catalog, self._index.lexicon)

    def _in_prose(self, sentences: list[PlanSentence]) -> Iterator[tuple[Decision, Conflict]]:
        length = max(len(sentences), sum(len(sentence.text) for sentence in sentences) / _USUAL_SENTENCE)
        bar = min(1 + _RISE * log2(max(length / _SHORT, 1)), _HIGHEST_BAR)
        clues = Clues(self._index, self._catalog) if bar > 1 else None
        for sentence, following in pairwise([*sentences, PlanSentence("", 0)]):
            entries = clues.entries_for(sentence.text) if clues else self._index.entries
            if not entries or re.match(vocabulary("prose")["taking_back"], following.text):
                continue
            words = self._read(sentence)
            for entry in entries:
                for hit in hits_in(entry, words, bar):
                    if hit.basis == "rival" and not hit.words[0].cue and self._is_declared(hit.words[0]):
                        continue  # it speaks of what the project has, which `verify` does not mind
                    yield entry.decision, _conflict_of(hit, sentence)

    def _is_declared(self, word: ProseWord) -> bool:
        from driftcheck.evidence.evidence import Evidence
        from driftcheck.rules.kinds.technology.declarations import technologies_declared

        evidence = Evidence(edited(self._tree, {}), self._catalog, self._plan.config.exclude, self._store)
        return any(name in word.technologies for name in technologies_declared(evidence, self._tree))

    def _in_code(self, outline: Outline, proposal: str) -> Iterator[tuple[Decision, Conflict]]:
        if not outline.fences and "`" not in proposal:
            return
        from driftcheck.proposals.code import UNPLACED, PlanCode

        lines = re.split(r"\r\n?|\n", proposal)
        for finding, line in PlanCode(outline, self._proposes).findings(self._tree, self._judge):
            # Two rows may share a subject, and so an id.
            namesakes = [entry for entry in self._index.entries if entry.decision.id == finding.decision_id]
            entry = max(namesakes, key=lambda entry: entry.decision.choice == finding.planned)
            is_limited = any(rival.when in ("topic", "untested") for rival in entry.rivals.values())
            sure = not (is_limited and UNPLACED in finding.path)
            basis = "rival" if finding.kind == "technology" else "rejected"
            if entry.majors and re.search(r" \W*\d", finding.found):
                basis = "value"
            words = (finding.fact or finding.found,)
            found = Conflict("", 1.0, basis=basis, reason=finding.reason, matched_on=words, sure=sure)
            yield entry.decision, found._replace(sentence=lines[line - 1].strip(), line=line)

    def _proposes(self, sentence: PlanSentence, code: str) -> bool:
        return any(word.name == code.strip() and word.stance == "chosen" for word in self._read(sentence))

    def _judge(self, change: Change, kinds: Collection[str]) -> list[Finding]:
        if not change.files:
            return []
        from driftcheck.verification.judge import findings_in

        rows = []
        for row in self._plan.rows:
            rules = tuple(rule for rule in row.rules if rule.kind in kinds)
            rows.append(Row(row.decision, packed_rules=pack(rules)))
        findings = findings_in(self._plan._replace(rows=tuple(rows)), change, self._store, strict=False)
        return [finding for finding in findings if finding.action != "APPROVED"]


def what_of(decision: Decision) -> str:
    what = decision.choice
    if decision.has_subject:
        what = f"{decision.subject}: {what}"
    if decision.forbids:
        what = f"Rejected: {what}"
    return what


def _rank(conflict: Conflict) -> float:
    return -conflict.score


def _conflict_of(hit: Hit, sentence: PlanSentence) -> Conflict:
    conflict = Conflict(
        id="",
        score=round(hit.score, 2),
        basis=hit.basis,
        reason=vocabulary("prose")["reasons"][hit.basis].format(label_of(hit.words)),
        matched_on=tuple(dict.fromkeys(word.text for word in hit.words)),
        sentence=sentence.text,
        line=sentence.line,
        sure=hit.sure,
    )
    if not hit.alternative or hit.basis == "trigger":
        return conflict
    option, why_not, revisit_if = hit.alternative
    return conflict._replace(rejected=option.replace("`", ""), why_not=why_not or None, revisit_if=revisit_if)


def _shown(decision: Decision, conflict: Conflict) -> Conflict:
    """The conflict with what may be shown of its decision."""
    if decision.private:
        return Conflict(decision.id, conflict.score, private=True, line=conflict.line, sure=conflict.sure)
    return conflict._replace(
        id=decision.id,
        what=what_of(decision),
        why=decision.rationale or None,
        source=f"{decision.path}:{decision.line}" if decision.line else decision.path,
        revisit_if=conflict.revisit_if or decision.revisit_if or None,
    )
