"""Works out how each file with major drift returns to the baseline, or why it must stay."""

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
from driftcheck.revert.apply import carry_out
from driftcheck.revert.backups import Step
from driftcheck.revert.files import Content, Staged, Unsafe, read_committed, read_file, read_staged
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
                outcomes |= carry_out(job.repository, plans)
    except (OSError, DriftcheckError) as error:
        cause = str(error)
        if isinstance(error, OSError):
            cause = f"the backup cannot be written ({error.strerror})"
        return [outcomes.get(path) or Revert(path, "kept", cause) for path in by_path]
    return [outcomes[path] for path in by_path]


class _Planner:
    """Works out the steps for a file, and changes nothing."""

    def __init__(self, job: RevertJob) -> None:
        self._job = job
        self._history = History(job.repository)
        self._attribution: Attribution | None = None
        if job.baseline.checkpoint:
            self._attribution = Attribution(job.repository, job.baseline.checkpoint)
        self._head = find_commit(job.repository, "HEAD")

    @cached_property
    def _originals(self) -> dict[str, Original]:
        checkpoint = self._job.baseline.checkpoint
        if not checkpoint:
            return {}
        return load_originals(self._job.repository, checkpoint.originals)

    def steps(self, path: str, findings: list[Finding]) -> list[Step]:
        """One step, or two for a file that was moved: fill its old place, then empty its new one."""
        file = self._change_of(path)
        origin = self._former_path(file)
        if file.after and is_manifest(file.path):
            return [self._entries_only(file.path, origin, findings)]
        return [self._whole_file(name) for name in dict.fromkeys((origin, file.path))]

    def _change_of(self, path: str) -> FileChange:
        """The file's change, found by its path now or by the one that it was moved from."""
        for file in self._job.change.files:
            if file.path == path or (file.before and file.before.path == path):
                return file
        raise Unsafe("it has not changed since the baseline")

    def _former_path(self, file: FileChange) -> str:
        """Its path at the baseline. A new file that holds all of a deleted one was renamed and grew."""
        if file.before:
            return file.before.path
        if not file.after:
            return file.path
        content = _unix(file.after.data)
        for other in self._job.change.files:
            if other.before and not other.after:
                old = _unix(other.before.data).strip()
                if old and old in content:
                    return other.before.path
        return file.path

    def _whole_file(self, path: str) -> Step:
        current, staged = self._current_if_safe(path)
        then = read_committed(self._history, self._job.baseline.revision, path)
        if then is None:
            self._require_no_ignored_file_gone()
            return Step(path, current, None, staged, self._to_stage(path, None))
        data = self._bytes_at_baseline(path, then, current)
        if original := self._originals.get(path):
            wanted = Content(data, original.mode, (original.user, original.group))
        elif current:
            wanted = Content(data, self._mode(path, then, current), current.owner)
        else:
            wanted = Content(data, self._mode(path, then, None))
        return Step(path, current, wanted, staged, self._to_stage(path, then))

    def _require_no_ignored_file_gone(self) -> None:
        """A new file may be an ignored file of the user's under another name, so it must not be removed."""
        checkpoint = self._job.baseline.checkpoint
        if not checkpoint:
            return
        for path in dict.fromkeys((*self._originals, *checkpoint.unseen)):
            is_known = checkpoint.was_unseen(path) and not tool_folder_of(path)
            if is_known and not os.path.lexists(os.path.join(self._job.repository.root, path)):
                raise Unsafe(f"{path}, which git ignored at the baseline, is gone and may live on in it")

    def _entries_only(self, path: str, origin: str, findings: list[Finding]) -> Step:
        """The step for a manifest, in which only the offending entries are taken back."""
        current, staged = self._current_if_safe(path)
        then = read_committed(self._history, self._job.baseline.revision, origin)
        assert current
        baseline = b""
        if then:
            baseline = then.data
        data = without_findings(path, current.data, baseline, findings, self._job.displaces)
        wanted = current._replace(data=data)
        if wanted == current:
            raise Unsafe("no single entry of it is at fault; edit it by hand")
        if then and wanted.data == then.data:
            wanted = wanted._replace(data=self._bytes_at_baseline(origin, then, current))
        if not staged or staged.intended or staged == self._to_stage(origin, then):
            return Step(path, current, wanted, staged, staged)
        # Line numbers belong to the work tree's copy, so in another only packages can be found.
        if _unix(staged.data) != _unix(current.data):
            present = [finding for finding in findings if finding.fact.encode() in staged.data]
            findings = [finding._replace(line=None) for finding in present]
        cleaned = without_findings(path, staged.data, baseline, findings, self._job.displaces)
        return Step(path, current, wanted, staged, staged._replace(data=cleaned))

    def _current_if_safe(self, path: str) -> tuple[Content | None, Staged | None]:
        """The file on disk and in the index. Raises Unsafe unless it is the loop's own, and as judged."""
        job = self._job
        current = read_file(job.repository, path)
        root = job.repository.root
        protected = {os.path.realpath(os.path.join(root, name)) for name in job.plan_files}
        if os.path.realpath(os.path.join(root, path)) in protected:
            raise Unsafe("it holds decisions or configuration")
        staged = read_staged(self._history, path)
        if self._attribution:
            require_the_loops_own(self._attribution, path, job.now)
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

    def _bytes_at_baseline(self, path: str, then: Staged, current: Content | None) -> bytes:
        """The bytes that were on disk at the baseline. git holds them as its filters changed them."""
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
        """The file of the baseline, as a checkout would write it."""
        return self._history.run("cat-file", "--filters", f"{self._job.baseline.revision}:{path}")

    def _checked_out(self, path: str, then: Staged, current: Content | None) -> bytes:
        """Like `_smudged`, but with the line ends that the file on disk has."""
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
        """Whether storing the file in git and checking it out again would change it."""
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
        if current:
            return _executable_like(then, current.mode)
        return _executable_like(then, self._new_file_mode())

    def _new_file_mode(self) -> int:
        """The mode that a new file gets. Reading the umask would set it for every thread."""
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


def _executable_like(then: Staged, mode: int) -> int:
    mode &= ~0o111
    if then.mode & 0o100:
        mode |= (mode & 0o444) >> 2  # whoever may read it may run it
    return mode


def _unix(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n")
