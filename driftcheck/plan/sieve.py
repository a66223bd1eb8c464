"""Keeps, of all that instruction files and plans say, the statements that give rules."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from driftcheck.basics.cache import Cache
from driftcheck.basics.errors import DriftcheckError
from driftcheck.catalog.lookup import Catalog
from driftcheck.decisions.model import Decision, Document, Ledger
from driftcheck.decisions.reader import read_document, read_ledger
from driftcheck.plan.lock.entries import rows_with_entries
from driftcheck.plan.lock.rules import binds_all_of
from driftcheck.plan.model import PlanFiles
from driftcheck.rules.derived import DerivedRule
from driftcheck.rules.engine import derive_rules
from driftcheck.rules.model import Context
from driftcheck.wording.statements import read_decision


class Sifted(NamedTuple):
    """One discovered file."""

    ledger: Ledger  # each of its decisions has its gist
    naming: frozenset[Decision]  # those that name a technology without ruling it out


def read_sifted(plan_files: PlanFiles, catalog: Catalog, cache: Cache) -> Ledger:
    """The records whole, then of each discovered file what gives a rule or is a plan's stated decision."""
    ledger = read_ledger([document for document in plan_files.ledgers if not document.origin.is_discovered])
    candidates: list[Decision] = []
    naming: set[Decision] = set()
    for document in plan_files.ledgers:
        if not document.origin.is_discovered:
            continue
        sifted = _sift_once(document, plan_files.config, catalog, cache)
        candidates += sifted.ledger.decisions
        naming |= sifted.naming
        ledger = ledger._replace(
            rule_blocks=(*ledger.rule_blocks, *sifted.ledger.rule_blocks),
            remarks=(*ledger.remarks, *sifted.ledger.remarks),
            unread=(*ledger.unread, *sifted.ledger.unread),
        )
    if not candidates:
        return ledger
    written_for: set[Decision] = set()
    # The lock reports a written rule that cannot be read.
    with suppress(DriftcheckError):
        everything = ledger._replace(decisions=(*ledger.decisions, *candidates))
        written_for = rows_with_entries(plan_files, everything, cache)
    rows = _without_repeats(candidates, written_for)
    kept = {(row.path, row.line, row.wording) for row in rows}
    prose = [
        row
        for row in candidates
        if row in naming and row.framing != "habit" and (row.path, row.line, row.wording) not in kept
    ]
    return ledger._replace(decisions=(*ledger.decisions, *rows), prose=tuple(prose))


def _sift_once(document: Document, config: Document | None, catalog: Catalog, cache: Cache) -> Sifted:
    """These files are long and often edited, so each is cached by itself."""
    return cache.remember(("sifted", document, config), lambda: _sift(document, catalog))


def _sift(document: Document, catalog: Catalog) -> Sifted:
    ledger = read_document(document)
    decisions = []
    naming = set()
    for decision in ledger.decisions:
        # Read alone, so that its gist depends neither on other statements nor on where its file binds.
        reading = read_decision(decision._replace(binds=()), catalog)
        rules: tuple[DerivedRule, ...] = ()
        if decision.rejected or any(
            statement.words or statement.conditional for statement in reading.statements
        ):
            rules = derive_rules(reading, Context(catalog, (reading,)))
        # A rule that reads no words only watches over a name that may or may not be a package.
        gist = tuple(f"{rule.kind}: {rule.summary}" for rule in rules if rule.spans)
        decision = decision._replace(gist=gist)
        decisions.append(decision)
        for mention in reading.mentions:
            if mention.technologies and mention.stance in ("chosen", "allowed"):
                naming.add(decision)
    return Sifted(ledger._replace(decisions=tuple(decisions)), frozenset(naming))


def _without_repeats(candidates: Sequence[Decision], written_for: set[Decision]) -> list[Decision]:
    rows: list[Decision] = []
    places_by_gist: dict[tuple[str, ...] | None, list[int]] = defaultdict(list)
    for row in candidates:
        if row in written_for:
            rows.append(row._replace(gist=None))
        elif row.gist:
            _add_unless_repeated(row, rows, places_by_gist[row.gist])
        elif row.origin.authority == "plan" and row.framing == "decision":
            rows.append(row)
    return rows


def _add_unless_repeated(row: Decision, rows: list[Decision], alike: list[int]) -> None:
    """`alike` are the places of the earlier rows that give the same rules."""
    for place in alike:
        first = rows[place]
        if first.origin.authority == row.origin.authority and binds_all_of(first, row):
            read_by = tuple(sorted({*first.origin.read_by, *row.origin.read_by}))
            rows[place] = first._replace(origin=first.origin._replace(read_by=read_by))
            return
    alike.append(len(rows))
    rows.append(row)
