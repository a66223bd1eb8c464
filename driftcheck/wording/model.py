"""What the clause reader makes of a sentence."""

from typing import Literal, NamedTuple

from driftcheck.decisions.model import Decision

# allowed: a fallback or an option. mentioned: named without being decided either way.
Stance = Literal["chosen", "allowed", "rejected", "mentioned"]


class Scope(NamedTuple):
    """Where a clause holds. With nothing set, everywhere."""

    text: str = ""  # as written: "in tests", "for the CLI"
    tests: bool = False  # only in test code
    paths: tuple[str, ...] = ()  # only below these folders, as written
    ecosystems: tuple[str, ...] = ()


class Clause(NamedTuple):
    """A stretch of words that are all on one side."""

    text: str  # backticks kept
    stance: Stance
    scope: Scope = Scope()


class Mention(NamedTuple):
    """A name within a clause."""

    text: str
    stance: Stance
    scope: Scope = Scope()
    technologies: tuple[str, ...] = ()  # catalogue ids; empty for a name that the catalogue lacks
    categories: tuple[str, ...] = ()  # where it names a whole category: "no ORM"
    version: str = ""
    literal: bool = False  # written in backticks


class Reading(NamedTuple):
    decision: Decision
    clauses: tuple[Clause, ...]  # of the choice, then of the rejected alternatives
    mentions: tuple[Mention, ...]
    categories: tuple[str, ...] = ()  # the roles that the subject names
