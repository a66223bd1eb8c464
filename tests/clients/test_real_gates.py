"""The real pre-commit framework, actionlint, PowerShell and the oldest git."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from support.agents import DECISIONS, REDUX, ZUSTAND, Agent, blocks
from support.repo import COMMAND, FIXTURES

from driftcheck.agents.clients import client_named
from driftcheck.agents.settings import own_handlers

pytestmark = pytest.mark.clients
ROOT = FIXTURES.parent


@pytest.fixture
def folder_with():
    """Installs a package of conda-forge below build/, and returns the folder of its programs."""
    if not shutil.which("micromamba"):
        pytest.skip("micromamba is not on PATH")

    def install(package):
        prefix = ROOT / "build" / "programs" / package.replace("=", "-")
        if not (prefix / "bin").exists():
            command = [
                "micromamba",
                "create",
                "-qy",
                "-r",
                ROOT / "build" / "programs" / "cache",
                "-p",
                prefix,
            ]
            subprocess.run([*command, "-c", "conda-forge", package], check=True)
        return prefix / "bin"

    return install


def test_pre_commit_runs_the_hook(repo, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "tools"], check=True)
    subprocess.run([tmp_path / "tools/bin/pip", "install", "-q", "pre-commit"], check=True)
    revision = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True).strip()
    config = f"repos: [{{repo: '{ROOT}', rev: '{revision}', hooks: [{{id: driftcheck}}]}}]\n"
    repo.commit({"decisions.md": DECISIONS, ".pre-commit-config.yaml": config})

    def pre_commit(*flags):
        command = [tmp_path / "tools/bin/pre-commit", "run", *flags]
        return subprocess.run(command, cwd=repo.path, capture_output=True, text=True)

    assert "SKIPPED" in pre_commit("--all-files").stdout
    repo.git("switch", "-qc", "feature")
    repo.write({"a.ts": ZUSTAND, "b.ts": REDUX})
    repo.git("add", "a.ts")
    assert pre_commit().returncode == 0
    repo.git("add", "b.ts")
    assert "b.ts:1: Redux" in pre_commit().stdout
    repo.commit()
    assert "b.ts:1: Redux" in pre_commit("--from-ref", "HEAD~", "--to-ref", "HEAD").stdout
    done = pre_commit("--all-files")
    assert done.returncode == 1 and "b.ts:1: Redux" in done.stdout
    subprocess.run([tmp_path / "tools/bin/pre-commit", "install"], cwd=repo.path, check=True)
    repo.git("commit", "--amend", "-m", "A new message answers for no file")


def test_actionlint_accepts_the_workflow_and_knows_the_inputs(repo, folder_with):
    actionlint = folder_with("actionlint") / "actionlint"
    workflow = (ROOT / "hooks/github-action/workflow.yml").read_text()
    shutil.copytree(ROOT / "hooks", repo.path / "tools/driftcheck/hooks")
    for text, status in ((workflow, 0), (workflow.replace("strict:", "stricter:"), 1)):
        repo.write({".github/workflows/driftcheck.yml": text})
        assert subprocess.run([actionlint], cwd=repo.path).returncode == status


@pytest.mark.parametrize("folder", ["plain", "with space", "it's $here"])
def test_the_commands_run_in_powershell_as_in_sh(repo, tmp_path, folder_with, folder):
    program = tmp_path / folder / "driftcheck"
    program.parent.mkdir()
    program.symlink_to(COMMAND)
    repo.commit({"decisions.md": DECISIONS})
    subprocess.run(
        [program, "install", "gemini"], cwd=repo.path, env=os.environ | {"PATH": os.defpath}, check=True
    )
    command = dict(own_handlers(json.loads(repo.read(".gemini/settings.json"))))[client_named("gemini").STOP]
    assert "||" not in command, "PowerShell 5 cannot parse that"
    repo.write({"a.ts": REDUX})
    shells = (["sh", "-c"], [folder_with("powershell") / "pwsh", "-NoProfile", "-NonInteractive", "-Command"])

    def stop(shell):
        payload = json.dumps({"hook_event_name": "AfterAgent", "session_id": "s1"})
        env = os.environ | {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}
        return subprocess.run(
            [*shell, command], cwd=repo.path, env=env, input=payload, capture_output=True, text=True
        )

    for shell in shells:
        assert "Redux" in blocks(json.loads(stop(shell).stdout))
    assert "cannot be found" not in repo.run("doctor").stdout
    program.unlink()
    assert [stop(shell).returncode for shell in shells] == [0, 0]


def test_the_oldest_git_that_is_promised_serves(repo, folder_with, monkeypatch):
    monkeypatch.setenv("PATH", f"{folder_with('git=2.31.0')}{os.pathsep}{os.environ['PATH']}")
    assert repo.git("--version") == "git version 2.31.0"
    repo.commit({"decisions.md": DECISIONS, "a.ts": ZUSTAND})
    agent = Agent(repo, "claude", "--revert")
    agent.start()
    agent.shell("generate", {"a.ts": REDUX})
    assert repo.verify()["verdict"] == "DRIFT_DETECTED"
    assert "Redux" in blocks(agent.stop()) and repo.read("a.ts") == ZUSTAND
    assert repo.run("restore").returncode == 0 and repo.read("a.ts") == REDUX
