"""`driftcheck decide`, and the editing behind it."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from support.ledgers import options, read
from support.repo import table

from driftcheck.basics.errors import DriftcheckError
from driftcheck.decisions.editor import NewDecision, with_decision
from driftcheck.decisions.model import Document

PLAN = "# Café plan\n\n" + table(("State", "Zustand"))
TAIL = "\nNotes  \n"


def added(data, *parts, **more):
    return with_decision(Document("decisions.md", data), [], NewDecision(*parts, **more))


def active(repo):
    return [(each["subject"], each["choice"]) for each in repo.json("explain")["decisions"] if each["active"]]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_the_file_keeps_its_bytes_encoding_and_line_ends(codec, newline):
    def saved(text):
        return text.replace("\n", newline).encode(codec)

    data, _ = added(saved(PLAN + TAIL), "Données", "Postgres", "Joins")
    assert data == saved(PLAN + "| Données | Postgres | Joins |\n" + TAIL)


def test_a_character_that_the_encoding_lacks_survives():
    assert added(PLAN.encode("cp1252"), "缓存", "Redis")[1].subject == "缓存"


@given(st.text("ab |\\`*_<>[]()&#!-\n\r\x1b", max_size=14), st.text("a |\\`<!-\n", max_size=8))
def test_any_argument_stays_text(choice, why):
    assume("a" in choice)
    data, decision = added(PLAN.encode(), "Mode", choice, why)
    assert data.count(b"\n") == PLAN.count("\n") + 1
    assert decision.choice == " ".join(choice.replace("`", "").replace("\x1b", "\\x1b").split())
    assert read(data).warnings == ()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Nothing yet.",
        PLAN.rstrip(),
        PLAN + "\n## Open questions\n- Which cache?\n",
        "| Decision | Choice | Rationale |\n|---|---|---|\n\n<!-- examples -->\n",
        "| Decision | Rationale |\n|---|---|\n| Use Zustand | Small |\n",
        "# Decisions\n- State: Zustand\n  - Small\n\n## Notes\n- Later\n",
        "# Log\n## State\n**Decision:** Zustand\n",
        "# Decisions\n## Use Zustand\nIt is small.\n",
    ],
)
def test_any_layout_takes_a_full_decision(text):
    before = read(text).decisions
    more = {"rejected": ("MongoDB: no joins", "MySQL"), "revisit_if": "we shard", "supersedes": before}
    data, new = added(text.encode(), "Database", "Postgres", "Joins", **more)
    assert (options(new), new.rejected[0].why_not, new.revisit_if) == (
        ["MongoDB", "MySQL"],
        "no joins",
        "we shard",
    )
    assert [each.active for each in read(data).decisions] == [False] * len(before) + [True]


def test_a_register_gets_the_next_id():
    text = "| # | Date | Decision | Choice | Status |\n|-|-|-|-|-|\n| D009 | | State | Zustand | locked |\n"
    data, _ = added(text.encode(), "Tests", "Vitest", date="2026-01-02")
    assert data.decode() == text + "| D010 | 2026-01-02 | Tests | Vitest | accepted |\n"


def test_what_would_not_read_back_is_refused():
    with pytest.raises(DriftcheckError, match="Nothing was changed"):
        added(b"# Decisions\n```\nnever closed\n", "Tests", "Vitest")


def test_it_starts_a_file_beside_other_ledgers_and_supersedes_across_them(repo):
    record = {"docs/adr/0001-state.md": "# State\n## Decision\nUse Redux.\n"}
    repo.write(record)
    done = repo.run("decide", "State", "Zustand", "--supersedes", "ADR-0001")
    assert (done.returncode, done.stderr) == (0, "")
    assert active(repo) == [("State", "Zustand")]
    assert "Zustand" in repo.read("decisions.md") and repo.read(*record) == record["docs/adr/0001-state.md"]


def test_it_warns_of_a_conflict_and_still_records(repo):
    repo.write({"decisions.md": table(("State management", "Zustand"))})
    done = repo.run("decide", "Cart store", "Redux")
    assert done.returncode == 0 and "conflicts with" in done.stderr and "Zustand" in done.stderr
    assert len(active(repo)) == 2


def test_a_subject_can_be_superseded_again_and_again(repo):
    repo.write({"plans/real.md": PLAN})
    (repo.path / "decisions.md").symlink_to("plans/real.md")
    for choice in ("Jotai", "Valtio"):
        assert repo.run("decide", "State", choice, "--supersedes", "state").returncode == 0
    assert active(repo) == [("State", "Valtio")]
    assert repo.read("plans/real.md").startswith(PLAN) and (repo.path / "decisions.md").is_symlink()


def test_it_is_no_way_around_the_lock(repo):
    base = repo.commit({"decisions.md": table(("State management", "Zustand"))})
    repo.run("decide", "State management", "Redux", "--supersedes", "State management")
    assert repo.verify("--since", base)["blocking"]


@pytest.mark.parametrize(
    ("words", "message"),
    [(("A", "B", "--supersedes", "Stat"), "Did you mean `State`"), (("A", " "), "needs both")],
)
def test_a_mistake_changes_nothing(repo, words, message):
    repo.write({"decisions.md": PLAN})
    done = repo.run("decide", *words)
    assert done.returncode == 1 and message in done.stderr
    assert repo.read("decisions.md") == PLAN


def test_runs_at_once_lose_no_row(repo):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda name: repo.run("decide", name, "Agreed wording"), ("One", "Two", "Three")))
    assert len(active(repo)) == 3


@pytest.mark.parametrize(
    "content",
    [
        "\n" * 6 + "# State\n\n## Context\n\nMany stores.\n\n## Decision\n\nUse Redux.\n",
        '{"type": "decision", "id": "IRP-1", "what": "Use Redux"}\n',
        '{"type": "note"}\n',
    ],
)
def test_a_decisions_file_that_takes_no_rows_is_not_replaced(repo, content):
    repo.commit({"decisions.md": content})
    done = repo.run("decide", "Dates", "date-fns")
    assert done.returncode == 1 and "decisions.md is not a log" in done.stderr
    assert repo.read("decisions.md") == content
