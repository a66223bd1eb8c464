"""One run of `verify`, from a workspace to a logged report."""

import os
import time
from binascii import crc32
from collections.abc import Callable

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import fingerprint
from driftcheck.changes.snapshot import snapshot_work_tree
from driftcheck.loop.attribution import Attribution
from driftcheck.loop.baseline import FALLBACKS
from driftcheck.loop.lapses import lapses
from driftcheck.loop.log import LogMark, event_of, load_mark, log_events, log_path, save_mark
from driftcheck.loop.recent_findings import remember_findings
from driftcheck.loop.turns import note_checked_tree
from driftcheck.loop.workspace import Workspace
from driftcheck.plan.cache import load_plan
from driftcheck.plan.discovery import undiscovered
from driftcheck.plan.model import Plan
from driftcheck.reports.model import LOCK, Finding, Report
from driftcheck.reports.phrases import NO_DECISIONS, active_plans, discovery_hint
from driftcheck.rules.model import Note
from driftcheck.verification.hook_settings import weakened_hooks
from driftcheck.verification.inputs import RunInputs, against_merged_branches, gather_inputs
from driftcheck.verification.options import Options
from driftcheck.verification.outcomes import Judged, untouched, with_lock_edits
from driftcheck.verification.verdict import sum_up
from driftcheck.verification.waivers import unused_waivers

_NOTHING_TO_COMPARE = (
    "There is nothing to compare: no loop has started, and this branch has no changes of its own. "
    "Give --since or --all, or run `driftcheck start` before the work."
)


class NothingToCompare(DriftcheckError):
    pass


def look(workspace: Workspace) -> Report:
    """What `verify` would say, with nothing logged or reverted."""
    return report_of(gather_inputs(workspace, Options()), Options())


def verify_workspace(workspace: Workspace, options: Options) -> Report:
    """Judge the change, revert if that is asked for, and log the findings."""
    began = time.time()
    inputs = gather_inputs(workspace, options)
    report = report_of(inputs, options)
    if not options.session:
        report = _with_hint(report, inputs)
    may_revert = options.reads_work_tree and not options.all and not options.spare_files
    if report.blocking and may_revert and (options.revert or inputs.plan.config.revert):
        from driftcheck.verification.reverts import with_reverts

        report = with_reverts(inputs, report)
    if report.findings:
        remember_findings(workspace.repository, report.findings)
    if options.log:
        warnings = _log(inputs, options, report, began)
        report = report._replace(warnings=(*report.warnings, *warnings))
    if options.session and options.reads_work_tree:
        tree = inputs.now
        if any(revert.backup for revert in report.reverts):
            tree = snapshot_work_tree(workspace.repository).tree
        note_checked_tree(inputs.workspace, tree, drifted=report.blocking)
    return report


def _log(inputs: RunInputs, options: Options, report: Report, began: float) -> tuple[str, ...]:
    """Log the findings, and the logged drift that has been mended. Returns warnings."""
    workspace = inputs.workspace
    sources = {row.id: row.path for row in report.decisions}
    events = []
    for finding in report.findings:
        event = event_of(finding)._replace(
            baseline=inputs.baseline.revision[:12], source=sources.get(finding.decision_id, "")
        )
        if options.until is not None:
            event = event._replace(commit=inputs.now)
        events.append(event)
    warnings: tuple[str, ...] = ()
    if events:
        warnings = log_events(workspace, events)
    path = log_path(workspace, inputs.plan_files)
    if warnings or not options.reads_work_tree or not os.path.exists(path):
        return warnings
    # Nothing can have been mended while nothing has changed, so an idle run does not read the log.
    checksums = [crc32(document.data) for document in inputs.plan_files.documents]
    rules = (path, checksums, len(inputs.plan.edits), options.names_baseline)
    digest = f"{inputs.now}-{fingerprint(rules)}"
    mark = load_mark(workspace)
    if mark.digest == digest:
        return ()
    from driftcheck.verification.resolutions import resolutions

    if mended := resolutions(inputs, options, report, path, mark.time):
        warnings = log_events(workspace, mended)
    if not warnings:
        save_mark(workspace, LogMark(digest, began))
    return warnings


def report_of(inputs: RunInputs, options: Options) -> Report:
    workspace, change, plan = inputs.workspace, inputs.change, inputs.plan
    notes = []
    if options.allow_decision_changes:
        notes = [Note("decision-change", edit.summary, edit.path, edit.line) for edit in plan.edits]
        plan = load_plan(inputs.plan_files, workspace.cache, tree=inputs.grounding)
    strict = options.strict or plan.config.strict or workspace.strict
    judged = _judged(plan, inputs, options, strict)
    judged = _without_work_of_others(judged, inputs)
    judged = _without_merged_work(judged, inputs, options)
    report = sum_up(plan, judged, inputs.baseline.base, len(change.files), strict)

    # In an audit every dependency is new, and every use grows.
    notes += [note for note in report.notes if not options.all or note.kind == "never-built"]
    notes += active_plans(plan)
    is_branch = inputs.baseline.source in ("since", "merge-base")
    if is_branch and inputs.at_baseline not in (None, inputs.plan_files):
        from driftcheck.verification.branch_approvals import approval_notes

        notes += approval_notes(inputs, report)
    if config := inputs.plan_files.config:
        notes += unused_waivers(plan.config.waivers, report.findings, config.path, options.all)
    warnings = (*report.warnings, *workspace.warnings, *lapses(workspace).values(), *weakened_hooks(change))
    report = report._replace(notes=tuple(notes), warnings=warnings)
    has_changed = change.files or any(item.may_hide_drift for item in report.left_out)
    if inputs.baseline.source in FALLBACKS and not has_changed and report.decisions:
        if strict:
            raise NothingToCompare(_NOTHING_TO_COMPARE)
        if not report.obstacle:
            return report._replace(verdict="SKIPPED", reason=_NOTHING_TO_COMPARE)
        return report._replace(verdict="SKIPPED", reason=f"{report.reason} {_NOTHING_TO_COMPARE}")
    return report


def _judged(plan: Plan, inputs: RunInputs, options: Options, strict: bool) -> Judged:
    change = inputs.change
    if not change.files and not change.left_out and not options.all:
        return Judged(with_lock_edits([untouched(row) for row in plan.active_rows], plan))
    from driftcheck.verification.judge import judge

    review = plan.config.review if options.review is None else options.review
    asked: set[str] = set()
    if review and options.session:
        from driftcheck.loop.reviewed import recall_reviewed

        asked = set(recall_reviewed(inputs.workspace.repository))
    return judge(plan, change, inputs.workspace.cache, strict, options.all, review and not options.all, asked)


def _with_hint(report: Report, inputs: RunInputs) -> Report:
    """Name the files that `discover` would read."""
    paths = undiscovered(inputs.workspace.repository.root, inputs.plan_files, inputs.workspace.cache)
    if not paths:
        return report
    hint = discovery_hint(paths)
    if report.reason == NO_DECISIONS:
        return report._replace(reason=f"{report.reason} {hint}")
    return report._replace(notes=(*report.notes, Note("undiscovered", hint, paths[0])))


def _without_work_of_others(judged: Judged, inputs: RunInputs) -> Judged:
    """Turn into notes the findings that came in with other people's commits."""
    if not inputs.baseline.checkpoint or not judged.findings:
        return judged
    who = Attribution(inputs.workspace.repository, inputs.baseline.checkpoint)

    def is_foreign(finding: Finding) -> bool:
        return finding.kind != LOCK and who.excuses(finding, inputs.now)

    return _excused(judged, is_foreign, "is not this loop's work")


def _without_merged_work(judged: Judged, inputs: RunInputs, options: Options) -> Judged:
    """The commit that ends a merge answers only for what is new to every side."""
    if not judged.findings:
        return judged
    from driftcheck.verification.judge import judge

    own = {finding.id for finding in judged.findings}
    for side in against_merged_branches(inputs, options):
        plan = side.plan
        if options.allow_decision_changes:
            plan = load_plan(side.plan_files, side.workspace.cache)
        own &= {finding.id for finding in judge(plan, side.change, side.workspace.cache, False).findings}
    return _excused(judged, lambda finding: finding.id not in own, "comes from the branch being merged")


def _excused(judged: Judged, is_foreign: Callable[[Finding], bool], why: str) -> Judged:
    outcomes, notes = [], []
    for outcome in judged.outcomes:
        own = []
        for finding in outcome.findings:
            if is_foreign(finding):
                message = f"{finding.found} goes against {finding.decision}, but {why}"
                notes.append(Note("upstream", message, finding.path, finding.line, finding.decision))
            else:
                own.append(finding)
        outcomes.append(outcome._replace(findings=tuple(own)))
    return judged._replace(outcomes=tuple(outcomes), notes=(*notes, *judged.notes))
