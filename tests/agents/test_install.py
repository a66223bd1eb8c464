"""install, uninstall and doctor."""

import json
import os
from pathlib import Path

import pytest
from support.agents import DECISIONS, Agent, loop_state
from support.repo import FIXTURES

from driftcheck import __version__
from driftcheck.agents.clients import NAMES, client_named

HOOKS = FIXTURES.parent / "hooks"
CLAUDE = ".claude/settings.json"
THEIRS = {"type": "command", "command": "make lint # not driftcheck hook"}


@pytest.mark.parametrize("name", NAMES)
def test_install_twice_then_uninstall(repo, name):
    path = Path(client_named(name).settings_paths(str(repo.path))["project"])
    assert "Next: " in repo.run("install", name).stdout
    first = path.read_bytes()
    assert "already" in repo.run("install", name).stdout and path.read_bytes() == first
    repo.run("install", name, "--strict", "--revert")
    text = path.read_text()
    assert text.count(f" hook {name} --strict --revert") == text.count(" hook ") == first.count(b" hook ")
    repo.run("uninstall", name)
    assert not path.exists()


@pytest.mark.parametrize("name", NAMES)
def test_the_files_to_copy_are_what_install_writes(name):
    expected = client_named(name).settings(f"driftcheck hook {name}")
    if os.name != "nt":
        assert json.loads((HOOKS / f"settings/{name}.json").read_text()) == expected
    if name == "claude":
        assert json.loads((HOOKS / "claude-plugin/hooks/hooks.json").read_text()) == expected
        assert __version__ in (HOOKS / "claude-plugin/.claude-plugin/plugin.json").read_text()


@pytest.mark.parametrize(("indent", "newline"), [(2, "\n"), ("\t", "\r\n")])
def test_all_else_is_kept(repo, indent, newline):
    settings = {"model": "größer", "hooks": {"Stop": [{"hooks": [THEIRS]}], "Other": []}, "env": {"A": 1}}
    original = (json.dumps(settings, indent=indent, ensure_ascii=False) + "\n").replace("\n", newline)
    repo.write({CLAUDE: original})
    repo.run("install", "claude")
    assert json.loads(repo.read(CLAUDE))["hooks"]["Stop"][0] == {"hooks": [THEIRS]}
    repo.run("uninstall", "claude")
    assert (repo.path / CLAUDE).read_bytes() == original.encode()


@pytest.mark.parametrize(
    "text", ['{"a": 1,}', "// note\n{}", "[]", '{"hooks": {"Stop": {}}}', '{"a": 1, "a": 2}']
)
def test_a_file_that_cannot_be_parsed_is_left_alone(repo, text):
    repo.write({CLAUDE: text})
    for command in ("install", "uninstall"):
        done = repo.run(command, "claude")
        assert done.returncode == 1 and "left as it is" in done.stderr and repo.read(CLAUDE) == text


def test_user_scope_writes_through_a_link(repo, tmp_path):
    target, link = tmp_path / "dotfiles.json", Path.home() / CLAUDE
    target.write_text("{}")
    link.parent.mkdir()
    link.symlink_to(target)
    repo.run("install", "claude", "--scope", "user")
    assert link.is_symlink() and "hook claude" in target.read_text()


def test_doctor_leaves_no_scratch_folder(repo):
    repo.commit({"decisions.md": DECISIONS}, env={"GIT_COMMITTER_DATE": "2020-01-01T00:00:00Z"})
    repo.write({".deep/state.json": loop_state("BUILD")})
    repo.run("doctor")
    assert list((repo.path / ".git/driftcheck/scratch").iterdir()) == []


def test_doctor(repo):
    def problems(*args, **options):
        done = repo.run("doctor", *args, **options)
        found = [line for line in done.stdout.splitlines() if line.startswith("problem")]
        assert done.returncode == bool(found)
        return "\n".join(found)

    assert "No decisions" in problems() and "No hooks" in problems()
    repo.commit({"decisions.md": DECISIONS, "sub/a": ""})
    repo.run("install", "claude")
    assert problems() == "" and "no hook has run" in repo.run("doctor").stdout
    Agent(repo).start()
    assert "last ran" in repo.run("doctor").stdout
    assert "not loaded" in problems(cwd="sub")
    repo.write({".claude/settings.local.json": '{"disableAllHooks": true}'})
    assert "disableAllHooks" in problems()
    repo.write(
        {CLAUDE: json.dumps({"hooks": {"SessionStart": [{"command": "/gone/driftcheck hook claude"}]}})}
    )
    assert "cannot be found" in problems() and "no Stop hook" in problems()
    for name in ("codex", "gemini"):
        repo.run("install", name)
        assert "not trusted" in problems(name)
    assert "/hooks" in problems("codex")


def test_a_command_that_does_more_than_ours_is_kept(repo):
    joined = {"type": "command", "command": "driftcheck hook claude && ./notify.sh"}
    settings = {"hooks": {"Stop": [{"hooks": [joined]}]}}
    repo.write({CLAUDE: json.dumps(settings)})
    repo.run("install", "claude")
    assert "already" in repo.run("install", "claude").stdout
    assert "edit it by hand" in repo.run("uninstall", "claude").stdout
    assert json.loads(repo.read(CLAUDE)) == settings


def test_installing_again_names_the_options_that_it_replaces(repo):
    repo.run("install", "claude", "--strict")
    assert "hook claude --strict`" in repo.run("install", "claude").stdout
