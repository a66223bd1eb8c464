"""Each decision in force, as things not to propose and a choice not to drop."""

from typing import NamedTuple

from driftcheck.decisions.model import Alternative, Decision
from driftcheck.proposals.lexicon import Lexicon


class Keyword(NamedTuple):
    """A word of a decision. "A or B" is one term with two stems."""

    stems: tuple[str, ...]
    senses: tuple[str, ...]
    technologies: tuple[str, ...]
    weight: float  # up to 1 for a word that is rare both in the language and in this ledger
    own: bool = True  # on the rejected side alone: the choice and the subject do not have it
    absent: bool = False  # met by a proposal that does without the thing: "no cache"
    # head, or a tail that may be left out. A prohibition may also have a subject, a place and a condition:
    # "*logs* are never *kept* on *disk* during *tests*".
    part: str = "head"


class RejectedPhrase(NamedTuple):
    """A phrase that the decision turns down."""

    basis: str  # rejected, superseded or trigger
    alternative: Alternative
    terms: tuple[Keyword, ...]


class RivalTechnology(NamedTuple):
    name: str
    basis: str  # rival, rejected or superseded
    alternative: Alternative | None = None
    # When it counts: always, `untested` (not in tests), or `topic` (where the proposal is on the topic).
    when: str = "always"


class StatedNumber(NamedTuple):
    number: str
    unit: str  # a stem
    link: str  # the preposition before it


class IndexEntry(NamedTuple):
    decision: Decision
    targets: tuple[RejectedPhrase, ...]
    rivals: dict[str, RivalTechnology]  # by catalogue id
    chosen: tuple[str, ...]  # catalogue ids
    majors: dict[str, tuple[int, bool]]  # the stated version of a choice, and whether later ones do too
    core: tuple[Keyword, ...]  # the words that name the choice
    topic: tuple[Keyword, ...]  # the words of the subject and of the choice
    context: frozenset[str]  # the stems of the rationale
    roles: tuple[tuple[str, ...], ...]  # stemmed phrases for what the choice is: "task queue"
    opposites: tuple[tuple[str, str], ...]  # the sense of the choice, and one that answers otherwise
    quantities: tuple[StatedNumber, ...]
    names: frozenset[str]  # the stems of the product that is the choice, if it is one
    exclusive: frozenset[str]  # the stems of what is said to be the only way: "*USB* only"
    other_languages: frozenset[str]  # in lower case, where the row decides the language


class Index(NamedTuple):
    entries: tuple[IndexEntry, ...]  # newest first
    lexicon: Lexicon
    catalog: dict[str, bytes] | None
    warnings: tuple[str, ...]
