"""Chooses what the change is measured from."""

from driftcheck.changes.git import Repository
from driftcheck.changes.revisions import empty_tree, find_commit, fork_point, merge_base
from driftcheck.reports.model import Base

# Baselines that nobody asked for. If nothing has changed since one of these, nothing was checked.
FALLBACKS = ("merge-base", "head")


def choose_baseline(
    repository: Repository, tip: str, since: str | None, staged: bool, everything: bool
) -> Base:
    if everything:
        return Base(empty_tree(repository), "all")
    if since is not None:
        return Base(merge_base(repository, since, tip), "since")
    if not staged and (fork := fork_point(repository, tip)):
        return Base(fork, "merge-base")
    return Base(find_commit(repository, tip) or empty_tree(repository), "staged" if staged else "head")
