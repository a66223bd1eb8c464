"""Keeps snapshots in an object directory of driftcheck's own, which no push, bundle or `git gc` reaches.

A run writes its snapshots to its scratch folder. Those that a baseline needs are then packed into the store.
"""

import os
from collections.abc import Collection

from driftcheck.basics.storage import remove_quietly
from driftcheck.changes.blobs import MAX_FILE_BYTES
from driftcheck.changes.git import Repository, ask_git, git

# How many unpushed commits are taken to be at risk of being rewritten and pruned during a loop.
_COMMITS_AT_RISK = 20
# Above this many objects, copying what those commits hold would slow every turn down.
_MAX_SPARE_OBJECTS = 1000


def pack_objects(repository: Repository, roots: Collection[str]) -> list[str]:
    """Copy the trees and blobs into the store, less what history holds. Returns the new packs' names."""
    if not roots:
        return []
    objects = _objects_outside_history(repository, roots)
    if not objects:
        return []
    folder = os.path.join(repository.store, "pack")
    os.makedirs(repository.store, 0o700, exist_ok=True)
    os.makedirs(folder, exist_ok=True)
    options = ("--quiet", "--window=0", "--threads=1", "--compression=1", os.path.join(folder, "pack"))
    # git builds the pack in its object directory and then moves it, so that too must be private.
    names = git(
        repository, "pack-objects", *options, stdin=b"\n".join([*objects, b""]), env=repository.writing()
    )
    return [f"pack-{name}" for name in names.decode().split()]


def drop_other_packs(repository: Repository, kept: Collection[str]) -> None:
    """Does nothing while another run may be reading them: the next call will."""
    folder = os.path.join(repository.store, "pack")
    if repository.scratch.sweep() or not os.path.isdir(folder):
        return
    for name in os.listdir(folder):
        if name.partition(".")[0] not in kept:
            remove_quietly(os.path.join(folder, name))


def _objects_outside_history(repository: Repository, roots: Collection[str]) -> list[bytes]:
    recent = ("rev-list", "--first-parent", f"-n{_COMMITS_AT_RISK}", "HEAD", "--not", "--remotes")
    unpushed = (ask_git(repository, *recent) or "").split()
    if unpushed:
        objects = _objects_not_in(repository, roots, f"{unpushed[-1]}^")
        if len(objects) <= _MAX_SPARE_OBJECTS:
            return objects
    return _objects_not_in(repository, roots, "HEAD")


def _objects_not_in(repository: Repository, roots: Collection[str], commit: str) -> list[bytes]:
    options = (
        *("--objects", "--no-object-names", "--ignore-missing", "--missing=allow-any"),
        f"--filter=blob:limit={MAX_FILE_BYTES + 1}",
    )
    return git(repository, "rev-list", *options, *roots, "--not", f"{commit}^{{tree}}").split()
