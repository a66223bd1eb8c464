"""Detectors as the catalogue writes them: every entry is well made, and each key does what it says."""

import re

import pytest
from support.judging import evidence_of
from support.kinds import severities

from driftcheck.catalog.ecosystems import ecosystems, file_types
from driftcheck.catalog.loader import built_in_sections, vocabulary
from driftcheck.catalog.lookup import built_in_catalog
from driftcheck.rules.matchers.code import refusal
from driftcheck.rules.matchers.entries import read_detector

REGEX_KEYS = """call reference string line path not_path project not_holding on_line near not_near not_around
lead not_lead"""


def entries_within(data):
    """Every entry of every `evidence` list, at any depth."""
    if isinstance(data, dict):
        yield from data.get("evidence", ())
        data = list(data.values())
    if isinstance(data, list):
        for item in data:
            yield from entries_within(item)


def catalog_entries():
    entries = []
    for section in built_in_sections():
        if section.startswith("vocabulary "):
            entries += entries_within(vocabulary(section.removeprefix("vocabulary ")))
    return [entry for entry in entries if isinstance(entry, dict)]


def hits(entry, files):
    detector, evidence = read_detector(entry), evidence_of(files)
    found = []
    for file in detector.suspects(evidence):
        found += [(file.path, *hit) for hit in detector.hits(evidence, file.after)]
    return found


@pytest.mark.parametrize("entry", catalog_entries(), ids=lambda entry: entry.get("found", ""))
def test_each_entry_of_the_catalogue_is_well_made(entry):
    matcher, conditions, *_ = read_detector(entry)
    for expression in [*conditions.holding, *(entry[key] for key in REGEX_KEYS.split() if key in entry)]:
        assert not re.compile(expression, re.VERBOSE).search(""), "it would fit anything"
    assert set(conditions.ecosystems) <= set(ecosystems())
    if "technology" in entry or "category" in entry:
        catalog = built_in_catalog()
        assert all(map(catalog.technology, matcher.technologies))
        assert set(matcher.categories) <= set(catalog.categories)
    if "code" in entry:
        kinds = [
            kind
            for kind in file_types().values()
            if kind.ecosystem in (conditions.ecosystems or ecosystems())
        ]
        assert any(kind.grammar and not refusal(matcher.rule, kind.grammar) for kind in kinds)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"import": "a", "not_naer": "b"}, "no key `not_naer`.*not_near"),
        ({"words": ["a"]}, "exactly one of"),
        ({"import": "a", "package": "a"}, "exactly one of"),
        ({"call": ["a"], "words": "a"}, "`call` must be a str"),
        ({"import": []}, "not empty"),
        ({"import": "a", "words": [True]}, "only text"),
        ({"import": "a", "when": "chosen"}, "rejected or implied"),
        ({"line": "a"}, "needs `found`"),
        ({"call": "a"}, "every changed file would be parsed"),
        ({"import": "a", "lead": "b"}, "belong with `string`"),
        ({"reference": "a", "words": "a"}, "in: .python"),
        ({"import": "a", "project": "b", "path": "c"}, "a group of that name"),
        ({"import": "a", "words": "A"}, "lower case"),
    ],
)
def test_a_faulty_entry_is_refused(entry, message):
    with pytest.raises(ValueError, match=message):
        read_detector(entry)


@pytest.mark.parametrize(
    ("entry", "path", "text", "line", "found"),
    [
        ({"import": "a.b*"}, "x.py", "import a\nfrom a.bc import d", 2, "`a.bc.d`"),
        ({"package": "PyYAML"}, "x.py", "# import yaml\nimport yaml", 2, "`yaml`"),
        ({"package": "left-pad"}, "package.json", '{"dependencies": {\n"left-pad": "1"}}', 2, "`left-pad`"),
        ({"technology": "httpx"}, "x.py", "import requests\nimport httpx", 2, "httpx"),
        ({"category": "jwt-library"}, "x.py", "import os\nimport jwt", 2, "PyJWT"),
        ({"call": r"os\.system", "words": "system"}, "x.py", "import os as o\no.system(a)", 2, "`os.system`"),
        (
            {"reference": r"os\.sep", "words": "sep", "in": "python"},
            "x.py",
            "import os\nos.sep",
            2,
            "`os.sep`",
        ),
        ({"string": "^a$", "lead": r"f\($", "words": "a", "found": "A"}, "x.ts", "g('a')\nf('a')", 2, "A"),
        ({"code": {"pattern": "f($A)"}, "words": "f(", "found": "F"}, "x.ts", "// f(1)\nf(2)", 2, "F"),
        ({"line": "^a", "found": "A", "path": "proto$"}, "x.proto", "// a\na", 2, "A"),
        ({"path": r"\.sh $", "found": "a script"}, "x.sh", "a", None, "a script"),
        ({"call": "f", "words": "f", "on_line": "2"}, "x.ts", "f(1)\nf(2)", 2, "`f`"),
        (
            {"call": "f", "words": "f", "near": "g"},
            "x.ts",
            "function h() { f() }\nconst g = () => f()",
            2,
            "`f`",
        ),
        ({"call": "f", "words": "f", "not_in_main": True}, "x.ts", "function main() { f() }\nf()", 2, "`f`"),
    ],
)
def test_each_matcher_finds_its_line(entry, path, text, line, found):
    assert hits(entry, {path: text}) == [(path, line, found)]


def test_conditions_on_the_file():
    entry = {"import": "a", "in": "python", "not_path": "^old/", "holding": ["b", "c"], "not_holding": "d"}
    files = {
        "x.py": "import a, b, c  # d",
        "x.ts": "import 'a'; b; c",
        "old/x.py": "import a, b, c",
        "y.py": "import a, b",
        "z.py": "import a, b, c, d",
    }
    assert hits(entry, files) == [("x.py", 1, "`a`")]


def test_a_module_of_the_project_is_not_the_package_of_that_name():
    assert hits({"import": "a"}, {"a.py": "", "x.py": "import a"}) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('session["user_id"] = user.id', ["MAJOR"]),
        ('session["user"]="guest"', ["MAJOR"]),
        ("def f():\n    '''Never do:\n\n    session['user_id'] = 1\n    '''", []),
        ("SNIPPET = f'''\nsession['user_id'] = {a}\n'''", []),
        ('show("""\nsession.user_id = 1\n""")', []),
    ],
)
def test_a_line_of_python_is_not_judged_by_its_strings_or_comments(text, expected):
    assert severities("auth", "Auth | JWT", {"app/login.py": text}) == expected
