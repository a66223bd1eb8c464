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


def compile_plan(papers: Papers, locked: Papers | None, cache: Cache) -> Plan:
    ledger = read_ledger(papers.ledgers)
    config, config_edits = _config_in_force(papers, locked, cache)
    catalog = catalog_of(config)
    standing = compare_with_lock(read_ledger(locked.ledgers).decisions if locked else (), ledger.decisions)

    readings = {each: read_decision(each, catalog) for each in standing.decisions if each.active}
    everyone = Context(catalog, tuple(readings.values()))
    # A row added since the lock cannot excuse a rival of a locked row.
    elders = Context(catalog, tuple(readings[each] for each in readings if each in standing.locked))
    rules = {
        each: derive_rules(reading, elders if each in standing.locked else everyone)
        for each, reading in readings.items()
    }
    return Plan(
        rows=tuple(Row(each, rules.get(each, ())) for each in standing.decisions),
        config=config,
        warnings=ledger.warnings,
        edits=(*standing.edits, *config_edits),
        named=frozenset(name for reading in readings.values() for name in _named(reading, catalog)),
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
