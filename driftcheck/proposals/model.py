"""What `check` says of a proposal."""

from typing import NamedTuple


class Conflict(NamedTuple):
    """A decision that the proposal goes against. A private one says nothing of the decision but its id."""

    id: str
    score: float  # from 0.5, barely enough, to 1
    what: str | None = None
    why: str | None = None
    source: str | None = None  # `path:line`
    basis: str | None = None  # rival, rejected, superseded, opposite, dropped, value or trigger
    reason: str | None = None
    rejected: str | None = None
    why_not: str | None = None
    revisit_if: str | None = None
    matched_on: tuple[str, ...] = ()
    sentence: str | None = None  # of the proposal
    private: bool = False
    line: int | None = None  # of the proposal
    sure: bool = False  # it rests on a named rival, a rejected option in its own words, or code


class CheckResult(NamedTuple):
    proposal: str
    checked: int  # how many decisions are in force
    conflicts: tuple[Conflict, ...] = ()  # best first, and newest first on a tie
    warnings: tuple[str, ...] = ()
    superseded: int = 0  # how many decisions have been superseded

    @property
    def status(self) -> str:
        return "conflict" if self.conflicts else "clear"

    @property
    def sure(self) -> bool:
        """Whether strict mode refuses the proposal."""
        return any(conflict.sure for conflict in self.conflicts)
