"""Compares the decisions as they are with the decisions as they were locked."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from driftcheck.basics.text import listed, plain
from driftcheck.catalog.lookup import Catalog
from driftcheck.decisions.model import Decision
from driftcheck.plan.model import LockEdit

_FORMATTING = str.maketrans({"`": None, "*": None, "’": "'", "“": '"', "”": '"', "–": "-", "—": "-"})


class RowsInForce(NamedTuple):
    decisions: tuple[Decision, ...]  # an edited or removed row as it was locked, any other as it is
    locked: dict[Decision, int]  # each locked row, and how many lockings came before its own
    edits: tuple[LockEdit, ...]


def compare_with_lock(
    layers: Sequence[Sequence[Decision]], current: Sequence[Decision], catalog: Catalog
) -> RowsInForce:
    """A row is locked as the first of the layers that holds it words it."""
    locked_rows: list[Decision] = []
    ranks: list[int] = []
    for rank, layer in enumerate(layers):
        known = set(_pair_up(locked_rows, layer).values())
        locked_rows += [each for place, each in enumerate(layer) if each.active and place not in known]
        ranks += [rank] * (len(locked_rows) - len(ranks))
    successors = _pair_up(locked_rows, current)
    decisions, in_force, edits = list(current), {}, []
    for number, elder in enumerate(locked_rows):
        place = successors.get(number)
        if place is None:
            edits.append(LockEdit(elder, "the locked row was removed", elder.path))
            decisions.append(elder)
            in_force[elder] = ranks[number]
            continue
        now = current[place]
        if what := _difference(elder, now, catalog):
            edits.append(LockEdit(elder, what, now.path, now.line))
        # A new subject is harmless, but it could change which role the choice has.
        if what or plain(now.subject) != plain(elder.subject):
            decisions[place] = elder._replace(path=now.path, line=now.line)
        in_force[decisions[place]] = ranks[number]
    return RowsInForce(tuple(decisions), in_force, tuple(edits))


def _pair_up(locked_rows: list[Decision], current: Sequence[Decision]) -> dict[int, int]:
    """For each locked row, the place of the row that it has become. The surest likeness goes first."""
    likenesses: tuple[Callable[[Decision], Hashable], ...] = (
        lambda each: (plain(each.subject), _essence(each.wording), each.active),
        lambda each: (plain(each.subject), _essence(each.choice)),
        lambda each: (plain(each.id), plain(each.subject)),
        lambda each: plain(each.subject),
        lambda each: _essence(each.wording),
        lambda each: plain(each.id),
    )
    pairs: dict[int, int] = {}
    for likeness in likenesses:
        free, taken = defaultdict(list), set(pairs.values())
        for place in reversed(range(len(current))):
            if place not in taken:
                free[likeness(current[place])].append(place)
        for number, elder in enumerate(locked_rows):
            if number not in pairs and free[likeness(elder)]:
                pairs[number] = free[likeness(elder)].pop()
    return pairs


def _difference(elder: Decision, now: Decision, catalog: Catalog) -> str:
    if not now.active:
        return f"the locked row was retired ({now.status})"
    if not _says_the_same(elder.wording, now.wording, catalog) or now.forbids != elder.forbids:
        return "the locked choice was changed" + ("" if now.private else f" to {now.choice}")
    if elder.version and _essence(now.version) != _essence(elder.version):
        return f"the locked version was changed to {now.version or 'none'}"
    kept = {_essence(each.option) for each in now.rejected}
    if freed := [each.option for each in elder.rejected if _essence(each.option) not in kept]:
        return f"no longer rejects {listed(freed)}"
    return ""


def _says_the_same(first: str, second: str, catalog: Catalog) -> bool:
    if _essence(first) == _essence(second):
        return True
    # "Postgres" may become "PostgreSQL". Other spellings can name another edition, as "Vue 2" does.
    short, long = sorted(map(_essence, (first, second)), key=len)
    named = [
        {each.technology for each in catalog.spelled(text) if not each.is_package} for text in (short, long)
    ]
    return (
        long.startswith(short)
        and len(long) - len(short) <= 3
        and not any(map(str.isdigit, long))
        and bool(named[0])
        and named[0] == named[1]
    )


def _essence(text: str) -> str:
    """Without what reformatting changes. Other signs stay: `C#` is not `C++`, nor `>= 3` `<= 3`."""
    return "".join(text.casefold().translate(_FORMATTING).split()).rstrip(".")
