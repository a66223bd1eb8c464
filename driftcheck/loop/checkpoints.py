"""Makes a checkpoint: from the work tree as it is, or from a time in the past."""

import os
import time

from driftcheck.basics.cache import Cache
from driftcheck.basics.errors import DriftcheckError
from driftcheck.changes.git import Repository, try_git
from driftcheck.changes.reflog import read_reflog
from driftcheck.changes.revisions import DEEPEN, empty_tree, find_commit, is_shallow
from driftcheck.changes.snapshot import snapshot_index, snapshot_work_tree
from driftcheck.changes.trees import GitTree
from driftcheck.loop.model import Checkpoint
from driftcheck.loop.times import iso_time
from driftcheck.plan.discovery import gather
from driftcheck.plan.file_source import FileSource
from driftcheck.plan.lock.model import Lock
from driftcheck.plan.model import PlanFiles


def checkpoint_now(repository: Repository, plan_files: PlanFiles, named: tuple[str, ...] = ()) -> Checkpoint:
    from driftcheck.loop.originals import save_originals

    moment = time.time()
    newest = read_reflog(repository, 1)
    head = find_commit(repository, "HEAD") or ""
    reflog = None
    if newest:
        reflog = newest[0].signature
    elif not head:
        reflog = ""  # before the first commit, every entry is yet to come
    snapshot = snapshot_work_tree(repository)
    return Checkpoint(
        tree=snapshot.tree,
        time=moment,
        head=head,
        reflog=reflog,
        lock=Lock((plan_files,), head, named),
        staged=_staged_tree(repository),
        unseen=(*(item.path for item in snapshot.omitted), *snapshot.ignored),
        originals=save_originals(repository, snapshot),
    )


def checkpoint_at(
    repository: Repository, moment: float, plan_files: PlanFiles, named: tuple[str, ...], cache: Cache
) -> Checkpoint:
    """`plan_files` are today's: those that have not been written to since `moment` are locked as they are."""
    for move in read_reflog(repository):
        if move.time <= moment:
            head, reflog = move.commit, move.signature
            break
    else:
        # A reflog that begins later, as that of a fresh clone does, cannot tell who made what.
        head, reflog = commit_at(repository, moment, "HEAD"), None
    tree = GitTree(repository, head or empty_tree(repository))
    committed = gather(FileSource(repository.root, tree), cache, named, discover=plan_files.discover)
    documents = {document.path: document for document in committed.documents if tree.source(document.path)}
    for document in plan_files.documents:
        if last_written(repository, document.path) <= moment:
            documents[document.path] = document
    config = None
    for candidate in (plan_files.config, committed.config):
        if candidate:
            found = documents.pop(candidate.path, None)
            config = config or found
    lock = Lock((PlanFiles(tuple(documents.values()), config, plan_files.discover),), head, named)
    return Checkpoint(tree.revision, moment, head, reflog, lock, exact=False)


def commit_at(repository: Repository, moment: float, tip: str) -> str:
    """The newest of `tip` and its first parents that is no later than `moment`. Empty if there is none."""
    from driftcheck.changes.history import History

    found = History(repository).commits("-n1", "--first-parent", f"--min-age={max(int(moment), 0)}", tip)
    if not found and is_shallow(repository):
        raise DriftcheckError(f"this shallow clone has no commit from before {iso_time(moment)}. {DEEPEN}")
    return found[0] if found else ""


def last_written(repository: Repository, path: str) -> float:
    """Infinite for a file that is gone."""
    try:
        return os.stat(os.path.join(repository.root, path)).st_mtime
    except OSError:
        return float("inf")


def last_touched(repository: Repository, path: str) -> float:
    """Like `last_written`, but a move or a copy that keeps the file's old time counts too."""
    try:
        status = os.lstat(os.path.join(repository.root, path))
    except OSError:
        return float("inf")
    return max(status.st_mtime, status.st_ctime)


def require_snapshot(repository: Repository, checkpoint: Checkpoint) -> None:
    if try_git(repository, "ls-tree", "-r", "--name-only", checkpoint.tree).returncode:
        raise DriftcheckError(
            "the snapshot of the baseline is lost, so what has changed since is unknown. To recover, "
            f"check the work so far with `driftcheck verify --since {checkpoint.head[:12] or 'REV'}`, "
            "run `driftcheck finish`, then begin again with `driftcheck start`."
        )


def _staged_tree(repository: Repository) -> str:
    try:
        return snapshot_index(repository).tree
    except DriftcheckError:
        return ""  # in the middle of a conflict, the index is no tree
