"""What is particular to a client. The payloads of VS Code and Cursor follow their docs and source."""

import json
import subprocess
import sys

import pytest
from support.agents import DECISIONS, PAYLOADS, REDUX, ZUSTAND, Agent, blocks, context, recorded
from support.repo import COMMAND, Repo

PATCH = "*** Begin Patch\n*** Add File: src/new.ts\n+import 'redux'\n*** End Patch\n"


@pytest.fixture
def project(repo):
    repo.commit({"decisions.md": DECISIONS, "src/app.ts": ZUSTAND})
    return repo


def copilot(project, name, *flags, **fields):
    """Through the settings that the payload was recorded from."""
    payload = recorded("copilot", name, project.path) | fields
    if name.startswith("claude-settings."):
        return Agent(project, "claude", *flags).call(payload)
    return Agent(project, "copilot", *flags).call(payload, "--event", name.partition(".")[0])


def denied(reply):
    assert reply.get("permissionDecision") == "deny", reply
    return reply["permissionDecisionReason"]


def test_no_recorded_payload_upsets_a_compliant_project(project):
    for file in sorted((PAYLOADS / "copilot").iterdir()):
        assert copilot(project, file.stem).keys() <= {"hookSpecificOutput", "additionalContext"}, file.name
    for file in sorted((PAYLOADS / "qwen").iterdir()):
        assert Agent(project, "qwen").send(file.stem).keys() <= {"hookSpecificOutput"}, file.name


def test_copilot_is_briefed_refused_and_blocked(project):
    assert "Zustand" in copilot(project, "sessionStart")["additionalContext"]
    assert "Zustand" in copilot(project, "subagentStart")["additionalContext"]
    edit = {"path": "src/app.ts", "old_str": "zustand", "new_str": "redux"}
    assert "Redux" in denied(copilot(project, "preToolUse.edit", toolArgs=edit))
    assert "Redux" in denied(copilot(project, "preToolUse.edit", toolArgs=json.dumps(edit)))
    assert "Redux" in denied(copilot(project, "preToolUse.edit", toolName="apply_patch", toolArgs=PATCH))
    restart = {"command": "driftcheck start --restart"}
    assert "Only the user" in denied(copilot(project, "preToolUse.edit", toolName="bash", toolArgs=restart))
    project.commit({"src/store.ts": REDUX})
    assert "Redux" in blocks(copilot(project, "agentStop"))
    assert "Redux" in blocks(Agent(project, "copilot").call(recorded("copilot", "agentStop", project.path)))


def test_copilot_is_served_through_claude_codes_settings(project):
    assert "Zustand" in copilot(project, "claude-settings.SessionStart")["additionalContext"]
    assert "Zustand" in copilot(project, "claude-settings.SubagentStart")["additionalContext"]
    write = {"path": "src/new.ts", "file_text": REDUX}
    assert "Redux" in denied(copilot(project, "claude-settings.PreToolUse.Write", tool_input=write))


def test_a_stop_that_two_settings_files_report_counts_once(project):
    project.write({"src/store.ts": REDUX})
    for blocked in (True, True, False):
        for name in ("agentStop", "claude-settings.Stop"):
            reply = copilot(project, name, "--max-blocks", "2", stop_hook_active=True)
            assert bool(blocks(reply)) == blocked


def test_a_subagent_of_copilot_is_checked_at_its_parents_stop(project):
    for name in ("sessionStart", "userPromptSubmitted", "userPromptSubmitted.in-subagent"):
        copilot(project, name)
    copilot(project, "preToolUse.bash.in-subagent")
    project.write({"src/store.ts": REDUX})
    assert copilot(project, "agentStop.in-subagent", "--revert") == {}
    assert project.read("src/store.ts") == REDUX
    reason = blocks(copilot(project, "agentStop"))
    assert "Redux" in reason and "Another agent" not in reason


@pytest.mark.parametrize("words", [("claude",), ("copilot", "--event", "agentStop")])
def test_vs_code_finds_each_answer_where_it_looks(project, words):
    def send(event, **fields):
        common = {"timestamp": "2026-01-01T00:00:00.000Z", "session_id": "s1", "cwd": str(project.path)}
        reply = Agent(project, *words).call({"hook_event_name": event, **common, **fields})
        assert reply["hookSpecificOutput"]["hookEventName"] == event
        return reply["hookSpecificOutput"]

    assert "Zustand" in send("SessionStart", source="new")["additionalContext"]
    replacement = {"filePath": str(project.path / "src/app.ts"), "oldString": "zustand", "newString": "redux"}
    calls = {
        "create_file": {"filePath": str(project.path / "src/new.ts"), "content": REDUX},
        "replace_string_in_file": replacement,
        "multi_replace_string_in_file": {"replacements": [replacement]},
        "apply_patch": {"input": PATCH},
        "run_in_terminal": {"command": "driftcheck finish"},
    }
    for tool, arguments in calls.items():
        assert denied(send("PreToolUse", tool_name=tool, tool_input=arguments))
    project.write({"src/store.ts": REDUX})
    assert "Redux" in blocks(send("Stop", stop_hook_active=False))


def cursor(project, event, client="cursor", **fields):
    payload = {"conversation_id": "c1", "workspace_roots": [str(project.path)], "hook_event_name": event}
    return Agent(project, client).call(payload | fields)


def test_cursor_is_briefed_refused_and_blocked(project):
    assert "Zustand" in cursor(project, "sessionStart")["additional_context"]
    assert cursor(project, "beforeSubmitPrompt") == {"continue": True}
    calls = {"Shell": {"command": "driftcheck start --restart"}, "Delete": {"file_path": "decisions.md"}}
    for tool, arguments in {**calls, "Write": {"file_path": "src/new.ts", "content": REDUX}}.items():
        reply = cursor(project, "preToolUse", tool_name=tool, tool_input=arguments)
        assert reply["permission"] == "deny" and reply["agent_message"].startswith("[driftcheck]")
    listing = {"tool_name": "Shell", "tool_input": {"command": "ls"}}
    assert cursor(project, "preToolUse", conversation_id="of a subagent", **listing) == {
        "permission": "allow"
    }
    project.commit({"src/store.ts": REDUX})
    for client in ("cursor", "claude"):
        reason = cursor(project, "stop", client, status="completed")["followup_message"]
        assert "Redux" in reason and "Another agent" not in reason
    assert cursor(project, "stop", status="aborted") == {}


def test_cursor_has_every_root_checked(project, tmp_path):
    second, broken = Repo.create(tmp_path / "second"), Repo.create(tmp_path / "broken")
    second.commit({"decisions.md": DECISIONS})
    broken.commit({"decisions.md": DECISIONS, ".driftcheck.yaml": "strcit: true"})
    roots = [str(path) for path in (project.path, project.path / "src", broken.path, second.path)]
    write = {"tool_name": "Write", "tool_input": {"file_path": str(second.path / "a.ts"), "content": REDUX}}
    assert cursor(project, "preToolUse", workspace_roots=roots, **write)["permission"] == "deny"
    second.write({"a.ts": REDUX})
    reply = cursor(project, "stop", workspace_roots=roots)
    assert (
        reply["followup_message"].count("a.ts:1: Redux") == 1
        and str(second.path) in reply["followup_message"]
    )
    assert "strcit" in reply["user_message"]


@pytest.mark.skipif(sys.platform == "win32", reason="a folder stands for the drive")
def test_cursor_on_windows_names_a_root_as_a_uri_would(tmp_path):
    project = Repo.create(tmp_path / "c:" / "project")
    project.commit({"decisions.md": DECISIONS})
    project.write({"a.ts": REDUX})
    assert "Redux" in cursor(Repo(tmp_path), "stop", workspace_roots=["/c:/project"])["followup_message"]
    assert "does not exist" in cursor(Repo(tmp_path), "stop", workspace_roots=["/c:/gone"])["user_message"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_payload_may_begin_with_byte_order_marks(project, encoding):
    project.write({"a.ts": REDUX})
    text = json.dumps({"conversation_id": "c1", "hook_event_name": "stop"})
    if encoding == "utf-8-sig":
        text = f"\ufeff{text}"
    command = [COMMAND, "hook", "cursor"]
    done = subprocess.run(command, cwd=project.path, input=text.encode(encoding), capture_output=True)
    assert "Redux" in json.loads(done.stdout)["followup_message"]


def test_qwen_takes_no_tool_result_for_the_users_prompt(project):
    agent = Agent(project, "qwen", "--max-blocks", "1")
    assert "Zustand" in context(agent.start())
    reply = agent.send("PreToolUse.write_file", tool_input={"file_path": "a.ts", "content": REDUX})
    assert "Redux" in denied(reply["hookSpecificOutput"])
    project.write({"a.ts": REDUX})
    assert blocks(agent.stop())
    agent.send("UserPromptSubmit.tool-result")
    assert "gave up" in agent.stop(stop_hook_active=True)["systemMessage"]


def test_qwen_has_nothing_reverted_under_a_subagent(project):
    agent = Agent(project, "qwen", "--revert")
    agent.start()
    project.write({"a.ts": REDUX})
    assert blocks(agent.stop(background_tasks=[{"id": "1", "status": "running"}]))
    assert project.read("a.ts") == REDUX
