"""Derives and judges in memory, for tables of cases too long to give each a repository."""

from driftcheck.basics.cache import Cache
from driftcheck.basics.paths import PathSet
from driftcheck.catalog.lookup import built_in_catalog
from driftcheck.changes.memory import MemoryTree, edited
from driftcheck.decisions.model import Decision
from driftcheck.evidence.evidence import Evidence
from driftcheck.rules.engine import derive_rules
from driftcheck.rules.model import Context
from driftcheck.wording.statements import read_decision


def decision(subject, choice, **fields):
    return Decision(subject, subject, choice.replace("`", "").replace("~~", ""), choice, **fields)


def rules_for(subject, choice, *other_rows):
    """The rules of the first row, beside other (subject, choice) rows."""
    catalog = built_in_catalog()
    readings = tuple(read_decision(decision(*row), catalog) for row in [(subject, choice), *other_rows])
    return derive_rules(readings[0], Context(catalog, readings))


def evidence_of(after, before=None):
    return Evidence(edited(MemoryTree(before or {}), after), built_in_catalog(), PathSet(), Cache())


def violations(subject, choice, after, before=None, other_rows=()):
    evidence = evidence_of(after, before)
    rules = rules_for(subject, choice, *other_rows)
    return [violation for rule in rules for violation in rule.judge(evidence).violations]
