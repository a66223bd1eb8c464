"""Asks every rule kind what it makes of a row."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from driftcheck.rules import kinds
from driftcheck.rules.model import Context, Rule
from driftcheck.wording.model import Reading


@cache
def rule_kinds() -> tuple[ModuleType, ...]:
    names = sorted(module.name for module in iter_modules(kinds.__path__))
    return tuple(import_module(f"{kinds.__name__}.{name}") for name in names)


def derive_rules(reading: Reading, context: Context) -> tuple[Rule, ...]:
    derived = {
        kind: tuple(kind.derive(reading, context)) for kind in rule_kinds() if hasattr(kind, "remainder")
    }
    for kind, rules in derived.items():
        reading = kind.remainder(reading, rules, context) if rules else reading
    return tuple(
        rule
        for kind in rule_kinds()
        for rule in (derived[kind] if kind in derived else kind.derive(reading, context))
    )
