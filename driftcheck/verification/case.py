"""Gathers what a run judges: the baseline, the change since, and the plan in force."""

from typing import NamedTuple

from driftcheck.basics.errors import DriftcheckError
from driftcheck.changes.diff import read_change
from driftcheck.changes.model import Change
from driftcheck.changes.revisions import empty_tree, require_commit
from driftcheck.changes.snapshot import LOG_NAME, Snapshot, snapshot_index, snapshot_work_tree
from driftcheck.inspectors.paths import is_prose
from driftcheck.loop.baseline import Baseline, revision_baseline, since_baseline, stored_baseline, time_in
from driftcheck.loop.folders import is_in_loop_folder
from driftcheck.loop.lock import plan_under_revision, with_upstream_edits
from driftcheck.loop.marks import mark_at, require_snapshot
from driftcheck.loop.scene import Scene, caught_up, plan_under_mark
from driftcheck.loop.turns import between_turns
from driftcheck.plan.gathering import require_named
from driftcheck.plan.model import Papers, Plan
from driftcheck.plan.shelf import Shelf
from driftcheck.verification.accounting import against_mark, is_untouched, with_newly_ignored
from driftcheck.verification.options import Options


class Case(NamedTuple):
    scene: Scene
    baseline: Baseline
    now: str  # the tree or commit that is being checked
    change: Change
    papers: Papers
    plan: Plan


def open_case(scene: Scene, options: Options) -> Case:
    repository = scene.repository
    tip = "HEAD" if options.until is None else require_commit(repository, options.until)
    if options.all:
        return _against_revision(scene, Baseline(empty_tree(repository), "all"), tip, options)
    if options.since is not None:
        moment = time_in(repository, options.since)
        if moment is not None and options.reads_work_tree:
            return _against_time(scene, moment)
        return _against_revision(scene, since_baseline(repository, options.since, moment, tip), tip, options)
    if options.reads_work_tree:
        papers = scene.papers()
        scene = caught_up(scene, papers, lock_rows=bool(options.session))
        scene = scene if options.session else between_turns(scene, papers)
        if baseline := stored_baseline(scene.state, scene.folder):
            return _against_stored(scene, baseline, papers)
    return _against_revision(scene, revision_baseline(repository, tip, staged=options.staged), tip, options)


def _against_revision(scene: Scene, baseline: Baseline, tip: str, options: Options) -> Case:
    repository = scene.repository
    if options.until is not None:
        now = Snapshot(tip)
    else:
        now = snapshot_index(repository) if options.staged else snapshot_work_tree(repository)
    change = read_change(repository, baseline.revision, now, _is_log)
    shelf = Shelf(repository.root)
    shelf = shelf if options.reads_work_tree else shelf._replace(tree=change.after).after(change)
    papers = scene.papers(shelf)
    then = scene.papers(shelf.before(change)) if change.files and not options.all else None
    require_named(scene.named, scene.cache, papers, then)
    plan = plan_under_revision(papers, then, scene.state, scene.cache)
    change = change._replace(files=tuple(file for file in change.files if not _is_bookkeeping(file.path)))
    if not options.all:
        change = with_newly_ignored(repository, None, now, change)
    return Case(scene, baseline, now.tree, change, papers, plan)


def _against_time(scene: Scene, moment: float) -> Case:
    papers = scene.papers()
    mark = mark_at(scene.repository, moment, papers, scene.named, scene.cache)
    mark = mark._replace(lock=with_upstream_edits(scene.repository, mark, papers))
    return _against_mark(scene, Baseline(mark.tree, "time", mark), papers)


def _against_stored(scene: Scene, baseline: Baseline, papers: Papers) -> Case:
    case = _against_mark(scene, baseline, papers)
    own = {document.path for document in papers.documents}
    if any(file.path not in own and not is_prose(file.path) for file in case.change.files):
        # Code has been written, so the rows that it was written under are settled.
        return case._replace(scene=caught_up(scene, papers, lock_rows=True))
    return case


def _against_mark(scene: Scene, baseline: Baseline, papers: Papers) -> Case:
    mark = baseline.mark
    assert mark
    now = snapshot_work_tree(scene.repository)
    repository = scene.repository

    def is_no_change(path: str) -> bool:
        return _is_bookkeeping(path) or is_untouched(repository, mark, path)

    try:
        change = read_change(repository, mark.tree, now, is_no_change)
    except DriftcheckError:
        require_snapshot(repository, mark)
        raise
    change = with_newly_ignored(repository, mark, now, against_mark(repository, mark, now, change))
    require_named(scene.named, scene.cache, papers, mark.lock.layers[-1])
    return Case(scene, baseline, now.tree, change, papers, plan_under_mark(scene, mark, papers))


def _is_log(path: str) -> bool:
    return path.rpartition("/")[2] == LOG_NAME


def _is_bookkeeping(path: str) -> bool:
    return _is_log(path) or (
        ".deep" in path and is_in_loop_folder(path) and not path.endswith("/decisions.md")
    )
