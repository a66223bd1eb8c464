"""Tells which statements of an instruction file bind code, and which describe or direct the agent."""

import re

from driftcheck.basics.paths import path_set
from driftcheck.basics.text import listed
from driftcheck.catalog.lookup import Catalog
from driftcheck.decisions.model import Decision
from driftcheck.wording.cues import area_words
from driftcheck.wording.meaning import Term, terms_of
from driftcheck.wording.model import Reading, Scope, Statement
from driftcheck.wording.subjects import scope_of_subject

_SMALL_WORDS = ("filler", "ordering", "not", "only", "colon", "comma", "and")
_LONGEST_HEADING = 5
# Under a heading for rules, a longer statement with no instructing word is an explanation.
_LONGEST_BARE_RULE = 14
_VARIABLE_SETTING = r"[A-Z][A-Z\d]*(?:_[A-Z\d]+)+=\S"


def binding_statements(reading: Reading) -> list[Statement]:
    """A statement binds if it instructs, or goes on from one that does in the same sentence."""
    if not reading.decision.origin.is_discovered:
        return list(reading.statements)
    binding = []
    has_instructed: dict[int, bool] = {}
    for statement in reading.statements:
        terms = terms_of(statement.words, "instructions")
        opens_sentence = statement.sentence not in has_instructed
        has_instructed.setdefault(statement.sentence, False)
        if _binds_no_code(statement, terms):
            continue
        if reading.decision.framing == "decision" or _instructs(statement, terms, opens_sentence):
            has_instructed[statement.sentence] = True
        elif opens_sentence:
            has_instructed[statement.sentence] = _is_framed(statement, reading)
        elif _is_remark(statement, terms) and reading.decision.framing != "stack":
            continue
        if has_instructed[statement.sentence]:
            binding.append(statement)
    return binding


def bounds_of(decision: Decision, catalog: Catalog) -> tuple[Scope, ...]:
    """Where the row's file binds, and the part of the project that the nearest heading with one names."""
    bounds = []
    if decision.binds:
        names = [f"`{pattern.lstrip('/')}`" for pattern in decision.binds]
        bounds.append(Scope(f"in {listed(names)}", paths=path_set(decision.binds)))
    for heading in reversed(decision.headings[1:]):
        if not 0 < len(heading.split()) <= _LONGEST_HEADING:
            continue
        paths = scope_of_subject(heading, catalog).paths
        area = area_words().get(re.split(r"[\s/:(]", heading.lower())[0], "")
        if paths or area:
            bounds.append(Scope(f"under “{heading.replace('`', '')}”", paths=paths, area=area))
            break
    return tuple(bounds)


def has_concept(terms: list[Term], *concepts: str) -> bool:
    return any(term.concept in concepts for term in terms)


def _binds_no_code(statement: Statement, terms: list[Term]) -> bool:
    telling = [term for term in terms if term.concept not in _SMALL_WORDS]
    if has_concept(telling[:1], "conduct") or has_concept(terms, "reporting"):
        return True
    # `DEBUG_LOG=1` is how to run something.
    return any(re.match(_VARIABLE_SETTING, word.text) for word in statement.words)


def _instructs(statement: Statement, terms: list[Term], opens_sentence: bool) -> bool:
    if statement.force == "hedged" or has_concept(terms, "ordering", "banned"):
        return True
    if has_concept(terms[:1], "commanding", "only") or has_concept(terms[-1:], "only"):
        return True
    # "No Redux" instructs, but "a simple app, no server" describes.
    return opens_sentence and has_concept(terms[:1], "not")


def _is_remark(statement: Statement, terms: list[Term]) -> bool:
    """Whether it stands in brackets and rules nothing out."""
    is_aside = all(clause.aside for clause in statement.clauses)
    return is_aside and not has_concept(terms[:1], "not")


def _is_framed(statement: Statement, reading: Reading) -> bool:
    """Whether its place makes it an instruction: under "Conventions", or after "Package manager:"."""
    if statement.sentence > 0:
        return False
    if reading.decision.framing == "stack":
        return True
    if reading.decision.framing == "rule":
        return sum(word.text[0].isalnum() or word.literal for word in statement.words) <= _LONGEST_BARE_RULE
    return bool(reading.categories) and any(mention.bare for mention in statement.mentions)
