"""Ties written rules to their rows, and keeps the locked ones in force."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from driftcheck.basics.cache import Cache
from driftcheck.basics.errors import DriftcheckError, OnFault, raise_fault
from driftcheck.basics.text import did_you_mean, listed, plain, printable, shorten
from driftcheck.config.model import Adjustment, RuleEntry, Written
from driftcheck.config.written import read_block
from driftcheck.decisions.model import Decision, Ledger
from driftcheck.plan.discovery import config_of
from driftcheck.plan.lock.rows import RowsInForce
from driftcheck.plan.lock.rules import eases, is_upheld
from driftcheck.plan.model import LockEdit, PlanFiles
from driftcheck.rules.written import adjusted, rule


class Entries(NamedTuple):
    by_row: dict[Decision, list[RuleEntry]]
    edits: tuple[LockEdit, ...]
    unlocked: tuple[Decision, ...]  # the rows with a rule that the lock does not hold


def entries_in_force(
    now: tuple[PlanFiles, Ledger],
    layers: Sequence[tuple[PlanFiles, Ledger]],
    in_force: RowsInForce,
    cache: Cache,
    on_fault: OnFault,
) -> Entries:
    current = _current(now, in_force, cache, on_fault)
    locked = _locked(layers, now[1], in_force, cache)
    by_row = {}
    edits: list[LockEdit] = []
    unlocked = []
    for row in dict.fromkeys((*current, *locked)):
        new, old = current.get(row, []), locked.get(row, [])
        by_row[row] = new
        if row in in_force.locked:
            by_row[row], row_edits = _held_to_lock(row, new, old)
            edits += row_edits
        if not all(is_upheld(entry, old) for entry in new):
            unlocked.append(row)
    return Entries(by_row, tuple(edits), tuple(unlocked))


def rows_with_entries(plan_files: PlanFiles, ledger: Ledger, cache: Cache) -> set[Decision]:
    """The rows that written rules and adjustments name."""
    rows: set[Decision] = set()
    for entry in _entries(plan_files, ledger, cache):
        rows.update(ledger.decisions[place] for place in _named(entry, ledger.decisions)[:1])
    return rows


def _held_to_lock(
    row: Decision, current: list[RuleEntry], locked: list[RuleEntry]
) -> tuple[list[RuleEntry], list[LockEdit]]:
    """A locked row's entries, without those that ease it and with those that were lost; and those edits."""
    entries: list[RuleEntry] = []
    edits = []
    for entry in current:
        if isinstance(entry, Adjustment) and eases(entry, locked):
            edits.append(LockEdit(row, f"the locked row was eased: {_gist(entry)}", *entry.origin))
        else:
            entries.append(entry)
    was_eased = bool(edits)
    lost = {_gist(entry): entry for entry in locked if not is_upheld(entry, current)}
    for gist, entry in lost.items():
        entries.append(entry)
        edits.append(LockEdit(row, f"a locked rule was removed or loosened: {gist}", entry.origin.path))
    if was_eased:
        entries += [entry for entry in locked if isinstance(entry, Adjustment)]
    return entries, edits


def _locked(
    layers: Sequence[tuple[PlanFiles, Ledger]], current: Ledger, in_force: RowsInForce, cache: Cache
) -> dict[Decision, list[RuleEntry]]:
    found: dict[Decision, list[RuleEntry]] = {}
    for rank, (plan_files, ledger) in enumerate(layers):
        # What could not be read when it was locked was not being enforced.
        with suppress(DriftcheckError):
            for entry in _entries(plan_files, ledger, cache):
                row = _row_of(entry, in_force, current)
                if row is None or row not in in_force.locked:
                    continue
                # An adjustment may ease its row, so it counts only if it was there when the row locked.
                if isinstance(entry, Written) or rank <= in_force.locked[row]:
                    found.setdefault(row, []).append(entry)
    return found


def _current(
    now: tuple[PlanFiles, Ledger], in_force: RowsInForce, cache: Cache, on_fault: OnFault
) -> dict[Decision, list[RuleEntry]]:
    found: dict[Decision, list[RuleEntry]] = {}
    for entry in _entries(*now, cache, on_fault):
        row = _row_of(entry, in_force, now[1])
        if row is None and in_force.decisions:
            on_fault(no_such_row(entry.row, in_force.decisions, f"{entry.origin}: "))
        if row and row.active:
            found.setdefault(row, []).append(entry)
    return found


def _entries(
    plan_files: PlanFiles, ledger: Ledger, cache: Cache, on_fault: OnFault = raise_fault
) -> Iterator[RuleEntry]:
    for block in ledger.rule_blocks:
        try:
            yield from read_block(block)
        except DriftcheckError as fault:
            on_fault(fault)
    yield from config_of(plan_files.config, cache).rules


def _row_of(entry: RuleEntry, in_force: RowsInForce, current: Ledger) -> Decision | None:
    """A locked row answers both to its locked subject and to the one that it has now."""
    for rows in (in_force.decisions, current.decisions):
        places = _named(entry, rows)
        active = [place for place in places if rows[place].active]
        if places:
            return in_force.decisions[(active or places)[0]]
    return None


def rows_named(name: str, rows: Sequence[Decision]) -> list[int]:
    """The places of the rows with this id or subject, else of the one row whose subject opens so."""
    wanted = plain(name)
    exact, opening = [], []
    for place, row in enumerate(rows):
        if wanted in (plain(row.id), plain(row.subject)):
            exact.append(place)
        elif plain(row.subject).startswith(f"{wanted} "):
            opening.append(place)
    if not exact and len(opening) == 1:
        return opening
    return exact


def _named(entry: RuleEntry, rows: Sequence[Decision]) -> list[int]:
    """Each package may have a row of one name, and a rule in a package's file is for its own."""
    places = rows_named(entry.row, rows)
    own = [place for place in places if rows[place].binds and rows[place].path == entry.origin.path]
    return own or places


def no_such_row(name: str, rows: Sequence[Decision], origin: str = "") -> DriftcheckError:
    names = [row.id for row in rows] + [shorten(row.subject, 60) for row in rows if not row.private]
    names = list(dict.fromkeys(names))
    hint = did_you_mean(name, names) or f" The rows are {listed([f'`{known}`' for known in names])}."
    return DriftcheckError(printable(f"{origin}no one row is called `{name}`.{hint}"))


def _gist(entry: RuleEntry) -> str:
    if isinstance(entry, Written):
        return rule.summary_of(entry)
    return adjusted.summary_of(entry)
