"""Constant arithmetic in a locked value."""

import pytest

from driftcheck.rules.kinds.value.arithmetic import evaluated


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("10 * 1024 ** 2", 10_485_760),
        ("1 << 10", 1024),
        ("1 << 2 + 1", None),
        ("-(8 - 2 - 1) / 2", -2.5),
        ("-2 ** 2", -4),
        ("2 ** 3 ** 2", 512),
        ("0xff + 1_000 + 1e-1", 1255.1),
        ("MINUTE * 5", 300),
    ],
)
def test_arithmetic_is_worked_out(text, expected):
    assert evaluated(text, {"MINUTE": 60.0}.get) == expected


@pytest.mark.parametrize(
    "text", ["", "a * 2", "f(2)", "1 / 0", "(1", "1 2", "7 // 2", "9 ** 9999", "(" * 5000]
)
def test_anything_else_has_no_value(text):
    assert evaluated(text, {}.get) is None
