"""Ties written rules to their rows, and keeps the locked ones in force."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from driftcheck.basics.cache import Cache
from driftcheck.basics.errors import DriftcheckError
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
    standing: RowsInForce,
    cache: Cache,
) -> Entries:
    current = _current(now, standing, cache)
    locked: dict[Decision, list[RuleEntry]] = {}
    for rank, (plan_files, ledger) in enumerate(layers):
        # What could not be read when it was locked was not being enforced.
        with suppress(DriftcheckError):
            for entry in _entries(plan_files, ledger, cache):
                row = _row_of(entry, standing, now[1])
                # An entry that came after its row was locked is no more rightful for having been seen.
                if row in standing.locked and (isinstance(entry, Written) or rank <= standing.locked[row]):
                    locked.setdefault(row, []).append(entry)
    by_row, edits = {}, []
    for row in dict.fromkeys((*current, *locked)):
        new, old = current.get(row, []), locked.get(row, [])
        is_locked = row in standing.locked
        easing = [each for each in new if is_locked and isinstance(each, Adjustment) and eases(each, old)]
        lost = list({_gist(each): each for each in old if not is_upheld(each, new)}.values())
        by_row[row] = [each for each in new if each not in easing] + lost
        by_row[row] += [each for each in old if easing and isinstance(each, Adjustment)]
        edits += [LockEdit(row, f"the locked row was eased: {_gist(each)}", *each.origin) for each in easing]
        edits += [
            LockEdit(row, f"a locked rule was removed or loosened: {_gist(each)}", each.origin.path)
            for each in lost
        ]
    unlocked = (row for row in current if not all(is_upheld(e, locked.get(row, [])) for e in current[row]))
    return Entries(by_row, tuple(edits), tuple(unlocked))


def _current(
    now: tuple[PlanFiles, Ledger], standing: RowsInForce, cache: Cache
) -> dict[Decision, list[RuleEntry]]:
    found: dict[Decision, list[RuleEntry]] = {}
    for entry in _entries(*now, cache):
        row = _row_of(entry, standing, now[1])
        if row is None and standing.decisions:
            raise _no_such_row(entry, standing.decisions)
        if row and row.active:
            found.setdefault(row, []).append(entry)
    return found


def _entries(plan_files: PlanFiles, ledger: Ledger, cache: Cache) -> Iterator[RuleEntry]:
    for block in ledger.rule_blocks:
        yield from read_block(block)
    yield from config_of(plan_files.config, cache).rules


def _row_of(entry: RuleEntry, standing: RowsInForce, current: Ledger) -> Decision | None:
    """A locked row answers both to its locked subject and to the one that it has now."""
    for rows in (standing.decisions, current.decisions):
        places = _named(entry.row, rows)
        active = [place for place in places if rows[place].active]
        if places:
            return standing.decisions[(active or places)[0]]
    return None


def _named(name: str, rows: Sequence[Decision]) -> list[int]:
    """The places of the rows with this id or subject, else of the one row whose subject opens so."""
    wanted = plain(name)
    exact = [n for n, row in enumerate(rows) if wanted in (plain(row.id), plain(row.subject))]
    opening = [n for n, row in enumerate(rows) if plain(row.subject).startswith(f"{wanted} ")]
    return exact or (opening if len(opening) == 1 else [])


def _no_such_row(entry: RuleEntry, rows: Sequence[Decision]) -> DriftcheckError:
    names = [row.id for row in rows] + [shorten(row.subject, 60) for row in rows if not row.private]
    names = list(dict.fromkeys(names))
    hint = did_you_mean(entry.row, names) or f" The rows are {listed([f'`{each}`' for each in names])}."
    return DriftcheckError(printable(f"{entry.origin}: no one row is called `{entry.row}`.{hint}"))


def _gist(entry: RuleEntry) -> str:
    return rule.summary_of(entry) if isinstance(entry, Written) else adjusted.summary_of(entry)
