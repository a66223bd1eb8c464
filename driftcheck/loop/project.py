"""The decisions as they stand now, for the commands that look at no change and so need no repository."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from driftcheck.basics.cache import Cache
from driftcheck.changes.git import NotARepository, find_repository
from driftcheck.loop.folders import find_loop_folder
from driftcheck.plan.gathering import gather, require_named, shelf_names
from driftcheck.plan.loading import cache_of
from driftcheck.plan.model import Papers
from driftcheck.plan.shelf import Shelf


class Project(NamedTuple):
    root: str
    papers: Papers
    cache: Cache


def open_project(folder: str, decisions: Sequence[str] = (), session: str = "") -> Project:
    try:
        repository = find_repository(folder)
        root, cache = repository.root, cache_of(repository)
    except NotARepository:
        repository, root, cache = None, os.path.realpath(folder), Cache()
    shelf = Shelf(root)
    named = shelf_names(shelf, folder, decisions)
    loop = find_loop_folder(root, repository, session=session, cwd=folder)
    papers = gather(shelf, cache, named, [loop.decisions] if loop else [])
    require_named(named, cache, papers)
    return Project(root, papers, cache)
