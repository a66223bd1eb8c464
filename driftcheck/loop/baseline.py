"""Chooses what the change is measured from."""

import time
from typing import NamedTuple

from driftcheck.basics.cache import Cache
from driftcheck.changes.git import Repository
from driftcheck.changes.revisions import empty_tree, find_commit, fork_point, merge_base
from driftcheck.loop.checkpoints import checkpoint_at, commit_at
from driftcheck.loop.folders import STALE_SECONDS, LoopFolder
from driftcheck.loop.model import Checkpoint, LoopRun, State
from driftcheck.loop.times import looks_like_time, require_past_time
from driftcheck.plan.model import PlanFiles
from driftcheck.reports.model import Base

# Baselines that nobody asked for. If nothing has changed since one of these, nothing was checked.
FALLBACKS = ("merge-base", "head")
_KEPT_SECONDS = 7 * 86400


class Baseline(NamedTuple):
    revision: str  # a commit or a tree
    source: str
    checkpoint: Checkpoint | None = None  # None for a revision, which excuses nothing and is its own lock

    @property
    def base(self) -> Base:
        """As reports name it. A snapshot goes by the commit that it was taken on."""
        if self.checkpoint and self.checkpoint.head:
            return Base(self.checkpoint.head, self.source)
        return Base(self.revision, self.source)


def stored_baseline(state: State, folder: LoopFolder | None) -> Baseline | None:
    """The `start` snapshot, else the loop folder's baseline, else the hooks' snapshot."""
    if state.start:
        return Baseline(state.start.tree, "start", state.start)
    if folder and (run := state.loops.get(folder.path)):
        return Baseline(run.checkpoint.tree, "loop" if run.checkpoint.exact else "loop-time", run.checkpoint)
    if state.turn:
        return Baseline(state.turn.tree, "session", state.turn)
    return None


def with_checkpoint(state: State, source: str, folder: LoopFolder | None, checkpoint: Checkpoint) -> State:
    """The state with another checkpoint in the place that `stored_baseline` took one from."""
    if source == "start":
        return state._replace(start=checkpoint)
    if source == "session" or not folder:
        return state._replace(turn=checkpoint)
    run = state.loops[folder.path]._replace(checkpoint=checkpoint)
    return state._replace(loops={**state.loops, folder.path: run})


def revision_baseline(repository: Repository, tip: str, *, staged: bool = False) -> Baseline:
    if not staged and (fork := fork_point(repository, tip)):
        return Baseline(fork, "merge-base")
    return Baseline(find_commit(repository, tip) or empty_tree(repository), "staged" if staged else "head")


def time_in(repository: Repository, since: str) -> float | None:
    """The time that --since gives, unless it names a revision, as a tag such as 2026-03-02 does."""
    if looks_like_time(since) and not find_commit(repository, since):
        return require_past_time(since, "--since")
    return None


def since_baseline(repository: Repository, since: str, moment: float | None, tip: str) -> Baseline:
    if moment is None:
        return Baseline(merge_base(repository, since, tip), "since")
    return Baseline(commit_at(repository, moment, tip) or empty_tree(repository), "time")


def is_new_loop(state: State, folder: LoopFolder) -> bool:
    """In the middle of a build, another `startedAt` does not make another loop."""
    run = state.loops.get(folder.path)
    if run is None:
        return True
    if folder.torn or run.started == folder.started:
        return False
    return folder.planning or run.finished


def with_loop(
    repository: Repository, state: State, folder: LoopFolder, plan_files: PlanFiles, cache: Cache
) -> State:
    """The state, knowing where the folder's loop began if there is any telling."""
    if not is_new_loop(state, folder):
        run = state.loops[folder.path]
        if not folder.torn:
            run = run._replace(strict=folder.strict, finished=not folder.live)
        return state._replace(loops={**state.loops, folder.path: run})
    if turn := state.turn:
        is_current = state.turns.progress != "passed" and time.time() - turn.time < STALE_SECONDS
        began_in_this_turn = is_current and turn.loop != folder.key
        if folder.inherited or began_in_this_turn:
            return beginning_loop(state, folder, turn)
    if state.start:
        return beginning_loop(state, folder, state.start)
    if folder.inherited or not folder.started:
        return state
    moment = require_past_time(folder.started, f"`startedAt` in {folder.path}/state.json")
    return beginning_loop(state, folder, checkpoint_at(repository, moment, plan_files, (), cache))


def beginning_loop(state: State, folder: LoopFolder, checkpoint: Checkpoint) -> State:
    """The state in which the folder's loop begins at the checkpoint, and week-old loops are forgotten."""

    def without_its_rows(old: Checkpoint) -> Checkpoint:
        layers = (layer.keeping(lambda path: path != folder.decisions) for layer in old.lock.layers)
        return old._replace(lock=old.lock._replace(layers=tuple(layers)))

    if folder.path in state.loops:
        # The folder is being used again, and the decisions of its last loop bind no more.
        state = state.with_checkpoints(without_its_rows)
        checkpoint = without_its_rows(checkpoint)
    loops = {}
    for path, run in state.loops.items():
        if time.time() - run.checkpoint.time < _KEPT_SECONDS:
            loops[path] = run
    loops[folder.path] = LoopRun(checkpoint, folder.started, folder.strict, finished=not folder.live)
    return state._replace(loops=loops)
