"""Begins and ends a loop by hand."""

from driftcheck.changes.git import Repository
from driftcheck.loop.lock import lockable
from driftcheck.loop.marks import mark_now
from driftcheck.loop.model import State
from driftcheck.loop.scene import Scene
from driftcheck.loop.state import DamagedState, load_state, set_damaged_state_aside, tidy_up, update_state
from driftcheck.plan.gathering import require_named
from driftcheck.plan.loading import load_plan


def start_loop(scene: Scene, *, restart: bool = False, keep_folder: bool = False) -> tuple[Scene, bool]:
    """Returns whether the baseline was set: a loop that has started keeps its own, but for `restart`."""
    papers, started = scene.papers(), []

    def change(state: State) -> State:
        if state.start and not restart:
            return state
        require_named(scene.named, scene.cache, papers)
        load_plan(papers, scene.cache)  # what cannot be read cannot be locked
        started.append(mark_now(scene.repository, lockable(papers, scene.folder), scene.named))
        folder = scene.folder.path if scene.folder and keep_folder else ""
        turns = state.turns._replace(tree=started[0].tree)
        return state._replace(start=started[0], start_folder=folder, loops={}, turns=turns)

    state = update_state(scene.repository, change)
    tidy_up(scene.repository)
    return scene._replace(state=state), bool(started)


def finish_loop(repository: Repository) -> str:
    """Forget every baseline and lock of this work tree; approvals and backups stay. Says what was done."""
    try:
        outcome = "The loop is finished." if load_state(repository).marks else "No loop was running."
    except DamagedState:
        outcome = f"The damaged state was set aside as {set_damaged_state_aside(repository)}."
    update_state(repository, lambda state: State(approvals=state.approvals, accepted=state.accepted))
    tidy_up(repository)
    return outcome
