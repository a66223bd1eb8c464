"""Keeps the state in the git directory, and its snapshots safe from `git gc`."""

import os
from binascii import crc32
from collections.abc import Callable

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.storage import write_atomically
from driftcheck.changes.git import Repository, ask_git, git, try_git
from driftcheck.loop.encoding import NewerFormat, decode_state, encode_state
from driftcheck.loop.model import State
from driftcheck.loop.mutex import Mutex

_PINS = "refs/driftcheck"


class DamagedState(DriftcheckError):
    pass


class UnsavedState(DriftcheckError):
    pass


def load_state(repository: Repository) -> State:
    """Needs no lock, since the file is only ever replaced whole."""
    path = _state_path(repository)
    try:
        with open(path, "rb") as file:
            return decode_state(file.read())
    except (FileNotFoundError, NotADirectoryError):
        return State()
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
            old = load_state(repository)
            new = change(old)
            if new != old:
                _save(repository, old, new)
            return new
    except OSError as error:
        raise UnsavedState(f"cannot write {_state_path(repository)}: {error.strerror}") from None


def set_damaged_state_aside(repository: Repository) -> str:
    """Returns where the file has gone."""
    path = _state_path(repository)
    os.replace(path, f"{path}.damaged")
    return f"{path}.damaged"


def sweep_pins(repository: Repository) -> None:
    """Drop the pins that a killed run or a removed work tree left behind."""
    with Mutex(repository.state_dir, "state"):
        own = _owner(repository.git_dir, repository)
        wanted = {f"{_PINS}/{own}/{tree}" for tree in _trees(load_state(repository))}
        linked = os.path.join(repository.common_dir, "worktrees")
        folders = [entry.path for entry in os.scandir(linked)] if os.path.isdir(linked) else []
        others = {_owner(folder, repository) for folder in (repository.common_dir, *folders)} - {own}
        pins = (ask_git(repository, "for-each-ref", "--format=%(refname)", _PINS) or "").split()
        _unpin(repository, [pin for pin in pins if pin not in wanted and pin.split("/")[2] not in others])


def _save(repository: Repository, old: State, new: State) -> None:
    # In this order, a kill leaves at worst a pin too many.
    prefix = f"{_PINS}/{_owner(repository.git_dir, repository)}"
    if added := _trees(new) - _trees(old):
        orders = "".join(f"update {prefix}/{tree} {tree}\n" for tree in added)
        git(repository, "update-ref", "--stdin", stdin=orders.encode())
    write_atomically(_state_path(repository), encode_state(new))
    _unpin(repository, [f"{prefix}/{tree}" for tree in _trees(old) - _trees(new)])


def _unpin(repository: Repository, pins: list[str]) -> None:
    if pins:
        try_git(repository, "update-ref", "--stdin", stdin="".join(f"delete {p}\n" for p in pins).encode())


def _trees(state: State) -> set[str]:
    return {tree for mark in state.marks for tree in (mark.tree, mark.staged) if tree}


def _owner(git_dir: str, repository: Repository) -> str:
    # refs/worktree/ would be the natural place, but a gc run in another work tree overlooks it.
    if git_dir == repository.common_dir:
        return "main"
    return f"{crc32(os.fsencode(os.path.basename(git_dir))):08x}"


def _state_path(repository: Repository) -> str:
    return os.path.join(repository.state_dir, "state.json")
