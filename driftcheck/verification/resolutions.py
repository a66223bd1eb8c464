"""Finds the drift that the log shows as open, and that has since been mended.

A run does not report drift that has become part of its baseline, or that lies on another branch. So drift
that was found against another baseline is judged against that one again, before it counts as mended.
"""

import os
import posixpath
from functools import cache, partial

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import printable
from driftcheck.changes.diff import read_change
from driftcheck.changes.git import Repository, ask_git
from driftcheck.changes.revisions import current_branch, empty_tree, find_commit
from driftcheck.changes.snapshot import Snapshot
from driftcheck.config.model import CONFIG_NAMES
from driftcheck.loop.checkpoints import last_touched
from driftcheck.loop.log import LogEvent
from driftcheck.loop.log_file import read_log
from driftcheck.loop.stories import open_events, split_place
from driftcheck.loop.times import read_time
from driftcheck.reports.model import Report
from driftcheck.verification.inputs import RunInputs
from driftcheck.verification.judge import findings_in
from driftcheck.verification.options import Options

# Some file systems round the times of files down to this.
_TIME_GRAIN_SECONDS = 2


def resolutions(
    inputs: RunInputs, options: Options, report: Report, log: str, searched_at: float
) -> list[LogEvent]:
    """The events to log. A file that has not been touched since `searched_at` is not judged again."""
    try:
        missing = _no_longer_reported(open_events(read_log(log).events), inputs, report)
        mended = _mended(missing, inputs, options, searched_at)
    except (OSError, DriftcheckError):
        return []  # the drift stays open, and the history never fails a check
    note = "It is no longer found."
    return [
        LogEvent(old.id, old.severity, "RESOLVED", old.decision, old.planned, old.actual, old.place, note)
        for old in mended
    ]


def _no_longer_reported(events: list[LogEvent], inputs: RunInputs, report: Report) -> list[LogEvent]:
    """Those that this run would have reported, as far as its rows and its readable files go."""
    reported = {finding.id for finding in report.findings}
    unjudged = [item.path for item in report.left_out]
    unjudged += [note.path for note in report.notes if note.kind == "upstream"]
    subjects = {"Configuration", *(printable(row.subject) for row in report.decisions)}
    sources = {document.path for document in inputs.plan_files.documents}
    missing = []
    for event in events:
        if event.id in reported or _is_within(_path_of(event), unjudged):
            continue
        # A row that has gone from its file is retired. One whose file was not read may still stand.
        if event.decision in subjects or event.source in sources:
            missing.append(event)
    return missing


def _mended(
    events: list[LogEvent], inputs: RunInputs, options: Options, searched_at: float
) -> list[LogEvent]:
    repository = inputs.workspace.repository
    own_files = {*CONFIG_NAMES, *(document.path for document in inputs.plan_files.documents)}
    rules_touched = max((_touched(repository, file.path) for file in inputs.plan_files.documents), default=0)
    is_in_view = cache(partial(_is_in_view, repository))
    mended = []
    by_baseline: dict[str, list[LogEvent]] = {}
    for event in events:
        path = _path_of(event)
        if _shares_baseline(event, inputs):
            if is_in_view(event.branch, event.commit):
                mended.append(event)
        elif path in own_files:
            # An edit of what is locked is gone or accepted, once the lock in force has no quarrel with it.
            if not options.names_baseline and is_in_view(event.branch, event.commit):
                mended.append(event)
        else:
            last_seen = max(searched_at, read_time(event.time) or 0) - _TIME_GRAIN_SECONDS
            touched = max(rules_touched, _touched(repository, path))
            if touched >= last_seen and is_in_view(event.branch, event.commit):
                by_baseline.setdefault(event.baseline, []).append(event)
    for baseline, group in by_baseline.items():
        mended += _gone_against(baseline, group, inputs)
    return mended


def _shares_baseline(event: LogEvent, inputs: RunInputs) -> bool:
    if event.baseline:
        return inputs.baseline.revision.startswith(event.baseline)
    # Release 0.1.0 logged no baseline. What it found after this one was set, it found against this one.
    checkpoint = inputs.baseline.checkpoint
    return checkpoint is not None and int(checkpoint.time) <= (read_time(event.time) or 0)


def _gone_against(baseline: str, events: list[LogEvent], inputs: RunInputs) -> list[LogEvent]:
    repository = inputs.workspace.repository
    tree = None
    if baseline:
        tree = ask_git(repository, "rev-parse", "--verify", "-q", "--end-of-options", f"{baseline}^{{tree}}")
    if not tree:
        # The files are judged as new. That shows an offending line, but nothing that was taken away.
        tree = empty_tree(repository)
        events = [event for event in events if split_place(event.place)[1]]
    paths = set(map(_path_of, events))
    now = Snapshot(inputs.now, of_work_tree=True)
    change = read_change(repository, tree, now, lambda path: printable(path) not in paths)
    standing = {finding.id for finding in findings_in(inputs.plan, change, inputs.workspace.cache, False)}
    gone = []
    for event in events:
        path = _path_of(event)
        # A file that has come to be ignored, or cannot be read, is missing from the tree but not mended.
        is_hidden = not change.after.source(path) and os.path.lexists(os.path.join(repository.root, path))
        if event.id not in standing and not is_hidden:
            gone.append(event)
    return gone


def _is_in_view(repository: Repository, branch: str, commit: str) -> bool:
    """Whether the work tree would hold what was found there: it is this branch, or merged, or deleted."""
    if branch and branch == current_branch(repository):
        return True
    tip = find_commit(repository, f"refs/heads/{branch}" if branch else commit)
    if not tip:
        return True
    return ask_git(repository, "merge-base", "--is-ancestor", tip, "HEAD") is not None


def _touched(repository: Repository, path: str) -> float:
    """When the file was last changed, or the folder that it has gone from."""
    while path and not os.path.lexists(os.path.join(repository.root, path)) and not os.path.isabs(path):
        path = posixpath.dirname(path)
    return last_touched(repository, path)


def _path_of(event: LogEvent) -> str:
    return split_place(event.place)[0]


def _is_within(path: str, places: list[str]) -> bool:
    return any(f"{path}/".startswith(f"{printable(place).rstrip('/')}/") for place in places)
