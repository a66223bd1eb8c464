"""Keeps the state in the git directory, and the snapshots that it needs in the store."""

import os
from collections.abc import Callable

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.mutex import Mutex
from driftcheck.basics.storage import read_regular_file, write_atomically
from driftcheck.changes.git import Repository, ask_git, git
from driftcheck.changes.scratch import Scratch
from driftcheck.loop.model import State
from driftcheck.loop.state_json import VERSION, NewerFormat, decode_state, encode_state

# Version 1 kept its snapshots among the repository's objects, with a ref here for each.
_PINS = "refs/driftcheck"


class DamagedState(DriftcheckError):
    pass


class UnsavedState(DriftcheckError):
    pass


def load_state(repository: Repository) -> State:
    """Needs no lock, since the file is only ever replaced whole. An older version is migrated."""
    state, version = _read(repository)
    if version < VERSION:
        try:
            _migrate(repository)
        except (OSError, DriftcheckError):
            return state  # in a read-only repository the pins stay, and still work
    return state


def _read(repository: Repository) -> tuple[State, int]:
    path = _state_path(repository)
    try:
        data = read_regular_file(path)
        if data is None:
            return State(), VERSION
        return decode_state(data)
    except OSError as error:
        raise DriftcheckError(f"cannot read {path}: {error.strerror}") from None
    except NewerFormat as error:
        raise DriftcheckError(f"{path} is in a newer format ({error}). Upgrade driftcheck.") from None
    except (ValueError, RecursionError):
        raise DamagedState(
            f"{path} is damaged, so the baseline and the lock are unknown. To recover, run "
            "`driftcheck finish`, check the work so far with `driftcheck verify --since REV`, "
            "then begin again with `driftcheck start`."
        ) from None


def update_state(repository: Repository, change: Callable[[State], State]) -> State:
    """Apply `change` to the latest state while no other process can. `change` must not call this again."""
    try:
        with Mutex(repository.state_dir, "state"):
            old, version = _read(repository)
            new = change(old)
            if new != old:
                _save(repository, new, repack=new.objects != old.objects or version < VERSION)
            return new
    except OSError as error:
        raise UnsavedState(f"cannot write {_state_path(repository)}: {error.strerror}") from None


def set_damaged_state_aside(repository: Repository) -> str:
    """Returns where the file has gone."""
    path = _state_path(repository)
    os.replace(path, f"{path}.damaged")
    return f"{path}.damaged"


def tidy_up(repository: Repository) -> None:
    """Drop the snapshots and pins that no baseline needs, whatever left them behind."""
    _migrate(repository)
    with Mutex(repository.state_dir, "state"):
        state, _ = _read(repository)
        if not state.objects:
            _save(repository, state, repack=True)


def _save(repository: Repository, state: State, *, repack: bool) -> None:
    from driftcheck.changes.store import drop_other_packs, pack_objects

    # In this order, a kill leaves at worst a pack too many.
    packs = []
    if repack:
        packs = pack_objects(repository, state.objects)
    write_atomically(_state_path(repository), encode_state(state))
    if repack:
        drop_other_packs(repository, packs)


def _migrate(repository: Repository) -> None:
    """Move every work tree's pinned snapshots into its store, and remove the pins, which a push reaches."""
    linked = os.path.join(repository.common_dir, "worktrees")
    names = os.listdir(linked) if os.path.isdir(linked) else []
    for git_dir in (repository.common_dir, *(os.path.join(linked, name) for name in names)):
        with repository._replace(git_dir=git_dir, scratch=Scratch(git_dir)) as work_tree:
            if os.path.exists(_state_path(work_tree)):
                _migrate_state(work_tree)
    pins = (ask_git(repository, "for-each-ref", "--format=%(refname)", _PINS) or "").split()
    if pins:
        git(repository, "update-ref", "--stdin", stdin="".join(f"delete {pin}\n" for pin in pins).encode())


def _migrate_state(repository: Repository) -> None:
    with Mutex(repository.state_dir, "state"):
        try:
            state, version = _read(repository)
        except DamagedState:
            return
        if version < VERSION:
            _save(repository, state, repack=True)


def _state_path(repository: Repository) -> str:
    return os.path.join(repository.state_dir, "state.json")
