"""Snapshots are private, small, and safe from git's housekeeping."""

import os
import shutil
import subprocess

import pytest
from support.agents import DECISIONS, REDUX, ZUSTAND, Agent, blocks


@pytest.fixture
def shop(repo):
    repo.commit({"decisions.md": DECISIONS, "src/store.ts": ZUSTAND})
    return repo


def holds(folder, blob):
    return not subprocess.run(["git", "cat-file", "-e", blob], cwd=folder, capture_output=True).returncode


def stored_bytes(repo):
    return sum(path.stat().st_size for path in (repo.path / ".git").rglob("*") if path.is_file())


def test_an_untracked_file_never_joins_the_repositorys_objects(shop):
    shop.write({".env": "TOKEN=made-up\n"})
    agent = Agent(shop)
    agent.start(), shop.run("start"), agent.stop()
    assert not holds(shop.path, shop.git("hash-object", ".env"))
    assert shop.git("for-each-ref", "--format=%(refname)") == "refs/heads/main"


@pytest.mark.skipif(os.name != "posix", reason="needs permission bits")
def test_only_the_owner_can_read_the_store(shop):
    shop.write({".env": "TOKEN=made-up\n"})
    shop.run("start")
    assert (shop.path / ".git/driftcheck/objects").stat().st_mode & 0o077 == 0


def test_finish_leaves_no_snapshot(shop):
    shop.write({".env": "TOKEN=made-up\n"})
    shop.run("start"), shop.verify(), shop.run("finish")
    assert not list((shop.path / ".git/driftcheck").glob("objects/pack/*"))
    assert not list((shop.path / ".git/driftcheck").glob("scratch/*"))


def test_turns_do_not_pile_up(shop):
    agent, sizes = Agent(shop), []
    for _ in range(4):
        shop.write({"dev.sqlite": os.urandom(500_000), "src/data.txt": os.urandom(100_000).hex()})
        agent.prompt(), agent.stop()
        sizes.append(stored_bytes(shop))
    assert sizes[-1] < 300_000 and sizes[-1] - sizes[0] < 20_000


def test_the_baseline_outlives_a_rewrite_and_gc(shop):
    shop.write({"src/old.ts": REDUX})
    shop.git("add", "-A")
    shop.run("start")
    shop.write({"src/old.ts": REDUX + "// more\n", "src/store.ts": REDUX})
    shop.git("commit", "-qa", "--amend", "-m", "again")
    shop.git("reflog", "expire", "--expire=now", "--all")
    shop.git("gc", "-q", "--prune=now")
    report = shop.verify()
    assert {finding["path"] for finding in report["findings"]} == {"src/store.ts"}
    assert report["warnings"] == []


def test_a_lost_snapshot_says_how_to_recover(shop):
    shop.write({"notes.txt": "mine\n"})
    shop.run("start")
    shutil.rmtree(shop.path / ".git/driftcheck/objects")
    shop.write({"src/a.ts": REDUX})
    done = shop.run("verify")
    assert done.returncode == 1 and "is lost" in done.stderr and "driftcheck finish" in done.stderr
    assert shop.run("finish").returncode == 0 and shop.run("start").returncode == 0


def test_what_a_killed_run_left_is_cleared_away(shop):
    leftovers = [".git/driftcheck/scratch/dead/lock", ".git/driftcheck-index-0123"]
    shop.write(dict.fromkeys(leftovers, ""))
    for name in (".git/driftcheck/scratch/dead", leftovers[1]):
        os.utime(shop.path / name, (0, 0))
    shop.verify("--since", "HEAD")
    assert not any((shop.path / name).exists() for name in leftovers)


def test_a_path_with_a_colon_and_a_quote(tmp_path, shop):
    moved = type(shop)(shop.path.rename(tmp_path / 'a:b"c'))
    moved.write({"src/old.ts": REDUX})
    agent = Agent(moved)
    moved.run("start")
    moved.write({"src/new.ts": REDUX})
    assert [finding["path"] for finding in moved.verify()["findings"]] == ["src/new.ts"]
    assert "src/new.ts" in blocks(agent.call({"hook_event_name": "Stop", "cwd": str(moved.path)}))


def test_a_partial_clone_that_cannot_fetch_is_not_called_damaged(shop, tmp_path):
    shop.commit({"src/store.ts": REDUX})
    shop.git("config", "uploadpack.allowFilter", "true")
    shop.git("clone", "-q", "--filter=blob:none", shop.path.as_uri(), tmp_path / "clone")
    shop.path.rename(tmp_path / "gone")
    done = type(shop)(tmp_path / "clone").run("verify", "--since", "HEAD~", "--strict")
    assert done.returncode and "clone" in done.stdout + done.stderr and "damaged" not in done.stderr
