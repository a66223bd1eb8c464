import json

from support.repo import table

ROWS = (("State management", "Zustand, one store for each page"), ("Dates", "No Moment.js, only in `src/`"))
REDUX = "import { createStore } from 'redux'\n"


def explained(repo, *args):
    return json.loads(repo.run("explain", *args, "--format", "json").stdout)["decisions"]


def test_one_row_is_shown_with_its_unchecked_clause(repo):
    repo.commit({"decisions.md": table(*ROWS)})
    [row] = explained(repo, "state management")
    assert row["partial"]
    assert row["clauses"] == [
        {"text": "Zustand", "checked": True},
        {"text": "one store for each page", "checked": False},
    ]
    text = repo.run("explain", "State management").stdout
    assert 'nothing checks "one store for each page"' in text
    assert "1 of 1 active decision enforced (1 only in part)" in text


def test_an_unknown_row_is_an_error_with_a_hint(repo):
    repo.commit({"decisions.md": table(*ROWS)})
    done = repo.run("explain", "Datse")
    assert done.returncode == 1
    assert "Dates" in done.stderr


def test_places_that_break_a_rule_already_are_counted(repo):
    repo.commit({"decisions.md": table(*ROWS), "src/a.ts": REDUX})
    repo.write({"src/b.ts": REDUX, "old/c.ts": "import moment from 'moment'\n"})
    state, dates = explained(repo)
    assert [rule["already_broken"] for rule in state["rules"] + dates["rules"]] == [2, 0, 0]
    assert "already broken in 2 places: src/a.ts:1 and src/b.ts:1" in repo.run("explain").stdout


def test_against_says_why_a_file_breaks_a_rule_or_not(repo):
    files = {
        "src/a.ts": REDUX,
        "src/b.ts": "import { create } from 'zustand'\n",
        "old/c.ts": "import moment from 'moment'\n",
        "scripts/d.ts": REDUX,
    }
    repo.commit({"decisions.md": table(*ROWS), **files})

    def answer(row, path):
        return repo.run("explain", row, "--against", path).stdout

    assert "src/a.ts:1 breaks it: MAJOR, Redux." in answer("State management", "src/a.ts")
    assert "src/b.ts:1 does not break it: it uses the choice" in answer("State management", "src/b.ts")
    assert "it has Moment.js, but the row does not hold there" in answer("Dates", "old/c.ts")
    assert "nothing that the rule looks for; it uses Zustand" in answer("Dates", "src/b.ts")
    assert "tooling" in answer("State management", "scripts/d.ts")
    assert "there is no file src/e.ts" in repo.run("explain", "Dates", "--against", "src/e.ts").stderr


def test_a_bad_written_rule_hides_no_other_row(repo):
    bad = "```driftcheck\n- row: Nowhere\n  forbid: {import: x}\n```\n\n```driftcheck\n- row: [\n```\n"
    repo.commit({"decisions.md": f"{table(*ROWS)}\n{bad}"})
    done = repo.run("explain")
    assert done.returncode == 1
    assert "Zustand as the state library" in done.stdout
    assert "no one row is called `Nowhere`" in done.stderr
    assert done.stderr.count("decisions.md:") == 2


def test_what_is_there_already_breaks_no_rule_about_changes(repo):
    rows = [("Old shop", "Do not modify `old/`"), ("Packages", "No new dependencies")]
    rows.append(("Dependencies", "Standard library only"))
    repo.commit({"decisions.md": table(*rows), "old/a.py": "A = 1\n", "requirements.txt": "httpx\n"})
    explained = repo.json("explain")["decisions"]
    assert [row["rules"][0]["already_broken"] for row in explained] == [0, 0, 1]
