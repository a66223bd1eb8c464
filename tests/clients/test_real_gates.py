"""The real pre-commit framework, and actionlint, which must be on PATH."""

import shutil
import subprocess
import sys

import pytest
from support.agents import DECISIONS, REDUX, ZUSTAND
from support.repo import FIXTURES

pytestmark = pytest.mark.clients
ROOT = FIXTURES.parent


def test_pre_commit_runs_the_hook(repo, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "tools"], check=True)
    subprocess.run([tmp_path / "tools/bin/pip", "install", "-q", "pre-commit"], check=True)
    revision = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True).strip()
    config = f"repos: [{{repo: '{ROOT}', rev: '{revision}', hooks: [{{id: driftcheck}}]}}]\n"
    repo.commit({"decisions.md": DECISIONS, ".pre-commit-config.yaml": config})

    def pre_commit(*flags):
        command = [tmp_path / "tools/bin/pre-commit", "run", *flags]
        return subprocess.run(command, cwd=repo.path, capture_output=True, text=True)

    repo.write({"a.ts": ZUSTAND, "b.ts": REDUX})
    repo.git("add", "a.ts")
    assert pre_commit().returncode == 0
    repo.git("add", "b.ts")
    assert "b.ts:1: Redux" in pre_commit().stdout
    repo.commit()
    assert "b.ts:1: Redux" in pre_commit("--from-ref", "HEAD~", "--to-ref", "HEAD").stdout


def test_actionlint_accepts_the_workflow_and_knows_the_inputs(repo):
    workflow = (ROOT / "hooks/github-action/workflow.yml").read_text()
    shutil.copytree(ROOT / "hooks", repo.path / "tools/driftcheck/hooks")
    for text, status in ((workflow, 0), (workflow.replace("strict:", "stricter:"), 1)):
        repo.write({".github/workflows/driftcheck.yml": text})
        assert subprocess.run(["actionlint"], cwd=repo.path).returncode == status
