"""Begins and ends a loop by hand."""

from driftcheck.changes.git import Repository
from driftcheck.loop.checkpoints import checkpoint_now
from driftcheck.loop.folders import lockable
from driftcheck.loop.model import State
from driftcheck.loop.state import DamagedState, load_state, set_damaged_state_aside, tidy_up, update_state
from driftcheck.loop.workspace import Workspace
from driftcheck.plan.cache import load_plan
from driftcheck.plan.discovery import require_named


def start_loop(
    workspace: Workspace, *, restart: bool = False, keep_folder: bool = False
) -> tuple[Workspace, bool]:
    """Returns whether the baseline was set: a loop that has started keeps its own, but for `restart`."""
    plan_files = workspace.plan_files()
    started = False

    def change(state: State) -> State:
        nonlocal started
        if state.start and not restart:
            return state
        require_named(workspace.named, workspace.cache, plan_files)
        load_plan(plan_files, workspace.cache)  # what cannot be read cannot be locked
        checkpoint = checkpoint_now(
            workspace.repository, lockable(plan_files, workspace.folder), workspace.named
        )
        started = True
        folder = ""
        if workspace.folder and keep_folder:
            folder = workspace.folder.path
        turns = state.turns._replace(tree=checkpoint.tree)
        return state._replace(start=checkpoint, start_folder=folder, loops={}, turns=turns)

    state = update_state(workspace.repository, change)
    tidy_up(workspace.repository)
    return workspace._replace(state=state), started


def finish_loop(repository: Repository) -> str:
    """Forget every baseline and lock of this work tree; approvals and backups stay. Says what was done."""
    try:
        outcome = "The loop is finished." if load_state(repository).checkpoints else "No loop was running."
    except DamagedState:
        outcome = f"The damaged state was set aside as {set_damaged_state_aside(repository)}."
    update_state(repository, lambda state: State(approvals=state.approvals, accepted=state.accepted))
    tidy_up(repository)
    return outcome
