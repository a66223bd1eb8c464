"""Small repositories with a known verdict, each run through the real command."""

import pytest
import yaml
from support.repo import FIXTURES

from driftcheck.basics.text import plain

CASES = [
    pytest.param(case, id=f"{path.stem}:{case['id']}")
    for path in sorted((FIXTURES / "scenarios").glob("*.yaml"))
    for case in yaml.safe_load(path.read_bytes())
]


def apply(repo, verb, value):
    if verb == "write":
        repo.write(value)
    elif verb == "delete":
        repo.write(dict.fromkeys(value))
    elif verb == "move":
        for old, new in value.items():
            repo.write({new: (repo.path / old).read_bytes(), old: None})
    elif verb == "commit":
        repo.commit(message=value)
    else:
        repo.git(*value)


def fits(finding, wanted):
    return all(plain(str(finding[key])) == plain(str(value)) for key, value in wanted.items())


@pytest.mark.parametrize("case", CASES)
def test_scenario(repo, case):
    decisions = {"decisions.md": case["decisions"]} if "decisions" in case else {}
    repo.git("tag", "base", repo.commit({**(case.get("base") or {}), **decisions}))
    for step in case.get("steps") or []:
        apply(repo, *next(iter(step.items())))

    report = repo.verify(*case.get("args", ["--since", "base"]))

    expected = case["expect"]
    wanted = expected.get("findings") or []
    assert report["verdict"] == expected.get("verdict", report["verdict"]), report["findings"]
    blamed = {plain(finding["decision"]) for finding in report["findings"]}
    surfaced = set(map(plain, expected.get("surfaced", ())))
    assert blamed - surfaced == {plain(finding["decision"]) for finding in wanted}
    assert surfaced <= blamed | {plain(question["decision"]) for question in report["review"]}
    assert report["review"] == expected.get("review", report["review"])
    assert [w for w in wanted if not any(fits(f, w) for f in report["findings"])] == [], report["findings"]
    if "exit" in expected:
        assert report["blocking"] == (expected["exit"] == 2)
    unchecked = {row["subject"] for row in report["decisions"] if row["status"] == "unchecked"}
    assert unchecked >= set(expected.get("unchecked") or [])
    rows = {row["subject"]: row for row in report["decisions"]}
    for subject, state in expected.get("rows", {}).items():
        assert {key: rows[subject][key] for key in state} == state
    if "never_built" in expected:
        unbuilt = {note["decision"] for note in report["notes"] if note["kind"] == "never-built"}
        assert unbuilt == set(expected["never_built"])
