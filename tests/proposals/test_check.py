"""check, eval and feedback."""

import json

import pytest
from support.repo import FIXTURES, Repo, table

import driftcheck

LEDGER = """\
| ID | Decision | Choice | Rationale | Rejected | Status |
|---|---|---|---|---|---|
| D1 | State management | Zustand | Little boilerplate | | |
| D2 | Deleting records | Soft delete | Audits need them | Hard delete (loses the trail) | |
| D3 | Job queue | Celery | Known | | Superseded by D4 |
| D4 | Job queue | Dramatiq | Simpler | | |
| D5 | Branching | Trunk-based development | Small steps | Release branches | |
| D6 | Web framework | Fastify | Quick | | |
| D7 | Cache | Redis | | | Proposed |
| D8 | Extensions | Compiled in | One binary | A plugin architecture loaded via scripts; no logging at all | |
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("ledger")
    (path / "decisions.md").write_text(LEDGER)
    return path


@pytest.mark.parametrize(
    ("proposal", "cited"),
    [
        ("Move the cart to Redux", "D1"),
        ("Replace Zustand with Jotai", "D1"),
        ("Drop Zustand", "D1"),
        ("Hard delete the rows of closed accounts", "D2"),
        ("Go back to Celery for the exports", "D4"),
        ("Cut release branches every month", "D5"),
        ("Serve the admin pages with Express", "D6"),
        ("Let customers write extensions as plugins", "D8"),
        ("Tidy the header. " * 40 + "Then port the cart to MobX. " + "Fix a typo. " * 40, "D1"),
        ("Take Zustand out of the app", "D1"),
        ("Run the job queue on Quillon", None),
        ("We could use Redux. Rejected.", None),
        ("Found a Redux store under the admin pages. Removing it.", None),
        ("Redux came up again; we stay as we are", None),
        ("Name the branches of the shop in the press release", None),
        ("Add a Zustand store for the cart", None),
        ("Replace Redux with Zustand", None),
        ("Remove the last Redux store", None),
        ("We looked at Redux and decided against it", None),
        ("Add a test that Redux never appears in the bundle", None),
        ("Hide soft-deleted records from the list", None),
        ("Add a branch selector to the form", None),
        ("Offer express delivery at the checkout", None),
        ("Cache the prices in Memcached", None),
    ],
)
def test_which_side_a_sentence_is_on(folder, proposal, cited):
    assert [each.id for each in driftcheck.check(proposal, folder).conflicts] == [cited] * bool(cited)


def test_the_command(folder):
    project = Repo(folder)
    done = project.run("check", "hard delete old records")
    assert done.returncode == 10
    assert all(
        text in done.stdout for text in ("decisions.md:4", "Audits need them", "loses the trail", "supersede")
    )
    assert project.run("check", "--strict", "-", stdin="use Redux").returncode == 2
    assert "6 decisions" in project.run("check", "fix a typo").stdout
    assert "empty" in project.run("check", " ").stderr
    result = project.json("check", "use Redux")
    assert (result["match"]["id"], result["match_id"], result["matched_on"]) == ("D1", "D1", ["redux"])


def test_a_private_entry_is_cited_by_its_id_alone(repo):
    entry = (
        "id: dec-0001\nkind: decision\ntitle: Use Zustand for secret state\nstate: accepted\nprivate: true\n"
    )
    repo.commit(
        {
            ".dira/entries/dec-0001.md": (
                f"---\n{entry}alternatives:\n  - {{option: Redux, why_not: secret}}\n---\n"
            )
        }
    )
    repo.write({"a.ts": "import 'redux'\n"})
    outputs = [
        repo.run(*words, "--format", form).stdout
        for form in ("text", "json")
        for words in (["check", "use Redux"], ["explain"], ["verify"])
    ]
    assert all("dec-0001" in text and "secret" not in text for text in [*outputs, repo.read("drift-log.md")])


def test_eval_and_a_frozen_corpus(repo):
    rows = [
        {"id": "hit", "plan": "Use Redux", "expect": "conflict", "cites": "D1"},
        {"id": "elsewhere", "plan": "Use Redux", "expect": "conflict", "cites": "D2"},
        {"id": "alarm", "plan": "Use MobX", "expect": "compliant"},
    ]
    repo.write({"corpus/one/decisions.md": LEDGER, "corpus/one/rows.yaml": json.dumps(rows)})
    text = repo.run("eval", "corpus", "--freeze").stdout
    assert "elsewhere" in text and "recall 1/2 (50.0%), false alarms 1/1 (100.0%)" in text
    repo.write({"corpus/one/rows.yaml": json.dumps(rows[:1])})
    done = repo.run("eval", "corpus")
    assert done.returncode == 1 and "one/rows.yaml does not match" in done.stderr


def test_the_held_out_corpus_is_unchanged_and_its_score_holds():
    result = Repo(FIXTURES).json("eval", "prose-held-out")
    assert result["frozen"]
    assert (result["conflicts"], result["compliant"]) == (66, 66)
    assert result["caught"] >= 47
    assert len(result["false_alarms"]) <= 11


def test_feedback_names_a_stopword_that_then_works(repo):
    repo.write({"decisions.md": LEDGER})
    repo.run("feedback", "right", "use Redux")
    repo.run("feedback", "miss", "keep it all in globals")
    assert repo.run("feedback", "false-alarm", "fix a typo").returncode == 1
    repo.run("feedback", "false-alarm", "Use the MobX colours")
    text = repo.run("feedback").stdout
    assert "recall 1/2" in text and "false alarms 1/1" in text and text.endswith(": mobx\n")
    repo.write({".driftcheck.yaml": "stopwords: [mobx]\n"})
    assert repo.run("check", "Use the MobX colours").returncode == 0


@pytest.mark.parametrize(
    ("proposal", "is_conflict"),
    [
        ("Switch to requests", True),
        ("Use requests to fetch the feed", True),
        ("Add requests to the queue", False),
    ],
)
def test_an_everyday_word_is_a_name_where_it_is_taken_up(repo, proposal, is_conflict):
    repo.commit({"decisions.md": table(("HTTP client", "httpx"))})
    assert bool(repo.json("check", proposal)["conflicts"]) == is_conflict
