"""The decisions and configuration as files, and as the rules that they come to."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from driftcheck.basics.cache import unpack
from driftcheck.catalog.lookup import Catalog, built_in_catalog
from driftcheck.config.model import Config
from driftcheck.decisions.model import Decision, Document, Origin
from driftcheck.rules.model import RowClause, Rule
from driftcheck.wording.model import NO_GROUND, Ground


class PlanFiles(NamedTuple):
    """All that a plan is compiled from."""

    ledgers: tuple[Document, ...] = ()
    config: Document | None = None
    discover: bool = False  # they were gathered with --discover

    @property
    def documents(self) -> tuple[Document, ...]:
        return (*self.ledgers, self.config) if self.config else self.ledgers

    def keeping(self, wanted: Callable[[str], bool]) -> "PlanFiles":
        """With only the decision files whose paths are wanted."""
        return self._replace(ledgers=tuple(ledger for ledger in self.ledgers if wanted(ledger.path)))

    @property
    def discovered(self) -> tuple[tuple[str, Origin], ...]:
        return tuple((ledger.path, ledger.origin) for ledger in self.ledgers if ledger.origin.is_discovered)

    def document_at(self, path: str) -> Document | None:
        for document in self.documents:
            if document.path == path:
                return document
        return None

    def data_of(self, path: str) -> bytes | None:
        document = self.document_at(path)
        return document.data if document else None


class Row(NamedTuple):
    decision: Decision
    clauses: tuple[RowClause, ...] = ()  # none for an inactive row
    # To unpack rules is to import their kinds, which a run with no changed file can do without.
    packed_rules: bytes = b""

    @property
    def rules(self) -> tuple[Rule, ...]:
        return _unpacked(self.packed_rules) if self.packed_rules else ()

    @property
    def is_checked(self) -> bool:
        """Whether any of its clauses is."""
        return any(clause.rules for clause in self.clauses)

    @property
    def unchecked_clauses(self) -> list[str]:
        return [clause.text for clause in self.clauses if not clause.rules]

    @property
    def is_partial(self) -> bool:
        return self.is_checked and bool(self.unchecked_clauses)


@lru_cache(maxsize=2000)
def _unpacked(packed: bytes) -> tuple[Rule, ...]:
    rules: tuple[Rule, ...] = unpack(packed)
    return rules


class LockEdit(NamedTuple):
    """A change to what was locked."""

    decision: Decision | None  # as it was locked; None for the configuration
    what: str  # "choice changed to Redux"
    path: str
    line: int | None = None

    @property
    def summary(self) -> str:
        if self.decision is None:
            return f"Configuration: {self.what}"
        if self.decision.private:
            return f"{self.decision.id}: the locked entry was changed"
        return f"{self.decision.subject}: {self.what}"


class Plan(NamedTuple):
    rows: tuple[Row, ...]
    config: Config
    warnings: tuple[str, ...] = ()
    edits: tuple[LockEdit, ...] = ()
    named: frozenset[str] = frozenset()  # ids and folded names of all that the active rows choose or allow
    unlocked: tuple[Decision, ...] = ()  # the active rows that the lock does not hold
    unread: tuple[str, ...] = ()  # those of the warnings that may hide a decision
    ground: Ground = NO_GROUND
    discovered: tuple[tuple[str, Origin], ...] = ()  # the path and origin of each file that `discover` added

    @property
    def active_rows(self) -> tuple[Row, ...]:
        return tuple(row for row in self.rows if row.decision.active)


def catalog_of(config: Config) -> Catalog:
    return Catalog(config.catalog) if config.catalog else built_in_catalog()
