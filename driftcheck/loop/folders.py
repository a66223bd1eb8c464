"""Finds the folder in which deep-loop keeps a loop, and reads its `state.json`, which is never written."""

import json
import os
import re
import time
from typing import Any, NamedTuple

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.storage import read_regular_file
from driftcheck.basics.text_file import decode
from driftcheck.changes.git import Repository
from driftcheck.loop.times import read_time
from driftcheck.plan.file_source import FileSource
from driftcheck.plan.lock.model import Lock
from driftcheck.plan.model import PlanFiles

STALE_SECONDS = 8 * 3600
_PLANNING = ("CHALLENGE", "RLM_EXPLORE", "PLAN")


class LoopFolder(NamedTuple):
    path: str  # relative to the work tree, or absolute if it lies outside
    phase: str = ""  # in upper case; empty if unknown
    started: str = ""  # `startedAt` as written
    strict: bool = False
    live: bool = True  # active, not complete and not stale
    torn: bool = False  # state.json was caught half written, so some of the above may be missing
    inherited: bool = False  # it is the main checkout's, seen from a linked work tree
    age: float = 0.0  # in seconds
    complete: bool = False

    @property
    def decisions(self) -> str:
        return "decisions.md" if self.path == "." else f"{self.path}/decisions.md"

    @property
    def planning(self) -> bool:
        """Whether the loop has yet to reach BUILD, so that its decisions are still a draft."""
        return self.phase in _PLANNING or (self.torn and not self.phase)

    @property
    def key(self) -> str:
        return f"{self.path}@{self.started}"


def is_in_loop_folder(path: str) -> bool:
    folder = path.rpartition("/")[0].rpartition("/")[2]
    return folder == ".deep" or folder.startswith(".deep-")


def layers_in_force(lock: Lock, folder: LoopFolder | None) -> list[PlanFiles]:
    """A loop folder's decisions bind only while it is the loop folder, and is past planning."""
    if lock.named:
        return list(lock.layers)
    binding = None
    if folder and (folder.torn or not folder.planning):
        binding = folder.decisions
    return [
        layer.keeping(lambda path: path == binding or not is_in_loop_folder(path)) for layer in lock.layers
    ]


def lockable(plan_files: PlanFiles, folder: LoopFolder | None) -> PlanFiles:
    """Without the draft of a loop that is still planning."""
    if folder and folder.planning:
        return plan_files.keeping(lambda path: path != folder.decisions)
    return plan_files


def find_loop_folder(
    root: str, repository: Repository | None, *, named: str = "", session: str = "", cwd: str = ""
) -> LoopFolder | None:
    """The named folder, else the session's own, else the newest live one here or in the main checkout.

    deep-loop makes its folder where the agent runs, so `cwd` and its parents are searched as well as `root`.
    """
    file_source = FileSource(root)
    if named:
        if not os.path.isdir(os.path.join(root, named)):
            raise DriftcheckError(f"there is no loop folder at {named}")
        return _read(file_source, os.path.join(root, named))
    near = _up_to(root, cwd)
    for places in (near, _main_checkout(repository)):
        found = []
        for place in places:
            found += [_read(file_source, path) for path in _candidates(place)]
        if chosen := _own_or_live(found, session):
            return min(chosen, key=lambda folder: folder.age)._replace(inherited=places is not near)
    return None


def _own_or_live(folders: list[LoopFolder], session: str) -> list[LoopFolder]:
    """deep-loop names a session's folder after the first eight characters of its id."""
    own = []
    if len(session) >= 8:
        own = [folder for folder in folders if folder.path.endswith(f".deep-{session[:8]}")]
    return own or [folder for folder in folders if folder.live]


def _up_to(root: str, cwd: str) -> list[str]:
    """`cwd` and each folder above it, as far as the root."""
    places = []
    place = os.path.realpath(cwd) if cwd else root
    while place.startswith(os.path.join(root, "")) and place != root:
        places.append(place)
        place = os.path.dirname(place)
    return [*places, root]


def _main_checkout(repository: Repository | None) -> list[str]:
    if not repository or repository.git_dir == repository.common_dir:
        return []
    parent, name = os.path.split(repository.common_dir)
    if name != ".git":
        return []
    return [parent]


def _candidates(place: str) -> list[str]:
    try:
        names = os.listdir(place)
    except OSError:
        return []
    paths = (os.path.join(place, name) for name in sorted(names) if is_in_loop_folder(f"{name}/"))
    return list(filter(os.path.isdir, paths))


def _read(file_source: FileSource, folder: str) -> LoopFolder:
    path, state_file = file_source.relative(folder), os.path.join(folder, "state.json")
    try:
        fields, torn = _fields(state_file)
        written = os.stat(state_file).st_mtime
    except OSError:
        return LoopFolder(path, live=False)
    phase = str(fields.get("phase") or "").strip().upper()
    started = str(fields.get("startedAt") or fields.get("createdAt") or "")
    age = time.time() - (read_time(started) or written)
    active = _is_true(fields.get("active", torn))
    complete = _is_true(fields.get("complete")) or phase == "COMPLETE"
    live = active and not complete and age < STALE_SECONDS
    strict = _is_true(fields.get("strictDecisions"))
    return LoopFolder(path, phase, started, strict, live, torn, age=age, complete=complete)


def _fields(path: str) -> tuple[dict[str, Any], bool]:
    """The file is rewritten in place, so a fresh one that does not parse gets a moment to become whole."""
    for _ in range(4):
        text = decode(read_regular_file(path, 1_000_000) or b"")
        try:
            fields = json.loads(text)
        except (ValueError, RecursionError):
            fields = None
        if isinstance(fields, dict):
            return fields, False
        if time.time() - os.stat(path).st_mtime > 2:
            break
        time.sleep(0.03)
    whole = re.findall(r'"(\w+)"\s*:\s*(?:"([^"\\\n]*)"|(true|false))', text)
    return {name: string or flag for name, string, flag in reversed(whole)}, True


def _is_true(value: object) -> bool:
    return str(value).lower() in ("true", "1")
