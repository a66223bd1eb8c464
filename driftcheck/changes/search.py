"""Searches a whole tree without reading its files into this process."""

from collections.abc import Iterable

from driftcheck.changes.git import Repository, split_paths, try_git


def files_containing(repository: Repository, revision: str, texts: Iterable[str]) -> list[str]:
    """The text files of a tree or commit that hold any of the texts, letter for letter."""
    patterns = [f"-e{text}" for text in texts]
    # git exits with 1 when it finds nothing.
    done = try_git(repository, "grep", "-z", "-l", "-I", "-F", "--no-color", *patterns, revision)
    return [entry.partition(":")[2] for entry in split_paths(done.stdout)]
