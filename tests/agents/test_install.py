"""install, uninstall and doctor."""

import json
import subprocess
from pathlib import Path, PureWindowsPath

import pytest
from support.agents import DECISIONS, Agent, loop_state
from support.repo import HOOKS, needs_a_shell

from driftcheck import __version__
from driftcheck.agents.clients import NAMES, client_named
from driftcheck.agents.install import shell_word
from driftcheck.agents.settings import own_handlers
from driftcheck.loop.wiring import program_of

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
    call = f" hook {name}"
    assert text.count(f"{call} --strict --revert") == text.count(call) == first.count(call.encode())
    repo.run("uninstall", name)
    assert not path.exists()


@pytest.mark.parametrize("name", [name for name in NAMES if name != "opencode"])
def test_the_files_to_copy_are_what_install_writes(name):
    expected = client_named(name).settings(f"driftcheck hook {name}")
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


@pytest.mark.parametrize("name", ["claude", "opencode"])
def test_installing_again_keeps_the_options_that_are_not_given(repo, name):
    repo.run("install", name, "--strict", "--max-blocks", "2")
    assert "already" in repo.run("install", name).stdout
    assert f"hook {name} --strict --revert --max-blocks 2`" in repo.run("install", name, "--revert").stdout
    assert f"hook {name} --revert`" in repo.run("install", name, "--no-strict", "--max-blocks", "5").stdout


@pytest.mark.parametrize("name", ["gemini", "qwen"])
def test_comments_are_kept_where_the_client_allows_them(repo, name):
    path = f".{name}/settings.json"
    text = '// Ours\n{\n  "hooks": {\n    /* none yet */\n    "Other": []\n  },\n  "ui": {} // plain\n}\n'
    repo.write({path: text})
    assert repo.run("install", name).returncode == 0 and f"hook {name}" in repo.read(path)
    assert "hooks are in" in repo.run("doctor", env={"GEMINI_CLI_TRUST_WORKSPACE": "true"}).stdout
    repo.run("uninstall", name)
    assert repo.read(path) == text


def test_somebody_elses_plugin_is_left_alone(repo):
    repo.write({".opencode/plugins/driftcheck.js": "export const Mine = 1\n"})
    for command in ("install", "uninstall"):
        assert "left as it is" in repo.run(command, "opencode").stderr
    assert repo.read(".opencode/plugins/driftcheck.js") == "export const Mine = 1\n"


@pytest.mark.parametrize(
    ("name", "variable", "path"),
    [
        ("copilot", "COPILOT_HOME", "hooks/driftcheck.json"),
        ("gemini", "GEMINI_CLI_HOME", ".gemini/settings.json"),
        ("qwen", "QWEN_HOME", "settings.json"),
        ("opencode", "XDG_CONFIG_HOME", "opencode/plugins/driftcheck.js"),
    ],
)
def test_the_users_folder_may_be_moved(repo, tmp_path, name, variable, path):
    repo.run("install", name, "--user", env={variable: str(tmp_path / "moved")})
    assert f"hook {name}" in (tmp_path / "moved" / path).read_text()


def test_doctor_counts_a_file_once_where_the_repository_is_the_home_folder(repo):
    home = {"HOME": str(repo.path), "USERPROFILE": str(repo.path)}
    repo.run("install", "claude")
    assert "twice" not in repo.run("doctor", env=home).stdout
    repo.run("install", "claude", "--scope", "local")
    assert "twice" in repo.run("doctor", env=home).stdout


@needs_a_shell
@pytest.mark.parametrize(
    ("name", "event"), [("claude", "PreToolUse"), ("copilot", "preToolUse"), ("gemini", "AfterAgent")]
)
def test_a_missing_program_is_no_refusal(name, event):
    command = dict(own_handlers(client_named(name).settings(f"/gone/driftcheck hook {name}")))[event]
    done = subprocess.run(["sh", "-c", command], capture_output=True, text=True)
    assert done.returncode == 0 and "/gone/driftcheck" in done.stderr


def test_codex_is_asked_for_no_more_time_than_it_gives():
    [group] = client_named("codex").settings("driftcheck hook codex")["hooks"]["SessionEnd"]
    assert group["hooks"][0]["timeout"] <= 3


@pytest.mark.parametrize(
    ("path", "word"),
    [
        (r"C:\tools\driftcheck.exe", "C:/tools/driftcheck.exe"),
        (r"C:\Program Files\driftcheck.exe", 'C:/"Program Files/driftcheck.exe"'),
        (r"C:\a$b\driftcheck.exe", "C:/'a$b/driftcheck.exe'"),
    ],
)
def test_a_full_path_never_begins_with_a_quote(path, word):
    assert shell_word(PureWindowsPath(path)) == word
    assert program_of(f"{word} hook claude") == path.replace("\\", "/")
