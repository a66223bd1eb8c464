"""The commit hooks and the Action, as hooks/ has them."""

import os
import subprocess
from pathlib import Path

import pytest
import yaml
from support.agents import DECISIONS, REDUX, ZUSTAND
from support.repo import COMMAND, HOOKS, ON_PATH, Repo, needs_a_shell

pytestmark = needs_a_shell
UNDER_PRE_COMMIT = {"PRE_COMMIT": "1"}


@pytest.fixture
def action(repo, tmp_path):
    """Runs the Action's check step in a fresh clone, which has the branches but not what they have lost."""
    (tmp_path / "driftcheck").symlink_to(Path(COMMAND).parents[1])
    step = yaml.safe_load((HOOKS / "github-action/action.yml").read_text())["runs"]["steps"][-1]

    def run(branch, **variables):
        clone = Repo(tmp_path / f"ci-{len(list(tmp_path.iterdir()))}")
        repo.git("clone", "-q", "--no-local", repo.path, clone.path)
        clone.git("remote", "set-head", "origin", "main")
        clone.git("switch", "-q", "--detach", f"origin/{branch}")
        env = {**os.environ, **dict.fromkeys(step["env"], ""), "ALLOW_DECISION_CHANGES": "true", **variables}
        env |= {"RUNNER_TEMP": str(tmp_path), "GITHUB_STEP_SUMMARY": str(tmp_path / "summary")}
        command = ["bash", "-eo", "pipefail", "-c", step["run"]]
        done = subprocess.run(command, cwd=clone.path, env=env, capture_output=True, text=True)
        assert clone.git("status", "--porcelain") == ""
        return done

    return run


def test_a_pull_request_in_ci(repo, action, tmp_path):
    base = repo.commit({"decisions.md": DECISIONS})
    repo.git("switch", "-qc", "feature")
    repo.commit({"src/a.ts": REDUX})
    done = action("feature", BASE=base)
    assert done.returncode == 2 and "::error file=src/a.ts,line=1," in done.stdout
    assert "## driftcheck: DRIFT_DETECTED" in (tmp_path / "summary").read_text()
    repo.commit({"decisions.md": DECISIONS.replace("Zustand", "Redux")})
    done = action("feature", EVENT_BASE=base)
    assert done.returncode == 0 and "::notice file=decisions.md" in done.stdout
    assert action("feature", EVENT_BASE=base, ALLOW_DECISION_CHANGES="false").returncode == 2


def test_a_pull_request_is_not_blamed_for_what_its_base_gained(repo, action):
    base = repo.commit({"decisions.md": DECISIONS})
    repo.git("switch", "-qc", "feature")
    head = repo.commit({"mine.ts": "import 'mobx'\n"})
    repo.git("switch", "-q", "main")
    repo.commit({"theirs.ts": REDUX})
    repo.git("switch", "-qc", "test-merge")
    repo.git("merge", "-q", "--no-edit", "feature")
    printed = action("test-merge", EVENT_BASE=base, PULL_HEAD=head).stdout
    assert "mine.ts" in printed and "theirs.ts" not in printed
    assert "theirs.ts" in action("test-merge", BASE=base, EVENT_BASE=base, PULL_HEAD=head).stdout


@pytest.mark.parametrize("pruned", [False, True])
def test_a_forced_push_is_still_checked(repo, action, pruned):
    repo.commit({"decisions.md": DECISIONS})
    repo.git("switch", "-qc", "feature")
    before = repo.commit({"a.ts": ZUSTAND})
    repo.git("reset", "-q", "--hard", "main")
    repo.commit({"a.ts": REDUX})
    done = action("feature", EVENT_BASE="1" * 40 if pruned else before)
    assert done.returncode == 2 and "file=a.ts" in done.stdout
    assert ("is gone" in done.stdout) == pruned


def test_the_git_hook_is_right_under_commit_all(repo):
    repo.commit({"decisions.md": DECISIONS, "a.ts": ZUSTAND})
    repo.git("config", "core.hooksPath", HOOKS / "git")
    repo.write({"a.ts": REDUX, "b.ts": ZUSTAND})
    done = subprocess.run(
        ["git", "commit", "-am", "x"], cwd=repo.path, env=os.environ | ON_PATH, capture_output=True
    )
    assert done.returncode and b"a.ts:1: Redux" in done.stderr
    repo.git("add", "b.ts")
    repo.git("commit", "-m", "only what is staged", env=ON_PATH)
    assert not (repo.path / "drift-log.md").exists()


@pytest.mark.parametrize("flags", [(), ("--allow-decision-changes",)])
def test_the_commit_that_ends_a_merge_answers_only_for_its_own_part(repo, flags):
    repo.commit({"decisions.md": DECISIONS, "shared.ts": "export const a = 0\n"})
    repo.git("branch", "feature")
    theirs = {"theirs.ts": REDUX, "decisions.md": DECISIONS.replace("Lodash", "Ramda")}
    repo.commit({**theirs, "shared.ts": "export const a = 1\n"})
    repo.git("switch", "-q", "feature")
    repo.commit({"shared.ts": "export const a = 2\n"})
    assert subprocess.run(["git", "merge", "main"], cwd=repo.path, capture_output=True).returncode == 1

    def resolved(text):
        repo.write({"shared.ts": text})
        repo.git("add", "shared.ts")
        return repo.verify("--staged", "--no-log", *flags)

    report = resolved("export const a = 3\n")
    assert report["findings"] == []
    assert ("upstream", "theirs.ts") in [(note["kind"], note["path"]) for note in report["notes"]]
    assert [finding["path"] for finding in resolved("import 'mobx'\n")["findings"]] == ["shared.ts"]


def test_all_files_under_pre_commit_checks_the_branch(repo, tmp_path):
    repo.commit({"decisions.md": DECISIONS, "old.ts": "import 'mobx'\n"})
    assert repo.verify("--staged", env=UNDER_PRE_COMMIT)["verdict"] == "SKIPPED"
    repo.git("switch", "-qc", "feature")
    repo.commit({"a.ts": REDUX})
    findings = repo.verify("--staged", "--no-log", env=UNDER_PRE_COMMIT)["findings"]
    assert [finding["path"] for finding in findings] == ["a.ts"]

    empty_commit = {**UNDER_PRE_COMMIT, "GIT_INDEX_FILE": ".git/index"}
    assert repo.verify("--staged", env=empty_commit)["findings"] == []
    repo.write({"b.ts": ZUSTAND})
    repo.git("add", "b.ts")
    assert repo.verify("--staged", env=UNDER_PRE_COMMIT)["findings"] == []

    repo.git("clone", "-q", "--depth=1", repo.path.as_uri(), tmp_path / "shallow")
    shallow = Repo(tmp_path / "shallow")
    shallow.git("remote", "set-head", "origin", "--delete")
    done = shallow.run("verify", "--staged", env=UNDER_PRE_COMMIT)
    assert done.returncode == 1 and "nothing was checked" in done.stderr and "fetch-depth" in done.stderr
