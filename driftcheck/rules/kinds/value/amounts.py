"""Reads a value from the way any language spells it, and compares two by what they amount to."""

import re
from collections.abc import Mapping
from functools import cache
from itertools import chain
from typing import NamedTuple

from driftcheck.basics.text import name_parts
from driftcheck.catalog.loader import vocabulary
from driftcheck.rules.kinds.value.arithmetic import evaluated

_QUOTED = r"""[rbu@]?(["'`])((?:(?!\1).)*)\1"""
_NUMBER_SUFFIX = r"(?:[iuf](?:8|16|32|64|128|size)|[lLuUfFdDn]|UL)"


class Value(NamedTuple):
    text: str
    number: float | None = None  # 1 and 0 for true and false
    unit: str = ""


@cache
def units() -> dict[str, tuple[str, tuple[float, ...]]]:
    """For each name of a unit, what it measures and the sizes that it may have."""
    found = {}
    for unit in vocabulary("values")["units"]:
        for name in unit["names"]:
            found[name] = (unit["measure"], tuple(unit["sizes"]))
    return found


def plain_value(text: str) -> Value | None:
    """A value as a row or a configuration file has it, where text needs no quotes."""
    text = text.strip()
    if quoted := re.fullmatch(_QUOTED, text):
        text = quoted[2]
    if default := re.fullmatch(r"\$\{\w+:[-=]?([^${}]*)\}", text):
        text = default[1]
    if not text or re.search(r"\$[\w{(]|\{\{|^<.*>$", text):
        return None
    truths = vocabulary("values")["truths"]
    if text.lower() in truths:
        return Value(text, truths[text.lower()])
    amount = re.fullmatch(r"(-?\d[\d_]*(?:,\d{3})*(?:\.\d+)?) ?([A-Za-z%]*)", text)
    if amount and (amount[2].lower() in units() or amount[2] in ("", "k", "K")):
        number, unit = float(re.sub("[_,]", "", amount[1])), amount[2].lower()
        if unit == "k":
            return Value(text, number * 1000)
        return Value(text, number, unit)
    if re.fullmatch(r"[\d_ *]+|0x\w+|\d+e\d+", text):
        return Value(text, _arithmetic(text, {}))
    return Value(text)


def code_value(expression: str, constants: Mapping[str, str]) -> Value | None:
    """The value of an expression, or None if only running the code would tell."""
    text = _unwrapped(" ".join(expression.split()))
    if text in constants:
        return code_value(constants[text], {})
    if quoted := re.fullmatch(_QUOTED, text):
        return plain_value(quoted[2])
    if text.lower() in vocabulary("values")["in_code"]["keywords"]:
        return plain_value(text)
    for duration in vocabulary("values")["in_code"]["durations"]:
        if (found := re.fullmatch(duration, text)) and found["unit"].lower() in units():
            return _amount(text, _arithmetic(found["number"], constants), found["unit"].lower())
    return _amount(text, _arithmetic(text, constants))


def _amount(text: str, number: float | None, unit: str = "") -> Value | None:
    if number is None:
        return None
    return Value(text, number, unit)


def _unwrapped(text: str) -> str:
    """Without casts and conversions. What is read from the environment stands for its default."""
    for wrapper in vocabulary("values")["in_code"]["wrappers"]:
        if found := re.fullmatch(wrapper, text):
            return _unwrapped(found[1].strip())
    return text


def _arithmetic(text: str, constants: Mapping[str, str]) -> float | None:
    without_suffixes = re.sub(rf"\b(\d[\d_.]*?)_?{_NUMBER_SUFFIX}\b", r"\1", text.strip())
    return evaluated(without_suffixes, lambda name: _constant(name, constants))


def _constant(name: str, constants: Mapping[str, str]) -> float | None:
    if name not in constants:
        return None
    return _arithmetic(constants[name], {})


def is_comparable(locked: Value, found: Value) -> bool:
    return (locked.number is None) == (found.number is None)


def is_same(locked: Value, found: Value, name: str) -> bool:
    """Whether the two amount to the same.

    A number without a unit takes the one in its name, as in `TIMEOUT_MS`, or else any that fits.
    """
    if locked.number is None or found.number is None:
        return locked.text.casefold().rstrip("/") == found.text.casefold().rstrip("/")
    if not locked.unit and not found.unit:
        return round(locked.number, 9) == round(found.number, 9)
    measure = units()[locked.unit or found.unit][0]
    kin = {}
    for unit, (measured, sizes) in units().items():
        if measured == measure:
            kin[unit] = sizes
    implied = kin.get("".join(name_parts(name)[-1:])) or tuple(chain.from_iterable(kin.values()))
    ours = {round(locked.number * size, 9) for size in kin.get(locked.unit, implied)}
    theirs = {round(found.number * size, 9) for size in kin.get(found.unit, implied)}
    return not ours.isdisjoint(theirs)
