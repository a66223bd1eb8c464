"""Cuts a statement into demands: one for each item of its lists, with the words that the items share."""

from collections.abc import Sequence
from typing import NamedTuple

from driftcheck.rules.kinds.convention.terms import KIND, concept_class, prepared, sharpened
from driftcheck.wording.meaning import UNLISTED, Phrase, Term, phrases_by_statement, terms_of
from driftcheck.wording.model import Reading, Span, Word

_LONGEST_LABEL = 4
_PLACES = ("in", "in_tests", "in_product", "in_library", "for")


class Demand(NamedTuple):
    """One thing that a statement asks for, or forbids."""

    terms: tuple[Term, ...]  # a convention must account for all of these
    denied: bool = False
    nearby: tuple[Term, ...] = ()  # said beside it, and at hand if a convention needs them
    opens_row: bool = False
    span: Span = (0, 0)
    label: tuple[Term, ...] = ()  # the words before a colon, which stand to it as a subject does

    def having(self, *concepts: str) -> list[Term]:
        return [term for term in self.terms if term.concept in concepts]


def demands_by_statement(reading: Reading, tails: Sequence[Sequence[Word]]) -> list[list[Demand]]:
    """`tails` are further words for each statement, such as those of its place."""
    statements = []
    for statement, tail in zip(reading.statements, tails, strict=True):
        if statement.words:
            statement = statement._replace(words=prepared((*statement.words, *tail)))
        statements.append(statement)
    reading = reading._replace(statements=tuple(statements), subject_words=prepared(reading.subject_words))
    found: list[list[Demand]] = []
    earlier: tuple[Term, ...] = ()
    label: tuple[Term, ...] = ()
    for statement, phrases in phrases_by_statement(reading, KIND):
        opens_row = not found
        if len(phrases) == 1 and _ends_in_a_ban(statement.words):
            denied = tuple(term._replace(denied=True) for term in phrases[0].terms)
            phrases = [phrases[0]._replace(terms=denied)]
        if len(phrases) > 1 and _is_label(phrases[0], statement.words):
            label = tuple(sharpened(phrases.pop(0).terms))
            opens_row = True
        demands: list[Demand] = []
        for demand in _shared_out(_spanning(_items(phrases, statement.words), statement.span)):
            if nouns := _nouns(demand.terms):
                earlier = tuple(nouns)
            else:
                demand = demand._replace(nearby=(*demand.nearby, *earlier))
            demands.append(demand._replace(opens_row=opens_row and not demands, label=label))
        found.append(demands)
    return found


def _ends_in_a_ban(words: Sequence[Word]) -> bool:
    """Whether a ban comes after a purpose: "removing tests to get a green build is forbidden"."""
    terms = terms_of(words, KIND)
    reasons = [term.text.lower() for term in terms if term.concept == "reason"]
    if len(reasons) != 1 or "to" not in reasons[0].split() or not words[0].text.endswith("ing"):
        return False
    concepts = [term.concept for term in terms]
    return concepts[-1] == "banned" or concepts[-2:] == ["not", "allowed"]


def _is_label(phrase: Phrase, words: Sequence[Word]) -> bool:
    following = [word.text for word in words if word.start >= phrase.span[1]]
    if following[:1] != [":"] or len(phrase.terms) > _LONGEST_LABEL:
        return False
    return not phrase.has("not", "banned", "yes", "use", "only", "needs", "pure")


def _items(phrases: list[Phrase], said: tuple[Word, ...]) -> list[Demand]:
    items: list[Demand] = []
    for phrase in phrases:
        runs: list[list[Term]] = [[]]
        is_contrast = False
        # A bare "None" has taken the subject's words, which are at hand anyway.
        for term in sharpened([term for term in phrase.terms if term.words[0] in said]):
            if term.concept in ("and", "rather"):
                runs.append([])
                is_contrast = term.concept == "rather" or is_contrast
            if term.concept != "and":
                runs[-1].append(term._replace(denied=term.denied != is_contrast))
        for run in runs:
            if run or not items:
                items.append(_demand(run))
    return items


def _spanning(items: list[Demand], whole: Span) -> list[Demand]:
    """Each item with the stretch of the statement up to the next one."""
    starts = [whole[0], *(item.terms[0].words[0].start for item in items[1:])]
    ends = [*starts[1:], whole[1]]
    return [item._replace(span=(start, end)) for item, start, end in zip(items, starts, ends, strict=False)]


def _demand(terms: list[Term]) -> Demand:
    denied = any(term.denied for term in terms)
    for position, term in enumerate(terms):
        # "UUID v4 via some library": the means do not narrow what is asked for.
        is_means = term.concept == "via" and position and not denied
        if is_means and any(later.concept in (*UNLISTED, "name") for later in terms[position:]):
            return Demand(tuple(terms[:position]))
    return Demand(tuple(terms), denied)


def _shared_out(items: list[Demand]) -> list[Demand]:
    """Each item with what it leaves to its neighbours: "never skip or delete tests or assertions"."""
    for position in range(1, len(items)):
        items[position] = _with_verb_of(items[position - 1], items[position])
    for position in reversed(range(len(items) - 1)):
        items[position] = _with_ending_of(items[position + 1], items[position])
    return items


def _with_verb_of(previous: Demand, item: Demand) -> Demand:
    if item.having("rather"):
        return item._replace(nearby=tuple(_nouns(previous.terms)))
    if item.having("not", "banned", "use", "create", "only", "allowed", "needs", "contain"):
        return item
    concepts = [term.concept for term in previous.terms]
    if previous.denied and "without" in concepts:
        # "No change without docs or tests"
        opening = previous.terms[: concepts.index("without") + 1]
        return item._replace(terms=(*opening, *item.terms), denied=True)
    if _verbs(item.terms):
        # "Never skip, disable, delete tests"
        return item._replace(denied=item.denied or (previous.denied and not _nouns(previous.terms)))
    if item.having("in", "path") and previous.denied and not item.denied and not _is_all(item, "path"):
        return item
    lead = _lead(previous.terms)
    denied = item.denied or (previous.denied and bool(_nouns(item.terms)))
    if any(term.text.lower() == "no" for term in lead) and not item.having("path"):
        # After "no" the words are adjectives, which may or may not reach on: "no skipped tests or TODOs".
        determiner = tuple(term for term in lead if term.concept == "not")
        return item._replace(terms=(*determiner, *item.terms), denied=denied, nearby=lead)
    return item._replace(terms=(*lead, *item.terms), denied=denied)


def _with_ending_of(following: Demand, item: Demand) -> Demand:
    lead = _lead(following.terms)
    ending = [term for term in following.terms if term not in lead and term not in item.terms]
    if not _nouns(item.terms) and _verbs(item.terms) and item.denied == following.denied:
        return item._replace(terms=(*item.terms, *ending))
    if not _verbs(item.terms) and not item.having("not", "use", "create", "for") and not _verbs(lead):
        # "Tests and assertions must not be deleted"
        predicate = [term for term in ending if term.concept in concept_class("predicates") or _verbs([term])]
        if predicate and not following.having("rather") and not any(term.concept == "not" for term in lead):
            start = ending.index(predicate[0])
            return item._replace(terms=(*item.terms, *ending[start:]), denied=following.denied)
    # A denial's place reaches back over its list. So does any place that a list of bare nouns shares.
    is_listed = following.denied or not following.having("only", "use")
    if is_listed and item.denied == following.denied and not item.having(*_PLACES):
        for position, term in enumerate(ending):
            if term.concept in (*_PLACES, "without"):
                return item._replace(terms=(*item.terms, *ending[position:]))
    return item


def _lead(terms: Sequence[Term]) -> tuple[Term, ...]:
    """The words before the first noun, such as "never skip". One that is not known may be the verb."""
    lead: list[Term] = []
    for term in terms:
        follows_a_denial = bool(lead) and lead[-1].concept == "not" and lead[-1].text.lower() != "no"
        is_unknown_verb = term.concept == "unknown" and follows_a_denial and term is not terms[-1]
        if _nouns([term]) and not is_unknown_verb:
            break
        lead.append(term)
    return tuple(lead)


def _is_all(item: Demand, concept: str) -> bool:
    return all(term.concept == concept for term in _nouns(item.terms))


def _verbs(terms: Sequence[Term]) -> list[Term]:
    return [term for term in terms if term.concept in concept_class("verbs")]


def _nouns(terms: Sequence[Term]) -> list[Term]:
    others = concept_class("verbs") | concept_class("small") | concept_class("predicates")
    return [term for term in terms if term.concept not in others or term.concept in ("code", "language")]
