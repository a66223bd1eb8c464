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
    outside: bool = False  # everywhere but there: "except in tests", "in production"
    area: str = ""  # a part of the project that may have a folder of its own: "frontend", "cli"

    @property
    def vague(self) -> bool:
        """Whether it narrows the clause in a way that no path shows: "for the CLI", "unless cached"."""
        return bool(self.text) and not (self.tests or self.paths or self.ecosystems)


class Clause(NamedTuple):
    """A stretch of words that are all on one side."""

    text: str  # backticks kept, and its cue and scope too: "never `eval` in tests"
    stance: Stance
    scope: Scope = Scope()
    aside: bool = False  # in brackets or after the first sentence


class Mention(NamedTuple):
    """A name within a clause."""

    text: str
    stance: Stance
    scope: Scope = Scope()
    technologies: tuple[str, ...] = ()  # catalogue ids; empty for a name that the catalogue lacks
    categories: tuple[str, ...] = ()  # where it names a whole category: "no ORM"
    version: str = ""
    literal: bool = False  # written in backticks
    bare: bool = False  # all that its part of the clause says: "no Redux", but not "no Redux boilerplate"
    aside: bool = False  # in brackets or after the first sentence
    cue: str = ""  # the kind of cue that gave the stance, as cues.yaml names it
    roles: tuple[
        str, ...
    ] = ()  # the categories that the words beside it name or hint at: "Redis for caching"
    passing: bool = False  # one word among many in a sentence about something else


class Reading(NamedTuple):
    decision: Decision
    clauses: tuple[Clause, ...]  # of the choice, then of the rejected alternatives
    mentions: tuple[Mention, ...]
    categories: tuple[str, ...] = ()  # the roles that the subject names
    hints: tuple[str, ...] = ()  # the roles that a vague subject may mean
    scope: Scope = Scope()  # what the subject limits the row to: "HTTP client (Python)"
