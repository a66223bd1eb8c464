"""Reads a sentence which says that a change to some files needs a change to others."""

from collections.abc import Sequence
from typing import NamedTuple

from driftcheck.basics.paths import PathSet, named_paths
from driftcheck.catalog.loader import vocabulary
from driftcheck.rules.kinds.convention.demands import KIND, concept_class, prepared, sharpened
from driftcheck.rules.kinds.convention.library import Arguments, convention_rule, conventions
from driftcheck.rules.kinds.convention.rule import ConventionRule
from driftcheck.wording.meaning import Term, terms_of
from driftcheck.wording.model import Word

_UPDATING = ("edit", "create", "needs", "record")
_CHANGING = ("edit", "change", "create", "new", "feature", "delete")


class _Side(NamedTuple):
    paths: tuple[str, ...]
    concepts: frozenset[str]


def partner_rules(words: Sequence[Word], subject: Sequence[Term]) -> list[ConventionRule]:
    terms = []
    for term in sharpened(terms_of(prepared(words), KIND)):
        if term.concept == "reason":
            break
        if term.concept not in ("work", "colon"):
            terms.append(term)
    rules = []
    for cause_terms, partner_terms in _sides(terms):
        cause = _side(cause_terms) if cause_terms else _side(subject)
        for partner_terms_of_one in _listed(partner_terms):
            partner = _side(partner_terms_of_one)
            if cause and partner and (rule := _rule(cause, partner)):
                rules.append(rule)
    return rules


def _sides(terms: list[Term]) -> list[tuple[list[Term], list[Term]]]:
    """The cause and its partner, and for "A and B change together" also the reverse."""
    concepts = [term.concept for term in terms]
    if "not" in concepts:
        if "without" not in concepts:
            return []
        middle = concepts.index("without")  # "Never change A without B"
        return [([term for term in terms[:middle] if term.concept != "not"], terms[middle + 1 :])]
    if "in_step" in concepts:
        return _in_step(terms, concepts.index("in_step"))
    if concepts[:1] in (["whenever"], ["for"]):  # "When you change A, update B"
        for middle in range(2, len(terms)):
            opens_duty = concepts[middle] in _UPDATING and concepts[middle - 1] == "comma"
            if "comma" not in concepts:
                opens_duty = concepts[middle] in _UPDATING and concepts[middle - 1] == "path"
            if opens_duty:
                return [(terms[1:middle], terms[middle:])]
        return []
    for link in ("whenever", "for", "via"):  # "Update B whenever A changes"
        if link in concepts and (concepts[0] in _UPDATING or link != "via") and "needs" not in concepts[1:]:
            middle = concepts.index(link)
            return [(terms[middle + 1 :], terms[:middle])]
    if "needs" in concepts:  # "A change to A needs B"
        middle = concepts.index("needs")
        return [(terms[:middle], terms[middle + 1 :])]
    if concepts[:1] == ["record"] and "in" in concepts:  # "Note each change in B"
        middle = concepts.index("in")
        return [(terms[1:middle], terms[middle + 1 :])]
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
    if not concepts or not concepts <= known:
        return None
    return _Side(tuple(term.text for term in terms if term.concept == "path"), concepts)


def _rule(cause: _Side, partner: _Side) -> ConventionRule | None:
    if cause.concepts.isdisjoint(_CHANGING):
        return None
    known = vocabulary(KIND)["partners"]
    named = {*partner.concepts, *(path.lower().partition(".")[0].strip("/") for path in partner.paths)}
    partner_kinds = [known[concept] for concept in known if concept in named]
    if not partner.paths and not partner_kinds:
        return None
    arguments = Arguments(paths=_path_set(cause), other_paths=_path_set(partner))
    if partner_kinds:
        arguments = arguments._replace(other_files=partner_kinds[0])
    for name, entry in conventions().items():
        if not _is_caused(entry.get("partner", {}), cause):
            continue
        if entry["partner"].get("files") in (None, *partner_kinds):
            return convention_rule(name, arguments)
    return None


def _is_caused(entry: dict[str, list[str]], cause: _Side) -> bool:
    """Whether the cause has what one of the entry's `causes` asks for, and no more than it allows."""
    for formula in entry.get("causes", ()):
        needed = set(formula.split())
        known = needed | concept_class("small") | {*entry.get("also", ()), "comma", "edit", "change"}
        if needed <= cause.concepts <= known:
            return True
    return False


def _path_set(side: _Side) -> PathSet:
    return named_paths(side.paths)
