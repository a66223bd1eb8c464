"""What the pre-commit framework wants checked when it runs `verify --staged` outside a commit."""

import os
from typing import NamedTuple

from driftcheck.basics.errors import DriftcheckError
from driftcheck.changes.git import find_repository, try_git
from driftcheck.changes.revisions import DEEPEN, fork_point, is_shallow


class CommitRange(NamedTuple):
    since: str | None  # None for where the branch began
    until: str


def range_of_run(folder: str) -> CommitRange | None:
    """The commits to check in place of the index, if the run is of that kind."""
    from_ref, to_ref = os.environ.get("PRE_COMMIT_FROM_REF"), os.environ.get("PRE_COMMIT_TO_REF")
    if from_ref and to_ref:
        return CommitRange(from_ref, to_ref)
    # git names the index to the hooks of a commit, and an empty commit answers for nothing.
    if not os.environ.get("PRE_COMMIT") or os.environ.get("GIT_INDEX_FILE"):
        return None
    repository = find_repository(folder)
    has_staged = try_git(repository, "diff-index", "--cached", "--quiet", "HEAD", "--").returncode
    if has_staged:
        return None
    # This is `run --all-files`, which names no range.
    if is_shallow(repository) and not fork_point(repository, "HEAD"):
        raise DriftcheckError(
            f"nothing is staged, and this shallow clone lacks the commit where the branch began, "
            f"so nothing was checked. {DEEPEN}"
        )
    return CommitRange(None, "HEAD")
