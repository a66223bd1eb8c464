"""The verbs `use`, `change` and `limit`, and the rules that `explain` suggests."""

import re

import pytest
from support.judging import decision
from support.repo import table

from driftcheck.reports.skeletons import suggested_rules


def decisions(rule):
    return f"{table(('Habits', 'As agreed'))}\n```driftcheck\n- {{row: Habits, {rule}}}\n```\n"


def found(repo, rule, before, after):
    repo.commit({"decisions.md": decisions(rule), **before})
    repo.write(after)
    return [(finding["path"], finding["line"], finding["severity"]) for finding in repo.verify()["findings"]]


def test_use_applies_conventions_within_the_rules_paths(repo):
    files = {"app/a.py": "A = 1  # TODO: ask\n", "app/b.ts": "let b: any\n", "old/a.py": "# TODO: ask\n"}
    rule = "use: [no-todos, no-any], in: app/, severity: MINOR"
    assert found(repo, rule, {}, files) == [("app/a.py", 1, "MINOR"), ("app/b.ts", 1, "MINOR")]


def test_use_gives_a_convention_its_limit(repo):
    files = {"a.py": "A = 1\n" * 3, "b.py": "B = 1\n" * 2}
    assert found(repo, "use: file-size, at_most: 2", {}, files) == [("a.py", None, "MAJOR")]


def test_a_change_needs_its_partner(repo):
    assert found(repo, "change: api/, needs: docs/api.md", {}, {"api/a.py": "A = 1\n"}) == [
        ("api/a.py", 1, "MAJOR")
    ]
    repo.write({"docs/api.md": "A is 1.\n"})
    assert repo.verify()["findings"] == []


def test_limit_counts_matches_in_each_file(repo):
    before = {"old.py": "ask()\n" * 4, "a.py": "ask()\n" * 2}
    after = {"old.py": "ask()\n" * 3, "a.py": "ask()\n" * 3, "b.py": "ask()\n" * 2}
    assert found(repo, "limit: {regex: ask}, at_most: 2", before, after) == [("a.py", 3, "MAJOR")]


def test_limit_counts_paths_in_the_project(repo):
    assert found(repo, "limit: {path: '*.sh'}, at_most: 2", {"a.sh": "a"}, {"b.sh": "b"}) == []
    repo.write({"c.sh": "c"})
    assert [finding["path"] for finding in repo.verify()["findings"]] == ["c.sh"]


@pytest.mark.parametrize(
    ("rule", "error"),
    [
        ("use: no-todo", "Did you mean"),
        ("use: off-limits", "takes names from a row"),
        ("use: file-size", "needs `at_most`"),
        ("use: no-todos, at_most: 2", "counts nothing"),
        ("limit: {regex: a}", "`at_most` is missing"),
        ("limit: {regex: a}, at_most: few", "whole number"),
        ("change: api/", "`needs` is missing"),
    ],
)
def test_a_faulty_rule_says_what_is_wrong(repo, rule, error):
    repo.write({"decisions.md": decisions(rule)})
    done = repo.run("explain")
    assert done.returncode == 1 and error in done.stderr


@pytest.mark.parametrize(
    ("locked", "edited", "is_looser"),
    [
        ("use: [no-todos, no-any]", "use: no-todos", True),
        ("use: no-todos", "use: [no-todos, no-any]", False),
        ("use: file-size, at_most: 300", "use: file-size, at_most: 400", True),
        ("limit: {regex: a}, at_most: 3", "limit: {regex: a}, at_most: 2", False),
        ("change: api/, needs: docs/", "change: api/, needs: [docs/, api/]", True),
    ],
)
def test_these_rules_lock_too(repo, locked, edited, is_looser):
    repo.commit({"decisions.md": decisions(locked)})
    repo.run("start")
    repo.write({"decisions.md": decisions(edited)})
    assert bool(repo.verify()["findings"]) == is_looser


@pytest.mark.parametrize(
    ("clause", "opening"),
    [
        ("Payment handlers must never swallow errors", "use: no-swallowed-errors"),
        ("Keep reducers below 80 lines per file", "use: file-size"),
        ("Never call `legacyTotal()` from a reducer", r"forbid: {regex: '\blegacyTotal\('}"),
        ("`Ledger` is built only within `app/books/`", r"confine: {regex: '\bLedger\b'}"),
        ("Each handler in `app/api/` opens with `requireUser()`", r"require: {regex: '\brequireUser\('}"),
        ("Interns never edit `infra/`", 'freeze: ["infra/"]'),
        ("Controllers should do little", None),
    ],
)
def test_a_clause_suggests_a_rule(clause, opening):
    rules = suggested_rules(decision("Habits", clause), [clause])
    assert (rules[0][0].partition("  #")[0] if rules else None) == opening


def test_the_suggestions_of_explain_work_as_they_stand(repo):
    rows = table(
        ("State", "Zustand; reducers must never swallow errors"), ("Sums", "Reducers never see `it's_old`")
    )
    repo.commit({"decisions.md": rows})
    block = re.search(r"(?s)```driftcheck\n.*```", repo.run("explain").stdout)[0]
    repo.commit({"decisions.md": f"{rows}\n{block}\n"})
    repo.write({"a.ts": "try { a() } catch {}\n", "b.txt": "it's_old\n"})
    assert sorted(finding["path"] for finding in repo.verify()["findings"]) == ["a.ts", "b.txt"]
