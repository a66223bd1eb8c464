"""Gathers what a run judges: the baseline, the change since, and the plan in force."""

from typing import NamedTuple

from driftcheck.basics.errors import DriftcheckError
from driftcheck.catalog.file_types import is_prose
from driftcheck.changes.diff import read_change
from driftcheck.changes.model import Change
from driftcheck.changes.revisions import empty_tree, merge_heads, require_commit
from driftcheck.changes.snapshot import LOG_NAME, Snapshot, snapshot_index, snapshot_work_tree
from driftcheck.changes.trees import GitTree
from driftcheck.loop.baseline import Baseline, revision_baseline, since_baseline, stored_baseline, time_in
from driftcheck.loop.checkpoints import checkpoint_at, require_snapshot
from driftcheck.loop.folders import is_in_loop_folder
from driftcheck.loop.turns import between_turns
from driftcheck.loop.upstream import with_upstream_edits
from driftcheck.loop.workspace import Workspace, caught_up, plan_under_checkpoint
from driftcheck.plan.discovery import require_named
from driftcheck.plan.file_source import FileSource
from driftcheck.plan.lock.layers import plan_under_revision
from driftcheck.plan.model import Plan, PlanFiles
from driftcheck.verification.accounting import against_checkpoint, is_untouched, with_newly_ignored
from driftcheck.verification.options import Options


class RunInputs(NamedTuple):
    workspace: Workspace
    baseline: Baseline
    now: str  # the tree or commit that is being checked
    change: Change
    plan_files: PlanFiles
    plan: Plan
    grounding: GitTree  # the tree that says what the names in the rows mean
    at_baseline: PlanFiles | None = None  # as a revision held them, if anything has changed since


def gather_inputs(workspace: Workspace, options: Options) -> RunInputs:
    repository = workspace.repository
    tip = "HEAD"
    if options.until is not None:
        tip = require_commit(repository, options.until)
    if options.all:
        return _against_revision(workspace, Baseline(empty_tree(repository), "all"), tip, options)
    if options.since is not None:
        moment = time_in(repository, options.since)
        if moment is not None and options.reads_work_tree:
            return _against_time(workspace, moment)
        baseline = since_baseline(repository, options.since, moment, tip)
        return _against_revision(workspace, baseline, tip, options)
    if options.reads_work_tree:
        plan_files = workspace.plan_files()
        workspace = caught_up(workspace, plan_files, lock_rows=bool(options.session))
        if not options.session:
            workspace = between_turns(workspace, plan_files)
        if stored := stored_baseline(workspace.state, workspace.folder):
            return _against_stored(workspace, stored, plan_files)
    baseline = revision_baseline(repository, tip, staged=options.staged)
    return _against_revision(workspace, baseline, tip, options)


def against_merged_branches(inputs: RunInputs, options: Options) -> list[RunInputs]:
    """While a merge is staged, the index as each branch that is being merged in sees it."""
    if inputs.baseline.source != "staged":
        return []
    baselines = [Baseline(head, "staged") for head in merge_heads(inputs.workspace.repository)]
    return [_against_revision(inputs.workspace, baseline, "HEAD", options) for baseline in baselines]


def _against_revision(workspace: Workspace, baseline: Baseline, tip: str, options: Options) -> RunInputs:
    repository, state = workspace.repository, workspace.state
    if options.until is not None:
        now = Snapshot(tip)
    elif options.staged:
        now = snapshot_index(repository)
    else:
        now = snapshot_work_tree(repository)
    change = read_change(repository, baseline.revision, now, _is_log)
    file_source = FileSource(repository.root)
    if not options.reads_work_tree:
        file_source = FileSource(repository.root, change.after).after(change)
    plan_files = workspace.plan_files(file_source)
    at_baseline = None
    if change.files and not options.all:
        at_baseline = workspace.plan_files(file_source.before(change))
    require_named(workspace.named, workspace.cache, plan_files, at_baseline)
    # An audit's baseline is empty, and says nothing of the names.
    grounding = GitTree(repository, now.tree if options.all else baseline.revision)
    plan = plan_under_revision(
        plan_files, at_baseline, state.accepted, state.approvals, workspace.cache, grounding
    )
    change = change._replace(files=tuple(file for file in change.files if not _is_bookkeeping(file.path)))
    if not options.all:
        change = with_newly_ignored(repository, None, now, change)
    return RunInputs(workspace, baseline, now.tree, change, plan_files, plan, grounding, at_baseline)


def _against_time(workspace: Workspace, moment: float) -> RunInputs:
    plan_files = workspace.plan_files()
    checkpoint = checkpoint_at(workspace.repository, moment, plan_files, workspace.named, workspace.cache)
    checkpoint = checkpoint._replace(lock=with_upstream_edits(workspace.repository, checkpoint, plan_files))
    return _against_checkpoint(workspace, Baseline(checkpoint.tree, "time", checkpoint), plan_files)


def _against_stored(workspace: Workspace, baseline: Baseline, plan_files: PlanFiles) -> RunInputs:
    inputs = _against_checkpoint(workspace, baseline, plan_files)
    own = {document.path for document in plan_files.documents}
    if any(file.path not in own and not is_prose(file.path) for file in inputs.change.files):
        # Code has been written, so the rows that it was written under are settled.
        return inputs._replace(workspace=caught_up(workspace, plan_files, lock_rows=True))
    return inputs


def _against_checkpoint(workspace: Workspace, baseline: Baseline, plan_files: PlanFiles) -> RunInputs:
    checkpoint = baseline.checkpoint
    assert checkpoint
    now = snapshot_work_tree(workspace.repository)
    repository = workspace.repository

    def is_no_change(path: str) -> bool:
        return _is_bookkeeping(path) or is_untouched(repository, checkpoint, path)

    try:
        change = read_change(repository, checkpoint.tree, now, is_no_change)
    except DriftcheckError:
        require_snapshot(repository, checkpoint)
        raise
    change = against_checkpoint(repository, checkpoint, now, change)
    change = with_newly_ignored(repository, checkpoint, now, change)
    require_named(workspace.named, workspace.cache, plan_files, checkpoint.lock.layers[-1])
    plan = plan_under_checkpoint(workspace, checkpoint, plan_files)
    return RunInputs(
        workspace, baseline, now.tree, change, plan_files, plan, GitTree(repository, checkpoint.tree)
    )


def _is_log(path: str) -> bool:
    return path.rpartition("/")[2] == LOG_NAME


def _is_bookkeeping(path: str) -> bool:
    """Whether it is the log, or a file of a loop folder other than its decisions."""
    if _is_log(path):
        return True
    return ".deep" in path and is_in_loop_folder(path) and not path.endswith("/decisions.md")
