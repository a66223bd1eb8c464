"""Every operation, as a function. The command and the server only parse, call these and print.

Each does what its command would do in the folder `path`, and takes relative paths from there. Each raises
DriftcheckError where the command would exit with 1. Only `verify` and `check` are public.

Imports are inside the functions, so that a run loads only what it needs.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from driftcheck.basics.errors import DriftcheckError

if TYPE_CHECKING:
    from driftcheck.changes.git import Repository
    from driftcheck.drafting.draft import Draft
    from driftcheck.loop.workspace import Workspace
    from driftcheck.plan.model import Plan
    from driftcheck.proposals.decide import Recorded
    from driftcheck.proposals.evaluation import Evaluation
    from driftcheck.proposals.model import CheckResult
    from driftcheck.reports.explanation import Explanation
    from driftcheck.reports.history import DriftHistory
    from driftcheck.reports.model import Report
    from driftcheck.reports.review import Review
    from driftcheck.reports.status import LoopStatus
    from driftcheck.revert.backups import Backup
    from driftcheck.revert.restore import Restored
    from driftcheck.rules.model import Note
    from driftcheck.verification.approve import Approved
    from driftcheck.verification.ask import Asked

Path = str | os.PathLike[str]
Paths = Path | Iterable[Path]


def verify(
    path: Path = ".",
    *,
    since: str | None = None,
    until: str | None = None,
    staged: bool = False,
    all: bool = False,
    decisions: Paths = (),
    loop: Path | None = None,
    strict: bool = False,
    revert: bool = False,
    log: bool = True,
    allow_decision_changes: bool = False,
    discover: bool = False,
) -> Report:
    """Do what `driftcheck verify` would do in the folder `path`. Each argument is the flag of that name.

    Raises DriftcheckError where the command would exit with 1.
    """
    from driftcheck.verification.options import Options, refuse_contradictions
    from driftcheck.verification.run import verify_workspace

    options = Options(
        since=since,
        until=until,
        staged=staged,
        all=all,
        strict=strict,
        revert=revert,
        log=log,
        allow_decision_changes=allow_decision_changes,
    )
    refuse_contradictions(options)
    with _repository(path) as repository:
        return verify_workspace(_workspace(repository, path, loop, decisions, discover), options)


def review(
    path: Path,
    *,
    since: str | None = None,
    until: str | None = None,
    staged: bool = False,
    decisions: Paths = (),
    loop: Path | None = None,
    discover: bool = False,
) -> Review:
    """The questions about the change with their hunks, and the choices that no code uses."""
    from driftcheck.verification import review as reviewing
    from driftcheck.verification.options import Options, refuse_contradictions

    options = Options(since=since, until=until, staged=staged, log=False)
    refuse_contradictions(options)
    with _repository(path) as repository:
        return reviewing.review(_workspace(repository, path, loop, decisions, discover), options)


def check(proposal: str, path: Path = ".", *, decisions: Paths = (), discover: bool = False) -> CheckResult:
    """Do what `driftcheck check` would do in the folder `path`.

    Raises DriftcheckError where the command would exit with 1.
    """
    from driftcheck.proposals.run import run_check

    return run_check(os.fspath(path), proposal, _paths(decisions), discover)


def read_plan(path: Path, *, decisions: Paths = (), discover: bool = False) -> Plan:
    """The decisions as they stand, whatever is locked, with their rules. It needs no repository."""
    from driftcheck.loop.project import open_project
    from driftcheck.plan.cache import load_plan

    project = open_project(os.fspath(path), _paths(decisions), discover)
    return load_plan(project.plan_files, project.cache)


def require_decisions(path: Path, *, decisions: Paths = ()) -> None:
    """Fail if a decisions file that is named here, or in the configuration, is missing."""
    from driftcheck.loop.project import open_project

    open_project(os.fspath(path), _paths(decisions))


def explain(
    path: Path, row: str = "", *, against: Path = "", decisions: Paths = (), discover: bool = False
) -> Explanation:
    """A faulty written rule or a failed example is no error here: see `faults` and `failed_examples`."""
    from driftcheck.verification import explain as explaining

    return explaining.explain(os.fspath(path), _paths(decisions), row, os.fspath(against), discover)


def undiscovered_files(path: Path) -> list[str]:
    """The files that `discover` would read, unless the configuration says whether to."""
    from driftcheck.loop.project import open_project
    from driftcheck.plan.discovery import undiscovered

    try:
        project = open_project(os.fspath(path))
    except DriftcheckError:
        return []  # the commands that read the decisions report it
    return undiscovered(project.root, project.plan_files, project.cache)


def init_discovery(path: Path, *, write: bool = True) -> Explanation:
    """Say what `discover` enforces and, with `write`, switch it on in the configuration."""
    from driftcheck.drafting.setting import save_discover
    from driftcheck.loop.project import open_project

    with _repository(path) as repository:
        explanation = explain(path, discover=True)
        if write:
            save_discover(repository.root, open_project(os.fspath(path)).plan_files.config)
    return explanation


def init(path: Path, *, write: bool = True) -> Draft:
    """Draft decisions from the stack in use and, with `write`, save them."""
    from driftcheck.changes.snapshot import snapshot_work_tree
    from driftcheck.drafting.draft import draft_decisions, refuse_to_overwrite, save_draft

    with _repository(path) as repository:
        if write:
            refuse_to_overwrite(repository.root)
        draft = draft_decisions(repository, snapshot_work_tree(repository))
        if write:
            save_draft(repository.root, draft)
        return draft


def decide(
    path: Path,
    subject: str,
    choice: str,
    *,
    why: str = "",
    rejected: Sequence[str] = (),
    revisit_if: str = "",
    supersedes: Sequence[str] = (),
    decisions: Paths = (),
) -> Recorded:
    """Add a decision to the file. A conflict with another is reported, and does not stop it."""
    from driftcheck.decisions.editor import NewDecision
    from driftcheck.proposals.decide import record_decision

    new = NewDecision(subject, choice, why, tuple(rejected), revisit_if)
    return record_decision(os.fspath(path), new, supersedes, _paths(decisions))


def approve(
    path: Path,
    ids: Sequence[str] = (),
    *,
    reason: str,
    decision_changes: bool = False,
    since: str | None = None,
    decisions: Paths = (),
    loop: Path | None = None,
    discover: bool = False,
) -> Approved:
    """Waive findings, lock the decisions and the configuration as they stand, or both."""
    from driftcheck.verification.approve import Approved, approve_decision_changes, approve_findings
    from driftcheck.verification.options import Options

    reason = " ".join(reason.split())
    if not reason:
        raise DriftcheckError("--reason is empty; say why this is accepted")
    if not ids and not decision_changes:
        raise DriftcheckError("give the ids of findings, or --decision-changes")
    options, named = Options(since=since), _paths(decisions)
    approved = Approved()
    with _repository(path) as repository:
        if ids:
            approved = approve_findings(
                _workspace(repository, path, loop, named, discover), options, ids, reason
            )
        if not decision_changes:
            return approved
        # Opened afresh, since the waivers have changed the state.
        relocked = approve_decision_changes(
            _workspace(repository, path, loop, named, discover), options, reason
        )
    warnings = (*approved.warnings, *relocked.warnings)
    return approved._replace(decision_changes=relocked.decision_changes, warnings=warnings)


def ask(path: Path, ids: Sequence[str], *, reason: str) -> Asked:
    """Let an agent's next stop through with a question to the user about these findings."""
    from driftcheck.verification.ask import ask as record_question

    reason = " ".join(reason.split())
    if not reason:
        raise DriftcheckError("--reason is empty; say why the user might want this")
    with _repository(path) as repository:
        return record_question(_workspace(repository, path, None, (), False), ids, reason)


def start(
    path: Path,
    *,
    restart: bool = False,
    decisions: Paths = (),
    loop: Path | None = None,
    discover: bool = False,
) -> tuple[LoopStatus, bool]:
    """Begin a loop. Also returns whether the baseline was set: a running loop keeps its own."""
    from driftcheck.loop.lifecycle import start_loop

    with _repository(path) as repository:
        workspace = _workspace(repository, path, loop, decisions, discover)
        keep_folder = loop is not None or bool(workspace.state.start_folder)
        workspace, started = start_loop(workspace, restart=restart, keep_folder=keep_folder)
        return _status(workspace), started


def status(
    path: Path, *, decisions: Paths = (), loop: Path | None = None, discover: bool = False
) -> LoopStatus:
    """The baseline, the loop folder and the decisions that `verify` would use."""
    with _repository(path) as repository:
        return _status(_workspace(repository, path, loop, decisions, discover))


def history(path: Path, *, decisions: Paths = (), loop: Path | None = None) -> DriftHistory:
    """What the log says has drifted, and what became of it."""
    from driftcheck.loop.history import read_history

    with _repository(path) as repository:
        return read_history(_workspace(repository, path, loop, decisions, False))


def finish(path: Path) -> tuple[str, list[Note]]:
    """End the loop. Returns a sentence that says what was done, and the choices that no code uses."""
    from driftcheck.loop.lifecycle import finish_loop
    from driftcheck.verification.audit import never_built_in_work_tree

    with _repository(path) as repository:
        unbuilt: list[Note] = []
        # A loop must be able to end whatever state its files are in.
        with suppress(DriftcheckError):
            unbuilt = never_built_in_work_tree(_workspace(repository, path, None, (), False))
        return finish_loop(repository), unbuilt


def restore(path: Path, number: str | None = None) -> Restored:
    """Undo the revert with this number, or the latest that is still in effect."""
    from driftcheck.revert.restore import restore as undo_revert

    with _repository(path) as repository:
        return undo_revert(repository, number)


def list_reverts(path: Path) -> list[Backup]:
    """Newest first."""
    from driftcheck.revert.backups import list_backups

    with _repository(path) as repository:
        return list_backups(repository)


def feedback(
    path: Path, verdict: str | None = None, proposal: str = "", *, decisions: Paths = ()
) -> dict[str, Any]:
    """How `check` has done so far. With a verdict, first record whether it was right about the proposal."""
    from driftcheck.proposals.feedback import record, summary

    with _repository(path) as repository:
        if verdict:
            record(repository, verdict, check(proposal, path, decisions=decisions))
        return summary(repository)


def evaluate(path: Path, corpus: Path, *, freeze: bool = False, decisions: Paths = ()) -> Evaluation:
    """Measure `check` on a labelled corpus, as `driftcheck eval` does."""
    from driftcheck.proposals import evaluation

    folder, place, named = os.fspath(path), os.fspath(corpus), _paths(decisions)
    if folder != os.curdir:  # messages and ids then spell the corpus as it was typed
        place = os.path.join(folder, place)
    if freeze:
        evaluation.evaluate(place, named, folder)  # what cannot be read is not worth freezing
        evaluation.freeze(place, named, folder)
    return evaluation.evaluate(place, named, folder)


def _repository(path: Path) -> Repository:
    from driftcheck.changes.git import find_repository

    return find_repository(os.fspath(path))


def _workspace(
    repository: Repository, path: Path, loop: Path | None, decisions: Paths, discover: bool
) -> Workspace:
    from driftcheck.loop.workspace import open_workspace

    if loop is not None:
        loop = os.fspath(loop)
    return open_workspace(
        repository, cwd=os.fspath(path), loop=loop, decisions=_paths(decisions), discover=discover
    )


def _status(workspace: Workspace) -> LoopStatus:
    from driftcheck.loop.status import status_of
    from driftcheck.revert.backups import list_backups

    in_effect = [backup.id for backup in list_backups(workspace.repository) if not backup.restored]
    return status_of(workspace, in_effect)


def _paths(given: Paths) -> tuple[str, ...]:
    if isinstance(given, str | os.PathLike):
        return (os.fspath(given),)
    return tuple(os.fspath(path) for path in given)
