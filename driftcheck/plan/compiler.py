"""Reads the papers and derives every row's rules."""

from collections.abc import Iterator, Sequence

from driftcheck.basics.cache import Cache
from driftcheck.basics.errors import DriftcheckError
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.names import fold_spelling
from driftcheck.config.model import CONFIG_NAMES, Adjustment, Config, RuleEntry
from driftcheck.decisions.model import Decision
from driftcheck.decisions.reader import read_ledger
from driftcheck.plan.discovery import config_of
from driftcheck.plan.lock.config import weakenings
from driftcheck.plan.lock.entries import entries_in_force
from driftcheck.plan.lock.rows import compare_with_lock
from driftcheck.plan.model import Edit, Plan, PlanFiles, Row, catalog_of
from driftcheck.rules.engine import derive_rules
from driftcheck.rules.model import Context, Rule
from driftcheck.rules.written.compiler import with_written
from driftcheck.wording.model import Reading
from driftcheck.wording.reading import read_decision


def compile_plan(
    plan_files: PlanFiles, locked: PlanFiles | None, cache: Cache, later: tuple[PlanFiles, ...] = ()
) -> Plan:
    ledger = read_ledger(plan_files.ledgers)
    config, config_edits = _config_in_force(plan_files, locked, cache)
    catalog = catalog_of(config)
    layers = [(layer, read_ledger(layer.ledgers)) for layer in (locked, *later) if layer]
    standing = compare_with_lock([each.decisions for _, each in layers], ledger.decisions, catalog)
    entries = entries_in_force((plan_files, ledger), layers, standing, cache)

    readings = {each: read_decision(each, catalog) for each in standing.decisions if each.active}
    limited = {each: _limited(reading, entries.by_row.get(each, ())) for each, reading in readings.items()}
    # A row cannot excuse a rival of a row that was locked before it.
    ranks = {each: standing.locked.get(each, len(layers)) for each in readings}
    peers = {
        rank: tuple(limited[each] for each in readings if ranks[each] <= rank) for rank in set(ranks.values())
    }
    own = (*(each.path for each in plan_files.documents), *CONFIG_NAMES)

    def rules_of(row: Decision) -> tuple[Rule, ...]:
        reading, others = readings[row], peers[ranks[row]]
        if limited[row] is not reading:
            others = tuple(reading if each is limited[row] else each for each in others)
        return with_written(derive_rules(reading, Context(catalog, others)), entries.by_row.get(row, ()), own)

    unlocked = (each for each in readings if each not in standing.locked or each in entries.unlocked)
    return Plan(
        rows=tuple(Row(each, rules_of(each) if each.active else ()) for each in standing.decisions),
        config=config,
        warnings=ledger.warnings,
        edits=(*standing.edits, *entries.edits, *config_edits),
        named=frozenset(name for reading in readings.values() for name in _named(reading, catalog)),
        unlocked=tuple(unlocked) if locked else (),
        unread=ledger.unread if standing.decisions else ledger.warnings,
    )


def _limited(reading: Reading, entries: Sequence[RuleEntry]) -> Reading:
    """As other rows see it: what a row chooses for some folders excuses nothing outside them."""
    patterns = [each for entry in entries if isinstance(entry, Adjustment) for each in entry.inside.patterns]
    paths = tuple(each.removeprefix("**/").strip("/") for each in patterns)
    if not paths or any(sign in "".join(paths) for sign in "![?"):
        return reading
    return reading._replace(scope=reading.scope._replace(text=f"in {', '.join(paths)}", paths=paths))


def _config_in_force(
    plan_files: PlanFiles, locked: PlanFiles | None, cache: Cache
) -> tuple[Config, list[Edit]]:
    """The current configuration, unless it is weaker than the locked one."""
    current = config_of(plan_files.config, cache)
    document = plan_files.config or (locked and locked.config)
    if not locked or not document:
        return current, []
    try:
        former = config_of(locked.config, cache)
    except DriftcheckError:
        return current, []
    edits = [Edit(None, what, document.path) for what in weakenings(former, current)]
    return (former if edits else current), edits


def _named(reading: Reading, catalog: Catalog) -> Iterator[str]:
    for mention in reading.mentions:
        if mention.stance in ("chosen", "allowed"):
            yield fold_spelling(mention.text)
            for technology in mention.technologies:
                yield from catalog.implied(technology)
                yield from catalog.technology(technology).companions
