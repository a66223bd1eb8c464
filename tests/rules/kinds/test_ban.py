"""The spellings of a call that a row rejects."""

import pytest
from support.judging import violations


@pytest.mark.parametrize(
    ("name", "path", "code", "is_drift"),
    [
        ("eval()", "a.js", "window.eval(text)", True),
        ("eval()", "a.js", "model.eval(text)", False),
        ("eval()", "a.py", "import builtins\nbuiltins.eval(text)", True),
        ("unwrap()", "src/a.rs", "fn f() { value.unwrap(); }", True),
        ("unwrap()", "a.js", "value.unwrap()", False),
        ("datetime.utcnow()", "a.py", "import datetime\ndatetime.datetime.utcnow()", True),
        ("console.log()", "a.js", "console.log(1)", True),
        ("console.log()", "a.js", "editor.console.log(1)", False),
    ],
)
def test_a_rejected_call_is_known_as_its_language_writes_it(name, path, code, is_drift):
    assert bool(violations("Calls", f"No `{name}`", {path: code})) == is_drift
