"""Rules written in a fenced block or in the configuration, and their lock."""

import json
import re
import textwrap

import jsonschema
import pytest
import yaml
from support.repo import FIXTURES, table

from driftcheck.config.reader import KEYS
from driftcheck.config.written import ADJUSTMENT_KEYS, KEYS_BY_VERB

DOCS = FIXTURES.parent / "docs"
ROWS = table(("Habits", "As agreed"), ("State", "Zustand"), ("HTTP client", "httpx"))
REDUX = "import { createStore } from 'redux'\n"


def decisions(rules):
    return f"{ROWS}\n```driftcheck\n{rules}\n```\n"


def rule(body):
    return f"- {{row: Habits, {body}}}"


def places(repo, *flags):
    return [(each["path"], each["line"]) for each in repo.verify("--since", "HEAD", *flags)["findings"]]


@pytest.mark.parametrize(
    ("body", "before", "after", "expected"),
    [
        ("forbid: {import: pickle}", {}, {"a.py": "x = 1\nfrom pickle import loads\n"}, [("a.py", 2)]),
        ("forbid: {import: pickle}", {}, {"a.py": "import pickletools\n# import pickle\n"}, []),
        ("forbid: {import: pickle}", {"a.py": "import pickle\n"}, {"a.py": "import pickle\nx = 1\n"}, []),
        ("forbid: {import: '@aws-sdk/*'}", {}, {"a.ts": "import s3 from '@aws-sdk/s3'\n"}, [("a.ts", 1)]),
        (
            "forbid: {import: src/db}, in: src/ui/",
            {"src/db/client.ts": ""},
            {"src/ui/a.ts": "import c from '../db/client'\n", "src/api/a.ts": "import '../db/client'\n"},
            [("src/ui/a.ts", 1)],
        ),
        (
            "forbid: {package: pad}",
            {},
            {"package.json": '{"dependencies": {"pad": "1"}}'},
            [("package.json", 1)],
        ),
        ("forbid: {package: PyYAML}", {}, {"a.py": "import yaml\n"}, [("a.py", 1)]),
        (
            "confine: {package: pg}, to: src/db/",
            {},
            {
                "package.json": '{"dependencies": {"pg": "1"}}',
                "src/db/a.js": "require('pg')",
                "b.js": "require('pg')",
            },
            [("b.js", 1)],
        ),
        (
            "confine: {package: pg}, to: 'apps/*/db/'",
            {},
            {"apps/shop/package.json": '{"dependencies": {"pg": "1"}}', "apps/shop/db/a.js": "require('pg')"},
            [],
        ),
        (
            "confine: {package: pg}, to: apps/shop-admin/",
            {},
            {"apps/shop/package.json": '{"dependencies": {"pg": "1"}}'},
            [("apps/shop/package.json", 1)],
        ),
        (
            "forbid: {code: 'sleep($$$)'}, language: python",
            {"a.py": "sleep(1)\n"},
            {"a.py": "sleep(1)\n# sleep(2)\nsleep(3)\n", "a.js": "sleep(1)"},
            [("a.py", 3)],
        ),
        (
            "forbid: {code: 'os.Exit($A)'}, language: go",
            {},
            {"a.go": "package a\nfunc f() { os.Exit(1) }"},
            [("a.go", 2)],
        ),
        ("forbid: {regex: '^\\s*HACK'}", {}, {"a.py": "\n\n  HACK = 1\n", "a.md": "HACK"}, [("a.py", 3)]),
        ("forbid: {regex: HACK}, in: '*.md'", {}, {"a.md": "HACK"}, [("a.md", 1)]),
        ("forbid: {regex: HACK}, skip_comments: true", {}, {"a.ts": "// HACK\nHACK()\n"}, [("a.ts", 2)]),
        ("forbid: {regex: HACK}", {"a.py": "HACK(a, b)\nx\n"}, {"a.py": "x\n", "b.py": "HACK(a, b)\n"}, []),
        (
            "forbid: {path: tmp/}",
            {"tmp/a.js": "1"},
            {"tmp/a.js": "2", "tmp/b.js": "3"},
            [("tmp/b.js", None)],
        ),
        ("confine: {path: '*.sql'}, to: db/", {}, {"db/a.sql": "1", "b.sql": "2"}, [("b.sql", None)]),
        (
            "require: {regex: SPDX}, in: '*.py'",
            {"old.py": "1", "lost.py": "# SPDX\n"},
            {"old.py": "2", "lost.py": "x\n", "new.py": "y", "fine.py": "# SPDX", "__init__.py": ""},
            [("lost.py", None), ("new.py", None)],
        ),
        (
            "require: {import: auth}, when: {regex: '@route'}",
            {},
            {"a.py": "\n@route\ndef f(): ...", "b.py": "1"},
            [("a.py", 2)],
        ),
        (
            "freeze: api/",
            {"api/a": "1\n2\n", "api/b": "b", "api/c": "c\n"},
            {"api/a": "1\n3\n", "api/b": None, "api/c": "c\r\n", "api/d": "d"},
            [("api/a", 2), ("api/b", None), ("api/d", None)],
        ),
        ("freeze: api/, allow_new: true", {"api/a": "1"}, {"api/d": "d"}, []),
    ],
)
def test_what_a_rule_catches(repo, body, before, after, expected):
    repo.commit({"decisions.md": decisions(rule(body)), **before})
    repo.write(after)
    assert places(repo) == expected


def test_a_rule_in_the_configuration_does_not_match_itself(repo):
    repo.commit({"decisions.md": ROWS})
    config = "rules:\n" + rule("forbid: {regex: HACK}, severity: minor, why: Mend it")
    repo.write({".driftcheck.yaml": config, "a.py": "HACK"})
    report = repo.verify("--since", "HEAD")
    (finding,) = report["findings"]
    assert (finding["path"], finding["severity"], report["blocking"]) == ("a.py", "MINOR", False)
    assert finding["reason"].startswith("Mend it. It breaks the MINOR rule at .driftcheck.yaml:2")


def test_rows_limited_to_folders_do_not_excuse_each_other(repo):
    rows = table(("Web state", "Zustand"), ("Admin state", "Redux"))
    limits = "rules:\n- {row: Web state, in: apps/one/}\n- {row: Admin state, in: apps/two/}"
    repo.commit({"decisions.md": rows, ".driftcheck.yaml": limits})
    repo.write({"apps/one/a.ts": REDUX, "apps/two/a.ts": REDUX, "apps/three/a.ts": REDUX})
    assert places(repo) == [("apps/one/a.ts", 1)]


def test_a_derived_rule_can_be_graded_or_switched_off(repo):
    repo.commit(
        {"decisions.md": decisions("- {row: State, disable: all}\n- {row: HTTP client, severity: MAJOR}")}
    )
    repo.write({"a.ts": REDUX, "a.py": "import requests\n"})
    report = repo.verify("--since", "HEAD")
    assert [(each["path"], each["severity"]) for each in report["findings"]] == [("a.py", "MAJOR")]
    assert report["decisions"][1]["status"] == "unchecked"


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (
            "- {row: Habbits, freeze: a}",
            "decisions.md:8: no one row is called `Habbits`. Did you mean `Habits`?",
        ),
        (rule("forbbid: {regex: a}"), "decisions.md:8: unknown key `forbbid`. Did you mean `forbid`?"),
        (rule("forbid: {regex: 'a('}"), "decisions.md:8: the regex does not compile"),
        (
            rule("forbid: {code: 'f(('}, language: python"),
            "decisions.md:8: the code pattern does not compile",
        ),
        (rule("disable: patern"), "Did you mean `pattern`?"),
        (rule("forbid: !!python/object/apply:os.system [a]"), "YAML tags"),
    ],
)
def test_a_faulty_rule_is_an_error_with_its_line(repo, rules, message):
    repo.commit({"decisions.md": decisions(rules)})
    done = repo.run("verify", "--since", "HEAD")
    assert done.returncode == 1 and message in done.stderr


def test_a_runaway_regex_is_cut_off(repo):
    repo.commit({"decisions.md": decisions(rule("forbid: {regex: '(a+)+$'}"))})
    repo.write({"a.py": "a" * 60 + "!"})
    report = repo.verify("--since", "HEAD", "--strict")
    assert report["blocking"] and "was cut off" in report["warnings"][0]


def test_explain_fails_on_a_rule_that_catches_nothing(repo):
    repo.write({"decisions.md": decisions(rule("forbid: {regex: x}, bad: {a.py: y}, good: {b.py: x}"))})
    done = repo.run("explain")
    assert done.returncode == 1
    assert "bad example a.py was not caught" in done.stdout and "b.py was flagged" in done.stdout


def test_the_skeleton_is_refused_until_it_is_filled_in(repo):
    repo.write({"decisions.md": table(('A "long": row ' + "word " * 20, "As agreed"))})
    block = re.search(r"(?s)```driftcheck\n.*```", repo.run("explain").stdout)[0]
    original = repo.read("decisions.md")
    repo.write({"decisions.md": f"{original}\n{block}"})
    assert "`regex` is empty" in repo.run("explain").stderr
    repo.write({"decisions.md": f"{original}\n{block.replace('regex: ', 'regex: x')}"})
    assert repo.json("explain")["decisions"][0]["rules"][0]["kind"] == "written"


LOCKED = "forbid: {import: [a, b]}, in: src/"


@pytest.mark.parametrize(
    ("rules", "loosened"),
    [
        ("", True),
        (rule("forbid: {import: a}, in: src/"), True),
        (rule("forbid: {import: [a, b]}, in: src/deep/"), True),
        (rule(f"{LOCKED}, except: src/x.py"), True),
        (rule(f"{LOCKED}, severity: MINOR"), True),
        (f"{rule(LOCKED)}\n{rule('except: src/')}", True),
        (f"{rule(LOCKED)}\n- {{row: State, disable: technology}}", True),
        (f"{rule(LOCKED)}\n- {{row: State, severity: MINOR}}", True),
        (f"{rule(LOCKED)}\n- {{row: State, in: lib/}}", True),
        (rule(f"{LOCKED}, language: go"), True),
        (rule(f"{LOCKED}, why: Slow, good: {{a.py: x}}"), False),
        (rule("forbid: {import: [b, a, c]}"), False),
        (f"{rule('forbid: {import: a}')}\n{rule('forbid: {import: b}, in: src/')}", False),
        (f"{rule(LOCKED)}\n- {{row: State, severity: MAJOR}}", False),
    ],
)
@pytest.mark.parametrize("home", ["decisions.md", ".driftcheck.yaml"])
def test_loosening_is_major_and_the_locked_rule_still_holds(repo, home, rules, loosened):
    def plan_files(text):
        return {"decisions.md": ROWS, home: decisions(text) if home == "decisions.md" else f"rules:\n{text}"}

    repo.commit(plan_files(rule(LOCKED)))
    repo.run("start")
    repo.write({**plan_files(rules), "src/x.py": "import b\n"})
    findings = repo.verify()["findings"]
    assert {(each["kind"], each["severity"]) for each in findings} == {
        ("written", "MAJOR"),
        *[("lock", "MAJOR")] * loosened,
    }


@pytest.mark.parametrize("home", ["decisions.md", ".driftcheck.yaml"])
def test_a_rule_added_in_a_loop_locks_with_the_next_code(repo, home):
    repo.commit({"decisions.md": ROWS})
    repo.run("start")
    repo.write({home: decisions(rule(LOCKED)) if home == "decisions.md" else f"rules:\n{rule(LOCKED)}"})
    repo.write({"a.py": "x = 1\n"})
    assert repo.verify()["verdict"] == "COMPLIANT"
    repo.write({".driftcheck.yaml": "", "decisions.md": ROWS})
    assert [each["kind"] for each in repo.verify()["findings"]] == ["lock"]
    repo.run("approve", "--decision-changes", "--reason", "Not needed")
    assert repo.verify()["verdict"] == "COMPLIANT"


def test_the_manual_s_example_passes_and_fits_the_schema(repo):
    page = (DOCS / "rules.md").read_text("utf-8")
    example = re.search(r"(?s)````markdown\n(.*?)````", page)[1]
    repo.write({"decisions.md": example})
    examples = [each for row in repo.json("explain")["decisions"] for each in row["examples"]]
    assert [each["passed"] for each in examples] == [True] * 12
    schema = json.loads((DOCS / "driftcheck.schema.json").read_text("utf-8"))
    for block in re.findall(r"(?s)```(?:driftcheck|yaml)\n(.*?)```", page):
        jsonschema.validate({"rules": yaml.safe_load(textwrap.dedent(block))}, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"rules": [{"row": "a", "confine": {"import": "b"}}]}, schema)


def test_the_schema_knows_every_key():
    schema = json.loads((DOCS / "driftcheck.schema.json").read_text("utf-8"))
    assert set(schema["properties"]) == set(KEYS)
    rule_keys = {key for keys in (*KEYS_BY_VERB.values(), ADJUSTMENT_KEYS) for key in keys}
    assert set(schema["definitions"]["rule"]["properties"]) == rule_keys


def test_no_break_spaces_are_spaces(repo):
    repo.commit({"decisions.md": decisions("-\xa0row:\xa0Habits\n\xa0\xa0freeze: a")})
    repo.write({"a": "1"})
    assert places(repo) == [("a", None)]
