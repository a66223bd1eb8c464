"""What a row is read into. A rule kind gets this, and never the raw cell."""

from typing import Literal, NamedTuple

from driftcheck.basics.paths import PathSet
from driftcheck.catalog.names import stems
from driftcheck.decisions.model import Decision
from driftcheck.syntax.fact import Fact

# allowed: a fallback or an option. mentioned: named without being decided either way.
Stance = Literal["chosen", "allowed", "rejected", "mentioned"]
# A hedged statement is enforced and never blocks. A past or conditional one gives no rule.
Force = Literal["firm", "hedged", "past", "conditional"]
Span = tuple[int, int]  # where some words begin and end in a row's wording

TAKEN: tuple[Stance, ...] = ("chosen", "allowed")

_LONG_ROW = 200  # characters


def overlap(span: Span, *others: Span) -> bool:
    return any(start < span[1] and span[0] < end for start, end in others)


class Scope(NamedTuple):
    """Where something holds. With nothing set, everywhere."""

    text: str = ""  # as written: "in tests", "for the CLI"
    tests: bool = False  # only in test code
    paths: PathSet = PathSet()
    ecosystems: tuple[str, ...] = ()
    outside: bool = False  # everywhere but there: "except in tests", "in production"
    area: str = ""  # a part of the project that may have a folder of its own: "frontend", "cli"
    is_nominal: bool = False  # the repository has no such area, so the word exempts only its opposite
    siblings: tuple[str, ...] = ()  # the folders of the other packages, where the area is one

    @property
    def is_for_tests(self) -> bool:
        return self.tests and not self.outside

    @property
    def vague(self) -> bool:
        """Whether it narrows the clause in a way that no path shows: "for the CLI", "for caching"."""
        return bool(self.text) and not (self.tests or self.paths or self.ecosystems)


class ProjectPart(NamedTuple):
    """An app or a package of a monorepo."""

    folder: str
    names: tuple[str, ...]  # folded
    area: str


class Ground(NamedTuple):
    """What the repository at the baseline says of the names in its decisions."""

    declared: tuple[Fact, ...] = ()  # packages and CI actions
    parts: tuple[ProjectPart, ...] = ()
    areas: tuple[str, ...] = ()  # of its code; none for a project that has none yet
    ecosystems: tuple[str, ...] = ()
    names: tuple[str, ...] = ()  # what the manifests at the root call the project, folded


NO_GROUND = Ground()


class Word(NamedTuple):
    """One word or mark. A name is one word, however many spaces it has."""

    text: str  # as written, without backticks
    stems: tuple[str, ...]  # to look it up by; none for a path or for code, which are never vocabulary
    start: int  # in the text that it came from
    end: int
    literal: bool = False  # written in backticks
    technologies: tuple[str, ...] = ()  # the catalogue's entries that go by this name

    @property
    def span(self) -> Span:
        return self.start, self.end


class Clause(NamedTuple):
    """A stretch of a statement whose words are all on one side."""

    text: str  # backticks kept, and its cue and scope too: "never `eval` in tests"
    stance: Stance
    scope: Scope = Scope()
    aside: bool = False  # in brackets or after the first sentence
    start: int = 0

    @property
    def span(self) -> Span:
        return self.start, self.start + len(self.text)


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
    roles: tuple[str, ...] = ()  # the categories that the words beside it point to: "Redis for caching"
    passing: bool = False  # one word among many in a sentence about something else
    start: int = 0
    end: int = 0  # after its version, if it has one
    declared: tuple[Fact, ...] = ()  # what the repository declares under a name that the catalogue lacks

    @property
    def span(self) -> Span:
        """Where the name stands, without its version."""
        if self.version:
            return self.start, min(self.end, self.start + len(self.text))
        return self.start, self.end


class Statement(NamedTuple):
    """One thing that a row says: a sentence, a bracket, or a part that has a verb of its own."""

    words: tuple[Word, ...]  # without its qualifiers
    force: Force = "firm"
    scopes: tuple[Scope, ...] = ()  # it holds where all of these do: "only in `src/`", "except in tests"
    place: tuple[Word, ...] = ()  # the words of those scopes
    exception: tuple[Word, ...] = ()  # an exception that is no place, with its cue: "except zod"
    clauses: tuple[Clause, ...] = ()
    mentions: tuple[Mention, ...] = ()
    sentence: int = 0  # statements of one sentence share this number
    span: Span = (0, 0)  # that of a rejected alternative lies beyond the end of the wording
    conditional: tuple[Word, ...] = ()  # all the words of a conditional statement, with its condition

    @property
    def is_alternative(self) -> bool:
        return self.sentence < 0


class Reading(NamedTuple):
    decision: Decision
    statements: tuple[Statement, ...]  # of the choice, then one for each rejected alternative
    text: str = ""  # the choice, with blanks for its qualifiers and for what binds nobody
    subject: str = ""  # empty where the row has none apart from its choice
    subject_words: tuple[Word, ...] = ()
    categories: tuple[str, ...] = ()  # the roles that the subject names
    hints: tuple[str, ...] = ()  # the roles that a vague subject may mean
    scope: Scope = Scope()  # what the subject limits the row to: "HTTP client (Python)"
    wording: str = ""  # the whole text that all spans refer to
    bounds: tuple[Scope, ...] = ()  # what its file and its headings limit all of its rules to
    ecosystems: tuple[str, ...] = ()  # for an instruction, those that its repository has

    @property
    def clauses(self) -> list[Clause]:
        return [clause for statement in self.statements for clause in statement.clauses]

    @property
    def mentions(self) -> list[Mention]:
        return [mention for statement in self.statements for mention in statement.mentions]

    @property
    def chosen(self) -> list[Mention]:
        return [mention for mention in self.mentions if mention.stance == "chosen"]

    @property
    def words(self) -> list[Word]:
        return [word for statement in self.statements for word in statement.words]

    def spans_saying(self, said: str, within: Span | None = None) -> list[Span]:
        """Where the row has any of these words."""
        wanted = set(stems(said))
        spans = []
        for word in self.words:
            if wanted.issuperset(stems(word.text)) and (within is None or overlap(word.span, within)):
                spans.append(word.span)
        return spans

    def is_remark(self, offset: int) -> bool:
        """Whether the offset is in a bracket of a long row. Such a bracket is a comment, and no rule."""
        before = self.wording[: max(offset, 0)]
        return len(self.wording) > _LONG_ROW and before.count("(") > before.count(")")

    def clause_at(self, offset: int) -> Clause:
        """The clause that holds this offset of `text`, or else the last one before it."""
        found = Clause("", "rejected" if self.decision.forbids else "chosen")
        for clause in self.clauses:
            if found.start <= clause.start <= offset:
                found = clause
        return found
