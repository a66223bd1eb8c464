"""Finds the conventions that come nearest to words which switched none on."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from driftcheck.rules.kinds.convention.formulas import Formula, read_formula
from driftcheck.rules.kinds.convention.library import conventions, stands_alone
from driftcheck.rules.kinds.convention.terms import concept_class, read_terms
from driftcheck.wording.model import Word

_MOST = 2
# A concept that no more conventions than this ask for tells which one is meant.
_RARE = 3


def nearest_conventions(words: Sequence[Word], subject: Sequence[Word]) -> list[str]:
    """The names of the nearest conventions, among those that a written rule can `use`."""
    own = {term.concept for term in read_terms(words)}
    said = own | {term.concept for term in read_terms(subject)}
    is_denial = not own.isdisjoint(("not", "banned", "rather"))
    scores: dict[str, int] = {}
    for name, entry in conventions().items():
        if not stands_alone(name) or not said.isdisjoint(entry.get("unless", ())):
            continue
        formulas = [read_formula(text) for text in entry.get("say", ())]
        fitting = [formula for formula in formulas if is_denial or not formula.denied]
        if score := max((_score(formula, said) for formula in fitting), default=0):
            scores[name] = score
    best = max(scores.values(), default=0)
    return [name for name in scores if scores[name] == best][:_MOST]


def _score(formula: Formula, said: set[str]) -> int:
    """How many of its concepts are said. Zero if a slot is empty, or only one common concept is said."""
    if any(said.isdisjoint(slot) for slot in formula.slots) or not said.isdisjoint(formula.barred):
        return 0
    found = said.intersection(frozenset().union(*formula.slots)) - concept_class("small")
    if len(found) < 2 and found.isdisjoint(_rare_concepts()):
        return 0
    return len(found)


@cache
def _rare_concepts() -> frozenset[str]:
    counts: Counter[str] = Counter()
    for entry in conventions().values():
        slots = [slot for text in entry.get("say", ()) for slot in read_formula(text).slots]
        counts.update(frozenset().union(*slots))
    return frozenset(concept for concept, count in counts.items() if count <= _RARE)
