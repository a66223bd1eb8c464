"""Reads the decisions and the configuration, and derives every row's rules."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from driftcheck.basics.cache import Cache, pack
from driftcheck.basics.errors import DriftcheckError, OnFault, raise_fault
from driftcheck.basics.paths import named_paths, path_set
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.names import fold_spelling
from driftcheck.config.model import CONFIG_NAMES, Adjustment, Config, RuleEntry
from driftcheck.decisions.model import Decision, Ledger
from driftcheck.plan.contradictions import Contradiction, derive_among, find_contradictions
from driftcheck.plan.discovery import config_of
from driftcheck.plan.lock.config import weakenings
from driftcheck.plan.lock.entries import entries_in_force
from driftcheck.plan.lock.rows import compare_with_lock
from driftcheck.plan.model import LockEdit, Plan, PlanFiles, Row, catalog_of
from driftcheck.plan.sieve import read_sifted
from driftcheck.rules.coverage import clauses_of
from driftcheck.rules.model import Context, Rule
from driftcheck.rules.written.compiler import sound_entries, with_written
from driftcheck.wording.model import NO_GROUND, Ground, Reading
from driftcheck.wording.statements import read_decision


def compile_plan(
    plan_files: PlanFiles,
    locked: PlanFiles | None,
    cache: Cache,
    later: tuple[PlanFiles, ...] = (),
    ground: Ground = NO_GROUND,
    on_fault: OnFault = raise_fault,
) -> Plan:
    """`locked` and `later` are the layers of the lock, oldest first.

    If `on_fault` returns, the written rule or the configuration that is at fault is left out.
    """
    try:
        config, config_edits = _config_in_force(plan_files, locked, cache)
    except DriftcheckError as fault:
        on_fault(fault)
        config, config_edits, plan_files = Config(), [], plan_files._replace(config=None)
    catalog = catalog_of(config)
    ledger = read_sifted(plan_files, catalog, cache)
    layers = [(layer, read_sifted(layer, catalog, cache)) for layer in (locked, *later) if layer]
    locked_rows = [locked_ledger.decisions for _, locked_ledger in layers]
    in_force = compare_with_lock(locked_rows, ledger.decisions, catalog)
    entries = entries_in_force((plan_files, ledger), layers, in_force, cache, on_fault)

    readings = {row: read_decision(row, catalog, ground) for row in in_force.decisions if row.active}
    ranks = {row: in_force.locked.get(row, len(layers)) for row in readings}
    own_files = (*(document.path for document in plan_files.documents), *CONFIG_NAMES)
    sound = {row: sound_entries(written, on_fault) for row, written in entries.by_row.items()}
    contradictions = find_contradictions(readings, ranks, catalog)
    prose = _prose_by_rank([*(locked_ledger for _, locked_ledger in layers), ledger], catalog)
    rules = _rules_by_row(readings, ranks, sound, catalog, own_files, contradictions, prose)

    named: set[str] = set()
    unlocked = []
    rows = {}
    for row, reading in readings.items():
        rows[row] = Row(row, clauses_of(reading, rules[row], catalog), pack(rules[row]))
        named.update(_named(reading, catalog))
        if locked and row.gist != () and (row not in in_force.locked or row in entries.unlocked):
            unlocked.append(row)
    every_row = [rows.get(row, Row(row)) for row in in_force.decisions]
    return Plan(
        rows=tuple(row for row in every_row if _is_listed(row, in_force.edits)),
        config=config,
        warnings=(*ledger.warnings, *dict.fromkeys(found.warning for found in contradictions)),
        edits=(*in_force.edits, *entries.edits, *config_edits),
        named=frozenset(named),
        ground=ground,
        unlocked=tuple(unlocked),
        unread=ledger.unread if in_force.decisions else ledger.warnings,
        discovered=plan_files.discovered,
    )


def _is_listed(row: Row, edits: Sequence[LockEdit]) -> bool:
    """A standing instruction that is left with no rule, as when a file overrides it, is only prose."""
    if row.is_checked or row.decision.origin.authority != "standing":
        return True
    return any(edit.decision and edit.decision.wording == row.decision.wording for edit in edits)


def _rules_by_row(
    readings: Mapping[Decision, Reading],
    ranks: Mapping[Decision, int],
    entries: Mapping[Decision, Sequence[RuleEntry]],
    catalog: Catalog,
    own_files: tuple[str, ...],
    contradictions: Sequence[Contradiction],
    prose: Sequence[tuple[Reading, ...]],
) -> dict[Decision, tuple[Rule, ...]]:
    """The derived and the written rules of each active row. A row that was locked later has a higher rank."""
    limited = {row: _limited(reading, entries.get(row, ())) for row, reading in readings.items()}
    # Rows with the same peers share one tuple of them, by which `once_for_peers` knows its answers again.
    groups = defaultdict(list)
    for row in readings:
        groups[ranks[row], row.framing == "habit", row.origin.is_discovered].append(row)
    rules = {}
    for (rank, is_habit, is_discovered), rows in groups.items():
        # A row cannot excuse a rival of a row that was locked before it.
        shared = tuple(limited[row] for row in readings if ranks[row] <= rank)
        if not is_habit:
            # What the code has done so far excuses nothing that has been decided since.
            shared = tuple(peer for peer in shared if peer.decision.framing != "habit")
        if is_discovered:
            shared += prose[rank]
        for row in rows:
            reading, peers = readings[row], shared
            if limited[row] is not reading:
                peers = tuple(reading if peer is limited[row] else peer for peer in shared)
            derived = derive_among(reading, Context(catalog, peers), contradictions)
            rules[row] = with_written(derived, entries.get(row, ()), own_files, path_set(row.binds))
    return rules


def _prose_by_rank(ledgers: Sequence[Ledger], catalog: Catalog) -> list[tuple[Reading, ...]]:
    """What discovered files name in passing, as they stood at each locking and as they stand now."""
    by_rank = []
    for ledger in ledgers:
        by_rank.append(tuple(_limited(read_decision(row, catalog), ()) for row in ledger.prose))
    return by_rank


def _limited(reading: Reading, entries: Sequence[RuleEntry]) -> Reading:
    """As other rows see it: what a row chooses for some folders excuses nothing outside them."""
    if reading.decision.binds:
        bound = reading.bounds[0]
        reading = reading._replace(scope=reading.scope._replace(text=bound.text, paths=bound.paths))
    paths = []
    for entry in entries:
        if isinstance(entry, Adjustment):
            for pattern in entry.inside.patterns:
                paths.append(pattern.removeprefix("**/").strip("/"))
    if not paths or any(sign in "".join(paths) for sign in "![?"):
        return reading
    return reading._replace(
        scope=reading.scope._replace(text=f"in {', '.join(paths)}", paths=named_paths(paths))
    )


def _config_in_force(
    plan_files: PlanFiles, locked: PlanFiles | None, cache: Cache
) -> tuple[Config, list[LockEdit]]:
    """The current configuration, unless it is weaker than the locked one."""
    current = config_of(plan_files.config, cache)
    if not locked:
        return current, []
    document = plan_files.config or locked.config
    if not document:
        return current, []
    try:
        former = config_of(locked.config, cache)
    except DriftcheckError:
        return current, []
    edits = [LockEdit(None, what, document.path) for what in weakenings(former, current)]
    if edits:
        return former, edits
    return current, []


def _named(reading: Reading, catalog: Catalog) -> Iterator[str]:
    for mention in reading.mentions:
        if mention.stance in ("chosen", "allowed"):
            yield fold_spelling(mention.text)
            for technology in mention.technologies:
                yield from catalog.implied(technology)
                yield from catalog.technology(technology).companions
