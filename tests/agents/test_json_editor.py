"""Settings keep their comments and layout through an edit."""

import json

from hypothesis import given
from hypothesis import strategies as st

from driftcheck.agents.json_editor import with_value, without_comments

WORDS = st.sampled_from(["a", "b", "// text", '",]', "größer"])
VALUES = st.recursive(
    st.none() | st.integers(2, 3) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
)


@given(VALUES, VALUES, st.sampled_from([None, 2, "\t"]))
def test_the_text_comes_to_hold_the_value(old, new, indent):
    text = json.dumps(old, indent=indent)
    assert with_value(text, old) == text
    assert json.loads(with_value(text, new)) == new
    commented = text.replace("\n", ' // "x", [\n/* y, */')
    assert json.loads(without_comments(with_value(commented, new))) == new


def test_comments_stay_where_they_were():
    text = '{\n  // first\n  "a": [1, /* two */ 2],\n  "b": "//" // last\n}\n'
    added = with_value(text, {"a": [1, 2], "b": "//", "c": [3]})
    assert added == text.replace('"//" // last', '"//", // last\n  "c": [\n    3\n  ]')
    assert with_value(added, {"a": [1, 2], "b": "//"}) == text
