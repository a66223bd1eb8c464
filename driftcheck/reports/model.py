"""The result of `verify`. These types are public: read their fields by name, as more may be added."""

from typing import Literal, NamedTuple

from driftcheck.changes.model import Citation, LeftOut
from driftcheck.rules.model import Note, Severity

Verdict = Literal["COMPLIANT", "DRIFT_DETECTED", "SKIPPED"]
Action = Literal["AUTO_ACCEPT", "BLOCK", "AUTO_REVERT", "APPROVED"]
Status = Literal["drifted", "honoured", "untouched", "unchecked"]
# What makes a run block, whatever it found.
Obstacle = Literal["unread-decisions", "unchecked-files", "unchecked-decisions"]

LOCK = "lock"  # the kind of a finding about an edit to the decisions or the configuration


class Base(NamedTuple):
    rev: str | None
    source: str


class ClauseStatus(NamedTuple):
    text: str
    status: Status
    path: str | None = None  # the line that honours or breaks it
    line: int | None = None


class DecisionStatus(NamedTuple):
    id: str
    subject: str
    choice: str
    status: Status
    path: str
    line: int | None
    partial: bool = False  # some of its clauses are checked, and some are not
    clauses: tuple[ClauseStatus, ...] = ()


class Finding(NamedTuple):
    id: str
    decision: str  # the subject
    severity: Severity
    action: Action
    found: str
    path: str
    line: int | None
    text: str
    reason: str
    decision_id: str
    planned: str
    kind: str
    fact: str = ""  # the offending import or name, as the source spells it
    removal: bool = False  # about something that is gone
    at_stop: bool = False  # it is never held against one edit

    @property
    def blocks(self) -> bool:
        return self.action in ("BLOCK", "AUTO_REVERT")

    @property
    def place(self) -> str:
        return f"{self.path}:{self.line}" if self.line else self.path


class Question(NamedTuple):
    """Something for a reader to judge. No verdict depends on it."""

    decision: str  # the subject
    decision_id: str
    clause: str
    reason: str
    places: tuple[Citation, ...]
    key: str  # the same for the same clause and hunk
    passed_over: tuple[str, ...] = ()  # the keys of the weaker leads, which are not worth a later question


class Revert(NamedTuple):
    """What a revert did with one file."""

    path: str
    outcome: Literal["reverted", "removed", "edited", "kept"]
    detail: str  # for a file that was kept, why
    importers: tuple[str, ...] = ()  # the remaining files that import it
    backup: str = ""  # the number that `driftcheck restore` takes


class Report(NamedTuple):
    verdict: Verdict
    blocking: bool
    base: Base
    decisions: tuple[DecisionStatus, ...] = ()
    findings: tuple[Finding, ...] = ()
    notes: tuple[Note, ...] = ()
    warnings: tuple[str, ...] = ()
    reason: str = ""  # why it was skipped, or why it blocks apart from its findings
    files: int = 0  # how many changed
    reverts: tuple[Revert, ...] = ()
    left_out: tuple[LeftOut, ...] = ()  # the changed files and folders that were not checked
    obstacle: Obstacle | None = None  # `reason` says the same in words
    review: tuple[Question, ...] = ()  # best first

    @property
    def exit_code(self) -> int:
        return 2 if self.blocking else 0
