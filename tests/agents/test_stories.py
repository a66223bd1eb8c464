"""Whole stories, from the first hook to the last."""

import json
import os
import subprocess

import pytest
from support.agents import DECISIONS, RAMDA, REDUX, ZUSTAND, Agent, asks, blocks, context, loop_state
from support.repo import HOOKS, ON_PATH, needs_a_shell


def test_a_user_edits_the_table_between_turns(repo):
    repo.commit({"decisions.md": DECISIONS})
    repo.write({"mine.ts": "import 'mobx'\n"})
    agent = Agent(repo)
    agent.start()
    agent.prompt()
    agent.write("src/cart.ts", ZUSTAND)
    assert agent.stop() == {}

    repo.write({"decisions.md": DECISIONS.replace("Zustand", "Redux"), "also-mine.ts": "import 'jotai'\n"})
    assert "lock" not in {each["kind"] for each in repo.verify("--no-log")["findings"]}
    agent.prompt()
    assert blocks(agent.propose("src/other.ts", "import 'recoil'\n"))
    agent.write("src/cart.ts", REDUX)
    assert agent.stop() == {}

    agent.prompt()
    assert asks(agent.write("decisions.md", DECISIONS.replace("Zustand", "Valtio"))[0])
    agent.write("src/cart.ts", "import 'valtio'\n")
    assert agent.stop() == {}
    assert "confirmed the edit" in repo.read("drift-log.md")


def test_a_deep_loop_run(repo):
    repo.commit({".gitignore": ".deep*/\n"})
    agent, folder = Agent(repo), ".deep-aaaaaaaa"
    assert agent.start() == agent.prompt() == {}
    state = json.loads(loop_state("PLAN", strictDecisions=True))

    def enter(phase):
        agent.write(f"{folder}/state.json", json.dumps({**state, "phase": phase}))

    enter("PLAN")
    assert "Tone" in context(agent.write(f"{folder}/decisions.md", DECISIONS.replace("Zustand", "Jotai"))[1])
    assert agent.stop() == {}
    assert agent.write(f"{folder}/decisions.md", DECISIONS) == ({}, {})
    enter("BUILD")
    agent.shell("generate", {"src/a.ts": RAMDA})
    repo.commit()
    enter("REVIEW")
    assert "Ramda" in blocks(agent.stop())
    assert asks(agent.propose(f"{folder}/decisions.md", DECISIONS.replace("Lodash", "Ramda")))

    # deep-loop's own hook deletes the file before ours can see it.
    repo.write({f"{folder}/FORCE_EXIT": ""})
    agent.prompt()
    repo.write({f"{folder}/FORCE_EXIT": None})
    assert "FORCE_EXIT" in agent.stop()["systemMessage"]
    assert blocks(agent.stop())
    agent.write("src/a.ts", "import 'lodash'\n")
    enter("COMPLETE")
    assert agent.stop() == {}
    assert "Ramda" in repo.read(f"{folder}/drift-log.md")


@pytest.mark.parametrize("ending", ["killed", "gave up"])
def test_a_fresh_session_each_round_launders_nothing(repo, ending):
    repo.commit({"decisions.md": DECISIONS})
    first, second, third = (
        Agent(repo, "codex", "--max-blocks", "1", session=f"same-start-{n}") for n in range(3)
    )
    first.start()
    first.shell("generate", {"src/a.ts": REDUX})
    repo.commit()
    if ending == "gave up":
        assert blocks(first.stop()) and not blocks(first.stop())
        first.send("SessionEnd")
    second.start()
    second.prompt()
    second.write("src/b.ts", ZUSTAND)
    assert blocks(second.stop())
    second.write("src/a.ts", ZUSTAND)
    assert second.stop() == {}
    third.start()
    assert third.stop() == {}


def test_two_agents_in_one_tree(repo):
    repo.commit({"decisions.md": DECISIONS})
    one, two = Agent(repo, "claude", "--revert"), Agent(repo, "gemini", "--revert", session="bbbbbbbb-2")
    one.start()
    one.shell("generate", {"src/a.ts": REDUX})
    two.start()
    two.prompt()
    two.write("src/b.ts", ZUSTAND)
    assert "Another agent is at work" in blocks(two.stop())
    assert repo.read("src/a.ts") == REDUX
    two.send("SessionEnd")
    assert "Removed src/a.ts" in blocks(one.stop())
    assert one.stop() == {} and repo.read("src/b.ts") == ZUSTAND


@needs_a_shell
def test_the_strict_loop_hands_the_report_back(repo):
    repo.commit({"decisions.md": DECISIONS})
    agent = """case "$1" in *Ramda*) echo "import 'lodash'" ;; *) echo "import 'ramda'" ;; esac > a.ts"""
    command = [HOOKS / "strict-loop.sh", "Build it", "sh", "-c", agent, "agent"]
    done = subprocess.run(command, cwd=repo.path, env=os.environ | ON_PATH, capture_output=True, text=True)
    assert done.returncode == 0 and "Ready for review after round 2." in done.stdout
