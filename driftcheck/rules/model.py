"""What a rule is, and what it says of a change.

A rule kind is a module or package in `driftcheck.rules.kinds` with two names:

    def derive(reading: Reading, context: Context) -> Iterable[Rule]
    EXAMPLES: tuple[Example, ...]

A kind whose sentences other kinds would misread has a third. It gives the reading that they are to see:

    def remainder(reading: Reading, rules: tuple[Rule, ...], context: Context) -> Reading

Rules are cached between runs, so each is a NamedTuple that holds only plain values and other NamedTuples.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from driftcheck.catalog.lookup import Catalog
from driftcheck.wording.model import Reading

if TYPE_CHECKING:
    from driftcheck.evidence.evidence import Evidence

Severity = Literal["MINOR", "MAJOR"]


class Violation(NamedTuple):
    severity: Severity
    found: str  # a few words: "Redux", "`load` removed"
    path: str
    line: int | None  # in the file as it is now
    reason: str  # one sentence on why this is drift, and why of this severity
    fact: str = ""  # the offending import or name, as the source spells it
    removal: bool = False  # about something gone, which a later edit may put back elsewhere
    text: str = ""  # what to quote, if not the line itself


class Note(NamedTuple):
    """Worth knowing, and never blocks."""

    kind: str
    message: str
    path: str
    line: int | None = None


class Judgement(NamedTuple):
    violations: tuple[Violation, ...] = ()
    honoured: bool = False  # the change really uses the choice
    notes: tuple[Note, ...] = ()


class Rule(Protocol):
    @property
    def kind(self) -> str: ...

    @property
    def summary(self) -> str:
        """What it enforces, in one line for `explain`."""

    def judge(self, evidence: "Evidence") -> Judgement: ...


class Context(NamedTuple):
    catalog: Catalog
    peers: tuple[Reading, ...]  # the active rows whose choices may excuse a rival, this one included


class Example(NamedTuple):
    """A row with a change that drifts from it and one that does not. A file given as None is deleted."""

    subject: str
    choice: str
    bad: Mapping[str, str | None]
    good: Mapping[str, str | None]
    before: Mapping[str, str] | None = None
