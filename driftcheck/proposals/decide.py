"""Records a decision, having checked it as a proposal against those in force."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.mutex import Mutex
from driftcheck.basics.storage import write_atomically
from driftcheck.basics.text import plain
from driftcheck.changes.git import NotARepository, find_repository
from driftcheck.decisions.editor import NewDecision, find_active, pick_target, with_decision
from driftcheck.decisions.model import Decision, Document
from driftcheck.decisions.reader import read_ledger
from driftcheck.loop.folders import find_loop_folder
from driftcheck.loop.project import ProjectFiles, open_project
from driftcheck.plan.discovery import config_of
from driftcheck.proposals.model import Conflict
from driftcheck.proposals.run import Checker


class Recorded(NamedTuple):
    decision: Decision  # as it reads back from the file
    superseded: tuple[Decision, ...]
    conflicts: tuple[Conflict, ...]  # with decisions that stay in force
    same_subject: tuple[Decision, ...]  # other decisions on its subject that stay in force


def record_decision(
    folder: str, new: NewDecision, supersedes: Sequence[str], named: Sequence[str]
) -> Recorded:
    """Add it, dated today, in place of the decisions whose ids or subjects are in `supersedes`."""
    with _exclusive(folder):
        project = open_project(folder, named)
        documents = project.plan_files.ledgers
        decisions = read_ledger(documents).decisions
        superseded = tuple(dict.fromkeys(find_active(name, decisions) for name in supersedes))
        new = new._replace(supersedes=superseded, date=time.strftime("%Y-%m-%d"))
        target = pick_target(documents, decisions) or _new_file(project, folder, named)
        others = [document for document in documents if document != target]
        data, added = with_decision(target, others, new)
        conflicts = _conflicts(project, new)
        _write(project.root, target.path, data)
    return Recorded(added, superseded, conflicts, _same_subject(new, decisions, conflicts))


@contextmanager
def _exclusive(folder: str) -> Iterator[None]:
    """Two runs at once would each write the file without the other's row."""
    try:
        repository = find_repository(folder)
    except NotARepository:
        repository = None
    if repository is None:
        yield
        return
    with repository, Mutex(repository.state_dir, "decide"):
        yield


def _new_file(project: ProjectFiles, folder: str, named: Sequence[str]) -> Document:
    if named or config_of(project.plan_files.config, project.cache).decisions:
        raise DriftcheckError(
            "none of the named decision files is a log that a row can be added to. "
            "Name a Markdown table, list or log with --decisions."
        )
    if loop := find_loop_folder(project.root, None, cwd=folder):
        return Document(loop.decisions, b"")
    return Document("decisions.md", b"")


def _conflicts(project: ProjectFiles, new: NewDecision) -> tuple[Conflict, ...]:
    result = Checker(project.plan_files, project.cache).check(f"Use {new.choice} for {new.subject}")
    superseded = {decision.id for decision in new.supersedes}
    return tuple(conflict for conflict in result.conflicts if conflict.id not in superseded)


def _same_subject(
    new: NewDecision, decisions: Sequence[Decision], conflicts: Sequence[Conflict]
) -> tuple[Decision, ...]:
    cited = {decision.id for decision in new.supersedes} | {conflict.id for conflict in conflicts}
    found = []
    for decision in decisions:
        if decision.active and decision.id not in cited and plain(decision.subject) == plain(new.subject):
            found.append(decision)
    return tuple(found)


def _write(root: str, path: str, data: bytes) -> None:
    # Through a symbolic link, so that the link stays one.
    place = os.path.realpath(os.path.join(root, path))
    if os.path.exists(place) and not os.access(place, os.W_OK):
        raise DriftcheckError(f"{path} is read-only")
    write_atomically(place, data)
