"""Turns the work tree or the index into a git tree, without touching the index that the user has."""

import os
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.storage import remove_quietly
from driftcheck.catalog.loading import vocabulary
from driftcheck.changes.blobs import MAX_FILE_BYTES, TOO_LARGE
from driftcheck.changes.git import Repository, complaint, git, join_paths, split_paths, try_git

T = TypeVar("T")
Environment = dict[str, str]


class Snapshot(NamedTuple):
    tree: str
    skipped: tuple[tuple[str, str], ...] = ()  # path and reason of each file that is not in it as it stands
    nested: tuple[str, ...] = ()  # untracked folders that are repositories of their own, with a final slash


def snapshot_work_tree(repository: Repository) -> Snapshot:
    """Everything that is not ignored: committed, staged, unstaged and untracked."""
    index = os.path.join(repository.git_dir, "index")
    return _on_copy_of(repository, index, lambda env: _add_everything(repository, env))


def snapshot_index(repository: Repository) -> Snapshot:
    # `git commit -a` stages into a temporary index, and names it to its hooks in this variable.
    index = os.environ.get("GIT_INDEX_FILE") or os.path.join(repository.git_dir, "index")
    return _on_copy_of(repository, os.path.join(repository.root, index), lambda env: _staged(repository, env))


def _staged(repository: Repository, env: Environment) -> Snapshot:
    done = try_git(repository, "write-tree", env=env)
    if b"unmerged" in done.stderr:
        raise DriftcheckError("the index holds unresolved conflicts; resolve and stage them first")
    if done.returncode:
        raise DriftcheckError(f"git cannot read the index: {complaint(done)}")
    return Snapshot(done.stdout.decode().strip())


def _add_everything(repository: Repository, env: Environment) -> Snapshot:
    listing = split_paths(git(repository, "ls-files", "-z", "-v", "-c", "-o", "--exclude-standard", env=env))
    flagged = [entry for entry in listing if entry[0] != "H"]
    _unhide(repository, flagged, env)
    skipped = _update_tracked(repository, env) if any(entry[0] != "?" for entry in listing) else []
    wanted = []
    nested = []
    for path in _own_files([entry[2:] for entry in flagged if entry[0] == "?"]):
        if path.endswith("/"):
            # A linked work tree has a file there, and is checked on its own.
            nested += [path] * os.path.isdir(os.path.join(repository.root, path, ".git"))
        elif obstacle := _obstacle(os.path.join(repository.root, path)):
            skipped.append((path, obstacle))
        else:
            wanted.append(path)
    if wanted:
        _update_index(repository, wanted, env, "--add", "--remove", "--replace")
    return Snapshot(git(repository, "write-tree", env=env).decode().strip(), tuple(skipped), tuple(nested))


def _unhide(repository: Repository, flagged: list[str], env: Environment) -> None:
    """Clear the two flags under which git overlooks edits. A sparse checkout's absent files keep theirs."""
    assumed = [entry[2:] for entry in flagged if entry[0].islower()]
    skipped = [entry[2:] for entry in flagged if entry[0] in "Ss"]
    present = [path for path in skipped if os.path.lexists(os.path.join(repository.root, path))]
    for paths, flag in ((assumed, "--no-assume-unchanged"), (present, "--no-skip-worktree")):
        if paths:
            _update_index(repository, paths, env, flag)


def _update_tracked(repository: Repository, env: Environment) -> list[tuple[str, str]]:
    done = try_git(repository, "add", "--update", "--sparse", "--ignore-errors", env=env)
    if not done.returncode:
        return []
    lines = os.fsdecode(done.stderr).splitlines()
    unread = [line.partition("'")[2][:-1] for line in lines if "unable to index file" in line]
    if done.returncode > 1 or not unread:
        raise DriftcheckError(f"git cannot read the work tree: {complaint(done)}")
    return [(path, "git cannot read it") for path in unread]


def _own_files(untracked: list[str]) -> list[str]:
    """Without installed dependencies that nobody has told git to ignore."""
    vendored = set(vocabulary("paths")["vendored_folders"]) if untracked else set()
    return [path for path in untracked if vendored.isdisjoint(path.split("/")[:-1])]


def _obstacle(path: str) -> str:
    try:
        size = os.lstat(path).st_size
    except OSError as error:
        return "" if isinstance(error, FileNotFoundError) else f"cannot be read ({error.strerror})"
    if size > MAX_FILE_BYTES:
        return TOO_LARGE
    return "" if os.access(path, os.R_OK) or os.path.islink(path) else "cannot be read (permission denied)"


def _update_index(repository: Repository, paths: list[str], env: Environment, *flags: str) -> None:
    git(repository, "update-index", *flags, "-z", "--stdin", stdin=join_paths(paths), env=env)


def _on_copy_of(repository: Repository, index: str, work: Callable[[Environment], T]) -> T:
    if repository.bare:
        raise DriftcheckError("a bare repository has no work tree; name a commit with --until")
    copy = os.path.join(repository.git_dir, f"driftcheck-index-{os.urandom(6).hex()}")
    try:
        _copy_with_time(index, copy)
        return work({"GIT_INDEX_FILE": copy})
    finally:
        remove_quietly(copy)


def _copy_with_time(index: str, copy: str) -> None:
    """git trusts entries older than the index, so a fresh time would hide same-second edits."""
    try:
        with open(index, "rb") as source, open(copy, "wb") as target:
            status = os.fstat(source.fileno())
            target.write(source.read())
        os.utime(copy, ns=(status.st_atime_ns, status.st_mtime_ns))
    except FileNotFoundError:
        pass
    except OSError as error:
        cause = f"cannot copy the index within the git directory ({error.strerror})"
        raise DriftcheckError(f"{cause}; --until HEAD checks commits without writing") from None
