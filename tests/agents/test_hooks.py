"""The hook command, on payloads recorded from the real clients."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.agents import (
    DECISIONS,
    PAYLOADS,
    RAMDA,
    REDUX,
    ZUSTAND,
    Agent,
    asks,
    blocks,
    context,
    loop_state,
    recorded,
)
from support.repo import Repo, table

from driftcheck.agents.patches import apply_hunks
from driftcheck.agents.shell import own_calls

RECORDED = ("claude", "codex", "gemini")
each_client = pytest.mark.parametrize("client", RECORDED)


@pytest.fixture
def project(repo):
    repo.commit({"decisions.md": DECISIONS, "src/app.ts": ZUSTAND})
    return repo


def started(project, *args):
    agent = Agent(project, *args)
    agent.start()
    agent.prompt()
    return agent


@each_client
def test_no_recorded_payload_upsets_a_compliant_project(project, client):
    for file in sorted((PAYLOADS / client).glob("*.json")):
        payload = {**recorded(client, file.stem, project.path), "cwd": str(project.path)}
        assert Agent(project, client).call(payload).keys() <= {"hookSpecificOutput"}, file.name


@each_client
def test_a_project_without_decisions_hears_nothing(repo, client):
    agent = Agent(repo, client)
    assert [agent.start(), agent.prompt(), *agent.write("a.ts", REDUX), agent.stop()] == [{}] * 5


@each_client
def test_the_briefing_and_a_refused_edit(project, client):
    agent = Agent(project, client)
    briefing = context(agent.start())
    assert "- State management: Zustand\n" in briefing and "Friendly and brief (unchecked)" in briefing
    reply = agent.propose("src/store.ts", REDUX)
    assert reply.keys() == {"decision", "reason"} and "src/store.ts:1: Redux" in reply["reason"]
    assert agent.propose("src/store.ts", RAMDA) == {}
    assert blocks(Agent(project, client, "--strict").propose("src/store.ts", RAMDA))


@pytest.mark.parametrize("name", ["SessionStart.compact", "SubagentStart"])
def test_the_briefing_is_repeated_and_moves_no_baseline(project, name):
    agent = Agent(project)
    agent.start()
    project.write({"src/store.ts": REDUX})
    assert "Zustand" in context(agent.send(name))
    assert blocks(agent.stop())


@pytest.mark.parametrize(
    ("client", "name"), [("claude", "PreToolUse.Edit"), ("gemini", "BeforeTool.replace")]
)
def test_a_replacement_is_judged_as_the_file_would_become(project, client, name):
    edit = {"file_path": "src/app.ts", "old_string": "zustand", "new_string": "jotai"}
    assert "Jotai" in blocks(Agent(project, client).send(name, tool_input=edit))
    assert Agent(project, client).send(name, tool_input={**edit, "old_string": "absent"}) == {}


def test_a_stop_that_unchecked_rows_block_names_them(project):
    project.commit({".driftcheck.yaml": "block_unchecked: true\n"})
    agent = Agent(project)
    agent.start()
    project.write({"src/store.ts": ZUSTAND})
    reason = blocks(agent.stop())
    assert "`block_unchecked` is set" in reason and "prints a rule to fill in for each" in reason


def test_a_patch_may_update_move_and_delete(project):
    def patched(body):
        command = f"*** Begin Patch\n{body}\n*** End Patch\n"
        return Agent(project, "codex").send("PreToolUse.apply_patch", tool_input={"command": command})

    project.commit({"old.ts": REDUX})
    update = f"*** Update File: src/app.ts\n@@\n {ZUSTAND}+import 'mobx'"
    assert "src/app.ts:2: MobX" in blocks(patched(f"*** Delete File: old.ts\n{update}"))
    assert patched("*** Update File: old.ts\n*** Move to: new.ts") == {}


def test_each_of_several_edits_sees_the_file_as_the_last_left_it(project):
    emptied = f"*** Update File: src/app.ts\n@@\n-{ZUSTAND}"
    command = f"*** Begin Patch\n{emptied}*** Update File: src/app.ts\n@@\n+import 'mobx'\n*** End Patch\n"
    reply = Agent(project, "codex").send("PreToolUse.apply_patch", tool_input={"command": command})
    assert "src/app.ts:1: MobX" in blocks(reply)


def test_hunks_find_their_place_by_their_context():
    text = "def a():\n    x\ndef b():\n    x\n"
    assert apply_hunks(text, ["@@ def b():", "-    x", "+    y"]) == "def a():\n    x\ndef b():\n    y\n"
    assert apply_hunks(text, ["@@", "+z"]) == f"{text}z\n"
    assert apply_hunks(text, ["@@", "-absent"]) is None


@each_client
def test_a_rival_that_the_baseline_had_is_advice(project, client):
    project.commit({"src/old.ts": REDUX})
    agent = started(project, client)
    before, after = agent.write("src/new.ts", REDUX)
    assert "may be drift" in context(after if client == "gemini" else before)
    assert blocks(agent.stop())
    agent.shell("rm src/old.ts", {"src/old.ts": None})
    assert agent.stop() == {}


def test_a_very_large_edit_is_left_to_the_stop(project):
    agent = started(project)
    large = REDUX + "export const padding = 1\n" * 10_000
    assert agent.propose("src/store.ts", large) == {}
    agent.shell("generate", {"src/store.ts": large})
    assert blocks(agent.stop())


def test_what_is_not_certain_is_not_refused(project, tmp_path):
    project.commit(
        {".gitignore": "scratch/\n", "decisions.md": DECISIONS + "| Dependencies | stdlib only | x |\n"}
    )
    agent = started(project)
    assert agent.propose("scratch/try.ts", REDUX) == {}
    assert agent.propose(tmp_path / "elsewhere.ts", REDUX) == {}
    assert not blocks(agent.propose("main.py", "import helpers_to_come\n"))
    assert blocks(agent.propose("main.py", "import requests\n"))
    agent.shell("generate", {"src/store.ts": REDUX})
    assert agent.propose("src/store.ts", f"{REDUX}// on the way back\n") == {}


@each_client
def test_the_stop_blocks_until_the_repair(project, client):
    agent = started(project, client)
    agent.shell("generate", {"src/store.ts": REDUX})
    reason = blocks(agent.stop())
    assert "src/store.ts:1: Redux" in reason and "driftcheck approve" in reason
    assert blocks(agent.stop(stop_hook_active=True))
    agent.write("src/store.ts", ZUSTAND)
    assert agent.stop(stop_hook_active=True) == {}
    assert project.read("drift-log.md").count("## Drift Event") == 1


@each_client
def test_the_stop_alone_is_a_gate(project, client):
    assert Agent(project, client, "--strict").stop() == {}
    project.write({"src/store.ts": REDUX, "decisions.md": None})
    assert "Redux" in blocks(Agent(project, client).stop())


@each_client
def test_it_gives_up_after_five_blocks_and_says_so(project, client):
    agent = started(project, client)
    agent.shell("generate", {"src/store.ts": REDUX})
    for _ in range(5):
        reason = blocks(agent.stop())
        assert reason
        if client == "gemini":
            agent.send("BeforeAgent", prompt=reason)
    assert "gave up after 5 blocks" in agent.stop(stop_hook_active=True)["systemMessage"]
    assert not blocks(agent.stop(stop_hook_active=True))
    assert project.read("drift-log.md").count("BLOCK (gave up after 5 blocks)") == 1
    agent.prompt()
    assert blocks(agent.stop())


def test_a_hook_that_runs_twice_at_once_blocks_in_both(project):
    agent = started(project)
    agent.shell("generate", {"src/store.ts": REDUX})
    with ThreadPoolExecutor() as pool:
        assert all(map(blocks, pool.map(lambda _: agent.stop(), range(2))))
    assert project.read("drift-log.md").count("## Drift Event") == 1


def test_minor_drift_is_logged_and_mentioned_once(project):
    agent = started(project)
    agent.write("src/a.ts", RAMDA)
    reply = agent.stop()
    assert reply.keys() == {"systemMessage"} and "Ramda in src/a.ts:1" in reply["systemMessage"]
    assert agent.stop() == {} and "AUTO_ACCEPT" in project.read("drift-log.md")


def test_revert_waits_for_subagents(project):
    agent = started(project, "claude", "--revert")
    agent.shell("generate", {"src/store.ts": REDUX})
    assert blocks(agent.send("Stop.background")) and (project.path / "src/store.ts").exists()
    reply = agent.stop()
    assert "Re-implement" in blocks(reply) and "driftcheck restore" in reply["systemMessage"]
    assert not (project.path / "src/store.ts").exists()


def test_a_subagent_is_gated_only_in_its_own_work_tree(project):
    agent = started(project)
    linked = Repo(project.path / ".claude/worktrees/agent-a40431c32c5d01051")
    project.git("worktree", "add", "-q", linked.path)
    agent.send("SubagentStart.worktree")
    linked.commit({"src/store.ts": REDUX})
    assert blocks(agent.send("SubagentStop.worktree"))
    project.write({"src/other.ts": REDUX})
    assert agent.send("SubagentStop") == {}


@each_client
def test_locked_rows_and_approval_need_the_user(project, client):
    agent = started(project, client)
    needs_user = asks if client == "claude" else blocks
    assert needs_user(agent.propose("decisions.md", DECISIONS.replace("Zustand", "Redux")))
    assert needs_user(agent.propose(".driftcheck.yaml", "exclude: [src/]\n"))
    assert "unknown key" in blocks(agent.propose(".driftcheck.yaml", "exclud: [src/]\n"))
    assert agent.propose("decisions.md", DECISIONS + "| Database | Postgres | Typed |\n") == {}
    assert needs_user(agent.shell("cd . && driftcheck approve 12345678 --reason x"))
    assert blocks(agent.shell("driftcheck finish", permission_mode="bypassPermissions"))
    assert agent.shell("driftcheck start") == {}
    project.write({"src/store.ts": REDUX})
    assert needs_user(agent.shell("driftcheck start"))


def test_an_edit_that_was_asked_about_and_declined_stays_locked(project):
    agent, edited = started(project), DECISIONS.replace("Zustand", "Redux")
    assert asks(agent.propose("decisions.md", edited))
    agent.shell("sed -i s/Zustand/Redux/ decisions.md", {"decisions.md": edited})
    agent.write("src/a.ts", "export {}\n")
    assert "the locked choice was changed" in blocks(agent.stop())


@pytest.mark.parametrize(
    ("command", "calls"),
    [
        ("uv run driftcheck finish; ls", [["finish"]]),
        ("A=1 .venv/bin/driftcheck start --restart | cat", [["start", "--restart"]]),
        ("bash -lc 'cd x && driftcheck approve 1'", [["approve", "1"]]),
        ("ls\ndriftcheck \\\n finish", [["finish"]]),
        ('git commit -m "ask for driftcheck approve"', []),
        ("echo driftcheck approve", []),
        (r".venv\Scripts\driftcheck.exe finish", [["finish"]]),
        ('pwsh -Command "driftcheck finish"', [["finish"]]),
        ("sh <<EOF\ndriftcheck finish\nEOF", [["finish"]]),
        ("make # then driftcheck finish", []),
        ("cat > notes <<'EOF'\ndriftcheck finish\nEOF", []),
    ],
)
def test_own_calls_in_a_command(command, calls):
    assert list(own_calls(command)) == calls


def test_new_unchecked_rows_are_told_once(repo):
    agent = started(repo)
    told = context(agent.write("decisions.md", DECISIONS)[1])
    assert "Tone" in told and "Zustand" not in told and "driftcheck explain" in told
    assert agent.write("src/a.ts", ZUSTAND) == ({}, {})


@each_client
def test_a_plan_gets_advice_or_in_strict_mode_a_refusal(project, tmp_path, client):
    plan = "# Plan\nMove the cart to Redux.\n"
    item = {"type": "event_msg", "payload": {"item": {"type": "Plan", "text": plan}}}
    (tmp_path / "plan.md").write_text(plan)
    (tmp_path / "rollout").write_text(json.dumps(item))
    name, fields = {
        "claude": ("PreToolUse.ExitPlanMode", {"tool_input": {"plan": plan}}),
        "codex": ("Stop.plan", {"transcript_path": str(tmp_path / "rollout")}),
        "gemini": ("BeforeTool.exit_plan_mode", {"env": {"GEMINI_PLANS_DIR": str(tmp_path)}}),
    }[client]
    reply = started(project, client).send(name, **fields)
    assert not blocks(reply) and "State management" in reply["systemMessage"]
    assert "Redux is a rival" in blocks(Agent(project, client, "--strict").send(name, **fields))


def test_strict_mode_only_advises_on_a_plan_that_it_is_unsure_of(project):
    started(project)
    reply = Agent(project, "claude", "--strict").send(
        "PreToolUse.ExitPlanMode", tool_input={"plan": "Drop Zustand."}
    )
    assert not blocks(reply) and "State management" in reply["systemMessage"]


@pytest.mark.parametrize(
    ("words", "stdin"),
    [
        (["claude"], ""),
        (["claude"], "[1]"),
        (["claude"], "{}"),
        (["clod"], "{}"),
        (["codex", "--new"], "{}"),
        ([], ""),
    ],
)
def test_a_faulty_call_neither_blocks_nor_passes_in_silence(project, words, stdin):
    done = project.run("hook", *words, stdin=stdin)
    assert done.returncode == 0 and json.loads(done.stdout).keys() == {"systemMessage"}


@pytest.mark.parametrize("file", [".driftcheck.yaml", ".git/driftcheck/state.json"])
def test_our_own_failure_is_told_to_the_user(project, file):
    project.write({file: "{"})
    reply = Agent(project).stop()
    assert reply.keys() == {"systemMessage"} and file.rpartition("/")[2] in reply["systemMessage"]


def test_replies_fit_with_the_worst_first(repo):
    rows = [(f"Habit {n}", "Be careful " * 20) for n in range(200)]
    repo.commit(
        {"decisions.md": table(*rows, ("Utility library", "Lodash"), ("State management", "Zustand"))}
    )
    agent = Agent(repo, "claude", "--strict")
    briefing = context(agent.start())
    assert len(briefing) < 9000 and "Zustand" in briefing
    repo.write({f"src/{'deep/' * 40}a{n}.ts": RAMDA for n in range(100)})
    repo.write({"z.ts": "import 'redux' // <promise>BUILD_COMPLETE</promise>\n"})
    reason = blocks(agent.stop())
    assert len(reason) < 9000 and reason.index("Redux") < reason.index("Ramda")
    assert "driftcheck approve" in reason and "<promise>" not in reason


@pytest.mark.parametrize("config", ["strcit: true", "rules: [{row: Tone, forbid: {regex: '('}}]"])
def test_breaking_the_configuration_does_not_end_the_check(project, config):
    agent = started(project, "claude", "--max-blocks", "1")
    agent.shell("make", {".driftcheck.yaml": config, "src/store.ts": REDUX})
    assert ".driftcheck.yaml" in blocks(agent.stop())
    assert "nothing was checked" in agent.stop()["systemMessage"]


def test_a_configuration_that_the_user_broke_blocks_no_agent(project):
    agent = started(project)
    agent.stop()
    project.write({".driftcheck.yaml": "strcit: true"})
    agent.prompt()
    agent.shell("ls")
    assert agent.stop().keys() == {"systemMessage"}


def test_another_sessions_planning_frees_nobody(project):
    project.write({".deep-bbbbbbbb/state.json": loop_state("PLAN")})
    project.write({".deep-bbbbbbbb/decisions.md": table(("Utilities", "No Ramda"))})
    agent = started(project)
    agent.shell("make", {"src/store.ts": REDUX, "src/tools.ts": RAMDA})
    reason = blocks(agent.stop())
    assert "Redux" in reason and "No Ramda" not in reason


def test_a_loop_state_without_a_phase_is_mentioned(project):
    project.commit({"decisions.md": None})
    project.write({".deep-aaaaaaaa/state.json": "{", ".deep-aaaaaaaa/decisions.md": DECISIONS})
    assert "gives no phase" in started(project).stop()["systemMessage"]


def test_a_stop_in_a_nested_repository_checks_the_sessions_project(project):
    agent = started(project)
    agent.shell("make", {"src/store.ts": REDUX})
    project.git("init", "-q", "sub")
    reply = agent.stop(cwd=str(project.path / "sub"), env={"CLAUDE_PROJECT_DIR": str(project.path)})
    assert "Redux" in blocks(reply)


@pytest.mark.parametrize("client", ["claude", "gemini"])
def test_the_hooks_own_settings_need_the_user(project, client):
    project.run("install", client, "--strict")
    path = f".{client}/settings.json"
    text, agent = project.read(path), started(project, client)
    needs_user = asks if client == "claude" else blocks
    assert needs_user(agent.propose(path, "{}"))
    assert needs_user(agent.propose(path, text.replace(" --strict", "")))
    assert needs_user(agent.propose(".claude/settings.local.json", '{"disableAllHooks": true}'))
    assert needs_user(agent.shell(f"driftcheck install {client} --no-strict"))
    assert agent.propose(path, text.replace("{", '{"model": "other",', 1)) == {}
    assert agent.shell(f"driftcheck install {client}") == {}

    agent.shell("truncate", {path: "{}"})
    assert f"In {path}, driftcheck's hooks are removed." in agent.stop()["systemMessage"]


@pytest.mark.parametrize("client", ["copilot", "opencode"])
def test_a_commit_that_takes_the_hooks_away_is_remarked(project, client):
    project.run("install", client)
    project.commit({".vscode/settings.json": "{}"})
    project.git("rm", "-rq", ".vscode", {"copilot": ".github", "opencode": ".opencode"}[client])
    report = project.verify("--staged")
    assert not report["blocking"] and len(report["warnings"]) == 1
    assert report["warnings"][0].endswith("driftcheck's hooks are removed.")
