"""The decisions as they stand now, for the commands that look at no change and so need no repository."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from driftcheck.basics.cache import Cache
from driftcheck.changes.git import NotARepository, Repository, find_repository
from driftcheck.loop.folders import find_loop_folder
from driftcheck.plan.cache import cache_of
from driftcheck.plan.discovery import gather, require_named, source_names
from driftcheck.plan.file_source import FileSource
from driftcheck.plan.model import PlanFiles


class ProjectFiles(NamedTuple):
    """Unlike a `Workspace`, it needs no repository, and knows nothing of baselines or the lock."""

    root: str
    plan_files: PlanFiles
    cache: Cache


def open_project(folder: str, decisions: Sequence[str] = (), discover: bool = False) -> ProjectFiles:
    try:
        repository = find_repository(folder)
    except NotARepository:
        return _read(folder, decisions, discover, None)
    with repository:
        return _read(folder, decisions, discover, repository)


def _read(
    folder: str, decisions: Sequence[str], discover: bool, repository: Repository | None
) -> ProjectFiles:
    if repository:
        root, cache = repository.root, cache_of(repository)
    else:
        root, cache = os.path.realpath(folder), Cache()
    file_source = FileSource(root)
    named = source_names(file_source, folder, decisions)
    loop = find_loop_folder(root, repository, cwd=folder)
    plan_files = gather(file_source, cache, named, [loop.decisions] if loop else [], discover=discover)
    require_named(named, cache, plan_files)
    return ProjectFiles(root, plan_files, cache)
