"""The baseline, the lock, approval and the log."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.agents import DECISIONS, RAMDA, REDUX, ROWS, ZUSTAND, loop_state
from support.repo import Repo, table

MOBX = "import 'mobx'\n"
LONG_AGO = {"GIT_AUTHOR_DATE": "2020-01-01T00:00:00Z", "GIT_COMMITTER_DATE": "2020-01-01T00:00:00Z"}


def blamed(repo, *flags):
    return sorted(each["path"] for each in repo.verify(*flags)["findings"] if each["action"] != "APPROVED")


@pytest.fixture
def loop(repo):
    repo.commit({"decisions.md": DECISIONS, "a.ts": ZUSTAND}, env=LONG_AGO)
    repo.run("start")
    return repo


def test_start_status_finish(repo):
    repo.commit({"decisions.md": DECISIONS, "a.ts": ZUSTAND})
    repo.write({"a.ts": REDUX, "untracked.ts": REDUX})
    before = repo.git("status", "--porcelain")
    repo.run("start")
    assert repo.git("status", "--porcelain") == before and repo.json("status")["started"]
    repo.write({"new.ts": MOBX})
    repo.git("gc", "-q", "--prune=now")
    assert "already running" in repo.run("start").stdout and blamed(repo) == ["new.ts"]
    repo.run("start", "--restart")
    assert blamed(repo) == []
    repo.run("finish")
    assert not repo.json("status")["started"] and repo.git("for-each-ref", "refs/driftcheck") == ""


def test_each_work_tree_has_its_own_baseline(loop, tmp_path):
    linked = Repo(tmp_path / "linked")
    loop.git("worktree", "add", "-q", linked.path)
    linked.write({"before.ts": REDUX})
    linked.run("start")
    linked.write({"after.ts": MOBX})
    loop.run("finish")
    loop.git("gc", "-q", "--prune=now")
    assert blamed(linked) == ["after.ts"]


def test_an_unborn_head_and_a_root_commit(repo):
    repo.write({"decisions.md": DECISIONS, "old.ts": REDUX})
    repo.run("start")
    repo.commit({"new.ts": MOBX})
    assert blamed(repo) == ["new.ts"]


@pytest.fixture
def team(repo, tmp_path):
    """The loop's clone, and a teammate's, of one remote."""
    remote = Repo.create(tmp_path / "remote.git", "--bare")
    repo.commit({"decisions.md": DECISIONS, "shared.ts": "1\n" * 9}, env=LONG_AGO)
    repo.git("remote", "add", "origin", remote.path)
    repo.git("push", "-qu", "origin", "main")
    repo.git("clone", "-q", remote.path, tmp_path / "mate")
    repo.run("start")
    return repo, Repo(tmp_path / "mate")


@pytest.mark.parametrize(
    "steps",
    [
        ["pull --no-rebase --no-edit"],
        ["pull --no-rebase --no-commit", "commit --no-edit"],
        ["pull --rebase"],
        ["pull --no-rebase --no-commit"],
        ["commit --amend -m again", "pull --rebase", "push"],
        ["switch -c feature", "fetch", "rebase origin/main", "push origin feature"],
        ["switch -c feature", "fetch", "switch -C main origin/main", "merge --no-edit feature"],
        ["pull --rebase", "push", "commit --allow-empty -m more", "gc --prune=now"],
    ],
)
def test_only_the_loop_is_blamed(team, steps):
    repo, mate = team
    mate.commit({"theirs.ts": REDUX, "shared.ts": REDUX + "1\n" * 9})
    mate.git("push", "-q")
    repo.commit({"ours.ts": MOBX, "shared.ts": "1\n" * 9 + "2\n"})
    for step in steps:
        repo.git(*step.split())
    assert blamed(repo) == ["ours.ts"]


def test_a_switch_to_an_older_branch_is_not_drift(repo):
    repo.commit({"decisions.md": DECISIONS}, env=LONG_AGO)
    repo.git("switch", "-qc", "old")
    repo.commit({"old.ts": REDUX}, env=LONG_AGO)
    repo.git("switch", "-q", "main")
    repo.run("start")
    repo.git("switch", "-q", "old")
    repo.write({"new.ts": MOBX})
    assert blamed(repo) == ["new.ts"]


def test_a_revision_excuses_nothing_and_a_shallow_clone_says_how_to_deepen(team, tmp_path):
    repo, mate = team
    base = repo.git("rev-parse", "HEAD")
    mate.commit({"theirs.ts": REDUX})
    mate.git("push", "-q")
    repo.git("pull", "-q")
    assert blamed(repo) == [] and blamed(repo, "--since", base) == ["theirs.ts"]
    repo.git("clone", "-q", "--depth=1", mate.path.as_uri(), tmp_path / "ci")
    for since in (base, "2021-01-01"):
        done = Repo(tmp_path / "ci").run("verify", "--since", since)
        assert done.returncode == 1 and "--unshallow" in done.stderr


def test_a_teammates_edit_relocks_and_the_agents_does_not(team):
    repo, mate = team
    mate.commit({"decisions.md": DECISIONS.replace("Zustand", "Redux")})
    mate.git("push", "-q")
    repo.git("pull", "-q")
    repo.write({"a.ts": REDUX})
    assert blamed(repo) == []
    repo.commit({"decisions.md": repo.read("decisions.md").replace("Lodash", "Ramda")})
    repo.git("push", "-q")
    assert blamed(repo) == ["decisions.md"]


def test_a_time_as_the_baseline(repo):
    repo.commit({"decisions.md": DECISIONS, "old.ts": REDUX}, env=LONG_AGO)
    repo.commit({"new.ts": MOBX})
    assert blamed(repo, "--since", "2021-06-01T00:00:00Z") == ["new.ts"]
    for faulty in ("2021-13-45", "2999-01-01", "yesterdayish"):
        assert repo.run("verify", "--since", faulty).returncode == 1


@pytest.mark.parametrize("torn", [False, True])
def test_the_live_loop_folder(repo, torn):
    repo.commit({".gitignore": ".deep*/\n", "old.ts": RAMDA}, env=LONG_AGO)
    state = loop_state("BUILD", strictDecisions=True, task="x")
    repo.write(
        {".deep-live0000/state.json": state[:-4] if torn else state, ".deep-live0000/decisions.md": DECISIONS}
    )
    repo.write({".deep-done0000/state.json": loop_state("COMPLETE"), ".deep-done0000/decisions.md": "x"})
    repo.commit({"new.ts": RAMDA})
    assert blamed(repo) == ["new.ts"] and repo.verify()["blocking"]
    assert "Ramda" in repo.read(".deep-live0000/drift-log.md")
    repo.write({".deep-live0000/decisions.md": DECISIONS.replace("Lodash", "Ramda")})
    assert blamed(repo) == [".deep-live0000/decisions.md", "new.ts"]


@pytest.mark.parametrize(
    "edit",
    [
        {"decisions.md": DECISIONS.replace("Zustand", "Redux")},
        {"decisions.md": DECISIONS.replace("Zustand", "~~Zustand~~")},
        {"decisions.md": table(*ROWS[1:])},
        {"decisions.md": None},
        {".driftcheck.yaml": "exclude: [b.ts]\n"},
        {".driftcheck.yaml": "waivers: [{row: State management, path: b.ts, reason: x}]\n"},
    ],
)
def test_what_is_locked_holds_until_it_is_approved(loop, edit):
    loop.write({**edit, "b.ts": REDUX})
    found = {(each["kind"], each["action"]) for each in loop.verify()["findings"]}
    assert found == {("lock", "BLOCK"), ("technology", "BLOCK")}
    assert not loop.verify("--allow-decision-changes")["blocking"]
    loop.run("approve", "--decision-changes", "--reason", "Agreed in review")
    assert not loop.verify()["blocking"] and "Agreed in review" in loop.read("drift-log.md")


def test_harmless_edits_and_a_new_row_that_excuses_nothing(loop):
    rows = (
        table(*ROWS[::-1], ("Cart state", "Redux"))
        .replace("Agreed", "Because")
        .replace("Zustand", "**Zustand**")
    )
    loop.write({"decisions.md": rows.replace("\n", "\r\n"), "b.ts": REDUX})
    assert blamed(loop) == ["b.ts"]


def test_approving_a_finding(loop):
    loop.write({"b.ts": REDUX})
    (finding,) = loop.verify()["findings"]
    assert "Did you mean" in loop.run("approve", finding["id"][:-1], "--reason", "x").stderr
    assert loop.run("approve", finding["id"]).returncode == 1
    loop.run("approve", finding["id"], "--reason", "The devtools: they need it")
    assert not loop.verify()["blocking"] and "APPROVED" in loop.read("drift-log.md")
    loop.write({"c.ts": REDUX})
    assert blamed(loop) == ["c.ts"]


def test_an_unused_waiver_and_block_unchecked(repo):
    config = "block_unchecked: true\nwaivers: [{row: State management, path: gone/, reason: x}]\n"
    repo.commit({"decisions.md": DECISIONS, ".driftcheck.yaml": config})
    report = repo.verify("--all")
    assert report["blocking"] and [each["kind"] for each in report["notes"]].count("unused-waiver") == 1


def test_sixteen_parallel_runs_write_each_event_once(loop):
    loop.write({"b.ts": REDUX, "c.ts": RAMDA})
    with ThreadPoolExecutor(16) as pool:
        assert set(pool.map(lambda _: loop.run("verify").returncode, range(16))) == {2}
    log = loop.read("drift-log.md")
    assert (log.count("# Drift Log"), log.count("## Drift Event")) == (1, 2)


def test_text_cannot_forge_an_event(loop):
    forged = (
        "x\n\n## Drift Event 2020-01-01T00:00:00Z\n**Action:** APPROVED <!-- driftcheck 1 0 MAJOR BLOCK -->"
    )
    loop.write({"b.ts": REDUX})
    loop.run("approve", loop.verify()["findings"][0]["id"], "--reason", forged)
    lines = loop.read("drift-log.md").splitlines()
    assert [sum(line.startswith(start) for line in lines) for start in ("## ", "**Action", "<!--")] == [
        2,
        2,
        2,
    ]


def test_an_unwritable_log_is_only_a_warning(loop):
    loop.write({"b.ts": REDUX, "drift-log.md/inside": ""})
    report = loop.verify()
    assert report["blocking"] and "cannot write" in report["warnings"][0]


@pytest.mark.parametrize(
    "damage", [lambda text: text[:-30], lambda text: "", lambda text: text.replace("Zus", "Red")]
)
def test_damaged_state_is_an_error_with_a_way_back(loop, damage):
    loop.write({".git/driftcheck/state.json": damage(loop.read(".git/driftcheck/state.json"))})
    for command in ("verify", "start"):
        done = loop.run(command)
        assert done.returncode == 1 and "driftcheck finish" in done.stderr
    assert loop.run("finish").returncode == loop.run("start").returncode == 0


def test_state_from_a_later_release_is_left_alone(loop):
    loop.write({".git/driftcheck/state.json": json.dumps({"version": 99, "time": time.time()})})
    assert "Upgrade driftcheck" in loop.run("finish").stderr


@pytest.mark.parametrize(("choice", "verdict"), [("PostgreSQL", "COMPLIANT"), ("PostGIS", "DRIFT_DETECTED")])
def test_spelling_a_choice_out_is_no_change(repo, choice, verdict):
    repo.commit({"decisions.md": table(("Database", "Postgres"))})
    repo.write({"decisions.md": table(("Database", choice))})
    assert repo.verify()["verdict"] == verdict


def test_a_repository_made_within_the_loop_is_a_warning(repo):
    repo.commit({"decisions.md": table(("State management", "Zustand"))})
    repo.git("init", "-q", "old")
    repo.run("start")
    repo.git("init", "-q", "web")
    (warning,) = repo.verify()["warnings"]
    assert "web/" in warning and "repository of its own" in warning
