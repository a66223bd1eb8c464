"""What release 0.1.0 stored opens, whole, with today's code. The fixtures were written by that release."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from support.agents import Agent, blocks
from support.repo import COMMAND, FIXTURES

from driftcheck.agents.clients import client_named
from driftcheck.agents.install import shell_word

RELEASE = FIXTURES / "released" / "0.1.0"
AGENTS = ("claude", "codex", "copilot", "cursor", "gemini")


@pytest.fixture
def old(repo):
    """A repository in the middle of a loop that the release began."""
    pack = (RELEASE / "objects.pack").read_bytes()
    subprocess.run(["git", "unpack-objects", "-q"], cwd=repo.path, input=pack, check=True)
    for line in (RELEASE / "refs.txt").read_text().splitlines():
        repo.git("update-ref", *line.split())
    repo.git("read-tree", "HEAD")
    shutil.copytree(RELEASE / "work", repo.path, dirs_exist_ok=True)
    shutil.copytree(RELEASE / "git", repo.path / ".git", dirs_exist_ok=True)
    return repo


def test_the_loop_goes_on_and_every_waiver_still_holds(old):
    report = old.verify()
    assert report["base"]["source"] == "start"
    assert [finding["action"] for finding in report["findings"]] == ["APPROVED"] * 15
    assert "src/old.ts" not in {finding["path"] for finding in report["findings"]}
    assert not [note for note in report["notes"] if note["kind"] == "unused-waiver"]


def test_the_pins_go_and_the_baseline_outlives_gc(old):
    secret = old.git("hash-object", ".env")
    old.run("status")
    assert old.git("for-each-ref", "refs/driftcheck") == ""
    old.git("gc", "-q", "--prune=now")
    assert subprocess.run(["git", "cat-file", "-e", secret], cwd=old.path, capture_output=True).returncode
    assert old.verify()["verdict"] == "COMPLIANT"


def test_the_lock_still_holds(old):
    old.write({"decisions.md": old.read("decisions.md").replace("Zustand", "Redux")})
    assert "lock" in {finding["kind"] for finding in old.verify()["findings"]}


def test_the_backup_can_be_restored(old):
    assert old.run("restore").returncode == 0
    assert "mobx" in old.read("src/cart.ts")


def test_the_log_keeps_its_events_and_gains_none_twice(old):
    log = old.read("drift-log.md")
    old.verify()
    assert old.read("drift-log.md") == log


def test_feedback_is_still_counted(old):
    assert old.json("feedback")["misses"] == 1


def test_the_hooks_remember_the_session(old):
    memory = old.path / ".git/driftcheck/hooks.json"
    before = json.loads(memory.read_text())
    old.write({"src/new.ts": "import 'mobx'\n"})
    stop = {"hook_event_name": "Stop", "session_id": "aaaaaaaa-1", "cwd": str(old.path)}
    assert "src/new.ts" in blocks(Agent(old).call(stop))
    after = json.loads(memory.read_text())
    assert after["fired"].keys() >= before["fired"].keys()
    assert after["sessions"]["aaaaaaaa-1 "]["blocks"] == before["sessions"]["aaaaaaaa-1 "]["blocks"] + 1


@pytest.mark.parametrize("agent", AGENTS)
def test_installed_hooks_are_recognised(old, agent):
    before = old.git("status", "--porcelain", "-uall")
    assert old.run("uninstall", agent).returncode == 0
    assert old.git("status", "--porcelain", "-uall") != before


@pytest.mark.parametrize("agent", AGENTS)
def test_installing_brings_hooks_up_to_date_and_keeps_their_flags(old, agent):
    client = client_named(agent)
    path = Path(client.settings_paths(str(old.path))["project"])
    assert ("Install again" in old.run("doctor", agent).stdout) == (agent in ("claude", "gemini"))
    assert "now" in old.run("install", agent).stdout
    program = shell_word(Path(COMMAND))
    assert json.loads(path.read_text().replace(program, "driftcheck")) == client.settings(
        f"driftcheck hook {agent} --strict"
    )


@pytest.mark.parametrize(
    "kind",
    ["api", "auth", "ban", "naming", "pattern", "placement", "policy", "schema", "technology", "value"],
)
def test_disable_takes_each_released_kind(old, kind):
    config = old.read(".driftcheck.yaml")
    assert "disable: [ban]" in config
    old.write({".driftcheck.yaml": config.replace("disable: [ban]", f"disable: [{kind}]")})
    assert old.run("explain").returncode == 0
