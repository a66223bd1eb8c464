"""Walks history through GitPython, which is slow to import: load this module only when it is needed."""

import os
import re
from collections.abc import Collection
from typing import NamedTuple

from git import Git

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text_file import decode
from driftcheck.changes.git import PARTIAL_CLONE, Repository, git_environment, setting_options

_AUTHOR = dict.fromkeys(
    ("GIT_AUTHOR_NAME", "GIT_AUTHOR_EMAIL", "GIT_COMMITTER_NAME", "GIT_COMMITTER_EMAIL"), "driftcheck"
)
_PATCH = ("-U0", "--text", "--no-ext-diff", "--no-textconv", "--no-color")


class Lines(NamedTuple):
    """Stripped of indentation."""

    added: frozenset[str]
    removed: frozenset[str]


class History:
    """Only git's commands are used: GitPython's object layer cannot read every kind of repository."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._git = Git(repository.root)
        # GitPython can add to the environment but not drop from it, so what a git hook sets is overridden.
        self._environment = git_environment(
            {
                "GIT_DIR": repository.git_dir,
                "GIT_COMMON_DIR": repository.common_dir,
                "GIT_INDEX_FILE": os.path.join(repository.git_dir, "index"),
                "GIT_DIFF_OPTS": "",
                "GIT_GLOB_PATHSPECS": "0",
                "GIT_ICASE_PATHSPECS": "0",
                **_AUTHOR,
            }
        )
        if not repository.bare:
            self._environment["GIT_WORK_TREE"] = repository.root

    def run(self, *args: str, writes: bool = False) -> bytes:
        objects = self._repository.writing() if writes else self._repository.reading()
        command = ["git", *setting_options(), *args]
        status, output, errors = self._git.execute(
            command,
            env={**self._environment, **objects},
            with_extended_output=True,
            with_exceptions=False,
            stdout_as_string=False,
            strip_newline_in_stdout=False,
        )
        if status and "promisor" in errors:
            raise DriftcheckError(PARTIAL_CLONE)
        if status:
            raise DriftcheckError(f"git {args[0]} failed: {' '.join(errors.split()).removeprefix('fatal: ')}")
        return bytes(output)

    def commits(self, *args: str, paths: Collection[str] = ()) -> list[str]:
        """Newest first. A commit that has been pruned is passed over."""
        return self.run("rev-list", "--ignore-missing", *args, "--", *paths).decode().split()

    def wrap(self, tree: str, parents: list[str]) -> str:
        """A commit that no ref points to, so that uncommitted work can be blamed like any other."""
        links = []
        for parent in parents:
            links += ["-p", parent]
        commit = self.run("commit-tree", "--no-gpg-sign", "-m", "work tree", *links, tree, writes=True)
        return commit.decode().strip()

    def blame(self, commit: str, path: str, line: int) -> str:
        """The commit that put the line there. Empty if git counts the file's lines differently."""
        options = ("--porcelain", "-w", "--no-textconv", "--no-ignore-revs-file", f"-L{line},{line}")
        try:
            return self.run("blame", *options, commit, "--", path).partition(b" ")[0].decode()
        except DriftcheckError:
            return ""

    def lines_changed(self, commits: Collection[str], path: str) -> Lines:
        """Of a merge, only the lines that neither side had."""
        added, removed = set(), set()
        for commit in commits:
            patch = self.run("diff-tree", "--root", "--cc", "--no-commit-id", *_PATCH, commit, "--", path)
            width = 0
            for line in decode(patch).split("\n"):
                if header := re.match(r"@(@+) ", line):
                    width = len(header[1])
                elif width and line.startswith("+" * width):
                    added.add(line[width:].strip())
                elif width and line.startswith("-" * width):
                    removed.add(line[width:].strip())
        return Lines(frozenset(added), frozenset(removed))
