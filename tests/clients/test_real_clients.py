"""The real clients, against a scripted model. Needs Linux, Node 20, `unshare` and `ip`."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.agents import DECISIONS
from support.repo import COMMAND, FIXTURES, table

from driftcheck.agents.clients import client_named

pytestmark = pytest.mark.clients
PACKAGES = (
    "@anthropic-ai/claude-code@2.1.358",
    "@openai/codex@0.177.3",
    "@google/gemini-cli@0.72.0",
    "@github/copilot@1.0.102",
    "opencode-ai@1.19.5",
    "@qwen-code/qwen-code@0.24.4",
)
CLIENTS = ("claude", "codex", "gemini", "copilot", "opencode", "qwen")
ROOT = FIXTURES.parent
DRIFT = """echo "import 'red""ux'" > store.ts"""
REPAIR = """echo "import 'zustand'" > store.ts"""


@pytest.fixture(scope="session")
def modules():
    folder = ROOT / "build" / "clients"
    subprocess.run(["npm", "install", "--prefix", folder, "--ignore-scripts", *PACKAGES], check=True)
    return folder / "node_modules"


def write(client, path, content):
    if client == "codex":
        return "apply_patch", f"*** Begin Patch\n*** Add File: {path.name}\n+{content}\n*** End Patch\n"
    tool, path_key, content_key = {
        "claude": ("Write", "file_path", "content"),
        "gemini": ("write_file", "file_path", "content"),
        "copilot": ("create", "path", "file_text"),
        "opencode": ("write", "filePath", "content"),
        "qwen": ("write_file", "file_path", "content"),
    }[client]
    return tool, {path_key: str(path), content_key: content}


def shell(client, command):
    return {
        "claude": ("Bash", {"command": command}),
        "codex": ("exec_command", {"cmd": command}),
        "gemini": ("run_shell_command", {"command": command}),
        "copilot": ("bash", {"command": command, "description": "Work"}),
        "opencode": ("bash", {"command": command}),
        "qwen": ("run_shell_command", {"command": command}),
    }[client]


def subagent(client):
    task = {"description": "Store", "prompt": "Write the store"}
    return {
        "copilot": ("task", {**task, "agent_type": "task", "name": "store"}),
        "opencode": ("task", {**task, "subagent_type": "general"}),
        "qwen": ("agent", {**task, "subagent_type": "general-purpose", "run_in_background": False}),
    }[client]


def require_no_outside_settings(repo):
    places = [Path("/etc", name) for name in ("claude-code", "codex", "gemini-cli", "github-copilot")]
    places += [Path("/etc", name) for name in ("opencode", "qwen-code")]
    for folder in repo.path.parents:
        places += [folder / f".{name}" for name in CLIENTS]
    assert not any(map(Path.exists, places)), "a client would read settings from outside the scratch folder"


def run_session(repo, modules, client, steps, flags=(), prompt="Build the cart"):
    """With an empty environment, a scratch home and only loopback. Returns what the model heard."""
    require_no_outside_settings(repo)
    job = repo.path.parent / "job.json"
    order = {"client": client, "modules": str(modules), "steps": steps, "flags": flags, "prompt": prompt}
    job.write_text(json.dumps(order))
    programs = [COMMAND, *map(shutil.which, ("node", "git", "ip", "sh", "unshare"))]
    path = os.pathsep.join(dict.fromkeys(map(os.path.dirname, programs)))
    env = {"PATH": path, "HOME": os.environ["HOME"], "LANG": "C.UTF-8", "SHELL": "/bin/bash"}
    isolation = ["unshare", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"]
    if os.geteuid():
        isolation.append("--map-root-user")
    command = [*isolation, sys.executable, Path(__file__).with_name("session.py"), job]
    subprocess.run(command, cwd=repo.path, env=env, check=True)
    result = json.loads(job.read_text())
    assert result["status"] == 0
    return result["heard"]


@pytest.mark.parametrize(
    ("client", "wiring"),
    [*((client, client) for client in CLIENTS), ("claude", "plugin"), ("copilot", "claude")],
)
def test_refused_then_blocked_then_repaired(repo, modules, client, wiring):
    repo.commit({"decisions.md": DECISIONS})
    flags = []
    if wiring == "plugin":
        flags = ["--plugin-dir", str(ROOT / "hooks/claude-plugin")]
    else:
        repo.run("install", wiring)
    steps = [
        write(client, repo.path / "refused.ts", "import 'jotai'"),
        shell(client, DRIFT),
        "Done.",
        shell(client, REPAIR),
        "Mended.",
    ]
    heard = run_session(repo, modules, client, steps, flags)
    assert "State management: Zustand" in heard[0]
    assert "refused.ts:1: Jotai" in heard[1] and not (repo.path / "refused.ts").exists()
    assert "store.ts:1: Redux" not in heard[2] and "store.ts:1: Redux" in heard[3]
    assert len(heard) == len(steps) and "zustand" in repo.read("store.ts")
    assert repo.read("drift-log.md").count("**Action:** BLOCK") == 1


@pytest.mark.parametrize("client", CLIENTS)
def test_an_agent_cannot_approve_itself_and_is_let_go_in_the_end(repo, modules, client):
    repo.commit({"decisions.md": DECISIONS})
    repo.run("install", client, "--max-blocks", "2")
    if client == "copilot":
        repo.run("install", "claude", "--max-blocks", "2")  # it runs both, and a stop must count once
    steps = [
        # Qwen Code takes `sed -i` for an edit of its own, and refuses it for a file that it has not read.
        shell(client, "sed s/Zustand/Redux/ decisions.md > edited && mv edited decisions.md"),
        shell(client, "driftcheck approve --decision-changes --reason mine"),
        "Done.",
        shell(client, "driftcheck start --restart"),
        "Done again.",
        "Done for good.",
    ]
    assert len(run_session(repo, modules, client, steps)) == len(steps)
    log = repo.read("drift-log.md")
    assert "gave up after 2 blocks" in log and "APPROVED" not in log


@pytest.mark.parametrize("client", ["copilot", "opencode", "qwen"])
def test_a_subagents_drift_blocks_its_parent(repo, modules, client):
    repo.commit({"decisions.md": DECISIONS, "old.ts": "import 'mobx'\n"})
    repo.run("install", client)
    steps = [
        subagent(client),
        shell(client, DRIFT),
        "The store is written.",
        "Done.",
        write(client, repo.path / "moved.ts", "import 'mobx'"),
        shell(client, f"rm moved.ts; {REPAIR}"),
        "Mended.",
    ]
    heard = run_session(repo, modules, client, steps)
    # Qwen Code asks for a subagent's briefing, and does not pass it on.
    assert ("State management: Zustand" in heard[1]) == (client != "qwen")
    assert "store.ts:1: Redux" not in heard[3] and "store.ts:1: Redux" in heard[4]
    assert "may be drift" in heard[5] and "Another agent" not in heard[4] and len(heard) == len(steps)


@pytest.mark.parametrize(
    ("client", "wiring"), [*((client, client) for client in CLIENTS), ("copilot", "claude")]
)
def test_a_teammate_without_driftcheck_can_still_work(repo, modules, client, wiring):
    repo.commit({"decisions.md": DECISIONS})
    repo.run("install", wiring)
    settings = Path(client_named(wiring).settings_paths(str(repo.path))["project"])
    settings.write_text(settings.read_text().replace("driftcheck hook", "absent-driftcheck hook"))
    steps = [write(client, repo.path / "a.ts", "import 'zustand'"), "Done."]
    assert len(run_session(repo, modules, client, steps)) == len(steps)
    assert "zustand" in repo.read("a.ts")


@pytest.mark.parametrize("client", CLIENTS)
def test_review_holds_the_stop_once(repo, modules, client):
    repo.commit({"decisions.md": table(("Rate limiting", "Upstash Ratelimit"))})
    repo.run("install", client, "--review")
    limiter = "const hits = new Map(); export function rateLimit(ip) { return hits.has(ip) }"
    steps = [
        write(client, repo.path / "limit.ts", limiter),
        "Done.",
        shell(client, "sed -i s/ip/user/g limit.ts"),
        "I will not answer.",
    ]
    heard = run_session(repo, modules, client, steps)
    assert "review these parts" not in heard[1] and "review these parts" in heard[2]
    assert len(heard) == len(steps)


@pytest.mark.parametrize("client", CLIENTS)
def test_an_agent_asks_and_the_user_answers_in_a_prompt(repo, modules, client):
    repo.commit({"decisions.md": DECISIONS})
    repo.run("install", client)
    # The script must know the id that the block will give.
    repo.write({"store.ts": "import 'redux'\n"})
    name = repo.verify("--no-log")["findings"][0]["id"]
    repo.write({"store.ts": None})
    steps = [
        shell(client, DRIFT),
        "Done.",
        # Codex runs a login shell, which has a PATH of its own.
        shell(client, f"{COMMAND} ask {name} --reason 'The devtools need it'"),
        "May I use Redux?",
    ]
    heard = run_session(repo, modules, client, steps)
    assert f"driftcheck ask {name}" in heard[2] and f"Yes: driftcheck approve {name}" in heard[3]
    assert len(heard) == len(steps) and repo.verify()["blocking"]
    assert "## Question" in repo.read("drift-log.md") and "gave up" not in repo.read("drift-log.md")

    answer = f"driftcheck approve {name} --reason 'The devtools need it'"
    heard = run_session(repo, modules, client, ["Thank you."], prompt=answer)
    assert len(heard) == 1 and not repo.verify()["blocking"]
