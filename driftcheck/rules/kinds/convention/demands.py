"""Cuts a statement into demands: one for each item of its lists, with the words that the items share."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from driftcheck.catalog.ecosystems import implementation_languages
from driftcheck.catalog.file_types import language_of, suffix_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.wording.cues import words as cue_words
from driftcheck.wording.meaning import Phrase, Term, phrases_by_statement, subject_of, terms_of
from driftcheck.wording.model import Reading, Span, Word
from driftcheck.wording.words import stems_of

KIND = "conventions"

_LONGEST_LABEL = 4
_NOT_UNDERSTOOD = ("unknown", "name", "technology")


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


@cache
def concept_class(name: str) -> frozenset[str]:
    return frozenset(vocabulary(KIND)["classes"][name])


def demands_by_statement(reading: Reading, tails: Sequence[Sequence[Word]]) -> list[list[Demand]]:
    """`tails` are further words for each statement, such as those of its place."""
    statements = []
    for statement, tail in zip(reading.statements, tails, strict=True):
        said = (*statement.words, *tail) if statement.words else ()
        statements.append(statement._replace(words=prepared(said)))
    reading = reading._replace(statements=tuple(statements), subject_words=prepared(reading.subject_words))
    found: list[list[Demand]] = []
    earlier: tuple[Term, ...] = ()
    label: tuple[Term, ...] = ()
    for statement, phrases in phrases_by_statement(reading, KIND):
        opens_row = not found
        if len(phrases) == 1 and _ends_in_a_ban(statement.words):
            phrases = [
                phrases[0]._replace(terms=tuple(term._replace(denied=True) for term in phrases[0].terms))
            ]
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
    """The verdict may follow a purpose: "removing tests to get a green build is forbidden"."""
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


def subject_terms(reading: Reading) -> tuple[Term, ...]:
    phrase = subject_of(reading._replace(subject_words=prepared(reading.subject_words)), KIND)
    return tuple(sharpened([term for term in phrase.terms if term.concept != "work"]))


def prepared(words: Sequence[Word]) -> tuple[Word, ...]:
    """With stems for the code that the vocabulary knows, none for paths, and "300-line" as two words."""
    found = []
    for word in words:
        amount = re.fullmatch(r"(\d+)-?([a-zA-Z]{3,})", word.text)
        if word.literal and (code := _as_known_code(word)).stems:
            found.append(code)
        elif word.literal or is_path_name(word):
            found.append(word._replace(stems=()))
        elif amount:
            found += [word._replace(text=part, stems=stems_of(part)) for part in amount.groups()]
        elif re.fullmatch(r"[A-Za-z]{3,}(/[A-Za-z]{3,})+", word.text):  # "keys/secrets"
            found += [word._replace(text=part, stems=stems_of(part)) for part in re.split("(/)", word.text)]
        else:
            found.append(word)
    return tuple(found)


def is_path_name(word: Word) -> bool:
    text = word.text
    if not re.fullmatch(r"[\w./*<>{},\[\]-]+", text) or not re.search(r"[A-Za-z]", text):
        return False
    if text.startswith("/") and (not text.endswith("/") or text.startswith("/api")):
        return False
    if text.endswith(("/", "/*", "/**")) or text in concept_class("file_names"):
        return True
    suffix = suffix_of(text)
    if "/" in text:
        if suffix or text.partition("/")[0] in concept_class("folders"):
            return True
        return word.literal and not word.technologies
    if word.technologies and not word.literal:
        return False
    if text.startswith(".") and text.count(".") == 1:
        return False
    is_known = suffix in cue_words("suffixes") | concept_class("suffixes") or bool(language_of(text).name)
    return is_known and suffix not in ("log", "env", "config", "db")


def sharpened(terms: Sequence[Term]) -> list[Term]:
    """With the concepts that depend on a word's form or on its neighbours."""
    found = []
    for position, term in enumerate(terms):
        following = terms[position + 1].concept if position + 1 < len(terms) else "and"
        word = term.words[0]
        if term.concept == "name" and (is_path_name(word) or _is_folder(word, following)):
            term = term._replace(concept="path")
        elif term.text == "any" and following in ("and", "type", "cast", "in", "in_tests", "in_product"):
            term = term._replace(concept="any_type")
        elif term.text == "Any" and position and following in ("and", "type", "in"):
            term = term._replace(concept="python_any")
        elif term.concept == "over" and following != "number":
            term = term._replace(concept="rather")
        elif language_named(term.text):
            term = term._replace(concept="language")
        if term.concept != "filler":
            found.append(term)
    return found


def language_named(text: str) -> str:
    """In lower case, a short name such as "go" is a word."""
    for name, language in implementation_languages().items():
        for spelling in (name, *language.aka):
            if text == spelling or (len(text) > 3 and text.lower() == spelling.lower()):
                return name
    return ""


def _is_folder(word: Word, following: str) -> bool:
    return following == "folder" and bool(re.fullmatch(r"[\w.-]+", word.text))


def _as_known_code(word: Word) -> Word:
    known = vocabulary(KIND)
    spelling = word.text.removeprefix("@").removesuffix("()").removesuffix(":")
    for concept in (*known["code"], *known["shapes"]):
        shape = known["shapes"].get(concept)
        if spelling in known["code"].get(concept, ()) or (shape and re.fullmatch(shape, spelling)):
            return word._replace(stems=stems_of(known["concepts"][concept][0].replace("~", "")))
    if is_path_name(word):
        return word
    as_phrase = word._replace(stems=stems_of(word.text))
    if [term.concept in concept_class("written_as_code") for term in terms_of([as_phrase], KIND)] == [True]:
        return as_phrase
    return word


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
    return [
        item._replace(span=span) for item, span in zip(items, zip(starts, ends, strict=True), strict=False)
    ]


def _demand(terms: list[Term]) -> Demand:
    denied = any(term.denied for term in terms)
    for position, term in enumerate(terms):
        # "UUID v4 via some library": the means do not narrow what is asked for.
        is_means = term.concept == "via" and position and not denied
        if is_means and any(later.concept in _NOT_UNDERSTOOD for later in terms[position:]):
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
    if item.having("not", "banned", "rather", "use", "create", "only", "allowed", "needs", "contain"):
        return item._replace(nearby=tuple(_nouns(previous.terms)) if item.having("rather") else ())
    concepts = [term.concept for term in previous.terms]
    if previous.denied and "without" in concepts:
        # "No change without docs or tests"
        return item._replace(
            terms=(*previous.terms[: concepts.index("without") + 1], *item.terms), denied=True
        )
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
    if (
        is_listed
        and item.denied == following.denied
        and not item.having("in", "in_tests", "in_product", "for")
    ):
        for position, term in enumerate(ending):
            if term.concept in ("in", "in_tests", "in_product", "for", "without"):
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
