"""A work tree as a run finds it: its loop folder, decisions, baseline, and the plan that is in force."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from driftcheck.basics.cache import Cache
from driftcheck.changes.git import Repository
from driftcheck.changes.trees import GitTree
from driftcheck.loop.baseline import Baseline, revision_baseline, stored_baseline, with_checkpoint, with_loop
from driftcheck.loop.folders import LoopFolder, find_loop_folder, layers_in_force
from driftcheck.loop.model import Checkpoint, State
from driftcheck.loop.state import UnsavedState, load_state, update_state
from driftcheck.loop.upstream import with_upstream_edits
from driftcheck.plan.cache import cache_of
from driftcheck.plan.discovery import gather, source_names
from driftcheck.plan.file_source import FileSource
from driftcheck.plan.lock.layers import (
    plan_under_lock,
    plan_under_revision,
    with_new_rows,
)
from driftcheck.plan.lock.model import Lock
from driftcheck.plan.model import Plan, PlanFiles


class Workspace(NamedTuple):
    repository: Repository
    cache: Cache
    state: State
    folder: LoopFolder | None  # the loop folder, with its phase
    named: tuple[str, ...]  # from --decisions, or as `start` was given them
    session: str = ""
    warnings: tuple[str, ...] = ()
    discover: bool = False  # --discover was given, here or to `start`
    agent: str = ""  # the client whose hook this is

    def plan_files(self, file_source: FileSource | None = None) -> PlanFiles:
        """The decisions and configuration on the disk, or in another source."""
        extra = [self.folder.decisions] if self.folder else []
        file_source = file_source or FileSource(self.repository.root)
        return gather(file_source, self.cache, self.named, extra, discover=self.discover)

    def gathers_as(self, lock: Lock) -> bool:
        """Whether the lock was made of the files that this run asks for."""
        return self.named == lock.named and (lock.layers[0].discover or not self.discover)

    @property
    def strict(self) -> bool:
        """Whether the loop folder asks for strict mode."""
        if not self.folder:
            return False
        if self.folder.torn and (run := self.state.loops.get(self.folder.path)):
            return run.strict or self.folder.strict
        return self.folder.strict


class InForce(NamedTuple):
    plan: Plan
    baseline: Baseline
    tree: GitTree  # the baseline's files, read only when asked for
    strict: bool  # by the configuration or the loop folder


def open_workspace(
    repository: Repository,
    session: str = "",
    cwd: str = "",
    *,
    loop: str | None = None,
    decisions: Sequence[str] = (),
    discover: bool = False,
) -> Workspace:
    """Runs no git process and writes nothing. `loop` and `decisions` are paths as typed in `cwd`."""
    state = load_state(repository)
    file_source = FileSource(repository.root)
    cwd = cwd or repository.root
    chosen = ""
    if loop is not None:
        [chosen] = source_names(file_source, cwd, [loop])
    elif os.path.isdir(os.path.join(repository.root, state.start_folder)):
        chosen = state.start_folder
    folder = find_loop_folder(repository.root, repository, named=chosen, session=session, cwd=cwd)
    named = source_names(file_source, cwd, decisions)
    if not named and state.start:
        named = state.start.lock.named
    if state.start and state.start.lock.layers[0].discover:
        discover = True
    return Workspace(repository, cache_of(repository), state, folder, named, session, discover=discover)


def plan_in_force(workspace: Workspace, proposed: PlanFiles | None = None) -> InForce:
    """What `verify` would enforce, and from where, without taking a snapshot or locking any new row.

    With `proposed`, as if the decisions and configuration had been edited so.
    """
    plan_files = workspace.plan_files()
    workspace = caught_up(workspace, plan_files)
    plan_files = proposed or plan_files
    baseline = stored_baseline(workspace.state, workspace.folder)
    if baseline is None:
        baseline = revision_baseline(workspace.repository, "HEAD")
    tree = GitTree(workspace.repository, baseline.revision)
    if baseline.checkpoint:
        plan = plan_under_checkpoint(workspace, baseline.checkpoint, plan_files)
    else:
        then = workspace.plan_files(FileSource(workspace.repository.root, tree))
        plan = plan_under_revision(
            plan_files, then, workspace.state.accepted, workspace.state.approvals, workspace.cache, tree
        )
    return InForce(plan, baseline, tree, workspace.strict or plan.config.strict)


def plan_under_checkpoint(workspace: Workspace, checkpoint: Checkpoint, plan_files: PlanFiles) -> Plan:
    layers = layers_in_force(checkpoint.lock, workspace.folder)
    snapshot = GitTree(workspace.repository, checkpoint.tree)
    if not workspace.gathers_as(checkpoint.lock):
        # These are other files than were locked: each is taken from the lock, else from the snapshot.
        held = {ledger.path: ledger for ledger in layers[0].ledgers}
        then = workspace.plan_files(FileSource(workspace.repository.root, snapshot))
        ledgers = tuple(held.get(ledger.path, ledger) for ledger in then.ledgers)
        layers = [layers[0]._replace(ledgers=ledgers)]
    return plan_under_lock(plan_files, layers, workspace.state.approvals, workspace.cache, snapshot)


def caught_up(workspace: Workspace, plan_files: PlanFiles, *, lock_rows: bool = False) -> Workspace:
    """The workspace with its state brought up to date. A state that cannot be saved is only a warning."""
    state = catch_up(workspace, workspace.state, plan_files, lock_rows=lock_rows)
    if state == workspace.state:
        return workspace

    def change(latest: State) -> State:
        if latest == workspace.state:
            return state
        return catch_up(workspace, latest, plan_files, lock_rows=lock_rows)

    try:
        return workspace._replace(state=update_state(workspace.repository, change))
    except UnsavedState as error:
        return workspace._replace(state=state, warnings=(*workspace.warnings, str(error)))


def catch_up(workspace: Workspace, state: State, plan_files: PlanFiles, *, lock_rows: bool = False) -> State:
    """Takes in a loop that has begun, edits from upstream and, if asked or in a loop's BUILD, new rows."""
    folder = workspace.folder
    if folder:
        state = with_loop(workspace.repository, state, folder, plan_files, workspace.cache)
        lock_rows = not folder.planning
    baseline = stored_baseline(state, folder)
    if not baseline or not baseline.checkpoint or not workspace.gathers_as(baseline.checkpoint.lock):
        return state
    lock = with_upstream_edits(workspace.repository, baseline.checkpoint, plan_files)
    if lock_rows:
        lock = with_new_rows(
            lock, layers_in_force(lock, folder), plan_files, state.approvals, workspace.cache
        )
    return with_checkpoint(state, baseline.source, folder, baseline.checkpoint._replace(lock=lock))
