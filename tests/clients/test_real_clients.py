"""The real clients, against a scripted model. Needs Linux, Node 20, `unshare` and `ip`."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.agents import DECISIONS
from support.repo import COMMAND, FIXTURES

pytestmark = pytest.mark.clients
PACKAGES = ("@anthropic-ai/claude-code@2.1.358", "@openai/codex@0.177.3", "@google/gemini-cli@0.72.0")
ROOT = FIXTURES.parent


@pytest.fixture(scope="session")
def modules():
    folder = ROOT / "build" / "clients"
    subprocess.run(["npm", "install", "--prefix", folder, "--ignore-scripts", *PACKAGES], check=True)
    return folder / "node_modules"


def write(client, path, content):
    if client == "codex":
        return "apply_patch", f"*** Begin Patch\n*** Add File: {path.name}\n+{content}\n*** End Patch\n"
    return "Write" if client == "claude" else "write_file", {"file_path": str(path), "content": content}


def shell(client, command):
    tools = {
        "claude": ("Bash", "command"),
        "codex": ("exec_command", "cmd"),
        "gemini": ("run_shell_command", "command"),
    }
    return tools[client][0], {tools[client][1]: command}


def run_session(repo, modules, client, steps, flags=()):
    """With an empty environment, a scratch home and only loopback. Returns what the model heard."""
    places = [Path("/etc", name) for name in ("claude-code", "codex", "gemini-cli")]
    places += [folder / name for folder in repo.path.parents for name in (".claude", ".codex", ".gemini")]
    assert not any(map(Path.exists, places)), "a client would read settings from outside the scratch folder"
    job = repo.path.parent / "job.json"
    job.write_text(json.dumps({"client": client, "modules": str(modules), "steps": steps, "flags": flags}))
    programs = [COMMAND, *map(shutil.which, ("node", "git", "ip", "sh", "unshare"))]
    path = os.pathsep.join(dict.fromkeys(map(os.path.dirname, programs)))
    env = {"PATH": path, "HOME": os.environ["HOME"], "LANG": "C.UTF-8", "SHELL": "/bin/bash"}
    isolation = [
        "unshare",
        *["--map-root-user"] * bool(os.geteuid()),
        "--net",
        "--pid",
        "--fork",
        "--kill-child",
    ]
    command = [*isolation, "--mount-proc", sys.executable, Path(__file__).with_name("session.py"), job]
    subprocess.run(command, cwd=repo.path, env=env, check=True)
    result = json.loads(job.read_text())
    assert result["status"] == 0
    return result["heard"]


@pytest.mark.parametrize("client", ["claude", "codex", "gemini", "claude plugin"])
def test_refused_then_blocked_then_repaired(repo, modules, client):
    client, _, plugin = client.partition(" ")
    repo.commit({"decisions.md": DECISIONS})
    if not plugin:
        repo.run("install", client)
    steps = [
        write(client, repo.path / "refused.ts", "import 'jotai'"),
        shell(client, 'echo "import \'red""ux\'" > store.ts'),
        "Done.",
        shell(client, "echo \"import 'zustand'\" > store.ts"),
        "Mended.",
    ]
    flags = ["--plugin-dir", str(ROOT / "hooks/claude-plugin")] if plugin else []
    heard = run_session(repo, modules, client, steps, flags)
    assert "State management: Zustand" in heard[0]
    assert "refused.ts:1: Jotai" in heard[1] and not (repo.path / "refused.ts").exists()
    assert "store.ts:1: Redux" not in heard[2] and "store.ts:1: Redux" in heard[3]
    assert len(heard) == len(steps) and "zustand" in repo.read("store.ts")
    assert repo.read("drift-log.md").count("**Action:** BLOCK") == 1


@pytest.mark.parametrize("client", ["claude", "codex", "gemini"])
def test_an_agent_cannot_approve_itself_and_is_let_go_in_the_end(repo, modules, client):
    repo.commit({"decisions.md": DECISIONS})
    repo.run("install", client, "--max-blocks", "2")
    steps = [
        shell(client, "sed -i s/Zustand/Redux/ decisions.md"),
        shell(client, "driftcheck approve --decision-changes --reason mine"),
        *(f"Done ({number})." for number in range(3)),
    ]
    assert len(run_session(repo, modules, client, steps)) == len(steps)
    assert "gave up after 2 blocks" in repo.read("drift-log.md") and "APPROVED" not in repo.read(
        "drift-log.md"
    )
