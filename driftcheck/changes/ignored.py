"""Looks into what git ignores."""

import os
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from driftcheck.basics.folders import ancestors
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.git import Repository, join_paths, split_paths, try_git


class IgnoreRule(NamedTuple):
    file: str  # the .gitignore or other file that holds it
    pattern: str


def ignore_rules(repository: Repository, paths: Iterable[str]) -> dict[str, IgnoreRule]:
    """The rule by which git ignores each of the paths, for those that it does."""
    # With `./` in front, no name is taken for a pathspec's magic, which this command cannot switch off.
    asked = join_paths([f"./{path}" for path in paths])
    done = try_git(
        repository, "check-ignore", "-z", "-v", "--stdin", stdin=asked, env={"GIT_LITERAL_PATHSPECS": "0"}
    )
    fields = split_paths(done.stdout)
    rules = {}
    for file, pattern, path in zip(fields[0::4], fields[2::4], fields[3::4], strict=True):
        if not pattern.startswith("!"):
            rules[path.removeprefix("./")] = IgnoreRule(file, pattern)
    return rules


def files_in(repository: Repository, ignored: Iterable[str]) -> Iterator[str]:
    """The ignored files that a person may have written: none of installed packages, caches or builds."""
    words = vocabulary("paths")
    skipped = {".git", *words["tool_folders"], *words["build_folders"]}
    for entry in ignored:
        if not skipped.isdisjoint(entry.split("/")[:-1]) or _is_in_marked_folder(repository, entry):
            continue
        if not entry.endswith("/"):
            yield entry
            continue
        for parent, folders, names in os.walk(os.path.join(repository.root, entry)):
            folders[:] = sorted(name for name in folders if name not in skipped)
            folder = os.path.relpath(parent, repository.root).replace(os.sep, "/")
            for name in sorted(names):
                yield f"{folder}/{name}"


def _is_in_marked_folder(repository: Repository, entry: str) -> bool:
    """Whether it lies in a virtual environment or a cache of any name, which a marker file shows."""
    for folder in filter(None, ancestors(entry)):
        for marker in vocabulary("paths")["tool_markers"]:
            if os.path.exists(os.path.join(repository.root, folder, marker)):
                return True
    return False
