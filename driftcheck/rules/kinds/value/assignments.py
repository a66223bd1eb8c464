"""Reads the names and values that a row states: as code does, in words, or as a bare quantity."""

import re
from functools import cache
from typing import NamedTuple

from driftcheck.basics.text import name_parts
from driftcheck.catalog.loader import vocabulary
from driftcheck.rules.kinds.value.amounts import Value, code_value, plain_value, units
from driftcheck.wording.cues import has_file_suffix
from driftcheck.wording.meaning import Term, terms_of
from driftcheck.wording.model import Reading

SHORT_ROW = 100  # characters
_KIND = "values"
_NAME = r"[A-Za-z_][\w.-]*\w"
_CAPITALS = r"[A-Z][A-Z\d]*(?:_[A-Z\d]+)+"
_IN_CODE = (
    rf"`(?:(?:export|const|let|final) )*\"?(?P<inner>{_NAME})\"?(?:: ?\w+)?(?: ?= ?|: )(?P<code>[^`=][^`]*)`"
)
_BARE_WORD = r"(?:(?<==)|(?<== ))(?!\d+-\d+\b)\w[\w./:-]*(?<!\.)"

Assignment = tuple[str, Value]


class Quantity(NamedTuple):
    label: str
    names: tuple[str, ...]  # what its constant may be called
    value: Value


def assignments_in(reading: Reading) -> list[Assignment]:
    return _stated(reading) or _named_apart(reading) or _name_and_number(reading)


def named_quantity(reading: Reading) -> Quantity | None:
    """A row that gives a number and no constant: "Page size | 50", "Paging | 50 rows a page"."""
    terms = _terms(reading)
    value = _only_number(reading, terms)
    if value is None or "." in value.text or any(term.concept == "unknown" for term in terms):
        return None
    said = f" {' '.join(name_parts(f'{reading.subject} {reading.text}'))} "
    for quantity in vocabulary(_KIND)["quantities"]:
        if any(f" {phrase} " in said for phrase in quantity["phrases"]):
            return Quantity(quantity["label"], tuple(quantity["names"]), value)
    subject = name_parts(reading.subject)
    if 2 <= len(subject) <= 4 and not set(subject).isdisjoint(vocabulary(_KIND)["measures"]):
        name = "_".join(subject).upper()
        return Quantity(f"the {' '.join(subject)}", (name, f"DEFAULT_{name}"), value)
    return None


def _stated(reading: Reading) -> list[Assignment]:
    """`NAME = 3`, and `NAME` = 3."""
    found = []
    for match in re.finditer(_assignment_pattern(), reading.text):
        name = match["inner"] or match["quoted"] or match["bare"]
        clause = reading.clause_at(match.start())
        if not name or clause.stance != "chosen" or clause.scope.is_for_tests or has_file_suffix(name):
            continue
        value = _value_stated(match, name)
        if value and _is_telling(name, reading) and not _has_other_values(match, reading.text):
            found.append((name, value))
    return found


def _is_telling(name: str, reading: Reading) -> bool:
    """Whether the name can mean only one thing. A plain word such as `role` needs a short decision."""
    if name.startswith(tuple(vocabulary(_KIND)["attributes"])):
        return False
    if len(name_parts(name)) > 1 or name.isupper():
        return True
    return len(reading.text) <= SHORT_ROW and not reading.decision.origin.is_discovered


def _has_other_values(match: re.Match[str], text: str) -> bool:
    """Whether the value is one of several: `MODE`: "local" (files) or "cloud"."""
    return bool(match["value"] and re.match(r"(?: \([^()]*\))?(?:,|,? or) [\"']", text[match.end() :]))


def _value_stated(match: re.Match[str], name: str) -> Value | None:
    if match["code"]:
        is_environment = f"{name}={match['code']}" in match[0] and name.isupper()
        return _value_in_code(match["code"], is_environment)
    is_constant = bool(re.fullmatch(_CAPITALS, name))
    has_sign = "=" in match["is"]
    if match["bare"] and not is_constant and not (has_sign and _is_identifier(name)):
        return None
    if match["value"].startswith("`") and not (has_sign or is_constant):
        return code_value(match["value"].strip("`"), {})
    return _value(match["value"])


def _named_apart(reading: Reading) -> list[Assignment]:
    """A row that is only a value, with the name in its subject or in brackets: "3 (`MAX_RETRIES`)"."""
    text = reading.text.lstrip()
    found = re.match(rf"({_literal()}|[\w./:-]+$)(?: [a-z]+)?(?:$| \(| via | in |, | [—–-] )", text)
    if not found or not reading.subject or reading.decision.forbids:
        return []
    value = _value(found[1])
    if value is None:
        return []
    names = _constants_in(f"{reading.subject} {text[found.end(1) :]}")
    if not names and _is_identifier(reading.subject) and value.number is not None:
        names = [reading.subject]
    is_whole_row = found[0] == found[1] and names == [reading.subject]
    if len(names) == 1 and (value.number is not None or is_whole_row or found[1][0] in "\"'"):
        return [(names[0], value)]
    return []


def _name_and_number(reading: Reading) -> list[Assignment]:
    """A short row with one constant and one number, in whatever words: "50 rows a page (`PAGE_SIZE`)"."""
    names = _constants_in(f"{reading.subject} {reading.text}")
    terms = _terms(reading)
    value = _only_number(reading, terms)
    if len(names) != 1 or value is None or len(reading.text) > SHORT_ROW:
        return []
    # In an instruction, the number may belong to any word that is not understood.
    if reading.decision.origin.is_discovered and any(term.concept == "unknown" for term in terms):
        return []
    return [(names[0], value)]


def _terms(reading: Reading) -> list[Term]:
    more = tuple((unit, "unit") for unit in units())
    return [term for statement in reading.statements for term in terms_of(statement.words, _KIND, more)]


def _only_number(reading: Reading, terms: list[Term]) -> Value | None:
    """The one amount that the row states, if it is neither a bound nor turned down."""
    positions = [index for index, term in enumerate(terms) if _is_amount(term)]
    if len(positions) != 1 or reading.decision.forbids or any(term.concept == "bound" for term in terms):
        return None
    number, *following = terms[positions[0] :]
    if reading.clause_at(number.words[0].start).stance != "chosen":
        return None
    unit = ""
    if following and following[0].concept == "unit":
        unit = following[0].text
    value = plain_value(f"{number.text} {unit}")
    if value and value.number is not None:
        return value
    return None


def _is_amount(term: Term) -> bool:
    return term.concept in ("number", "name") and term.text[:1].isdigit()


def _constants_in(text: str) -> list[str]:
    return list(dict.fromkeys(re.findall(rf"\b{_CAPITALS}\b(?!\.\w)", text)))


@cache
def _assignment_pattern() -> str:
    """A regex for a name with its value. It also matches any other code span, to skip what is inside."""
    known = vocabulary(_KIND)
    name = rf"(?:`(?P<quoted>{_NAME})`|(?<![\w`./-])(?P<bare>{_NAME}))"
    verb = rf"(?P<is> ?[=:] ?| (?:{_any_of(known['is'])}) )"
    value = rf"(?P<value>{_literal()}|{_BARE_WORD})(?: (?:{_any_of(known['concepts']['counted'])})s?)?"
    # What follows a value that is the whole statement, and not one end of a range or a sum.
    end = rf"(?=\s*(?:$|[;,)(—]|\.(?:\s|$)|[-–] |(?:{_any_of(known['after_value'])})\b))"
    return rf"{_IN_CODE}|{name}{verb}{value}{end}|`[^`]*`"


def _literal() -> str:
    unit = _any_of(list(units()))
    number = rf"-?\d[\d_]*(?:,\d{{3}})*(?:\.\d+)?(?: ?\* ?\d[\d_]*)*(?: ?(?i:{unit})|k)?(?![\w%])"
    return rf"`[^`]+`|\"[^\"]*\"|'[^']*'|{number}|(?i:true|false)\b"


def _any_of(phrases: list[str]) -> str:
    return "|".join(sorted(phrases, key=len, reverse=True))


def _is_identifier(text: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z][A-Za-z\d]*(?:_\w+)+|[a-z]+(?:[A-Z][a-z\d]+)+", text))


def _value(text: str) -> Value | None:
    text = text.strip().strip("`")
    if value := code_value(text, {}):
        return value
    if re.search(r"[(){}\[\]|]|\.\.\.|…", text):
        return None  # an expression
    return plain_value(text)


def _value_in_code(text: str, is_environment: bool) -> Value | None:
    """Within backticks a bare word is a type or a variable, except in `NAME=word`."""
    value = _value(text.rstrip(";,"))
    if value is None or value.number is not None or text[0] in "\"'":
        return value
    if is_environment and " " not in text:
        return value
    return None
