"""Describes the loop for `start` and `status`."""

from collections.abc import Sequence

from driftcheck.loop.log import log_path
from driftcheck.loop.times import iso_time
from driftcheck.loop.workspace import Workspace, plan_in_force
from driftcheck.reports.status import LoopStatus


def status_of(workspace: Workspace, reverts: Sequence[str]) -> LoopStatus:
    """`reverts` are the numbers of those that can be undone."""
    plan, baseline, _, strict = plan_in_force(workspace)
    started_at = loop_folder = phase = None
    if baseline.checkpoint:
        started_at = iso_time(baseline.checkpoint.time)
    if workspace.folder:
        loop_folder = workspace.folder.path
        phase = workspace.folder.phase or None
    return LoopStatus(
        base=baseline.base,
        started_at=started_at,
        loop_folder=loop_folder,
        phase=phase,
        files=tuple(document.path for document in workspace.plan_files().documents),
        decisions=len(plan.active_rows),
        checked=sum(row.is_checked for row in plan.active_rows),
        edits=tuple(edit.summary for edit in plan.edits),
        strict=strict,
        revert=plan.config.revert,
        log=log_path(workspace),
        reverts=tuple(reverts),
    )
