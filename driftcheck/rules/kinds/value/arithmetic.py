"""Works out constant arithmetic, such as `10 * 1024 ** 2`, in the notation that most languages share."""

import operator
import re
from collections.abc import Callable

_TOKEN = r"\d[\d_]*\.?[\d_]*[eE][+-]\d+|[\w.]+|\*\*|<<|\S"

# How tightly each operator binds, and what it does.
_OPERATORS: dict[str, tuple[int, Callable[[float, float], float]]] = {
    "<<": (1, lambda left, right: left * 2.0**right),
    "+": (2, operator.add),
    "-": (2, operator.sub),
    "*": (3, operator.mul),
    "/": (3, operator.truediv),
    "**": (5, operator.pow),
}
_NEGATION = 4


def evaluated(text: str, value_of: Callable[[str], float | None]) -> float | None:
    """The number that the expression comes to, or None if it is anything more than arithmetic."""
    reader = _Reader(text, value_of)
    try:
        number = reader.expression()
    except (ValueError, IndexError, ArithmeticError, RecursionError):
        return None
    if reader.tokens:
        return None
    return number


class _Reader:
    def __init__(self, text: str, value_of: Callable[[str], float | None]) -> None:
        self.tokens: list[str] = re.findall(_TOKEN, text)[::-1]  # the next one is last
        self._value_of = value_of

    def expression(self, loosest: int = 0) -> float:
        left = self._operand()
        signs = set()
        while self.tokens and self.tokens[-1] in _OPERATORS:
            sign = self.tokens[-1]
            signs.add(sign)
            if "<<" in signs and (len(signs) > 1 or loosest):
                raise ValueError("Go and C disagree on how tightly a shift binds")
            strength, apply = _OPERATORS[sign]
            if strength < loosest:
                break
            self.tokens.pop()
            if sign == "<<":
                left = apply(left, self._operand())
            elif sign != "**":
                left = apply(left, self.expression(strength + 1))
            elif left > 0:
                left = apply(left, self.expression(strength))
            else:
                raise ValueError("the power may not be a real number")
        return left

    def _operand(self) -> float:
        token = self.tokens.pop()
        if token == "-":
            return -self.expression(_NEGATION)
        if token == "(":
            inner = self.expression()
            if self.tokens.pop() != ")":
                raise ValueError("the bracket is not closed")
            return inner
        if re.match(r"0[xXoObB]", token):
            return float(int(token, 0))
        if re.match(r"\.?\d", token):
            return float(token)
        known = self._value_of(token)
        if known is None:
            raise ValueError("not a constant")
        return known
