"""What a rule is, what it says of a change, and what a kind of rule provides.

Rules are cached between runs, so each is a NamedTuple that holds only plain values and other NamedTuples.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from driftcheck.catalog.lookup import Catalog
from driftcheck.changes.model import Citation
from driftcheck.wording.model import Reading, Span, Statement

if TYPE_CHECKING:
    from driftcheck.catalog.ecosystems import View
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
    at_stop: bool = False  # a later edit may well mend it, so it is never held against one edit
    follows: bool = False  # a swap would bring it about too, so it yields to a finding on the same clause


class Note(NamedTuple):
    """Worth knowing, and never blocks."""

    kind: str
    message: str
    path: str
    line: int | None = None
    decision: str | None = None  # the subject of the row that it is about


class Judgement(NamedTuple):
    violations: tuple[Violation, ...] = ()
    honoured: Citation | None = None  # an added line that uses the choice
    notes: tuple[Note, ...] = ()


class Rule(Protocol):
    """A rule of a row, derived or written."""

    @property
    def kind(self) -> str: ...

    @property
    def summary(self) -> str:
        """What it enforces, in one line for `explain`."""

    @property
    def spans(self) -> tuple[Span, ...] | None:
        """The words of the row that it checks. None for a written rule, which rests on no wording."""

    def judge(self, evidence: "Evidence") -> Judgement: ...


class RowClause(NamedTuple):
    """A stretch of a row that gets a status of its own."""

    text: str
    rules: tuple[int, ...] = ()  # the positions of those that check it; none for an unchecked clause


class KindRule(Protocol):
    """What a kind makes of a statement. The engine, not the rule, applies hedges and exceptions."""

    @property
    def summary(self) -> str: ...

    @property
    def needs(self) -> "tuple[View, ...]":
        """What it must see of a source file. The report says so where a language lacks one."""

    def judge(self, evidence: "Evidence") -> Judgement: ...


class Context(NamedTuple):
    catalog: Catalog
    peers: tuple[Reading, ...]  # the active rows whose choices may excuse a rival, this one included
    banned: frozenset[str] = frozenset()  # the technologies that this row's earlier rules keep out


class Example(NamedTuple):
    """A row with a change that drifts from it and one that does not. A file given as None is deleted."""

    subject: str
    choice: str
    bad: Mapping[str, str | None]
    good: Mapping[str, str | None]
    before: Mapping[str, str] | None = None


class Derived(NamedTuple):
    """A kind's answer for a row."""

    rules: Sequence[KindRule] = ()
    # Statements that are this kind's, whether or not it could read them. Later kinds do not see them.
    claimed: Sequence[Statement] = ()
    # Those of the rules for which "only in P" says where a thing belongs, and not where the rule holds.
    placed: Sequence[KindRule] = ()
    banned: frozenset[str] = frozenset()  # the technologies that the rules keep out of the whole project
    # The words that each rule checks; the others are reported as unchecked. Default: the claimed statements.
    spans: Mapping[KindRule, Sequence[Span]] = {}


def reads_no_exception(statement: Statement, catalog: Catalog) -> bool:
    return False


def reads_no_condition(statement: Statement, reading: Reading) -> Sequence[KindRule]:
    return ()


class Kind(NamedTuple):
    name: str  # public: `explain` prints it, and `disable:` takes it
    derive: Callable[[Reading, Context], Derived]
    examples: tuple[Example, ...]
    # Whether it understands a statement's exception that is no place, such as "except zod".
    reads_exception: Callable[[Statement, Catalog], bool] = reads_no_exception
    # Its rules for a statement whose condition a diff does show: "when you change A, update B".
    derive_conditional: Callable[[Statement, Reading], Sequence[KindRule]] = reads_no_condition
