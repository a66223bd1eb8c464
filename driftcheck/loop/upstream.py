"""Takes into a lock what other people's commits did to the decisions and the configuration."""

from driftcheck.changes.git import Repository
from driftcheck.decisions.model import Document
from driftcheck.loop.attribution import Attribution
from driftcheck.loop.model import Checkpoint
from driftcheck.plan.lock.merge import carry_into
from driftcheck.plan.lock.model import Lock
from driftcheck.plan.model import PlanFiles


def with_upstream_edits(repository: Repository, checkpoint: Checkpoint, plan_files: PlanFiles) -> Lock:
    """The checkpoint's lock after other people's commits, or a switch of branch, changed the same files."""
    lock, who = checkpoint.lock, Attribution(repository, checkpoint)
    if plan_files in lock.layers[-1:]:
        return lock
    locked: set[Document] = set()
    for layer in lock.layers:
        locked.update(layer.documents)
    paths = sorted({document.path for document in locked.symmetric_difference(plan_files.documents)})
    if not paths or who.tips == [lock.head] or not _has_moved(who, lock):
        return lock
    for path in paths:
        for before, after in _foreign_edits(who, lock.head, path):
            lock = carry_into(lock, plan_files, path, before, after)
    # The commits of an unfinished merge are looked at again, since it may yet be abandoned.
    return lock._replace(head=who.tips[0])


def _has_moved(who: Attribution, lock: Lock) -> bool:
    if who.others_may_have_arrived:
        return True
    back_at_the_start = who.tips == [who.checkpoint.head] and who.checkpoint.reflog is not None
    return back_at_the_start and lock.head != who.checkpoint.head


def _foreign_edits(who: Attribution, since: str, path: str) -> list[tuple[bytes | None, bytes | None]]:
    """The file's content before and after each edit that others made."""
    if path.startswith("/") or path[1:3] == ":/":
        return []  # it lies outside the repository
    commits = who.commits(path, since)
    only_others = len(who.tips) == 1 and all(map(who.is_foreign, commits))
    if only_others and who.history.commits("-n1", since or "HEAD"):  # unless `since` has been pruned
        return [(who.content(since, path), who.content(who.tips[0], path))]
    edits = []
    for commit in filter(who.is_foreign, commits):
        parents = who.history.commits("-n1", "--parents", commit)[1:]
        if len(parents) < 2:
            edits.append((who.content("".join(parents), path), who.content(commit, path)))
    return edits
