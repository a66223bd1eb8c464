"""One run of `verify`, from a folder to a logged report."""

from typing import NamedTuple

from driftcheck.basics.cache import Cache
from driftcheck.basics.errors import DriftcheckError
from driftcheck.changes.diff import read_change
from driftcheck.changes.git import Repository, find_repository
from driftcheck.changes.model import Change
from driftcheck.changes.revisions import require_commit
from driftcheck.changes.snapshot import Snapshot, snapshot_index, snapshot_work_tree
from driftcheck.loop.baseline import FALLBACKS, choose_baseline
from driftcheck.loop.log import LOG_NAME, log_findings, log_path
from driftcheck.plan.gathering import gather, require_named, shelf_names
from driftcheck.plan.loading import cache_of, load_plan
from driftcheck.plan.model import Papers, Plan
from driftcheck.plan.shelf import Shelf
from driftcheck.reports.model import Report
from driftcheck.rules.model import Note
from driftcheck.verification.judging import judge
from driftcheck.verification.verdict import sum_up

_NOTHING_TO_COMPARE = (
    "There is nothing to compare: no loop has started, and this branch has no changes of its own. "
    "Give --since or --all, or run `driftcheck start` before the work."
)


class Options(NamedTuple):
    since: str | None = None
    until: str | None = None
    staged: bool = False
    all: bool = False
    decisions: tuple[str, ...] = ()
    loop: str | None = None
    strict: bool = False
    revert: bool = False
    log: bool = True
    allow_decision_changes: bool = False


def run_verify(folder: str, options: Options) -> Report:
    _refuse_contradictions(options)
    repository = find_repository(folder)
    cache = cache_of(repository)
    tip = "HEAD" if options.until is None else require_commit(repository, options.until)
    base = choose_baseline(repository, tip, options.since, options.staged, options.all)
    change = read_change(repository, base.rev or tip, _present(repository, tip, options), _is_bookkeeping)
    papers, plan, remarks = _plan(repository, folder, change, options, cache)
    strict = options.strict or plan.config.strict

    report = sum_up(plan, judge(plan, change, cache, strict), base, len(change.files), strict)
    report = report._replace(notes=() if options.all else (*remarks, *report.notes))
    if base.source in FALLBACKS and not change.files and not change.skipped and report.decisions:
        if strict:
            raise DriftcheckError(_NOTHING_TO_COMPARE)
        return report._replace(verdict="SKIPPED", reason=_NOTHING_TO_COMPARE)
    return _logged(repository, papers, report) if options.log and report.findings else report


def _refuse_contradictions(options: Options) -> None:
    if options.all and options.since is not None:
        raise DriftcheckError("--all checks the whole tree, so it cannot be combined with --since")
    if options.staged and options.until is not None:
        raise DriftcheckError("--staged checks the index, so it cannot be combined with --until")


def _present(repository: Repository, tip: str, options: Options) -> Snapshot:
    if options.until is not None:
        return Snapshot(tip)
    return snapshot_index(repository) if options.staged else snapshot_work_tree(repository)


def _is_bookkeeping(path: str) -> bool:
    return path.rpartition("/")[2] == LOG_NAME


def _plan(
    repository: Repository, folder: str, change: Change, options: Options, cache: Cache
) -> tuple[Papers, Plan, list[Note]]:
    from_git = options.staged or options.until is not None
    shelf = Shelf(repository.root, change.after).after(change) if from_git else Shelf(repository.root)
    named = shelf_names(shelf, folder, options.decisions)
    papers = gather(shelf, cache, named)
    locked = gather(shelf.before(change), cache, named) if change.files and not options.all else None
    require_named(named, cache, papers, locked)
    plan = load_plan(papers, cache, locked)
    if not options.allow_decision_changes:
        return papers, plan, []
    remarks = [Note("decision-change", edit.summary, edit.path, edit.line) for edit in plan.edits]
    return papers, load_plan(papers, cache), remarks


def _logged(repository: Repository, papers: Papers, report: Report) -> Report:
    path = log_path(repository.root, [document.path for document in papers.ledgers])
    try:
        log_findings(path, report.findings)
    except OSError as error:
        return report._replace(warnings=(*report.warnings, f"cannot write {path}: {error.strerror}"))
    return report
