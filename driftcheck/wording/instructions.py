"""Tells which statements of an instruction file bind code, and which describe or direct the agent."""

from driftcheck.basics.paths import path_set
from driftcheck.basics.text import listed
from driftcheck.catalog.lookup import Catalog
from driftcheck.decisions.model import Decision
from driftcheck.wording.meaning import Term, terms_of
from driftcheck.wording.model import Mention, Reading, Scope, Statement
from driftcheck.wording.subjects import scope_of_subject

_CHOOSING_CUES = ("choose", "prefer", "trailing")
_SMALL_WORDS = ("filler", "ordering", "not", "only", "colon", "comma", "and")
_LONGEST_HEADING = 5


def binding_statements(reading: Reading) -> list[Statement]:
    """A statement binds if it instructs, or goes on from one that does in the same sentence."""
    if reading.decision.framing == "decision":
        return list(reading.statements)
    binding = []
    has_instructed: dict[int, bool] = {}
    for statement in reading.statements:
        terms = terms_of(statement.words, "instructions")
        if _is_about_conduct(terms) or _has(terms, "reporting"):
            has_instructed.setdefault(statement.sentence, False)
            continue
        is_first = statement.sentence not in has_instructed
        if is_first:
            has_instructed[statement.sentence] = _is_framed(statement, reading)
        if _instructs(statement, terms, is_first):
            has_instructed[statement.sentence] = True
        if has_instructed[statement.sentence]:
            binding.append(statement)
    return binding


def with_passing_names_allowed(reading: Reading) -> Reading:
    """The reading in which a technology is chosen only if the words or the place say so."""
    if reading.decision.framing == "decision":
        return reading
    statements = []
    for statement in reading.statements:
        mentions = []
        for mention in statement.mentions:
            if mention.stance == "chosen" and not _is_picked(mention, statement, reading):
                mention = mention._replace(stance="allowed")
            mentions.append(mention)
        statements.append(statement._replace(mentions=tuple(mentions)))
    return reading._replace(statements=tuple(statements))


def bounds_of(decision: Decision, catalog: Catalog) -> tuple[Scope, ...]:
    """Where the row's file binds, and the folder that the nearest heading with one names."""
    bounds = []
    if decision.binds:
        names = [f"`{pattern.lstrip('/')}`" for pattern in decision.binds]
        bounds.append(Scope(f"in {listed(names)}", paths=path_set(decision.binds)))
    for heading in reversed(decision.headings[1:]):
        scope = scope_of_subject(heading, catalog)
        if len(heading.split()) <= _LONGEST_HEADING and (scope.paths or scope.area):
            bounds.append(Scope(f"under “{heading.replace('`', '')}”", paths=scope.paths, area=scope.area))
            break
    return tuple(bounds)


def _has(terms: list[Term], *concepts: str) -> bool:
    return any(term.concept in concepts for term in terms)


def _is_about_conduct(terms: list[Term]) -> bool:
    telling = [term for term in terms if term.concept not in _SMALL_WORDS]
    return _has(telling[:1], "conduct")


def _instructs(statement: Statement, terms: list[Term], opens_sentence: bool) -> bool:
    if statement.force == "hedged" or _has(terms, "ordering", "banned"):
        return True
    # "No Redux" instructs, but "a simple app, no server" describes.
    return _has(terms[:1], "commanding") or (opens_sentence and _has(terms[:1], "not"))


def _is_framed(statement: Statement, reading: Reading) -> bool:
    """Whether its place makes it an instruction: under "Conventions", or after "Package manager:"."""
    if statement.sentence > 0:
        return False
    if reading.decision.framing in ("rule", "stack"):
        return True
    return bool(reading.categories) and any(mention.bare for mention in statement.mentions)


def _is_picked(mention: Mention, statement: Statement, reading: Reading) -> bool:
    if not mention.technologies or mention.cue in _CHOOSING_CUES:
        return True
    if statement.sentence > 0 or mention.aside:
        return False
    if reading.decision.framing == "stack" or reading.categories:
        return True
    return mention.bare or bool(mention.roles)
