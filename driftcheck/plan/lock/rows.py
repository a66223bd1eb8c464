"""Compares the decisions as they are with the decisions as they were locked."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from driftcheck.basics.text import listed, plain
from driftcheck.catalog.lookup import Catalog
from driftcheck.decisions.model import Decision
from driftcheck.plan.lock.rules import binds_all_of
from driftcheck.plan.model import LockEdit

_FORMATTING = str.maketrans({"`": None, "*": None, "’": "'", "“": '"', "”": '"', "–": "-", "—": "-"})


class RowsInForce(NamedTuple):
    decisions: tuple[Decision, ...]  # an edited or removed row as it was locked, any other as it is
    locked: dict[Decision, int]  # each locked row, and how many lockings came before its own
    edits: tuple[LockEdit, ...]


def compare_with_lock(
    layers: Sequence[Sequence[Decision]], current: Sequence[Decision], catalog: Catalog
) -> RowsInForce:
    """A row is locked in the wording of the first layer that holds it."""
    locked_rows: list[Decision] = []
    ranks: list[int] = []
    for rank, layer in enumerate(layers):
        known = set(_pair_up(locked_rows, layer).values())
        for index, row in enumerate(layer):
            if row.active and row.gist != () and index not in known:
                locked_rows.append(row)
                ranks.append(rank)
    successors = _pair_up(locked_rows, current)
    decisions, in_force, edits = list(current), {}, []
    for number, locked in enumerate(locked_rows):
        place = successors.get(number)
        if locked.gist and _is_still_given(locked, current):
            # It was reworded or moved. It holds as it was locked, in the place of any row that says no more.
            if place is not None and _is_still_given(current[place], [locked]):
                decisions[place] = locked._replace(path=current[place].path, line=current[place].line)
            else:
                place = len(decisions)
                decisions.append(locked)
            in_force[decisions[place]] = ranks[number]
            continue
        if place is None:
            edits.append(LockEdit(locked, "the locked row was removed", locked.path))
            decisions.append(locked)
            in_force[locked] = ranks[number]
            continue
        now = current[place]
        if what := _difference(locked, now, catalog):
            edits.append(LockEdit(locked, what, now.path, now.line))
        # A new subject is harmless, but it could change which role the choice has.
        if what or plain(now.subject) != plain(locked.subject):
            decisions[place] = locked._replace(path=now.path, line=now.line)
        in_force[decisions[place]] = ranks[number]
    return RowsInForce(tuple(decisions), in_force, tuple(edits))


def _is_still_given(statement: Decision, rows: Sequence[Decision]) -> bool:
    """Whether the rows between them give each of the statement's rules, wherever it binds."""
    missing = set(statement.gist or ())
    for row in rows:
        if not missing.isdisjoint(row.gist or ()) and binds_all_of(row, statement):
            missing.difference_update(row.gist or ())
    return bool(statement.gist) and not missing


def _pair_up(locked_rows: list[Decision], current: Sequence[Decision]) -> dict[int, int]:
    """For each locked row, the place of the row that it has become. The surest likeness goes first."""
    likenesses: tuple[Callable[[Decision], Hashable], ...] = (
        lambda row: (plain(row.subject), _essence(row.wording), row.active, row.binds),
        lambda row: (plain(row.subject), _essence(row.wording), row.active),
        lambda row: (plain(row.subject), _essence(row.choice)),
        lambda row: row.gist or (plain(row.id), plain(row.subject), row.binds),
        lambda row: (plain(row.id), plain(row.subject)),
        lambda row: plain(row.subject),
        lambda row: _essence(row.wording),
        lambda row: plain(row.id),
    )
    pairs: dict[int, int] = {}
    for likeness in likenesses:
        free, taken = defaultdict(list), set(pairs.values())
        for place in reversed(range(len(current))):
            if place not in taken:
                free[likeness(current[place])].append(place)
        for number, locked in enumerate(locked_rows):
            if number not in pairs and free[likeness(locked)]:
                pairs[number] = free[likeness(locked)].pop()
    return pairs


def _difference(locked: Decision, now: Decision, catalog: Catalog) -> str:
    """How a locked row has been edited, or nothing if it binds as it did."""
    if not now.active:
        return f"the locked row was retired ({now.status})"
    if not _says_the_same(locked.wording, now.wording, catalog) or now.forbids != locked.forbids:
        if now.private:
            return "the locked choice was changed"
        return f"the locked choice was changed to {now.choice}"
    if not binds_all_of(now, locked):
        return f"the locked row was narrowed to {listed(now.binds)}"
    if locked.version and _essence(now.version) != _essence(locked.version):
        return f"the locked version was changed to {now.version or 'none'}"
    kept = {_essence(rejected.option) for rejected in now.rejected}
    if freed := [rejected.option for rejected in locked.rejected if _essence(rejected.option) not in kept]:
        return f"no longer rejects {listed(freed)}"
    if locked.gist and now.gist is not None:
        return "the locked row was moved under a heading where it gives other rules"
    return ""


def _says_the_same(first: str, second: str, catalog: Catalog) -> bool:
    short, long = sorted(map(_essence, (first, second)), key=len)
    if short == long:
        return True
    # "Postgres" may become "PostgreSQL". Other spellings can name another edition, as "Vue 2" does.
    if not long.startswith(short) or len(long) - len(short) > 3 or any(map(str.isdigit, long)):
        return False
    named = _technologies(short, catalog)
    return bool(named) and named == _technologies(long, catalog)


def _technologies(text: str, catalog: Catalog) -> set[str]:
    return {spelling.technology for spelling in catalog.spelled(text) if not spelling.is_package}


def _essence(text: str) -> str:
    """Without what reformatting changes. Other signs stay: `C#` is not `C++`, nor `>= 3` `<= 3`."""
    return "".join(text.casefold().translate(_FORMATTING).split()).rstrip(".")
