"""One run of `verify`, from a folder to a logged report."""

from driftcheck.basics.errors import DriftcheckError
from driftcheck.changes.git import find_repository
from driftcheck.changes.snapshot import snapshot_work_tree
from driftcheck.loop.attribution import Attribution
from driftcheck.loop.baseline import FALLBACKS
from driftcheck.loop.lapses import lapses
from driftcheck.loop.log import event_of, log_events
from driftcheck.loop.reported import remember_findings
from driftcheck.loop.scene import Scene, open_scene
from driftcheck.loop.turns import note_checked_tree
from driftcheck.plan.loading import load_plan
from driftcheck.reports.model import LOCK, Report
from driftcheck.rules.model import Note
from driftcheck.verification.case import Case, open_case
from driftcheck.verification.judging import Judged, judge
from driftcheck.verification.options import Options, refuse_contradictions
from driftcheck.verification.verdict import sum_up
from driftcheck.verification.waivers import unused_waivers

__all__ = ["NothingToCompare", "Options", "look", "run_verify", "verify_scene"]

_NOTHING_TO_COMPARE = (
    "There is nothing to compare: no loop has started, and this branch has no changes of its own. "
    "Give --since or --all, or run `driftcheck start` before the work."
)


class NothingToCompare(DriftcheckError):
    pass


def look(scene: Scene) -> Report:
    """What `verify` would say, with nothing logged or reverted."""
    return _report(open_case(scene, Options()), Options())


def run_verify(folder: str, options: Options) -> Report:
    refuse_contradictions(options)
    with find_repository(folder) as repository:
        scene = open_scene(
            repository, options.session, folder, loop=options.loop, decisions=options.decisions
        )
        return verify_scene(scene, options)


def verify_scene(scene: Scene, options: Options) -> Report:
    """For a caller that has a scene already. The scene's loop folder and decisions are the ones used."""
    case = open_case(scene, options)
    report = _report(case, options)
    may_revert = options.reads_work_tree and not options.all and not options.spare_files
    if report.blocking and may_revert and (options.revert or case.plan.config.revert):
        from driftcheck.verification.reverts import with_reverts

        report = with_reverts(case, report)
    if report.findings:
        remember_findings(scene.repository, report.findings)
    if report.findings and options.log:
        warnings = log_events(case.scene, [event_of(finding) for finding in report.findings])
        report = report._replace(warnings=(*report.warnings, *warnings))
    if options.session and options.reads_work_tree:
        reverted = any(each.backup for each in report.reverts)
        tree = snapshot_work_tree(scene.repository).tree if reverted else case.now
        note_checked_tree(case.scene, tree, drifted=report.blocking)
    return report


def _report(case: Case, options: Options) -> Report:
    scene, change, plan = case.scene, case.change, case.plan
    remarks = []
    if options.allow_decision_changes:
        remarks = [Note("decision-change", edit.summary, edit.path, edit.line) for edit in plan.edits]
        plan = load_plan(case.papers, scene.cache)
    strict = options.strict or plan.config.strict or scene.strict
    judged = _without_work_of_others(judge(plan, change, scene.cache, strict), case)
    report = sum_up(plan, judged, case.baseline.base, len(change.files), strict)

    config = case.papers.config
    unused = unused_waivers(plan.config.waivers, report.findings, config.path, options.all) if config else ()
    notes = (*remarks, *(() if options.all else report.notes), *unused)
    report = report._replace(
        notes=notes, warnings=(*report.warnings, *scene.warnings, *lapses(scene).values())
    )
    has_changed = change.files or any(item.may_hide_drift for item in report.left_out)
    if case.baseline.source in FALLBACKS and not has_changed and report.decisions:
        if strict:
            raise NothingToCompare(_NOTHING_TO_COMPARE)
        return report._replace(verdict="SKIPPED", reason=_NOTHING_TO_COMPARE)
    return report


def _without_work_of_others(judged: Judged, case: Case) -> Judged:
    if not case.baseline.mark or not judged.findings:
        return judged
    who = Attribution(case.scene.repository, case.baseline.mark)
    excused = [each for each in judged.findings if each.kind != LOCK and who.excuses(each, case.now)]
    outcomes = tuple(
        outcome._replace(findings=tuple(each for each in outcome.findings if each not in excused))
        for outcome in judged.outcomes
    )
    notes = (
        Note("upstream", f"{e.found} goes against {e.decision}, but is not this loop's work", e.path, e.line)
        for e in excused
    )
    return judged._replace(outcomes=outcomes, notes=(*notes, *judged.notes))
