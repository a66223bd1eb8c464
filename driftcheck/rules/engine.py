"""Asks every kind what it makes of a row, and applies the row's qualifiers to whatever they answer."""

from driftcheck.rules.derived import DerivedRule
from driftcheck.rules.model import Context
from driftcheck.rules.registry import KINDS
from driftcheck.wording.model import Force, Reading, Scope
from driftcheck.wording.statements import only_deciding


def derive_rules(reading: Reading, context: Context) -> tuple[DerivedRule, ...]:
    """Statements with the same qualifiers are read together: "Frozen; new tables are fine"."""
    rules: list[DerivedRule] = []
    qualifiers = dict.fromkeys((statement.force, statement.scopes) for statement in reading.statements)
    for force, scopes in sorted(qualifiers):
        if force not in ("firm", "hedged"):
            continue
        found, banned = _derive_alike(reading, context, force, scopes)
        rules += found
        if not scopes:
            context = context._replace(banned=banned)
    rules += _derive_conditional(reading)
    return tuple(sorted(rules, key=lambda rule: rule.kind))


def _derive_conditional(reading: Reading) -> list[DerivedRule]:
    rules = []
    for statement in reading.statements:
        if not statement.conditional:
            continue
        span = (statement.conditional[0].start, statement.conditional[-1].end)
        for kind in KINDS:
            for rule in kind.derive_conditional(statement, reading):
                rules.append(DerivedRule(kind.name, rule, spans=(span,)))
    return list(dict.fromkeys(rules))


def _derive_alike(
    reading: Reading, context: Context, force: Force, scopes: tuple[Scope, ...]
) -> tuple[list[DerivedRule], frozenset[str]]:
    """The rules of the statements with these qualifiers, and the technologies that the row bans so far."""
    unclaimed = []
    for position, statement in enumerate(reading.statements):
        if (statement.force, statement.scopes) == (force, scopes):
            unclaimed.append(position)
    rules = []
    for kind in KINDS:
        # An exception that the kind cannot read is a condition like any other.
        readable = []
        for position in unclaimed:
            statement = reading.statements[position]
            if not statement.exception or kind.reads_exception(statement, context.catalog):
                readable.append(statement)
        seen = only_deciding(reading, readable)
        derived = kind.derive(seen, context)
        for rule in derived.rules:
            limits = reading.bounds
            if rule not in derived.placed:
                limits = (*scopes, *limits)
            spans = tuple(derived.spans.get(rule, [statement.span for statement in derived.claimed]))
            rules.append(DerivedRule(kind.name, rule, force == "hedged", limits, spans))
        unclaimed = [position for position in unclaimed if seen.statements[position] not in derived.claimed]
        context = context._replace(banned=context.banned | derived.banned)
    return rules, context.banned
