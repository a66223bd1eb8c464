"""Turns the work tree or the index into a git tree, without touching the user's index or objects."""

import os
import re
import stat
from typing import NamedTuple

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.storage import read_regular_file
from driftcheck.basics.text_file import SAMPLE_BYTES, is_binary
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.blobs import MAX_FILE_BYTES, TOO_LARGE
from driftcheck.changes.git import Repository, complaint, git, join_paths, split_paths, try_git
from driftcheck.changes.model import LeftOut

Environment = dict[str, str]
LOG_NAME = "drift-log.md"
_STATUS = (
    *("status", "--porcelain", "-z", "--untracked-files=all", "--ignored=matching"),
    *("--no-renames", "--ignore-submodules=dirty"),
)


class Snapshot(NamedTuple):
    tree: str
    omitted: tuple[LeftOut, ...] = ()  # what differs from the index, and is not in the tree as it stands
    ignored: tuple[str, ...] = ()  # the files and folders that git ignores; a folder has a final slash
    of_work_tree: bool = False


def snapshot_work_tree(repository: Repository) -> Snapshot:
    """Everything that is not ignored and may be evidence: committed, staged, unstaged and untracked."""
    env = _copy_index(repository, os.path.join(repository.git_dir, "index"))
    _unhide(repository, env)
    status = try_git(repository, *_STATUS, env=env)
    if status.returncode:
        raise DriftcheckError(f"git cannot read the work tree: {complaint(status)}")
    omitted = dict.fromkeys(_unreadable_folders(status.stderr))
    wanted, ignored = [], []
    for entry in split_paths(status.stdout):
        state, path = entry[:2], entry[3:]
        if state == "!!":
            ignored.append(path)
        elif state[1] == " " or _is_passed_over(repository, path, tracked=state != "??"):
            continue
        elif omission := _omission(repository, path, tracked=state != "??"):
            omitted[omission] = None
        else:
            wanted.append(path)
    if wanted:
        _update_index(repository, wanted, env, "--add", "--remove", "--replace")
    tree = _write_tree(repository, env)
    if tree is None:
        # A conflict in a file that was omitted is still in the index.
        _update_index(
            repository, [item.path for item in omitted if item.path[-1] != "/"], env, "--force-remove"
        )
        tree = git(repository, "write-tree", "--missing-ok", env=env).decode().strip()
    return Snapshot(tree, tuple(omitted), tuple(ignored), of_work_tree=True)


def snapshot_index(repository: Repository) -> Snapshot:
    # `git commit -a` stages into a temporary index, and names it to its hooks in this variable.
    index = os.environ.get("GIT_INDEX_FILE") or os.path.join(repository.git_dir, "index")
    tree = _write_tree(repository, _copy_index(repository, os.path.join(repository.root, index)))
    if tree is None:
        raise DriftcheckError("the index holds unresolved conflicts; resolve and stage them first")
    return Snapshot(tree)


def tool_folder_of(path: str) -> str:
    """The folder of installed packages or caches that holds the path, with a final slash; or nothing."""
    names = vocabulary("paths")["tool_folders"]
    folders = path.split("/")[:-1]
    for depth, name in enumerate(folders, 1):
        if name in names:
            return "/".join(folders[:depth]) + "/"
    return ""


def _write_tree(repository: Repository, env: Environment) -> str | None:
    """None if the index holds a conflict."""
    # A partial clone would otherwise fetch each blob that it lacks.
    done = try_git(repository, "write-tree", "--missing-ok", env=env)
    if b"unmerged" in done.stderr:
        return None
    if done.returncode:
        raise DriftcheckError(f"git cannot read the index: {complaint(done)}")
    return done.stdout.decode().strip()


def _unhide(repository: Repository, env: Environment) -> None:
    """Clear the two flags under which git overlooks edits. A sparse checkout's absent files keep theirs."""
    assumed, skipped = [], []
    for entry in split_paths(git(repository, "ls-files", "-z", "-v", env=env)):
        flag, path = entry[0], entry[2:]
        if flag.islower():
            assumed.append(path)
        if flag in "Ss" and os.path.lexists(os.path.join(repository.root, path)):
            skipped.append(path)
    if assumed:
        _update_index(repository, assumed, env, "--no-assume-unchanged")
    if skipped:
        _update_index(repository, skipped, env, "--no-skip-worktree")


def _unreadable_folders(errors: bytes) -> list[LeftOut]:
    found = re.findall(r"could not open directory '(.*)/': (.*)", os.fsdecode(errors))
    return [LeftOut(f"{path}/", "unreadable", f"it cannot be read ({cause})") for path, cause in found]


def _is_passed_over(repository: Repository, path: str, *, tracked: bool) -> bool:
    """Whether it is driftcheck's own log, or a linked work tree, which is checked on its own."""
    if path.endswith("/"):
        return os.path.isfile(os.path.join(repository.root, path, ".git"))
    return not tracked and path.rpartition("/")[2] == LOG_NAME


def _omission(repository: Repository, path: str, *, tracked: bool) -> LeftOut | None:
    """Why a file that differs from the index stays out of the snapshot, if it does."""
    if not tracked and (folder := tool_folder_of(path)):
        return LeftOut(folder, "vendored", "a tool fills this folder")
    if path.endswith("/"):
        return LeftOut(path, "nested-repository", "it is a git repository of its own")
    place = os.path.join(repository.root, path)
    try:
        status = os.lstat(place)
        if stat.S_ISLNK(status.st_mode) or stat.S_ISDIR(status.st_mode):
            return None
        sample = read_regular_file(place, SAMPLE_BYTES) or b""
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        return LeftOut(path, "unreadable", f"it cannot be read ({error.strerror})")
    if is_binary(sample):
        return LeftOut(path, "binary", "it is not text")
    if status.st_size > MAX_FILE_BYTES:
        return LeftOut(path, "too-large", TOO_LARGE)
    return None


def _update_index(repository: Repository, paths: list[str], env: Environment, *flags: str) -> None:
    git(repository, "update-index", *flags, "-z", "--stdin", stdin=join_paths(paths), env=env)


def _copy_index(repository: Repository, index: str) -> Environment:
    """Returns the environment in which git uses the copy, and writes objects to the scratch folder."""
    if repository.bare:
        raise DriftcheckError("a bare repository has no work tree; name a commit with --until")
    try:
        copy = repository.scratch.path(f"index-{os.urandom(3).hex()}")
        _copy_with_time(index, copy)
    except OSError as error:
        cause = f"cannot copy the index within the git directory ({error.strerror})"
        raise DriftcheckError(f"{cause}; --until HEAD checks commits without writing") from None
    return {**repository.writing(), "GIT_INDEX_FILE": copy}


def _copy_with_time(original: str, copy: str) -> None:
    """git trusts entries older than the index, so a fresh time would hide same-second edits."""
    if not os.path.exists(original):
        return
    with open(original, "rb") as source, open(copy, "wb") as target:
        status = os.fstat(source.fileno())
        target.write(source.read())
    os.utime(copy, ns=(status.st_atime_ns, status.st_mtime_ns))
