"""A banned name is banned as the sort of thing that it is."""

import pytest
from support.judging import rules_for, violations


@pytest.mark.parametrize(
    ("choice", "path", "bad", "good"),
    [
        (
            "Never `process.env`",
            "src/a.ts",
            "const url = process.env.URL\n",
            "// process.env\nconst env = 1\n",
        ),
        (
            "Never `os.environ`",
            "app/a.py",
            "from os import environ\nurl = environ['U']\n",
            "s = 'os.environ'\n",
        ),
        (
            "No `localStorage`",
            "src/a.ts",
            "window.localStorage.setItem(k, v)\n",
            "const s = 'localStorage'\n",
        ),
        ("No `useEffect`", "src/A.tsx", "import R from 'react'\nR.useEffect(run)\n", "useEffectOnce(run)\n"),
        ("No `@ts-ignore`", "src/a.ts", "// @ts-ignore\nrun()\n", "// We never write @ts-ignore\n"),
        (
            "No `// prettier-ignore`",
            "src/a.ts",
            "/* prettier-ignore */\n",
            "const s = '// prettier-ignore'\n",
        ),
        ("No `@cache`", "app/a.py", "from functools import cache\n@cache\ndef f(): ...\n", "cache = {}\n"),
    ],
)
def test_the_ban_can_fire(choice, path, bad, good):
    assert [violation.severity for violation in violations("Rules", choice, {path: bad})] == ["MAJOR"]
    assert violations("Rules", choice, {path: good}) == []


@pytest.mark.parametrize("choice", ["No `!!!`", "`load()` no longer calls `json.dumps()`", "No `@ mention`"])
def test_what_is_no_ban_of_any_sort_gives_no_rule(choice):
    assert rules_for("Rules", choice) == ()
