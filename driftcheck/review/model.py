"""What the review looks for, and where."""

from collections.abc import Mapping
from typing import NamedTuple

from driftcheck.changes.model import FileChange
from driftcheck.rules.kinds.technology.choices import Choice
from driftcheck.wording.model import Scope


class Query(NamedTuple):
    """What bears on one clause: its words if nothing checks it, or else code that does without its choice."""

    row: int  # among the active rows
    clause: int
    weights: Mapping[str, float] = {}  # by the beginning of a word; 1 for a rare one
    subject: tuple[str, ...] = ()  # those of a short subject
    topic: tuple[str, ...] = ()  # those that code has for such a subject
    literals: tuple[str, ...] = ()  # names and values that the clause spells out
    numbers: tuple[str, ...] = ()
    is_demanding: bool = False  # it asks something of every use of the row's choice
    length: float = 1.0  # the weight of all its words: a long clause has more chances to match
    choice: Choice | None = None
    signs: str = ""  # a regex for doing the choice's job by hand
    names_its_sdk: bool = False
    scopes: tuple[Scope, ...] = ()


class Passage(NamedTuple):
    """A few added lines that stand together."""

    file: FileChange
    lines: Mapping[int, str]
    text: str  # the same lines, joined
    words: Mapping[str, int]  # the first line of each word that some query has
    path_words: frozenset[str]


class Lead(NamedTuple):
    """A passage that bears on a query."""

    score: float
    reason: str
    path: str
    line: int | None
    text: str  # by which the same passage is known again
