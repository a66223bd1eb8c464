"""Matches a demand against a convention's formulas, which `conventions/words.yaml` explains."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from driftcheck.catalog.loader import vocabulary
from driftcheck.rules.kinds.convention.demands import Demand
from driftcheck.rules.kinds.convention.library import Entry
from driftcheck.rules.kinds.convention.terms import KIND, concept_class
from driftcheck.wording.meaning import Term


class Formula(NamedTuple):
    denied: bool
    slots: tuple[frozenset[str], ...]  # each is filled by one of its concepts
    own: frozenset[str]  # concepts that the subject cannot stand in for
    barred: frozenset[str]


class Match(NamedTuple):
    """A demand that a convention accounts for."""

    denied: bool
    terms: tuple[Term, ...]  # the demand's own, then those that were borrowed

    def having(self, *concepts: str) -> list[Term]:
        return [term for term in self.terms if term.concept in concepts]


def match(entry: Entry, demand: Demand, subject: Sequence[Term]) -> Match | None:
    for text in entry.get("say", ()):
        formula = read_formula(text)
        if formula.denied == demand.denied and (found := _match(formula, entry, demand, subject)):
            return found
    return None


@cache
def read_formula(text: str) -> Formula:
    tokens = text.split()
    slots = []
    own: set[str] = set()
    barred: set[str] = set()
    for token in tokens:
        concepts = expanded(token.lstrip("=-").split("|"))
        if token.startswith("-"):
            barred |= concepts
        elif token != "no":
            slots.append(concepts)
        if token.startswith("="):
            own |= concepts
    return Formula("no" in tokens, tuple(slots), frozenset(own), frozenset(barred))


def expanded(names: Sequence[str]) -> frozenset[str]:
    """`FILES` stands for every concept that is a kind of file."""
    if "FILES" in names:
        return frozenset([*names, *vocabulary(KIND)["files"]]) - {"FILES"}
    return frozenset(names)


def _match(formula: Formula, entry: Entry, demand: Demand, subject: Sequence[Term]) -> Match | None:
    said = {term.concept for term in demand.terms}
    nearest = demand.label or subject
    subject = (*demand.label, *subject)
    borrowed = []
    for slot in formula.slots:
        if not said.isdisjoint(slot):
            continue
        at_hand = _filling(slot - formula.own, demand.nearby) or _filling(slot - formula.own, subject)
        if not at_hand:
            return None
        borrowed += at_hand
    needed = frozenset().union(*formula.slots)
    known = needed | expanded(entry.get("also", ())) | concept_class("small")
    if demand.denied:
        known |= concept_class("small_when_denied")
        known -= {"needs"}  # "no tests needed" forbids none
    if not said.isdisjoint(formula.barred) or not _are_known(demand.terms, known):
        return None
    leans_on_subject = said.isdisjoint(formula.own | (needed - concept_class("small")))
    if leans_on_subject and not demand.opens_row:
        return None
    is_subject_needed = leans_on_subject or entry.get("plain_subject")
    # A subject that lends a word must be understood: "Lazy loading" says nothing of lazy imports.
    if any(term in subject for term in borrowed):
        is_subject_needed = True
    if is_subject_needed and not _are_known(nearest, known | concept_class("topics")):
        return None
    return Match(demand.denied, (*demand.terms, *borrowed))


def _filling(slot: frozenset[str], terms: Sequence[Term]) -> list[Term]:
    return [term for term in terms if term.concept in slot]


def _are_known(terms: Sequence[Term], known: frozenset[str]) -> bool:
    """Whether each term is of a known concept, or is a path after "in", which says where a rule holds."""
    is_place = False
    for term in terms:
        is_place = is_place or term.concept == "in"
        if term.concept not in known and not (is_place and term.concept in ("path", "folder", "file")):
            return False
    return True
