"""The hooks' snapshot: what an agent's hooks tell driftcheck, so that only the agent's work is judged.

Each function takes the workspace of the agent's session, and may be called twice for an event.
"""

import time
from collections.abc import Sequence

from driftcheck.changes.git import git, split_paths, try_git
from driftcheck.changes.revisions import find_commit
from driftcheck.changes.snapshot import snapshot_work_tree
from driftcheck.loop.baseline import beginning_loop, is_new_loop, stored_baseline
from driftcheck.loop.checkpoints import checkpoint_now, last_touched, last_written
from driftcheck.loop.folders import is_in_loop_folder, lockable
from driftcheck.loop.model import EVERY_FILE, Checkpoint, State, Turns
from driftcheck.loop.state import UnsavedState, update_state
from driftcheck.loop.workspace import Workspace, catch_up, caught_up
from driftcheck.plan.lock.merge import carry_into
from driftcheck.plan.lock.model import Lock
from driftcheck.plan.model import PlanFiles

# An agent that was killed never says so. After this much silence it is taken to have gone.
_SILENCE_SECONDS = 15 * 60
# In a turn that was cut short, a file written this soon after a tool call was written by that call.
_TOOL_SECONDS = 30
# A loop that a script began this recently has not had the time to build anything.
_JUST_BEGUN_SECONDS = 120


def begin_turn(workspace: Workspace) -> Workspace:
    """Call at a session start or a user's prompt.

    Moves the hooks' snapshot to the work tree as it is, and locks the decisions afresh, but only if no agent
    has done anything since a passing stop. Either way, what the user edited in the decisions or the
    configuration since the last turn is taken into every lock.
    """
    plan_files = workspace.plan_files()

    def change(state: State) -> State:
        now = time.time()
        is_settled = state.turns.progress != "unsettled" and not _at_work(state.turns, workspace.session)
        moves = state.turn is None or is_settled
        state = _with_user_edits(workspace, state, plan_files)
        if moves:
            state = _moved(workspace, state, plan_files)
        else:
            snapshot = snapshot_work_tree(workspace.repository)
            omitted = [item.path for item in snapshot.omitted]
            state = _with_shared_files(workspace, state, snapshot.tree, omitted)
            state = state._replace(turns=state.turns._replace(tree=snapshot.tree))
        state = catch_up(workspace, state, plan_files)
        working = {name: at for name, at in state.turns.working.items() if now - at < _SILENCE_SECONDS}
        return state._replace(turns=state.turns._replace(working=working, plan_files=plan_files))

    return workspace._replace(state=update_state(workspace.repository, change))


def between_turns(workspace: Workspace, plan_files: PlanFiles) -> Workspace:
    """For a check by hand. After a passing stop, an edit of the decisions can only be the user's."""
    if workspace.state.turns.progress != "passed":
        return workspace
    return workspace._replace(state=_with_user_edits(workspace, workspace.state, plan_files))


def note_activity(workspace: Workspace) -> None:
    """Call whenever the agent is about to use a tool that may write, a shell included.

    Until the next passing stop the snapshot stays where it is. For a client without tool hooks, call this
    straight after `begin_turn`.
    """
    plan_files, turns = workspace.plan_files(), workspace.state.turns
    just_noted = time.time() - turns.working.get(workspace.session, 0) < 2
    if not (just_noted and turns.progress == "unsettled" and turns.plan_files == plan_files):
        _note(workspace, plan_files, "unsettled", working=True)


def note_stop(workspace: Workspace, *, passed: bool, gave_up: bool = False) -> None:
    """Call after each check at a stop. `gave_up` says that it failed, and that the turn ends all the same."""
    if passed:
        _note(workspace, workspace.plan_files(), "passed", working=False)
    else:
        _note(workspace, workspace.plan_files(), "unsettled", working=not gave_up)


def note_checked_tree(workspace: Workspace, tree: str, *, drifted: bool) -> None:
    """`verify` calls this for an agent: whatever differs from it at the next turn, the user did."""
    if (drifted or workspace.state.start or workspace.state.loops) and workspace.state.turns.tree != tree:
        try:
            update_state(
                workspace.repository, lambda state: state._replace(turns=state.turns._replace(tree=tree))
            )
        except UnsavedState:
            return  # an older tree only makes a revert more cautious


def lock_new_rows(workspace: Workspace) -> Workspace:
    """Call before an edit of code. `verify` does so itself, and a loop folder's rows lock from BUILD on."""
    return caught_up(workspace, workspace.plan_files(), lock_rows=True)


def accept_decision_changes(workspace: Workspace, path: str = "", before: bytes | None = None) -> None:
    """Lock the decisions and configuration as they are, because the user has agreed to them.

    With `path` (relative to the root), only that file's edit from the content `before` is accepted: for an
    edit that the user confirmed at the agent's prompt. It logs nothing.
    """
    plan_files = workspace.plan_files()
    head = find_commit(workspace.repository, "HEAD") or ""

    def relocked(checkpoint: Checkpoint) -> Checkpoint:
        if checkpoint.lock.named != workspace.named:
            return checkpoint
        layer = lockable(plan_files, workspace.folder)
        if not workspace.named:
            # Other loops' folders were not gathered, so their rows stay as they were locked.
            others = checkpoint.lock.layers[-1].keeping(lambda name: _is_another_loops(workspace, name))
            layer = layer._replace(ledgers=(*layer.ledgers, *others.ledgers))
        return checkpoint._replace(lock=Lock((layer,), head, workspace.named))

    def change(state: State) -> State:
        state = catch_up(workspace, state, plan_files)
        if path:
            return _carried(state, plan_files, [(path, before, plan_files.data_of(path))])
        return state.with_checkpoints(relocked)._replace(accepted=plan_files)

    update_state(workspace.repository, change)


def others_at_work(workspace: Workspace) -> bool:
    """Whether an agent of another session is in the middle of a turn in this work tree."""
    return _at_work(workspace.state.turns, workspace.session)


def is_others_work(workspace: Workspace, paths: Sequence[str]) -> bool:
    """Whether this session cannot have written these files, while another that is still at work can."""
    turns = workspace.state.turns
    if not others_at_work(workspace):
        return False
    if workspace.session not in turns.working:
        return True
    first_call, last_call = turns.began.get(workspace.session, 0.0), turns.working[workspace.session]
    other_calls = [moment for name, moment in turns.working.items() if name != workspace.session]
    for path in paths:
        written = last_touched(workspace.repository, path)
        after_others_call = any(last_call < moment <= written < float("inf") for moment in other_calls)
        if written >= first_call and not after_others_call:
            return False
    # The other may have been killed. Unless it shows life, a session that builds on its work takes it over.
    return max(other_calls) > first_call or not _has_written_since(workspace, first_call)


def _has_written_since(workspace: Workspace, moment: float) -> bool:
    baseline = stored_baseline(workspace.state, workspace.folder)
    if not baseline:
        return True
    now = snapshot_work_tree(workspace.repository).tree
    listing = git(workspace.repository, "diff-tree", "-r", "-z", "--name-only", baseline.revision, now)
    return any(last_touched(workspace.repository, path) >= moment for path in split_paths(listing))


def _at_work(turns: Turns, but: str) -> bool:
    """Whether any session other than `but` is in mid-turn."""
    return any(name != but and time.time() - at < _SILENCE_SECONDS for name, at in turns.working.items())


def _is_another_loops(workspace: Workspace, path: str) -> bool:
    if workspace.folder and path == workspace.folder.decisions:
        return False
    return is_in_loop_folder(path)


def _note(workspace: Workspace, plan_files: PlanFiles, progress: str, *, working: bool) -> None:
    def change(state: State) -> State:
        state = catch_up(workspace, state, plan_files)
        sessions = {name: at for name, at in state.turns.working.items() if name != workspace.session}
        if working:
            sessions[workspace.session] = time.time()
        began = {name: state.turns.began.get(name, 0.0) for name in sessions}
        if working and workspace.session not in state.turns.working:
            began[workspace.session] = sessions[workspace.session]
        # One agent's passing stop does not vouch for what another is in the middle of.
        reached = "unsettled" if _at_work(state.turns, workspace.session) else progress
        turns = state.turns._replace(progress=reached, working=sessions, began=began, plan_files=plan_files)
        return state._replace(turns=turns)

    update_state(workspace.repository, change)


def _moved(workspace: Workspace, state: State, plan_files: PlanFiles) -> State:
    """The state with the hooks' snapshot taken afresh."""
    folder = workspace.folder
    if not workspace.named:
        plan_files = plan_files.keeping(lambda path: not is_in_loop_folder(path))
    checkpoint = checkpoint_now(workspace.repository, plan_files, workspace.named)
    if folder:
        checkpoint = checkpoint._replace(loop=folder.key)
    watched = state.turn is not None
    if state.start or state.loops:
        state = _with_shared_files(workspace, state, checkpoint.tree, checkpoint.unseen)
    state = state._replace(turn=checkpoint, turns=state.turns._replace(progress="idle", tree=checkpoint.tree))
    if not folder:
        return state
    unbuilt = watched or folder.planning or folder.age < _JUST_BEGUN_SECONDS
    # A session that goes on after its loop has ended is judged turn by turn again.
    if (is_new_loop(state, folder) and unbuilt) or not folder.live:
        return beginning_loop(state, folder, checkpoint)
    return state


def _with_user_edits(workspace: Workspace, state: State, plan_files: PlanFiles) -> State:
    """The state in which every lock holds what the user has edited since the agent's last event."""
    left = state.turns.plan_files
    if left is None or left == plan_files:
        return state
    old = {document.path: document.data for document in left.documents}
    new = {document.path: document.data for document in plan_files.documents}
    edits = []
    for path in sorted(old.keys() | new.keys()):
        before, after = old.get(path), new.get(path)
        if before == after or _is_another_loops(workspace, path):
            continue
        if before is None and is_in_loop_folder(path):
            continue
        if state.turns.working:
            # The last turn never reached a stop, so its final tool call may have done this.
            quiet_from = max(state.turns.working.values()) + _TOOL_SECONDS
            if after is None or last_written(workspace.repository, path) <= quiet_from:
                continue
        edits.append((path, before, after))
    if not edits:
        return state
    return _carried(catch_up(workspace, state, left), plan_files, edits)


def _carried(
    state: State, plan_files: PlanFiles, edits: list[tuple[str, bytes | None, bytes | None]]
) -> State:
    def carried(checkpoint: Checkpoint) -> Checkpoint:
        lock = checkpoint.lock
        for edit in edits:
            lock = carry_into(lock, plan_files, *edit)
        return checkpoint._replace(lock=lock)

    state = state.with_checkpoints(carried)
    if state.turn:
        return state._replace(accepted=state.turn.lock.layers[0])
    return state._replace(accepted=plan_files)


def _with_shared_files(workspace: Workspace, state: State, tree: str, unseen: Sequence[str]) -> State:
    """Remember what changed since an agent's last check. It may be the user's, so no revert takes it.

    `unseen` is what `tree` lacks, of which there is no telling.
    """
    paths = [path for path in unseen if not path.endswith("/")]
    if state.turns.tree not in ("", tree):
        listing = try_git(
            workspace.repository, "diff-tree", "-r", "-z", "--name-only", state.turns.tree, tree
        )
        if listing.returncode:
            paths.append(EVERY_FILE)
        else:
            paths += split_paths(listing.stdout)
    if _at_work(state.turns, workspace.session):
        # What was written around another agent's tool calls is its work, which it has yet to answer for.
        quiet_from = max(state.turns.working.values()) + _TOOL_SECONDS
        paths = [path for path in paths if last_written(workspace.repository, path) > quiet_from]
    return state.with_checkpoints(
        lambda checkpoint: checkpoint._replace(shared=tuple(sorted({*checkpoint.shared, *paths})))
    )
