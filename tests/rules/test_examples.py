"""Every rule kind catches its own bad examples and passes its good ones."""

import pytest
from support.judging import violations

from driftcheck.rules.engine import rule_kinds

EXAMPLES = [
    pytest.param(example, id=f"{kind.__name__.rpartition('.')[2]}: {example.choice}")
    for kind in rule_kinds()
    for example in kind.EXAMPLES
]


def test_every_kind_has_examples():
    assert [kind.__name__ for kind in rule_kinds() if not kind.EXAMPLES] == []


@pytest.mark.parametrize("example", EXAMPLES)
def test_example(example):
    assert violations(example.subject, example.choice, example.bad, example.before)
    assert violations(example.subject, example.choice, example.good, example.before) == []
