"""The record of a revert, written whole before the revert touches anything."""

import json
import os
import shutil
import time
from collections.abc import Collection
from hashlib import sha256
from typing import Any, NamedTuple

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.storage import write_atomically
from driftcheck.changes.git import Repository
from driftcheck.revert.files import Content, Staged

VERSION = 1
_RECORD = "revert.json"
# The fields of a step that hold a version of the file. Each is a key in the record, and a folder beside it.
_SIDES = ("before", "after", "staged_before", "staged_after")


class Step(NamedTuple):
    """What a revert does to one path. None means that there is no such file, or no such entry."""

    path: str
    before: Content | None
    after: Content | None
    staged_before: Staged | None
    staged_after: Staged | None


class Backup(NamedTuple):
    id: str
    folder: str
    record: dict[str, Any]

    @property
    def paths(self) -> list[str]:
        return [entry["path"] for entry in self.record["files"]]

    @property
    def restored(self) -> bool:
        return bool(self.record["restored"])


def save_backup(repository: Repository, steps: list[Step]) -> Backup:
    """Call this holding the "revert" mutex. The record goes last, so a folder without one is no backup."""
    parent = _parent(repository)
    os.makedirs(parent, exist_ok=True)
    number = max((int(name) for name in os.listdir(parent) if name.isdecimal()), default=0) + 1
    folder = os.path.join(parent, str(number))
    # Nobody else may read a backup, whatever the modes of the files in it were.
    os.mkdir(folder, 0o700)
    files = []
    for step in steps:
        entry: dict[str, Any] = {"path": step.path}
        for side in _SIDES:
            entry[side] = _saved(folder, side, step.path, getattr(step, side))
        files.append(entry)
    record = {"version": VERSION, "time": int(time.time()), "restored": False, "files": files}
    backup = Backup(str(number), folder, record)
    _write_record(backup)
    for written, _, _ in os.walk(folder):
        _flush_folder(written)
    _flush_folder(parent)
    return backup


def forget_paths(backup: Backup, paths: Collection[str]) -> None:
    """Take out of the record the files that the revert left alone after all."""
    files = [entry for entry in backup.record["files"] if entry["path"] not in paths]
    if files:
        _write_record(backup._replace(record=backup.record | {"files": files}))
    else:
        shutil.rmtree(backup.folder, ignore_errors=True)


def mark_restored(backup: Backup) -> None:
    _write_record(backup._replace(record=backup.record | {"restored": True}))


def list_backups(repository: Repository) -> list[Backup]:
    """Newest first."""
    parent = _parent(repository)
    if not os.path.isdir(parent):
        return []
    backups = []
    for name in sorted(filter(str.isdecimal, os.listdir(parent)), key=int, reverse=True):
        if os.path.exists(os.path.join(parent, name, _RECORD)):
            backups.append(_read(os.path.join(parent, name)))
    return backups


def steps_of(backup: Backup) -> list[Step]:
    try:
        steps = []
        for entry in backup.record["files"]:
            versions = [_loaded(backup.folder, side, entry) for side in _SIDES]
            steps.append(Step(entry["path"], *versions))
        return steps
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise _damaged(backup.folder, error) from None


def _loaded(folder: str, side: str, entry: dict[str, Any]) -> Any:
    """The version of a file that `_saved` wrote."""
    described = entry[side]
    if described is None:
        return None
    with open(os.path.join(folder, side, entry["path"]), "rb") as file:
        data = file.read()
    if sha256(data).hexdigest() != described["sha256"]:
        raise ValueError(f"{side}/{entry['path']} is not as it was saved")
    mode = int(described["mode"], 8)
    if "staged" in side:
        return Staged(data, mode, described["intended"])
    if owner := described.get("owner"):
        return Content(data, mode, tuple(owner))
    return Content(data, mode)


def _saved(folder: str, side: str, path: str, version: Content | Staged | None) -> dict[str, Any] | None:
    """Write one version of a file into the backup, and give what the record says of it."""
    if version is None:
        return None
    write_atomically(os.path.join(folder, side, path), version.data)
    described = {"sha256": sha256(version.data).hexdigest(), "mode": f"{version.mode:o}"}
    if isinstance(version, Staged):
        return {**described, "intended": version.intended}
    return {**described, "owner": version.owner}


def _read(folder: str) -> Backup:
    try:
        with open(os.path.join(folder, _RECORD), "rb") as file:
            record = json.load(file)
        if record["version"] > VERSION:
            raise DriftcheckError(f"the backup in {folder} is in a newer format. Upgrade driftcheck.")
        if "restored" not in record or not all(entry["path"] for entry in record["files"]):
            raise ValueError("the record is incomplete")
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise _damaged(folder, error) from None
    return Backup(os.path.basename(folder), folder, record)


def _damaged(folder: str, error: Exception) -> DriftcheckError:
    return DriftcheckError(
        f"the backup in {folder} is damaged ({error}). Copy what you need from its `before` folder, "
        "then remove it."
    )


def _write_record(backup: Backup) -> None:
    write_atomically(os.path.join(backup.folder, _RECORD), json.dumps(backup.record, indent=1).encode())


def _flush_folder(folder: str) -> None:
    """A new file's name survives a power cut only once its folder is on the disk. Windows needs no help."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _parent(repository: Repository) -> str:
    return os.path.join(repository.state_dir, "reverts")
