"""Every rule kind catches its own bad examples and passes its good ones."""

import pytest
from support.judging import violations

from driftcheck.rules.registry import KINDS

EXAMPLES = [
    pytest.param(example, id=f"{kind.name}: {example.choice}") for kind in KINDS for example in kind.examples
]


def test_every_kind_has_examples():
    assert [kind.name for kind in KINDS if not kind.examples] == []


@pytest.mark.parametrize("example", EXAMPLES)
def test_example(example):
    assert violations(example.subject, example.choice, example.bad, example.before)
    assert violations(example.subject, example.choice, example.good, example.before) == []
