"""Reads a statement by meaning: each word or phrase becomes a concept, affirmed or denied.

grammar.yaml has the concepts that all kinds share, and each kind brings its own under `concepts` in its
file. So a new phrasing needs a word in one of those lists, and no code.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise, zip_longest
from typing import NamedTuple

from driftcheck.catalog.ecosystems import ecosystem_words
from driftcheck.catalog.loader import vocabulary
from driftcheck.wording.model import Reading, Span, Statement, Word
from driftcheck.wording.words import stems_of

Phrases = tuple[tuple[str, str], ...]

# The concepts of a word that no vocabulary has.
UNLISTED = ("unknown", "technology")

_LONGEST = 6
_MODALS = ("not", "banned", "allowed", "may", "only")


class Term(NamedTuple):
    """Besides those of the vocabularies, a concept is `name` (a path, or code), `technology` or `unknown`."""

    concept: str
    words: tuple[Word, ...]
    denied: bool = False  # "never" or "is forbidden" governs it

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


class Phrase(NamedTuple):
    """The terms between two commas or colons, without those that only say how long or why."""

    terms: tuple[Term, ...]
    is_timed: bool = False  # such words were there: "in this release"
    span: Span = (0, 0)  # with those words

    def has(self, *concepts: str) -> bool:
        return any(term.concept in concepts for term in self.terms)

    def affirms(self, *concepts: str) -> bool:
        return any(term.concept in concepts and not term.denied for term in self.terms)

    def denies(self, *concepts: str) -> bool:
        return any(term.concept in concepts and term.denied for term in self.terms)

    def having(self, *concepts: str) -> list[Term]:
        return [term for term in self.terms if term.concept in concepts]

    def is_only(self, *concepts: str) -> bool:
        """Whether it has nothing but these and small words."""
        return all(term.concept in (*concepts, "filler", "and", "number", "yes") for term in self.terms)

    def is_about(self, *concepts: str) -> bool:
        """Whether no unlisted word follows the last of these: "API stability", but not "API keys"."""
        for term in reversed(self.terms):
            if term.concept in concepts:
                return True
            if term.concept in UNLISTED:
                return False
        return False

    def unlisted_before(self, *concepts: str) -> list[Term]:
        """The unlisted words that say which one is meant: "users" in "the users table"."""
        found = []
        for term, following in pairwise(self.terms):
            if term.concept in UNLISTED and following.concept in concepts:
                found.append(term)
        return found


def joined(*phrases: Phrase) -> Phrase:
    return Phrase(tuple(term for phrase in phrases for term in phrase.terms))


def terms_of(words: Sequence[Word], kind: str, more: Phrases = ()) -> list[Term]:
    """The words as concepts, with the longest known phrase taken at each place.

    `kind` is the data file with the kind's concepts. `more` are further phrases, each with its concept.
    """
    lexicon = _lexicon(kind, more)
    terms: list[Term] = []
    start = 0
    while start < len(words):
        longest = None
        key: tuple[str, ...] = ()
        for end, word in enumerate(words[start : start + _LONGEST], start + 1):
            if not word.stems:
                break
            key += word.stems
            if key in lexicon:
                longest = Term(lexicon[key], tuple(words[start:end]))
        if longest:
            terms.append(longest)
            start += len(longest.words)
        else:
            terms += _unlisted(words[start], lexicon)
            start += 1
    return terms


def phrases_of(words: Sequence[Word], kind: str) -> list[Phrase]:
    groups: list[list[Term]] = [[]]
    for term in terms_of(words, kind):
        if term.concept in ("comma", "colon", "but"):
            groups.append([])
        else:
            groups[-1].append(term)
    phrases = []
    follows_a_denial = False
    for group in filter(None, groups):
        phrase = _without_time(group)
        # "No drops, renames or type changes": a denial goes on through a list.
        phrase = _with_denials(phrase, follows_a_denial and _ends_in_or(groups, group))
        follows_a_denial = bool(phrase.terms) and phrase.terms[-1].denied
        phrases.append(phrase)
    return phrases


def phrases_by_statement(reading: Reading, kind: str) -> list[tuple[Statement, list[Phrase]]]:
    said: list[tuple[Statement, list[Phrase]]] = []
    for statement in reading.statements:
        phrases = phrases_of(statement.words, kind)
        if reading.decision.forbids:
            phrases = [_with_denials(phrase, denied=True) for phrase in phrases]
        elif phrases and not said:
            phrases[0] = _as_answer(phrases[0], subject_of(reading, kind))
        said.append((statement, phrases))
    return said


def _as_answer(opening: Phrase, subject: Phrase) -> Phrase:
    """A bare "None" or "Required" says so of the subject, and takes its words."""
    is_no = opening.has("not", "banned") and opening.is_only("not", "banned", "allowed", "may")
    is_yes = opening.has("yes") and opening.is_only()
    if not (is_no or is_yes):
        return opening
    return _with_denials(opening._replace(terms=(*opening.terms, *subject.terms)), denied=is_no)


def subject_of(reading: Reading, kind: str) -> Phrase:
    terms = [term for term in terms_of(reading.subject_words, kind) if term.concept not in ("comma", "colon")]
    return Phrase(tuple(terms))


def exceptions_of(reading: Reading, kind: str) -> list[Phrase]:
    """The phrases of the row's exceptions that are no places."""
    return [phrase for statement in reading.statements for phrase in phrases_of(statement.exception, kind)]


def texts(terms: Iterable[Term]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(term.text for term in terms))


def _unlisted(word: Word, lexicon: dict[tuple[str, ...], str]) -> list[Term]:
    if not word.stems:
        return [Term("name", (word,))]
    if word.stems[0].removeprefix("v")[:1].isdigit():
        return [Term("number", (word,))]
    if not any(map(str.isalnum, word.text)):
        return []
    if len(word.stems) > 1 and all((stem,) in lexicon for stem in word.stems):
        # "zero-runtime-dep", "don't"
        return [Term(lexicon[stem,], (word,)) for stem in word.stems]
    if word.technologies:
        return [Term("technology", (word,))]
    return [Term("unknown", (word,))]


def _without_time(terms: list[Term]) -> Phrase:
    kept: list[Term] = []
    is_timed = False
    for term, following in zip_longest(terms, terms[1:]):
        if term.concept == "reason" and kept:
            break
        if term.concept in ("until", "work"):
            is_timed = True
            # "In this release" ends with its noun, but "until the audit is over" takes the rest.
            ends_soon = following is not None and following.concept == "work"
            if term.concept == "until" and kept and not ends_soon:
                break
        elif term.concept != "reason":
            kept.append(term)
    return Phrase(tuple(kept), is_timed, (terms[0].words[0].start, terms[-1].words[-1].end))


def _ends_in_or(groups: list[list[Term]], group: list[Term]) -> bool:
    for later in groups[groups.index(group) :]:
        if any(term.concept in _MODALS for term in later):
            return False
        if any(term.text in ("or", "nor") for term in later):
            return True
    return False


def _with_denials(phrase: Phrase, denied: bool) -> Phrase:
    concepts = [term.concept for term in phrase.terms]
    # "X is forbidden", "X is not allowed" and "add none" deny what comes before them.
    is_refused = "banned" in concepts or ("not" in concepts and concepts[-1] in ("not", "allowed"))
    terms = []
    for term in phrase.terms:
        if term.concept == "not":
            denied = True
        terms.append(term._replace(denied=denied or is_refused))
    return phrase._replace(terms=tuple(terms))


@cache
def _lexicon(kind: str, more: Phrases) -> dict[tuple[str, ...], str]:
    """Each phrase's concept. A kind's own entries win over the shared ones."""
    lexicon = dict.fromkeys(map(stems_of, ecosystem_words()), "language")
    for source in ("grammar", kind):
        for concept, phrases in vocabulary(source)["concepts"].items():
            for phrase in phrases:
                lexicon |= dict.fromkeys(map(stems_of, _forms(phrase)), concept)
    for phrase, concept in more:
        lexicon[stems_of(phrase)] = concept
    return lexicon


def _forms(phrase: str) -> list[str]:
    """A `~` after a regular verb stands for its endings: "pull~ in" is also "pulled in" and "pulling in"."""
    verb, tilde, rest = phrase.partition("~")
    if not tilde or not verb:
        return [phrase]
    stem = verb.removesuffix("e")
    if verb.endswith("y") and verb[-2] not in "aeiou":
        return [verb + rest, f"{verb[:-1]}ied{rest}", f"{verb}ing{rest}"]
    doubled = stem + stem[-1]
    endings = (verb, f"{verb}es", f"{stem}ed", f"{stem}ing", f"{doubled}ed", f"{doubled}ing")
    return [form + rest for form in endings]
