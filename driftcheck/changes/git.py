"""Runs git directly. GitPython is too slow to import for what every run needs."""

import os
import subprocess
from collections.abc import Mapping
from typing import NamedTuple

from driftcheck.basics.errors import DriftcheckError
from driftcheck.changes.scratch import Scratch

# A git hook sets some of these, and they would point our commands at another tree or alter their output.
_DROPPED_VARIABLES = frozenset(
    {
        *("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_COMMON_DIR"),
        *("GIT_DIFF_OPTS", "GIT_EXTERNAL_DIFF", "GIT_GLOB_PATHSPECS", "GIT_ICASE_PATHSPECS"),
    }
)
_FIXED_VARIABLES = {
    "GIT_OPTIONAL_LOCKS": "0",
    "GIT_LITERAL_PATHSPECS": "1",
    "GIT_TERMINAL_PROMPT": "0",
    "LC_ALL": "C",
}
ALTERNATES = "GIT_ALTERNATE_OBJECT_DIRECTORIES"
_SETTINGS = (
    "core.safecrlf=false",
    "core.splitIndex=false",
    "core.ignoreStat=false",
    "core.fsmonitor=",  # it may name a program of the checked project
    f"core.hooksPath={os.devnull}",
    # A partial clone's fetch would otherwise start these, with our objects in view.
    "gc.auto=0",
    "maintenance.auto=false",
)
PARTIAL_CLONE = (
    "this partial clone lacks files that the check needs, and git could not fetch them. "
    "Run it again when the remote can be reached, or use a full clone."
)


class NotARepository(DriftcheckError):
    pass


class Repository(NamedTuple):
    """Use it in a `with` block wherever a snapshot may be taken, so that the scratch folder is removed."""

    root: str  # the top of the work tree, or the git directory of a bare repository
    git_dir: str  # this work tree's own
    common_dir: str  # shared by all work trees
    scratch: Scratch
    bare: bool = False

    @property
    def state_dir(self) -> str:
        return os.path.join(self.git_dir, "driftcheck")

    @property
    def shared_dir(self) -> str:
        """Like `state_dir`, but the same for all work trees."""
        return os.path.join(self.common_dir, "driftcheck")

    @property
    def store(self) -> str:
        """The object directory that holds the snapshots which baselines need."""
        return os.path.join(self.state_dir, "objects")

    def reading(self) -> dict[str, str]:
        """The environment in which git finds our snapshots as well as the repository's own objects."""
        folders = [self.store]
        if self.scratch.folder:
            folders.append(self.scratch.path("objects"))
        return _alternates([folder for folder in folders if os.path.isdir(folder)])

    def writing(self) -> dict[str, str]:
        """The environment in which git writes new objects to the scratch folder."""
        own = os.environ.get("GIT_OBJECT_DIRECTORY") or os.path.join(self.common_dir, "objects")
        folders = [folder for folder in (own, self.store) if os.path.isdir(os.path.join(self.root, folder))]
        return {"GIT_OBJECT_DIRECTORY": self.scratch.path("objects"), **_alternates(folders)}

    def __enter__(self) -> "Repository":
        return self

    def __exit__(self, *_: object) -> None:
        self.scratch.remove()


def _alternates(folders: list[str]) -> dict[str, str]:
    # Quoted, since a path may hold the separator.
    quoted = ['"{}"'.format(folder.replace("\\", "\\\\").replace('"', '\\"')) for folder in folders]
    return {ALTERNATES: os.pathsep.join([*quoted, os.environ.get(ALTERNATES, "")]).strip(os.pathsep)}


def find_repository(folder: str) -> Repository:
    if not os.path.isdir(folder):
        raise NotARepository(f"{folder} is not a folder")
    asked = ("--path-format=absolute", "--is-bare-repository", "--git-dir", "--git-common-dir")
    done = _finish(start_git(folder, "rev-parse", *asked, "--show-toplevel"))
    answers = os.fsdecode(done.stdout).removesuffix("\n").split("\n")
    if answers[0] == asked[0]:
        version = os.fsdecode(_finish(start_git(folder, "--version")).stdout).strip()
        raise DriftcheckError(f"git 2.31 or newer is needed, and the one on PATH is `{version}`")
    # On Windows git writes `C:/a/b`, which equals no path that Python gives.
    places = [os.path.realpath(answer) for answer in answers[1:]]
    if answers[0] == "true":
        return Repository(places[0], places[0], places[1], Scratch(places[0]), bare=True)
    if done.returncode == 0:
        return Repository(places[2], places[0], places[1], Scratch(places[0]))
    if b"not a git repository (or any" in done.stderr:
        raise NotARepository(f"{os.path.abspath(folder)} is not in a git repository; run `git init` first")
    raise DriftcheckError(f"git cannot use {os.path.abspath(folder)}: {complaint(done)}")


def git_environment(extra: Mapping[str, str] | None = None) -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if name not in _DROPPED_VARIABLES}
    return {**kept, **_FIXED_VARIABLES, **(extra or {})}


def setting_options() -> list[str]:
    """The options that go before every git command."""
    options = []
    for setting in _SETTINGS:
        options += ["-c", setting]
    return options


def start_git(folder: str, *args: str, env: Mapping[str, str] | None = None) -> "subprocess.Popen[bytes]":
    command = ["git", "-C", folder, *setting_options(), *args]
    pipe = subprocess.PIPE
    try:
        return subprocess.Popen(command, env=git_environment(env), stdin=pipe, stdout=pipe, stderr=pipe)
    except (FileNotFoundError, NotADirectoryError):
        raise DriftcheckError("git is not installed, or is not on PATH") from None


def try_git(
    repository: Repository, *args: str, stdin: bytes = b"", env: Mapping[str, str] | None = None
) -> "subprocess.CompletedProcess[bytes]":
    return _finish(start_git(repository.root, *args, env={**repository.reading(), **(env or {})}), stdin)


def git(
    repository: Repository, *args: str, stdin: bytes = b"", env: Mapping[str, str] | None = None
) -> bytes:
    done = try_git(repository, *args, stdin=stdin, env=env)
    if done.returncode:
        raise failure(args[0], done)
    return done.stdout


def ask_git(repository: Repository, *args: str) -> str | None:
    """A short answer, or None if git has none."""
    done = try_git(repository, *args)
    if done.returncode:
        return None
    return os.fsdecode(done.stdout).strip()


def failure(command: str, done: "subprocess.CompletedProcess[bytes]") -> DriftcheckError:
    if b"promisor" in done.stderr:
        return DriftcheckError(PARTIAL_CLONE)
    return DriftcheckError(f"git {command} failed: {complaint(done)}")


def complaint(done: "subprocess.CompletedProcess[bytes]") -> str:
    return " ".join(done.stderr.decode(errors="replace").split()).removeprefix("fatal: ")


def split_paths(output: bytes) -> list[str]:
    return os.fsdecode(output).split("\0")[:-1]


def join_paths(paths: list[str]) -> bytes:
    return os.fsencode("".join(f"{path}\0" for path in paths))


def _finish(process: "subprocess.Popen[bytes]", stdin: bytes = b"") -> "subprocess.CompletedProcess[bytes]":
    output, errors = process.communicate(stdin)
    return subprocess.CompletedProcess(process.args, process.returncode, output, errors)
