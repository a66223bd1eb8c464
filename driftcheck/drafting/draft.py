"""Drafts a table that the repository already agrees with, and saves it without replacing anything."""

import os
from typing import NamedTuple

from driftcheck.basics.cache import Cache
from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.storage import remove_quietly
from driftcheck.changes.diff import read_change
from driftcheck.changes.git import Repository
from driftcheck.changes.revisions import empty_tree
from driftcheck.changes.snapshot import Snapshot
from driftcheck.decisions.model import Document
from driftcheck.decisions.places import find_ledgers
from driftcheck.drafting.offers import guardrails_for, suggestions_for
from driftcheck.drafting.survey import survey
from driftcheck.drafting.table import DraftRow, rows_of
from driftcheck.drafting.text import document
from driftcheck.evidence.evidence import Evidence
from driftcheck.plan.cache import cache_of, load_plan
from driftcheck.plan.discovery import config_of, gather
from driftcheck.plan.file_source import FileSource
from driftcheck.plan.model import PlanFiles, catalog_of

FILE_NAME = "decisions.md"


class Draft(NamedTuple):
    rows: tuple[DraftRow, ...]
    left_out: tuple[str, ...]  # for each row that would have drifted at once, its subject and why
    guardrails: tuple[DraftRow, ...] = ()
    broken_guardrails: tuple[DraftRow, ...] = ()  # old code breaks them, so they are only suggested

    @property
    def suggestions(self) -> list[DraftRow]:
        return [*suggestions_for(self.rows), *self.broken_guardrails]

    @property
    def text(self) -> str:
        return document(self.rows, self.guardrails, self.suggestions)


def draft_decisions(repository: Repository, snapshot: Snapshot) -> Draft:
    cache = cache_of(repository)
    config_file = gather(FileSource(repository.root), cache).config
    config = config_of(config_file, cache)
    everything = read_change(repository, empty_tree(repository), snapshot, lambda path: False)
    evidence = Evidence(everything, catalog_of(config), config.exclude, cache)
    rows = rows_of(survey(evidence), evidence.catalog)
    left_out: list[str] = []
    # A row that goes may have been all that allowed another row's rival, hence the loop.
    while unfit := _unfit(rows, config_file, evidence):
        fitting = []
        for row in rows:
            if row.subject not in unfit:
                fitting.append(row)
            elif row.choice != row.looser_choice:
                fitting.append(row._replace(choice=row.looser_choice))
            elif unfit[row.subject]:
                left_out.append(f"{row.subject} ({unfit[row.subject]})")
        rows = fitting
    offered = guardrails_for(file.path for file in evidence.files)
    broken = _unfit(offered, config_file, evidence)
    kept = tuple(row for row in offered if row.subject not in broken)
    return Draft(tuple(rows), tuple(left_out), kept, tuple(row for row in offered if row not in kept))


def refuse_to_overwrite(root: str) -> None:
    found = [path for path in find_ledgers(root) if path.lower().rpartition("/")[2] == FILE_NAME]
    if os.path.lexists(os.path.join(root, FILE_NAME)):
        found.append(FILE_NAME)
    if found:
        raise DriftcheckError(
            f"{found[0]} exists already. `driftcheck init --print` shows a draft to copy from."
        )


def save_draft(root: str, draft: Draft) -> None:
    path = os.path.join(root, FILE_NAME)
    with open(path, "xb", buffering=0) as file:
        try:
            data = draft.text.encode()
            while data:
                data = data[file.write(data) :]
        except BaseException:
            remove_quietly(path)
            raise


def _unfit(rows: list[DraftRow], config_file: Document | None, evidence: Evidence) -> dict[str, str]:
    """The subjects of the rows that drift already, with what was found, and of those with no rule."""
    plan = load_plan(PlanFiles((Document(FILE_NAME, document(rows).encode()),), config_file), Cache())
    enforcing = {row.decision.subject: row.rules for row in plan.active_rows}
    unfit = {}
    for row in rows:
        rules = enforcing.get(row.subject, ())
        if not rules:
            unfit[row.subject] = ""
        for rule in rules:
            if violations := rule.judge(evidence).violations:
                unfit[row.subject] = f"{violations[0].path} uses {violations[0].found} too"
                break
    return unfit
