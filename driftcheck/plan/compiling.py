"""Reads the papers and derives every row's rules."""

from collections.abc import Iterator

from driftcheck.basics.cache import Cache
from driftcheck.basics.errors import DriftcheckError
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.names import fold_spelling
from driftcheck.config.model import Config
from driftcheck.config.weakening import weakenings
from driftcheck.decisions.reading import read_ledger
from driftcheck.plan.gathering import config_of
from driftcheck.plan.lock import compare_with_lock
from driftcheck.plan.model import Edit, Papers, Plan, Row, catalog_of
from driftcheck.rules.deriving import derive_rules
from driftcheck.rules.model import Context
from driftcheck.wording.model import Reading
from driftcheck.wording.reading import read_decision


def compile_plan(papers: Papers, locked: Papers | None, cache: Cache, later: tuple[Papers, ...] = ()) -> Plan:
    ledger = read_ledger(papers.ledgers)
    config, config_edits = _config_in_force(papers, locked, cache)
    catalog = catalog_of(config)
    layers = [read_ledger(layer.ledgers).decisions for layer in (locked, *later) if layer]
    standing = compare_with_lock(layers, ledger.decisions)

    readings = {each: read_decision(each, catalog) for each in standing.decisions if each.active}
    # A row cannot excuse a rival of a row that was locked before it.
    ranks = {each: standing.locked.get(each, len(layers)) for each in readings}
    contexts = {
        rank: Context(catalog, tuple(readings[each] for each in readings if ranks[each] <= rank))
        for rank in set(ranks.values())
    }
    rules = {each: derive_rules(reading, contexts[ranks[each]]) for each, reading in readings.items()}
    return Plan(
        rows=tuple(Row(each, rules.get(each, ())) for each in standing.decisions),
        config=config,
        warnings=ledger.warnings,
        edits=(*standing.edits, *config_edits),
        named=frozenset(name for reading in readings.values() for name in _named(reading, catalog)),
        unlocked=tuple(each for each in readings if locked and each not in standing.locked),
    )


def _config_in_force(papers: Papers, locked: Papers | None, cache: Cache) -> tuple[Config, list[Edit]]:
    """The current configuration, unless it is weaker than the locked one."""
    current = config_of(papers.config, cache)
    document = papers.config or (locked and locked.config)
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
