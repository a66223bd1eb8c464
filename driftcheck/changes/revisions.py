"""Turns names into commits, and finds where a branch began."""

import os

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.storage import read_regular_file
from driftcheck.changes.git import Repository, ask_git, git

_DEFAULT_BRANCHES = ("main", "master", "trunk")
_REMOTE, _LOCAL = "refs/remotes/origin/", "refs/heads/"
DEEPEN = (
    "Fetch more history with `git fetch --unshallow`, or check out with `fetch-depth: 0` in GitHub Actions."
)


def find_commit(repository: Repository, revision: str) -> str | None:
    return ask_git(
        repository, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}"
    )


def require_commit(repository: Repository, revision: str) -> str:
    if revision and (commit := find_commit(repository, revision)):
        return commit
    if is_shallow(repository):
        raise DriftcheckError(f"unknown revision `{revision}` in this shallow clone. {DEEPEN}")
    raise DriftcheckError(f"unknown revision `{revision}`")


def current_branch(repository: Repository) -> str:
    """Empty if HEAD is detached."""
    return (ask_git(repository, "symbolic-ref", "--quiet", "HEAD") or "").removeprefix(_LOCAL)


def merge_heads(repository: Repository) -> list[str]:
    """The commits that an unfinished merge is bringing into HEAD."""
    listing = read_regular_file(os.path.join(repository.git_dir, "MERGE_HEAD")) or b""
    return listing.decode(errors="replace").split()


def is_shallow(repository: Repository) -> bool:
    return ask_git(repository, "rev-parse", "--is-shallow-repository") == "true"


def empty_tree(repository: Repository) -> str:
    # Its id depends on the repository's hash function.
    return git(repository, "hash-object", "-t", "tree", "--stdin").decode().strip()


def merge_base(repository: Repository, revision: str, tip: str) -> str:
    """Where `tip` parted from `revision`."""
    if revision and (base := ask_git(repository, "merge-base", "--end-of-options", revision, tip)):
        return base
    commit = require_commit(repository, revision)
    if not find_commit(repository, tip):
        return commit
    if is_shallow(repository):
        raise DriftcheckError(f"this shallow clone lacks the commit where `{revision}` parts. {DEEPEN}")
    raise DriftcheckError(f"`{revision}` shares no history with the commit being checked")


def fork_point(repository: Repository, tip: str) -> str | None:
    """Where `tip` left the default branch. On that branch itself, the last commit that was pushed."""
    wanted = [f"{_REMOTE}HEAD"]
    for name in _DEFAULT_BRANCHES:
        wanted += [_REMOTE + name, _LOCAL + name]
    listing = ask_git(repository, "for-each-ref", "--format=%(refname) %(symref) %(HEAD)", *wanted) or ""
    refs = {}
    for line in listing.splitlines():
        ref, *details = line.split()
        refs[ref] = details
    remote_default = [target.removeprefix(_REMOTE) for target in refs.get(f"{_REMOTE}HEAD", ())]
    for name in (*remote_default, *_DEFAULT_BRANCHES):
        copies = [ref for ref in (_REMOTE + name, _LOCAL + name) if ref in refs or name in remote_default]
        if not copies:
            continue
        others = [ref for ref in copies if _exists_beside_head(repository, ref, refs)]
        if not others:
            return None
        # Given several, git answers with the nearest: the local copy may be ahead of the remote one.
        return ask_git(repository, "merge-base", tip, *others)
    return None


def _exists_beside_head(repository: Repository, ref: str, listed: dict[str, list[str]]) -> bool:
    if ref in listed:
        return "*" not in listed[ref]
    return ask_git(repository, "for-each-ref", "--format=%(HEAD)-", ref) == "-"
