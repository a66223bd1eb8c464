"""Returns the files with major drift to the baseline, having backed them up."""

import os
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.mutex import Mutex
from driftcheck.changes.git import Repository
from driftcheck.changes.history import History
from driftcheck.changes.model import Change, FileChange
from driftcheck.changes.revisions import find_commit
from driftcheck.changes.snapshot import tool_folder_of
from driftcheck.inspectors.facts import is_manifest
from driftcheck.loop.attribution import Attribution
from driftcheck.loop.baseline import Baseline
from driftcheck.loop.originals import Original, load_originals
from driftcheck.reports.model import Finding, Revert
from driftcheck.revert.backups import Step, forget_paths, save_backup
from driftcheck.revert.files import (
    Content,
    Staged,
    Unsafe,
    read_committed,
    read_file,
    read_staged,
    stage,
    swap_file,
)
from driftcheck.revert.manifests import Displaces, without_findings
from driftcheck.revert.ownership import require_one_author, require_the_loops_own

_NOT_STORED = ("binary", "too-large")


class RevertJob(NamedTuple):
    repository: Repository
    baseline: Baseline
    now: str  # the snapshot that was judged
    change: Change
    plan_files: Collection[str]  # the decisions and the configuration, which are never reverted
    displaces: Displaces


def revert(job: RevertJob, findings: Sequence[Finding]) -> list[Revert]:
    """What became of each file that the findings name."""
    by_path: dict[str, list[Finding]] = {}
    for finding in findings:
        by_path.setdefault(finding.path, []).append(finding)
    planner, plans, outcomes = _Planner(job), {}, {}
    try:
        with Mutex(job.repository.state_dir, "revert"):
            for path, offences in by_path.items():
                try:
                    plans[path] = planner.steps(path, offences)
                except (Unsafe, DriftcheckError) as why:
                    outcomes[path] = Revert(path, "kept", str(why))
            if plans:
                outcomes |= _carry_out(job.repository, plans)
    except (OSError, DriftcheckError) as error:
        cause = str(error)
        if isinstance(error, OSError):
            cause = f"the backup cannot be written ({error.strerror})"
        return [outcomes.get(path) or Revert(path, "kept", cause) for path in by_path]
    return [outcomes[path] for path in by_path]


def _carry_out(repository: Repository, plans: dict[str, list[Step]]) -> dict[str, Revert]:
    # A moved file may be named twice, by its old path and by its new one.
    steps: dict[str, Step] = {}
    for plan in plans.values():
        steps |= {step.path: step for step in plan}
    backup = save_backup(repository, list(steps.values()))
    restaged = [step for step in steps.values() if step.staged_before != step.staged_after]
    try:
        # First, because it fails as a whole while another git process holds the index.
        stage(repository, {step.path: step.staged_after for step in restaged})
    except (DriftcheckError, OSError):
        forget_paths(backup, steps)
        raise DriftcheckError("the index cannot be written; is another git command running?") from None
    outcomes = {}
    done: set[str] = set()
    for path, plan in plans.items():
        try:
            _swap_all(repository, [step for step in plan if step.path not in done])
        except Unsafe as why:
            outcomes[path] = Revert(path, "kept", str(why))
        else:
            done.update(step.path for step in plan)
            outcomes[path] = _outcome(path, plan)._replace(backup=backup.id)
    if kept := steps.keys() - done:
        stage(repository, {step.path: step.staged_before for step in restaged if step.path in kept})
        forget_paths(backup, kept)
    return outcomes


def _swap_all(repository: Repository, steps: list[Step]) -> None:
    """All of one file's steps, or none."""
    for number, step in enumerate(steps):
        try:
            swap_file(repository, step.path, step.before, step.after)
        except Unsafe:
            for taken in steps[:number]:
                swap_file(repository, taken.path, taken.after, taken.before)
            raise


def _outcome(path: str, plan: list[Step]) -> Revert:
    if len(plan) > 1:
        return Revert(path, "reverted", f"moved back to {plan[0].path}, as it was at the baseline")
    if not plan[0].after:
        return Revert(path, "removed", "it did not exist at the baseline")
    if plan[0].before and is_manifest(path):
        return Revert(path, "edited", "only the offending entries; update the lock file if there is one")
    return Revert(path, "reverted", "as it was at the baseline")


class _Planner:
    """Works out the steps for a file, and changes nothing."""

    def __init__(self, job: RevertJob) -> None:
        self._job = job
        self._history = History(job.repository)
        self._who = Attribution(job.repository, job.baseline.checkpoint) if job.baseline.checkpoint else None
        self._head = find_commit(job.repository, "HEAD")

    @cached_property
    def _originals(self) -> dict[str, Original]:
        checkpoint = self._job.baseline.checkpoint
        if not checkpoint:
            return {}
        return load_originals(self._job.repository, checkpoint.originals)

    def steps(self, path: str, findings: list[Finding]) -> list[Step]:
        """A file that was moved has two: its old place is filled before its new one is emptied."""
        file = self._change_of(path)
        origin = file.before.path if file.before else self._absorbed_by(file)
        if file.after and is_manifest(file.path):
            return [self._entries_only(file.path, origin, findings)]
        return [self._whole_file(name) for name in dict.fromkeys((origin, file.path))]

    def _change_of(self, path: str) -> FileChange:
        """By the file's path now, or by the one that it was moved from."""
        for file in self._job.change.files:
            if file.path == path or (file.before and file.before.path == path):
                return file
        raise Unsafe("it has not changed since the baseline")

    def _absorbed_by(self, new: FileChange) -> str:
        """The deleted file that lives on in this new one, too grown for git to see a rename; else itself."""
        if not new.after:
            return new.path
        content = _unix(new.after.data)
        for file in self._job.change.files:
            if file.before and not file.after:
                old = _unix(file.before.data).strip()
                if old and old in content:
                    return file.before.path
        return new.path

    def _whole_file(self, path: str) -> Step:
        current, staged = self._as_judged(path)
        then = read_committed(self._history, self._job.baseline.revision, path)
        if then is None:
            self._require_no_users_file_inside()
            return Step(path, current, None, staged, self._to_stage(path, None))
        data = self._true_bytes(path, then, current)
        if original := self._originals.get(path):
            wanted = Content(data, original.mode, (original.user, original.group))
        else:
            owner = current.owner if current else None
            wanted = Content(data, self._mode(path, then, current), owner)
        return Step(path, current, wanted, staged, self._to_stage(path, then))

    def _require_no_users_file_inside(self) -> None:
        """A new file may be one of the user's that the snapshot lacked, under another name."""
        checkpoint = self._job.baseline.checkpoint
        if not checkpoint:
            return
        for path in dict.fromkeys((*self._originals, *checkpoint.unseen)):
            is_known = checkpoint.was_unseen(path) and not tool_folder_of(path)
            if is_known and not os.path.lexists(os.path.join(self._job.repository.root, path)):
                raise Unsafe(f"{path}, which git ignored at the baseline, is gone and may live on in it")

    def _entries_only(self, path: str, origin: str, findings: list[Finding]) -> Step:
        current, staged = self._as_judged(path)
        then = read_committed(self._history, self._job.baseline.revision, origin)
        assert current
        baseline = then.data if then else None
        wanted = current._replace(
            data=without_findings(path, current.data, baseline, findings, self._job.displaces)
        )
        if wanted == current:
            raise Unsafe("no single entry of it is at fault; edit it by hand")
        if then and wanted.data == then.data:
            wanted = wanted._replace(data=self._true_bytes(origin, then, current))
        if not staged or staged.intended or staged == self._to_stage(origin, then):
            return Step(path, current, wanted, staged, staged)
        # Line numbers belong to the work tree's copy, so in another only packages can be found.
        if _unix(staged.data) != _unix(current.data):
            present = [finding for finding in findings if finding.fact.encode() in staged.data]
            findings = [finding._replace(line=None) for finding in present]
        cleaned = without_findings(path, staged.data, baseline, findings, self._job.displaces)
        return Step(path, current, wanted, staged, staged._replace(data=cleaned))

    def _as_judged(self, path: str) -> tuple[Content | None, Staged | None]:
        job = self._job
        current = read_file(job.repository, path)
        root = job.repository.root
        protected = {os.path.realpath(os.path.join(root, name)) for name in job.plan_files}
        if os.path.realpath(os.path.join(root, path)) in protected:
            raise Unsafe("it holds decisions or configuration")
        staged = read_staged(self._history, path)
        if self._who:
            require_the_loops_own(self._who, path, job.now)
        else:
            require_one_author(job.repository, job.baseline.revision, path)
        judged = read_committed(self._history, job.now, path)
        if not self._is_unread(path) and not self._is_same(path, current, judged):
            raise Unsafe("it was written to while it was being checked")
        return current, staged

    def _is_same(self, path: str, current: Content | None, judged: Staged | None) -> bool:
        if not current or not judged:
            return not current and not judged
        if _unix(current.data) == _unix(judged.data):
            return True
        blob = self._history.run("rev-parse", f"{self._job.now}:{path}")
        return self._history.run("hash-object", "--", path) == blob

    def _true_bytes(self, path: str, then: Staged, current: Content | None) -> bytes:
        """What lay on the disk at the baseline, of which git holds the form after filters and conversion."""
        original = self._originals.get(path)
        if original is None:
            return self._checked_out(path, then, current)
        for data in (then.data, _unix(then.data).replace(b"\n", b"\r\n")):
            if original.had(data):
                return data
        if original.checksum is not None and original.had(data := self._smudged(path)):
            return data
        raise Unsafe("git's filters or line-end conversion lost some of what it held at the baseline")

    def _smudged(self, path: str) -> bytes:
        return self._history.run("cat-file", "--filters", f"{self._job.baseline.revision}:{path}")

    def _checked_out(self, path: str, then: Staged, current: Content | None) -> bytes:
        """With git's filters and line ends applied, unless the file on disk has no such line ends."""
        data = self._smudged(path)
        if current and self._is_lossy(path, current):
            raise Unsafe("git's filters or line-end conversion drop some of it, so its true past is unknown")
        if not current or _unix(data) != _unix(then.data):
            return data
        judged = read_committed(self._history, self._job.now, path)
        is_converted = judged and judged.data != current.data
        if is_converted and b"\r" not in then.data:
            return then.data.replace(b"\n", b"\r\n")
        return then.data

    def _is_lossy(self, path: str, current: Content) -> bool:
        """Whether the file would come back from git otherwise than it is now."""
        judged = read_committed(self._history, self._job.now, path)
        if not judged or self._is_unread(path):
            return False
        if current.data in (judged.data, judged.data.replace(b"\n", b"\r\n")):
            return False
        return current.data != self._history.run("cat-file", "--filters", f"{self._job.now}:{path}")

    def _is_unread(self, path: str) -> bool:
        """Whether the snapshot lacks the file's content, on which the verdict then did not depend."""
        return any(item.path == path for item in self._job.change.left_out if item.reason in _NOT_STORED)

    def _mode(self, path: str, then: Staged, current: Content | None) -> int:
        """git knows only whether a file is executable, so the other permissions stay as they are."""
        judged = read_committed(self._history, self._job.now, path)
        if current and judged and judged.mode == then.mode:
            return current.mode
        mode = current.mode if current else self._new_file_mode()
        mode &= ~0o111
        if then.mode & 0o100:
            mode |= (mode & 0o444) >> 2  # whoever may read it may run it
        return mode

    def _new_file_mode(self) -> int:
        """Found by making a file, since the umask can be read only by setting it for every thread."""
        with open(self._job.repository.scratch.path("new-file"), "wb") as file:
            return os.fstat(file.fileno()).st_mode & 0o777

    def _to_stage(self, path: str, then: Staged | None) -> Staged | None:
        """What was staged at the baseline. Where the drift has been committed, its undoing is staged."""
        checkpoint = self._job.baseline.checkpoint
        if not checkpoint or not checkpoint.staged:
            return then
        if self._committed(checkpoint.head, path) != self._committed(self._head, path):
            return then
        return read_committed(self._history, checkpoint.staged, path)

    def _committed(self, commit: str | None, path: str) -> Staged | None:
        if not commit:
            return None
        return read_committed(self._history, commit, path)


def _unix(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n")
