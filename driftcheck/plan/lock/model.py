"""What is locked, and what the user has approved since."""

from typing import NamedTuple

from driftcheck.plan.model import PlanFiles


class Lock(NamedTuple):
    """The decisions and configuration that are enforced, whatever the files have become."""

    layers: tuple[PlanFiles, ...]  # as at the baseline, then as they stood each time that new rows locked
    head: str = ""  # the commit up to which other people's edits have been taken in
    named: tuple[str, ...] = ()  # the --decisions that the layers were gathered from


class Approval(NamedTuple):
    """A waiver that `approve` wrote."""

    decision: str
    path: str
    finding: str
