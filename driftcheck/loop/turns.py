"""The hooks' snapshot: what an agent's hooks tell driftcheck, so that only the agent's work is judged.

Each function takes a scene from `open_scene(repository, session, cwd)`, and may be called twice for an event.
"""

import time
from collections.abc import Sequence

from driftcheck.changes.git import git, split_paths, try_git
from driftcheck.changes.revisions import find_commit
from driftcheck.changes.snapshot import snapshot_work_tree
from driftcheck.loop.baseline import beginning_loop, is_new_loop, stored_baseline
from driftcheck.loop.carrying import carry_into
from driftcheck.loop.folders import is_in_loop_folder
from driftcheck.loop.lock import keeping, lockable
from driftcheck.loop.marks import last_touched, last_written, mark_now
from driftcheck.loop.model import EVERY_FILE, Lock, Mark, State, Turns
from driftcheck.loop.scene import Scene, catch_up, caught_up
from driftcheck.loop.state import UnsavedState, update_state
from driftcheck.plan.model import Papers

# An agent that was killed never says so. After this much silence it is taken to have gone.
_SILENCE_SECONDS = 15 * 60
# In a turn that was cut short, a file written this soon after a tool call was written by that call.
_TOOL_SECONDS = 30
# A loop that a script began this recently has not had the time to build anything.
_JUST_BEGUN_SECONDS = 120


def begin_turn(scene: Scene) -> Scene:
    """Call at a session start or a user's prompt.

    Moves the hooks' snapshot to the work tree as it is, and locks the decisions afresh, but only if no agent
    has done anything since a passing stop. Either way, what the user edited in the decisions or the
    configuration since the last turn is taken into every lock.
    """
    papers = scene.papers()

    def change(state: State) -> State:
        now = time.time()
        others = _at_work(state.turns, scene.session)
        moves = state.turn is None or (state.turns.progress != "unsettled" and not others)
        state = _with_user_edits(scene, state, papers)
        if moves:
            state = _moved(scene, state, papers)
        else:
            snapshot = snapshot_work_tree(scene.repository)
            state = _with_shared_files(scene, state, snapshot.tree, [item.path for item in snapshot.omitted])
            state = state._replace(turns=state.turns._replace(tree=snapshot.tree))
        state = catch_up(scene, state, papers)
        working = {name: at for name, at in state.turns.working.items() if now - at < _SILENCE_SECONDS}
        return state._replace(turns=state.turns._replace(working=working, papers=papers))

    return scene._replace(state=update_state(scene.repository, change))


def between_turns(scene: Scene, papers: Papers) -> Scene:
    """For a check by hand. After a passing stop, an edit of the decisions can only be the user's."""
    is_between = scene.state.turns.progress == "passed"
    return scene._replace(state=_with_user_edits(scene, scene.state, papers)) if is_between else scene


def note_activity(scene: Scene) -> None:
    """Call whenever the agent is about to use a tool that may write, a shell included.

    Until the next passing stop the snapshot stays where it is. For a client without tool hooks, call this
    straight after `begin_turn`.
    """
    papers, turns = scene.papers(), scene.state.turns
    just_noted = time.time() - turns.working.get(scene.session, 0) < 2
    if not (just_noted and turns.progress == "unsettled" and turns.papers == papers):
        _note(scene, papers, "unsettled", working=True)


def note_stop(scene: Scene, *, passed: bool, gave_up: bool = False) -> None:
    """Call after each check at a stop. `gave_up` says that it failed, and that the turn ends all the same."""
    _note(scene, scene.papers(), "passed" if passed else "unsettled", working=not passed and not gave_up)


def note_checked_tree(scene: Scene, tree: str, *, drifted: bool) -> None:
    """`verify` calls this for an agent: whatever differs from it at the next turn, the user did."""
    if (drifted or scene.state.start or scene.state.loops) and scene.state.turns.tree != tree:
        try:
            update_state(
                scene.repository, lambda state: state._replace(turns=state.turns._replace(tree=tree))
            )
        except UnsavedState:
            return  # an older tree only makes a revert more cautious


def lock_new_rows(scene: Scene) -> Scene:
    """Call before an edit of code. `verify` does so itself, and a loop folder's rows lock from BUILD on."""
    return caught_up(scene, scene.papers(), lock_rows=True)


def accept_decision_changes(scene: Scene, path: str = "", before: bytes | None = None) -> None:
    """Lock the decisions and configuration as they are, because the user has agreed to them.

    With `path` (relative to the root), only that file's edit from the content `before` is accepted: for an
    edit that the user confirmed at the agent's prompt. It logs nothing.
    """
    papers = scene.papers()
    head = find_commit(scene.repository, "HEAD") or ""

    def relocked(mark: Mark) -> Mark:
        if mark.lock.named != scene.named:
            return mark
        # Other loops' folders were not gathered, so their rows stay as they were locked.
        own = scene.folder.decisions if scene.folder else ""
        others = keeping(mark.lock.layers[-1], lambda each: is_in_loop_folder(each) and each != own).ledgers
        layer = lockable(papers, scene.folder)
        layer = layer if scene.named else layer._replace(ledgers=(*layer.ledgers, *others))
        return mark._replace(lock=Lock((layer,), head, scene.named))

    def change(state: State) -> State:
        state = catch_up(scene, state, papers)
        if path:
            after = next((each.data for each in papers.documents if each.path == path), None)
            return _carried(state, papers, [(path, before, after)])
        return state.with_marks(relocked)._replace(accepted=papers)

    update_state(scene.repository, change)


def others_at_work(scene: Scene) -> bool:
    """Whether an agent of another session is in the middle of a turn in this work tree."""
    return _at_work(scene.state.turns, scene.session)


def is_others_work(scene: Scene, paths: Sequence[str]) -> bool:
    """Whether this session cannot have written these files, while another that is still at work can."""
    turns = scene.state.turns
    if not others_at_work(scene):
        return False
    if scene.session not in turns.working:
        return True
    first_call, last_call = turns.began.get(scene.session, 0.0), turns.working[scene.session]
    other_calls = [moment for name, moment in turns.working.items() if name != scene.session]
    for path in paths:
        written = last_touched(scene.repository, path)
        after_others_call = any(last_call < moment <= written < float("inf") for moment in other_calls)
        if written >= first_call and not after_others_call:
            return False
    # The other may have been killed. Unless it shows life, a session that builds on its work takes it over.
    return max(other_calls) > first_call or not _has_written_since(scene, first_call)


def _has_written_since(scene: Scene, moment: float) -> bool:
    baseline = stored_baseline(scene.state, scene.folder)
    if not baseline:
        return True
    now = snapshot_work_tree(scene.repository).tree
    listing = git(scene.repository, "diff-tree", "-r", "-z", "--name-only", baseline.revision, now)
    return any(last_touched(scene.repository, path) >= moment for path in split_paths(listing))


def _at_work(turns: Turns, but: str) -> bool:
    return any(name != but and time.time() - at < _SILENCE_SECONDS for name, at in turns.working.items())


def _note(scene: Scene, papers: Papers, progress: str, *, working: bool) -> None:
    def change(state: State) -> State:
        state = catch_up(scene, state, papers)
        sessions = {name: at for name, at in state.turns.working.items() if name != scene.session}
        sessions |= {scene.session: time.time()} if working else {}
        began = {name: state.turns.began.get(name, 0.0) for name in sessions}
        if working and scene.session not in state.turns.working:
            began[scene.session] = sessions[scene.session]
        # One agent's passing stop does not vouch for what another is in the middle of.
        reached = "unsettled" if _at_work(state.turns, scene.session) else progress
        turns = state.turns._replace(progress=reached, working=sessions, began=began, papers=papers)
        return state._replace(turns=turns)

    update_state(scene.repository, change)


def _moved(scene: Scene, state: State, papers: Papers) -> State:
    folder = scene.folder
    layer = papers if scene.named else keeping(papers, lambda path: not is_in_loop_folder(path))
    mark = mark_now(scene.repository, layer, scene.named)._replace(loop=folder.key if folder else "")
    watched = state.turn is not None
    if state.start or state.loops:
        state = _with_shared_files(scene, state, mark.tree, mark.unseen)
    state = state._replace(turn=mark, turns=state.turns._replace(progress="idle", tree=mark.tree))
    if not folder:
        return state
    unbuilt = watched or folder.planning or folder.age < _JUST_BEGUN_SECONDS
    # A session that goes on after its loop has ended is judged turn by turn again.
    if (is_new_loop(state, folder) and unbuilt) or not folder.live:
        return beginning_loop(state, folder, mark)
    return state


def _with_user_edits(scene: Scene, state: State, papers: Papers) -> State:
    left = state.turns.papers
    if left is None or left == papers:
        return state
    before, after = ({each.path: each.data for each in side.documents} for side in (left, papers))
    own = scene.folder.decisions if scene.folder else ""
    paths = [
        path
        for path in sorted(before.keys() | after.keys())
        if before.get(path) != after.get(path)
        and (not is_in_loop_folder(path) or (path == own and path in before))
    ]
    if state.turns.working:
        # The last turn never reached a stop, so its final tool call may have done this.
        quiet_from = max(state.turns.working.values()) + _TOOL_SECONDS
        paths = [
            path for path in paths if path in after and last_written(scene.repository, path) > quiet_from
        ]
    edits = [(path, before.get(path), after.get(path)) for path in paths]
    return _carried(catch_up(scene, state, left), papers, edits) if edits else state


def _carried(state: State, papers: Papers, edits: list[tuple[str, bytes | None, bytes | None]]) -> State:
    def carried(mark: Mark) -> Mark:
        lock = mark.lock
        for edit in edits:
            lock = carry_into(lock, *edit)
        return mark._replace(lock=lock)

    state = state.with_marks(carried)
    return state._replace(accepted=state.turn.lock.layers[0] if state.turn else papers)


def _with_shared_files(scene: Scene, state: State, tree: str, unseen: Sequence[str]) -> State:
    """Remember what changed since an agent's last check. It may be the user's, so no revert takes it.

    `unseen` is what `tree` lacks, of which there is no telling.
    """
    paths = [path for path in unseen if not path.endswith("/")]
    if state.turns.tree not in ("", tree):
        listing = try_git(scene.repository, "diff-tree", "-r", "-z", "--name-only", state.turns.tree, tree)
        paths += [EVERY_FILE] if listing.returncode else split_paths(listing.stdout)
    if _at_work(state.turns, scene.session):
        # What was written around another agent's tool calls is its work, which it has yet to answer for.
        quiet_from = max(state.turns.working.values()) + _TOOL_SECONDS
        paths = [path for path in paths if last_written(scene.repository, path) > quiet_from]
    return state.with_marks(lambda mark: mark._replace(shared=tuple(sorted({*mark.shared, *paths}))))
