"""Each decision in force, as things not to propose and a choice not to drop."""

from collections.abc import Iterable
from typing import NamedTuple

from driftcheck.decisions.model import Alternative, Decision
from driftcheck.proposals.lexicon import Lexicon


class Keyword(NamedTuple):
    """A word of a decision. "A or B" is one term with two stems."""

    stems: tuple[str, ...]
    senses: frozenset[str]
    technologies: frozenset[str]
    weight: float  # up to 1 for a word that is rare both in the language and in this ledger
    own: bool = True  # on the rejected side alone: the choice and the subject do not have it
    absent: bool = False  # met by a proposal that does without the thing: "no cache"
    # head, or a tail that may be left out. A prohibition may also have a subject and a place:
    # "*logs* are never *kept* on *disk*".
    part: str = "head"


def stems_in(terms: Iterable[Keyword]) -> frozenset[str]:
    return frozenset().union(*(term.stems for term in terms))


class RejectedPhrase(NamedTuple):
    """A phrase that the decision turns down."""

    basis: str  # rejected, superseded or trigger
    alternative: Alternative
    terms: tuple[Keyword, ...]
    is_listed: bool = False  # it stands by itself in the record, and is not picked out of a long text


class RivalTechnology(NamedTuple):
    basis: str  # rival, rejected or superseded
    alternative: Alternative | None = None
    # When it counts: always, `untested` (not in tests), `topic` (where the sentence is on the topic), or
    # `role` (it has other uses, so a long plan must show that it means this one).
    when: str = "always"
    choices: tuple[str, ...] = ()  # the catalogue ids of what it is a rival of


class IndexEntry(NamedTuple):
    decision: Decision
    targets: tuple[RejectedPhrase, ...]
    rivals: dict[str, RivalTechnology]  # by catalogue id
    chosen: frozenset[str]  # catalogue ids
    majors: dict[str, tuple[int, bool]]  # the stated version of a choice, and whether later ones do too
    core: tuple[Keyword, ...]  # the words that name the choice
    topic: tuple[Keyword, ...]  # the words of the subject and of the choice
    topic_stems: frozenset[str]
    context: frozenset[str]  # the stems of the rationale
    role_stems: frozenset[str]  # of the phrases for what the choice is: "task queue"
    opposites: tuple[tuple[str, str], ...]  # the sense of the choice, and one that answers otherwise
    amounts: dict[str, str]  # each stated number, with the stem of what it counts
    other_languages: frozenset[str]  # in lower case, where the row decides the language


class Index(NamedTuple):
    entries: tuple[IndexEntry, ...]  # newest first
    lexicon: Lexicon
