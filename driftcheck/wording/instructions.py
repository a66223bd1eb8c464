"""Tells which statements of an instruction file bind code, and which describe or direct the agent."""

import re

from driftcheck.basics.paths import path_set
from driftcheck.basics.text import listed
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.decisions.model import Decision
from driftcheck.wording.cues import area_words
from driftcheck.wording.meaning import Term, terms_of
from driftcheck.wording.model import Mention, Reading, Scope, Statement
from driftcheck.wording.subjects import scope_of_subject

_SMALL_WORDS = ("filler", "ordering", "not", "only", "colon", "comma", "and")
_LONGEST_HEADING = 5
# Under a heading for rules, a longer statement with no instructing word is an explanation.
_LONGEST_BARE_RULE = 14
# A statement that runs on for longer is too often misread.
_LONGEST_STATEMENT = 28
_LONGEST_FOREIGN_BAN = 5
_SLASH_COMMAND = r"/[a-z-]+"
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
            binds = True
        elif _describes(statement) and not (opens_sentence and reading.decision.framing != "rule"):
            binds = False
        elif opens_sentence:
            binds = _is_framed(statement, reading)
        else:
            binds = has_instructed[statement.sentence] and _goes_on(statement, terms, reading)
        if binds or any(is_a_basis(mention, reading) for mention in statement.mentions):
            has_instructed[statement.sentence] = True
            binding.append(statement)
    return binding


def with_habits_hedged(reading: Reading) -> Reading:
    if reading.decision.framing != "habit":
        return reading
    statements = []
    for statement in reading.statements:
        if statement.force == "firm":
            statement = statement._replace(force="hedged")
        statements.append(statement)
    return reading._replace(statements=tuple(statements))


def is_a_basis(mention: Mention, reading: Reading) -> bool:
    """Whether the project is said to be built on the name, as in "a Click-based tool"."""
    return bool(re.match(rf"{re.escape(mention.text)}-(?:based|powered)\b", reading.wording[mention.start :]))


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
    if _length(statement) > _LONGEST_STATEMENT:
        return True
    if has_concept(telling[:1], "conduct") or has_concept(terms, "reporting"):
        return True
    if any(word.literal and re.fullmatch(_SLASH_COMMAND, word.text) for word in statement.words[1:2]):
        return True  # "Use `/models` to switch"
    # `DEBUG_LOG=1` is how to run something.
    return any(re.match(_VARIABLE_SETTING, word.text) for word in statement.words)


def _describes(statement: Statement) -> bool:
    """Whether a verb tells what something does: "the build syncs the labels"."""
    verbs = vocabulary("instructions")["describing"]
    return any(word.text.lower() in verbs and not word.literal for word in statement.words)


def _instructs(statement: Statement, terms: list[Term], opens_sentence: bool) -> bool:
    if statement.force == "hedged" or has_concept(terms, "ordering"):
        return True
    if has_concept(terms, "forbidden_abroad"):
        return _length(statement) <= _LONGEST_FOREIGN_BAN
    # Phrases are compared without a final "s", but "Validates the session" is no order.
    describing = vocabulary("instructions")["describing_first"]
    is_order = has_concept(terms[:1], "commanding") and terms[0].text.lower() not in describing
    if is_order or has_concept(terms[:1], "only") or has_concept(terms[-1:], "only"):
        return True
    # "No Redux" instructs, but "a simple app, no server" describes.
    is_refusal = has_concept(terms[:1], "not") and terms[0].text.lower() != "not"
    return opens_sentence and (is_refusal or has_concept(terms, "banned"))


def _goes_on(statement: Statement, terms: list[Term], reading: Reading) -> bool:
    """Whether it adds to the instruction before it, and is no remark on it."""
    if reading.decision.framing in ("stack", "habit") or has_concept(terms[:1], "not"):
        return True
    is_aside = all(clause.aside for clause in statement.clauses)
    return not is_aside and _length(statement) <= _LONGEST_BARE_RULE


def _length(statement: Statement) -> int:
    """In words, without marks."""
    return sum(word.literal or word.text[:1].isalnum() for word in statement.words)


def _is_framed(statement: Statement, reading: Reading) -> bool:
    """Whether its place makes it an instruction: under "Conventions", or after "Package manager:"."""
    if statement.sentence > 0:
        return False
    if reading.decision.framing in ("stack", "habit"):
        return True
    if reading.decision.framing == "rule":
        return _length(statement) <= _LONGEST_BARE_RULE
    return bool(reading.categories) and any(mention.bare for mention in statement.mentions)
