"""Reads a sentence which says that a change to some files needs a change to others."""

from collections.abc import Sequence
from typing import NamedTuple

from driftcheck.basics.paths import named_paths
from driftcheck.catalog.loader import vocabulary
from driftcheck.rules.kinds.convention.library import Arguments, convention_rule, conventions
from driftcheck.rules.kinds.convention.rule import ConventionRule
from driftcheck.rules.kinds.convention.terms import KIND, concept_class, read_terms
from driftcheck.wording.meaning import Term
from driftcheck.wording.model import Word

_UPDATING = ("edit", "create", "needs", "record")
_CHANGING = ("edit", "change", "create", "new", "feature", "delete")


class _Side(NamedTuple):
    paths: tuple[str, ...]
    concepts: frozenset[str]
    is_narrowed: bool  # it has words that are not understood, which speak of a part of the paths


def partner_rules(words: Sequence[Word], subject: Sequence[Term]) -> list[ConventionRule]:
    terms: list[Term] = []
    for term in read_terms(words):
        if term.concept == "reason":
            break
        if term.concept in ("contain", "go_through"):
            term = term._replace(concept="needs")
        if term.concept == "colon" and any(earlier.concept == "whenever" for earlier in terms):
            terms.append(term._replace(concept="comma"))
        elif term.concept == "colon":
            subject, terms = terms, []
        elif term.concept != "work":
            terms.append(term)
    rules = []
    for cause_terms, partner_terms in _sides(terms):
        cause = _side(cause_terms or subject)
        for item in _listed(partner_terms):
            partner = _side(item)
            if partner and not _is_named(item):
                partner = _side([*subject, *item])  # "Changelog | Updated with every change"
            if cause and partner and (rule := _rule(cause, partner)):
                rules.append(rule)
    return rules


def _sides(terms: list[Term]) -> list[tuple[list[Term], list[Term]]]:
    """The cause and its partner, and for "A and B change together" also the reverse."""
    concepts = [term.concept for term in terms]
    if not terms or "banned" in concepts or "waived" in concepts:
        return []
    if "not" in concepts:
        if "without" not in concepts:
            return []
        middle = concepts.index("without")  # "Never change A without B"
        return [([term for term in terms[:middle] if term.concept != "not"], terms[middle + 1 :])]
    if concepts[0] in ("whenever", "for"):
        middle = _start_of_duty(concepts)  # "When you change A, update B"
        return [(terms[1:middle], terms[middle:])]
    if "in_step" in concepts:
        return _in_step(terms, concepts.index("in_step"))
    return _around_link(terms, concepts)


def _start_of_duty(concepts: list[str]) -> int:
    """The first verb after the cause has been named. The end, if there is none."""
    if concepts[-1] == "edit" and "comma" in concepts and concepts[-2] != "comma":
        return concepts.index("comma")  # "When A changes, B must be updated"
    for position, concept in enumerate(concepts):
        has_noun = not {"whenever", "for", "comma", "and", *_CHANGING}.issuperset(concepts[:position])
        if has_noun and concept in _UPDATING and concepts[position - 1] in ("comma", "path", "change"):
            return position
    return len(concepts)


def _around_link(terms: list[Term], concepts: list[str]) -> list[tuple[list[Term], list[Term]]]:
    for link in ("whenever", "for", "via"):  # "Update B whenever A changes"
        if link in concepts and (concepts[0] in _UPDATING or link != "via"):
            middle = concepts.index(link)
            if "needs" not in concepts[1 : middle - 1]:
                return [(terms[middle + 1 :], terms[:middle])]
    if "needs" in concepts:  # "A change to A needs B"
        middle = concepts.index("needs")
        return [(terms[:middle], terms[middle + 1 :])]
    if concepts[0] == "record" and "in" in concepts:  # "Note each change in B"
        middle = concepts.index("in")
        return [(terms[1:middle], [terms[0], *terms[middle + 1 :]])]
    if concepts[-1] == "tested":  # "Every change is tested"
        return [(terms[:-1], [terms[-1]._replace(concept="test")])]
    return []


def _in_step(terms: list[Term], link: int) -> list[tuple[list[Term], list[Term]]]:
    change = Term("change", terms[link].words)
    if any(term.concept == "path" for term in terms[link:]):  # "Keep B in sync with A"
        return [([change, *terms[link + 1 :]], terms[:link])]
    pair = _listed(terms[:link])
    if len(pair) != 2:
        return []
    return [([change, *pair[0]], pair[1]), ([change, *pair[1]], pair[0])]


def _listed(terms: Sequence[Term]) -> list[list[Term]]:
    """The parts that "and" joins. With "or", any of them will do, so they stay one."""
    parts: list[list[Term]] = [[]]
    for term in terms:
        if term.concept in ("and", "comma") and term.text.lower() != "or" and _is_named(parts[-1]):
            parts.append([])
        else:
            parts[-1].append(term)
    return parts


def _is_named(terms: list[Term]) -> bool:
    return any(term.concept not in (*_UPDATING, *concept_class("small")) for term in terms)


def _side(terms: Sequence[Term]) -> _Side | None:
    known = concept_class("small") | concept_class("of_partners") | set(vocabulary(KIND)["files"])
    concepts = frozenset(term.concept for term in terms)
    paths = tuple(term.text for term in terms if term.concept == "path")
    if not concepts or (not concepts <= known and not paths):
        return None
    return _Side(paths, concepts & known, not concepts <= known)


def _rule(cause: _Side, partner: _Side) -> ConventionRule | None:
    if cause.concepts.isdisjoint(_CHANGING):
        return None
    if partner.is_narrowed and partner.concepts.isdisjoint(("edit", "record", "change")):
        return None  # "needs a run of `tools/build.sh`"
    known = vocabulary(KIND)["partners"]
    named = {*partner.concepts, *(path.lower().partition(".")[0].strip("/") for path in partner.paths)}
    partner_kinds = [known[concept] for concept in known if concept in named]
    if not partner.paths and not partner_kinds:
        return None
    arguments = Arguments(paths=named_paths(cause.paths), other_paths=named_paths(partner.paths))
    if partner_kinds:
        arguments = arguments._replace(other_files=partner_kinds[0])
    for name, entry in conventions().items():
        if not _is_caused(entry.get("partner", {}), cause):
            continue
        if entry["partner"].get("files") in (None, *partner_kinds):
            rule = convention_rule(name, arguments)
            # No diff shows whether the change was to the part that the row means.
            if cause.is_narrowed:
                return rule._replace(severity="MINOR")
            return rule
    return None


def _is_caused(entry: dict[str, list[str]], cause: _Side) -> bool:
    """Whether the cause has what one of the entry's `causes` asks for, and no more than it allows."""
    for formula in entry.get("causes", ()):
        needed = set(formula.split())
        known = needed | concept_class("small") | {*entry.get("also", ()), "comma", "edit", "change"}
        if needed <= cause.concepts <= known:
            return True
    return False
