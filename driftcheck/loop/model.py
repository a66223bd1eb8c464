"""What is remembered of a work tree between runs."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from driftcheck.plan.lock.model import Approval, Lock
from driftcheck.plan.model import PlanFiles

# In `Checkpoint.shared`, when there is no telling which files the user edited. No file has this name.
EVERY_FILE = "/*"


class Checkpoint(NamedTuple):
    """A point in the life of a work tree from which a change can be measured."""

    tree: str
    time: float
    head: str  # empty before the first commit
    reflog: str | None  # HEAD's newest entry; None if there is no telling who made later commits
    lock: Lock
    staged: str = ""  # the index, as a tree
    exact: bool = True  # False if worked out from a time, which cannot show what was uncommitted
    unseen: tuple[str, ...] = ()  # files and folders that were there but are not in the tree
    shared: tuple[str, ...] = ()  # files that the user has edited since, between an agent's turns
    loop: str = ""  # the key of the loop folder that was live
    originals: str = ""  # a blob: the files' sizes, owners and modes

    def was_unseen(self, path: str) -> bool:
        folders = tuple(entry for entry in self.unseen if entry.endswith("/"))
        return path in self.unseen or path.startswith(folders)


class LoopRun(NamedTuple):
    """What is known of the loop in one loop folder."""

    checkpoint: Checkpoint
    started: str  # `startedAt` as written
    strict: bool = False
    finished: bool = False


class Turns(NamedTuple):
    """What the hooks have seen of the agents."""

    progress: str = "idle"  # since the hooks' snapshot: idle, unsettled, or passed (and nothing since)
    working: Mapping[str, float] = {}  # each session in mid-turn, and when it last acted
    plan_files: PlanFiles | None = None  # as they were at the last event
    tree: str = ""  # the work tree at the last check by an agent
    began: Mapping[str, float] = {}  # when each session in mid-turn first acted


class State(NamedTuple):
    start: Checkpoint | None = None
    start_folder: str = ""  # the --loop that `start` was given
    turn: Checkpoint | None = None  # the hooks' snapshot
    loops: Mapping[str, LoopRun] = {}  # by folder
    turns: Turns = Turns()
    approvals: tuple[Approval, ...] = ()
    accepted: PlanFiles | None = None  # as the user last approved or wrote them

    @property
    def checkpoints(self) -> list[Checkpoint]:
        found = [checkpoint for checkpoint in (self.start, self.turn) if checkpoint]
        return found + [run.checkpoint for run in self.loops.values()]

    @property
    def locked_paths(self) -> set[str]:
        """The decision files that any lock holds."""
        paths: set[str] = set()
        for checkpoint in self.checkpoints:
            for layer in checkpoint.lock.layers:
                paths.update(ledger.path for ledger in layer.ledgers)
        return paths

    @property
    def objects(self) -> set[str]:
        """The ids of the trees and blobs that the store must keep."""
        ids = {self.turns.tree}
        for checkpoint in self.checkpoints:
            ids |= {checkpoint.tree, checkpoint.staged, checkpoint.originals}
        return ids - {""}

    def with_checkpoints(self, change: Callable[[Checkpoint], Checkpoint]) -> "State":
        return self._replace(
            start=self.start and change(self.start),
            turn=self.turn and change(self.turn),
            loops={path: run._replace(checkpoint=change(run.checkpoint)) for path, run in self.loops.items()},
        )
