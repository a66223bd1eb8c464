"""A revert takes away only the loop's drift, and loses nothing."""

import itertools
import json
import os
import shutil
import subprocess
import sys
import time

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import faulty
from support.agents import DECISIONS, RAMDA, REDUX, ZUSTAND, Agent
from support.repo import Repo


def everything(repo):
    """The bytes and mode of each file but the log, the index, and HEAD."""
    paths = (path for path in repo.path.rglob("*") if ".git" not in path.parts and path.is_file())
    files = {str(p.relative_to(repo.path)): (p.read_bytes(), p.stat().st_mode) for p in paths}
    files.pop("drift-log.md", None)
    return files, repo.git("ls-files", "--stage"), repo.git("rev-parse", "HEAD")


def outcomes(report):
    return {each["path"]: each["outcome"] for each in report["reverts"]}


@pytest.fixture
def loop(repo):
    manifest = '{\n  "dependencies": {\n    "zustand": "5"\n  }\n}\n'
    repo.commit({"decisions.md": DECISIONS, "a.ts": ZUSTAND, "package.json": manifest})
    repo.write({"a.ts": f"{ZUSTAND}// the user's own\n"})
    repo.run("start")
    return repo


def test_revert_and_restore(loop):
    manifest = loop.read("package.json").replace('"zustand"', '"redux": "5",\n    "zod": "3",\n    "zustand"')
    loop.write({"a.ts": REDUX, "store.ts": REDUX, "uses.ts": "import './store'\n", "minor.ts": RAMDA})
    loop.commit({"package.json": manifest})
    before = everything(loop)
    done = loop.run("verify", "--revert")
    assert (
        done.returncode == 2 and "still imported by uses.ts" in done.stdout and "Re-implement" in done.stdout
    )
    assert loop.read("a.ts").endswith("the user's own\n") and loop.read("minor.ts") == RAMDA
    assert json.loads(loop.read("package.json"))["dependencies"].keys() == {"zod", "zustand"}
    assert "store.ts" not in loop.git("ls-files") and loop.git("rev-parse", "HEAD") == before[2]
    assert "AUTO_REVERT" in loop.read("drift-log.md") and not loop.verify()["blocking"]
    assert loop.run("restore").returncode == 0 and everything(loop) == before
    assert "no revert to undo" in loop.run("restore").stderr


def test_restore_refuses_to_overwrite_newer_work(loop):
    loop.write({"a.ts": REDUX, "b.ts": REDUX})
    loop.run("verify", "--revert")
    loop.write({"a.ts": "newer\n"})
    done = loop.run("restore")
    assert done.returncode == 1 and "a.ts: it has changed" in done.stderr
    assert loop.read("a.ts") == "newer\n" and not (loop.path / "b.ts").exists()


def test_a_link_is_not_followed_out(loop, tmp_path):
    loop.write({"lib/b.ts": REDUX})
    loop.run("verify", "--revert")
    shutil.rmtree(loop.path / "lib")
    (tmp_path / "outside").mkdir()
    (loop.path / "lib").symlink_to(tmp_path / "outside", target_is_directory=True)
    assert "symbolic link" in loop.run("restore").stderr and not any((tmp_path / "outside").iterdir())


def test_decisions_are_never_reverted(loop):
    edited = DECISIONS.replace("Zustand", "Redux")
    loop.write({"decisions.md": edited})
    assert loop.verify("--revert")["blocking"] and loop.read("decisions.md") == edited


def test_without_a_loop_nothing_is_surely_the_agents(repo):
    repo.commit({"decisions.md": DECISIONS})
    repo.write({"a.ts": REDUX})
    assert outcomes(repo.verify("--revert")) == {"a.ts": "kept"}
    assert outcomes(repo.verify("--revert", "--since", "HEAD")) == {"a.ts": "removed"}


def test_a_file_that_was_ignored_at_the_start_is_kept(repo):
    repo.commit({"decisions.md": DECISIONS, ".gitignore": "mine.ts\n"})
    repo.write({"mine.ts": REDUX})
    repo.run("start")
    repo.write({".gitignore": "", "mine.ts": REDUX + "// more\n"})
    report = repo.verify("--revert")
    assert repo.read("mine.ts") == REDUX + "// more\n" and report["reverts"] == []
    assert "mine.ts: not fully checked" in report["warnings"][0]


def test_a_file_that_the_user_edited_between_turns_is_kept(loop):
    agent = Agent(loop)
    agent.prompt()
    agent.stop()
    loop.write({"b.ts": "// the user's\n"})
    agent.prompt()
    agent.shell("append", {"b.ts": f"// the user's\n{REDUX}"})
    agent.send("SessionEnd")
    assert outcomes(loop.verify("--revert")) == {"b.ts": "kept"}


PATHS = ("a.ts", "dir/b.ts", "dir/ü c.ts", "-d.ts")
CONTENTS = [REDUX.encode(), REDUX.replace("\n", "\r\n").encode(), REDUX.encode("utf-16"), b"// \xe9\n", b""]
ACTS = st.one_of(
    st.tuples(st.just("write"), st.sampled_from(PATHS), st.sampled_from(CONTENTS)),
    st.tuples(st.just("chmod"), st.sampled_from(PATHS), st.sampled_from([0o600, 0o644, 0o755])),
    st.tuples(st.just("move"), st.sampled_from(PATHS), st.sampled_from(PATHS)),
    st.tuples(st.sampled_from(["delete", "add", "intend", "commit"]), st.sampled_from(PATHS), st.none()),
)


def act(repo, verb, name, argument):
    path = repo.path / name
    if verb == "write":
        repo.write({name: argument})
    elif path.exists():
        {
            "chmod": lambda: path.chmod(argument),
            "move": lambda: path.replace(repo.path / argument),
            "delete": path.unlink,
            "add": lambda: repo.git("add", "--", name),
            "intend": lambda: repo.git("add", "-N", "--", name),
            "commit": repo.commit,
        }[verb]()


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(ACTS, max_size=3), st.lists(ACTS, min_size=3, max_size=9), st.sampled_from(["false", "true"]))
def test_revert_then_restore_gives_everything_back(tmp_path_factory, earlier, later, autocrlf):
    repo = Repo.create(tmp_path_factory.mktemp("random"))
    repo.git("config", "core.autocrlf", autocrlf)
    repo.commit({"decisions.md": DECISIONS, "a.ts": ZUSTAND, "dir/b.ts": "1\r\n", "sure.ts": ZUSTAND})
    for each in earlier:
        act(repo, *each)
    repo.run("start")
    at_start = everything(repo)[0]
    repo.write({"sure.ts": "import 'mobx'\n"})
    for each in later:
        act(repo, *each)
    before = everything(repo)
    assert outcomes(repo.verify("--revert", "--no-log"))["sure.ts"] == "reverted"
    after = everything(repo)[0]
    assert all(
        after.get(path, [None])[0] in (before[0].get(path, [None])[0], data)
        for path, (data, _) in at_start.items()
    )
    assert repo.run("restore").returncode == 0 and everything(repo) == before


def with_each_fault(repo, tmp_path, fault, *words):
    """A copy of the repository for each write at which the command can be struck."""
    for number in itertools.count(1):
        copy = Repo(shutil.copytree(repo.path, tmp_path / f"{words[0]}-{number}"))
        command = [sys.executable, "-I", faulty.__file__, fault, str(number), *words]
        done = subprocess.run(command, cwd=copy.path, capture_output=True, text=True, env=os.environ)
        assert "Traceback" not in done.stderr and "internal error" not in done.stderr, done.stderr
        if faulty.FAULT_MARK not in done.stderr:
            assert number > 2
            return
        yield copy


@pytest.fixture
def drifted(loop):
    loop.write({"a.ts": REDUX, "new.ts": REDUX})
    loop.git("add", "new.ts")
    loop.verify("--no-log")
    return loop


@pytest.mark.parametrize("fault", ["kill", "full"])
def test_a_fault_at_any_step_of_a_revert_loses_nothing(drifted, tmp_path, fault):
    before = everything(drifted)
    for copy in with_each_fault(drifted, tmp_path, fault, "verify", "--revert"):
        copy.run("restore")
        assert everything(copy) == before and copy.verify()["blocking"]


@pytest.mark.parametrize("fault", ["kill", "full"])
def test_a_restore_that_was_cut_short_can_be_finished(drifted, tmp_path, fault):
    before = everything(drifted)
    drifted.run("verify", "--revert")
    for copy in with_each_fault(drifted, tmp_path, fault, "restore"):
        copy.run("restore")
        assert everything(copy) == before


@pytest.mark.parametrize("fault", ["kill", "full"])
def test_a_fault_in_a_restart_leaves_the_old_baseline_or_the_new(drifted, tmp_path, fault):
    for copy in with_each_fault(drifted, tmp_path, fault, "start", "--restart"):
        copy.git("gc", "-q", "--prune=now")
        report = copy.verify()
        assert report["base"]["source"] == "start" and len(report["findings"]) in (0, 2)


def test_the_choice_that_a_rival_displaced_returns(loop):
    before = loop.read("package.json")
    loop.write({"package.json": before.replace("zustand", "redux")})
    assert outcomes(loop.verify("--revert")) == {"package.json": "edited"}
    assert loop.read("package.json") == before and loop.verify()["verdict"] == "COMPLIANT"


def test_a_file_that_was_renamed_and_grew_is_moved_back(loop):
    before = loop.read("a.ts")
    loop.write({"a.ts": None, "b.ts": before + REDUX * 3})
    assert outcomes(loop.verify("--revert")) == {"b.ts": "reverted"}
    assert loop.read("a.ts") == before and not (loop.path / "b.ts").exists()


@pytest.mark.parametrize("interrupted", [True, False])
def test_the_users_edit_after_an_unfinished_turn_is_kept(repo, interrupted):
    repo.commit({"decisions.md": DECISIONS})
    first = Agent(repo)
    first.prompt()
    first.shell("make", {"its.ts": REDUX, "both.ts": REDUX})
    first.send("SessionEnd") if interrupted else first.stop()
    repo.write({"both.ts": f"{REDUX}// mine\n"})
    second = Agent(repo, "claude", "--revert")
    second.prompt()
    assert second.stop()["decision"] == "block"
    assert repo.read("both.ts").endswith("// mine\n") and (repo.path / "its.ts").exists() == interrupted


def test_the_users_edit_long_after_a_killed_session_is_kept(repo):
    repo.commit({"decisions.md": DECISIONS})
    killed, later = Agent(repo), Agent(repo, "claude", "--revert", session="bbbbbbbb-2")
    killed.prompt()
    killed.shell("make", {"its.ts": REDUX})
    repo.write({"mine.ts": REDUX})
    os.utime(repo.path / "mine.ts", (time.time() + 60,) * 2)
    later.prompt()
    killed.send("SessionEnd")
    later.stop()
    assert repo.read("mine.ts") == REDUX and not (repo.path / "its.ts").exists()
