"""A work tree as a run finds it: its loop folder, decisions, baseline, and the plan that is in force."""

import os
from collections.abc import Callable, Sequence
from typing import NamedTuple

from driftcheck.basics.cache import Cache
from driftcheck.changes.git import Repository
from driftcheck.changes.trees import GitTree
from driftcheck.loop.baseline import Baseline, revision_baseline, stored_baseline, with_loop, with_mark
from driftcheck.loop.folders import LoopFolder, find_loop_folder
from driftcheck.loop.lock import (
    layers_in_force,
    plan_under_lock,
    plan_under_revision,
    with_new_rows,
    with_upstream_edits,
)
from driftcheck.loop.model import Mark, State
from driftcheck.loop.state import UnsavedState, load_state, update_state
from driftcheck.plan.gathering import gather, shelf_names
from driftcheck.plan.loading import cache_of
from driftcheck.plan.model import Papers, Plan
from driftcheck.plan.shelf import Shelf


class Scene(NamedTuple):
    repository: Repository
    cache: Cache
    state: State
    folder: LoopFolder | None  # the loop folder, with its phase
    named: tuple[str, ...]  # from --decisions, or as `start` was given them
    session: str = ""
    warnings: tuple[str, ...] = ()

    def papers(self, shelf: Shelf | None = None) -> Papers:
        """The decisions and configuration on the disk, or on another shelf."""
        extra = [self.folder.decisions] if self.folder else []
        return gather(shelf or Shelf(self.repository.root), self.cache, self.named, extra)

    @property
    def strict(self) -> bool:
        """Whether the loop folder asks for strict mode."""
        if self.folder and self.folder.torn and (run := self.state.loops.get(self.folder.path)):
            return run.strict or self.folder.strict
        return bool(self.folder and self.folder.strict)


class InForce(NamedTuple):
    plan: Plan
    baseline: Baseline
    tree: GitTree  # the baseline's files, read only when asked for
    strict: bool  # by the configuration or the loop folder


def open_scene(
    repository: Repository,
    session: str = "",
    cwd: str = "",
    *,
    loop: str | None = None,
    decisions: Sequence[str] = (),
) -> Scene:
    """Runs no git process and writes nothing. `loop` and `decisions` are paths as typed in `cwd`."""
    state, shelf, cwd = load_state(repository), Shelf(repository.root), cwd or repository.root
    chosen = shelf_names(shelf, cwd, [loop])[0] if loop is not None else ""
    if not chosen and state.start_folder and os.path.isdir(os.path.join(repository.root, state.start_folder)):
        chosen = state.start_folder
    folder = find_loop_folder(repository.root, repository, named=chosen, session=session, cwd=cwd)
    named = shelf_names(shelf, cwd, decisions) or (state.start.lock.named if state.start else ())
    return Scene(repository, cache_of(repository), state, folder, named, session)


def plan_in_force(scene: Scene, proposed: Papers | None = None) -> InForce:
    """What `verify` would enforce, and from where, without taking a snapshot or locking any new row.

    With `proposed`, as if the decisions and configuration had been edited so.
    """
    papers = scene.papers()
    scene = caught_up(scene, papers)
    papers = proposed or papers
    baseline = stored_baseline(scene.state, scene.folder) or revision_baseline(scene.repository, "HEAD")
    tree = GitTree(scene.repository, baseline.revision)
    if baseline.mark:
        plan = plan_under_mark(scene, baseline.mark, papers)
    else:
        then = scene.papers(Shelf(scene.repository.root, tree))
        plan = plan_under_revision(papers, then, scene.state, scene.cache)
    return InForce(plan, baseline, tree, scene.strict or plan.config.strict)


def plan_under_mark(scene: Scene, mark: Mark, papers: Papers) -> Plan:
    layers = layers_in_force(mark.lock, scene.folder)
    if scene.named != mark.lock.named:
        # These are other files than were locked: each is taken from the lock, else from the snapshot.
        held = {each.path: each for each in layers[0].ledgers}
        then = scene.papers(Shelf(scene.repository.root, GitTree(scene.repository, mark.tree)))
        layers = [layers[0]._replace(ledgers=tuple(held.get(each.path, each) for each in then.ledgers))]
    return plan_under_lock(papers, layers, scene.state, scene.cache)


def caught_up(scene: Scene, papers: Papers, *, lock_rows: bool = False) -> Scene:
    """The scene with its state brought up to date. A state that cannot be saved is only a warning."""
    state = catch_up(scene, scene.state, papers, lock_rows=lock_rows)
    if state == scene.state:
        return scene

    def change(latest: State) -> State:
        return state if latest == scene.state else catch_up(scene, latest, papers, lock_rows=lock_rows)

    try:
        return scene._replace(state=update_state(scene.repository, change))
    except UnsavedState as error:
        return scene._replace(state=state, warnings=(*scene.warnings, str(error)))


def catch_up(scene: Scene, state: State, papers: Papers, *, lock_rows: bool = False) -> State:
    """Takes in a loop that has begun, edits from upstream and, if asked or in a loop's BUILD, new rows."""
    if scene.folder:
        state = with_loop(scene.repository, state, scene.folder, papers, scene.cache)

    def refreshed(mark: Mark) -> Mark:
        lock = with_upstream_edits(scene.repository, mark, papers)
        if lock_rows or scene.folder:
            lock = with_new_rows(lock, papers, scene.folder, state, scene.cache)
        return mark._replace(lock=lock)

    return _with_mark_in_force(scene, state, refreshed)


def _with_mark_in_force(scene: Scene, state: State, change: Callable[[Mark], Mark]) -> State:
    baseline = stored_baseline(state, scene.folder)
    if not baseline or not baseline.mark or baseline.mark.lock.named != scene.named:
        return state
    return with_mark(state, baseline.source, scene.folder, change(baseline.mark))
