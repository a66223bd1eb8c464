"""Undoes a revert."""

import os
from typing import NamedTuple

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.mutex import Mutex
from driftcheck.changes.git import Repository
from driftcheck.changes.history import History
from driftcheck.revert.backups import Backup, Step, list_backups, mark_restored, steps_of
from driftcheck.revert.files import (
    Content,
    Staged,
    Unsafe,
    is_same,
    read_file,
    read_staged,
    stage,
    swap_file,
)


class Restored(NamedTuple):
    backup: Backup
    restaged: tuple[str, ...]  # paths whose staged copy is newer than the revert, and was left alone


def restore(repository: Repository, wanted: str | None = None) -> Restored:
    """Put back all of a revert's files, or none. It also works after a run that was killed half way."""
    with Mutex(repository.state_dir, "revert"):
        backup = _choose(list_backups(repository), wanted)
        steps, history = steps_of(backup), History(repository)
        _require_no_newer_work(repository, backup, steps)
        for step in steps:
            try:
                current = read_file(repository, step.path)
                if not is_same(current, step.before):
                    swap_file(repository, step.path, step.after, _with_owner(step.before, current))
            except Unsafe as why:
                message = f"cannot restore {step.path}: {why}. Mend that and try again."
                raise DriftcheckError(message) from None
        entries, restaged = _index_entries(history, steps)
        stage(repository, entries)
        mark_restored(backup)
        return Restored(backup, restaged)


def _require_no_newer_work(repository: Repository, backup: Backup, steps: list[Step]) -> None:
    obstacles = []
    for step in steps:
        if why := _obstacle(repository, step):
            obstacles.append(f"  {step.path}: {why}")
    if obstacles:
        opening = "nothing was restored, because newer work would be lost:"
        closing = f"The files as they were before the revert are in {os.path.join(backup.folder, 'before')}."
        raise DriftcheckError("\n".join([opening, *obstacles, closing]))


def _with_owner(wanted: Content | None, current: Content | None) -> Content | None:
    """A backup by release 0.1.0 names no owner, so the file keeps the one that it has."""
    if wanted and current and not wanted.owner:
        return wanted._replace(owner=current.owner)
    return wanted


def _choose(backups: list[Backup], wanted: str | None) -> Backup:
    for backup in backups:
        if backup.id == wanted or (wanted is None and not backup.restored):
            return backup
    if wanted is None:
        raise DriftcheckError("there is no revert to undo")
    raise DriftcheckError(f"there is no revert `{wanted}`; `driftcheck restore --list` shows them")


def _obstacle(repository: Repository, step: Step) -> str:
    try:
        current = read_file(repository, step.path)
    except Unsafe as why:
        return str(why)
    if is_same(current, step.before) or is_same(current, step.after):
        return ""
    return "it has changed since the revert"


def _index_entries(history: History, steps: list[Step]) -> tuple[dict[str, Staged | None], tuple[str, ...]]:
    entries, restaged = {}, []
    for step in steps:
        if step.staged_before == step.staged_after:
            continue
        try:
            now = read_staged(history, step.path)
        except Unsafe:
            restaged.append(step.path)
            continue
        if now == step.staged_after:
            entries[step.path] = step.staged_before
        elif now != step.staged_before:
            restaged.append(step.path)
    return entries, tuple(restaged)
