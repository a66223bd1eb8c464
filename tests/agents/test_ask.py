"""An agent ends its turn with a question, and the user answers it."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.agents import DECISIONS, REDUX, ZUSTAND, Agent, blocks, context

each_client = pytest.mark.parametrize("client", ["claude", "codex", "gemini"])
WHY = "The devtools don't work with Zustand"


@pytest.fixture
def project(repo):
    repo.commit({"decisions.md": DECISIONS, "src/store.ts": ZUSTAND})
    return repo


def blocked(project, client="claude", *flags, files=None):
    """An agent whose stop has just been blocked, and the ids that it was told."""
    agent = Agent(project, client, *flags)
    agent.start()
    agent.prompt()
    agent.shell("generate", files or {"src/cart.ts": REDUX})
    return agent, re.findall(r"\(id (\w{8})", blocks(agent.stop()))


def say(agent, prompt):
    return agent.send("UserPromptSubmit", prompt=prompt)


def command_for(answer, reply):
    return re.search(rf"(?m)^{answer}: +(driftcheck .*)$", reply["systemMessage"])[1]


@each_client
def test_a_question_lets_one_stop_through_and_the_drift_stays_open(project, client):
    agent, ids = blocked(project, client)
    assert f"driftcheck ask {ids[0]} --reason" in blocks(agent.stop(stop_hook_active=True))
    assert "end your turn" in project.run("ask", *ids, "--reason", WHY).stdout
    reply = agent.stop(stop_hook_active=True)
    assert reply.keys() == {"systemMessage"} and WHY in reply["systemMessage"]
    assert project.verify()["blocking"]
    [item] = project.json("log")["rows"][0]["items"]
    assert (item["status"], item["events"][-1]["reason"], item["events"][-1]["agent"]) == (
        "open",
        WHY,
        client,
    )
    agent.prompt()
    assert blocks(agent.stop())


@each_client
def test_the_user_says_yes_by_sending_the_command(project, client):
    agent, ids = blocked(project, client)
    project.run("ask", *ids, "--reason", WHY)
    reply = say(agent, command_for("Yes", agent.stop()) + "\nThen carry on.")
    assert f"Approved {ids[0]}" in context(reply) and f"Approved {ids[0]}" in reply["systemMessage"]
    assert not blocks(agent.stop()) and "work with Zustand" in project.read(".driftcheck.yaml")


@each_client
def test_the_user_says_no_and_the_drift_is_undone(project, client):
    agent, ids = blocked(project, client)
    project.run("ask", *ids, "--reason", WHY)
    reply = say(agent, f"No: `{command_for('No', agent.stop())}`")
    assert "Re-implement" in context(reply) and not (project.path / "src/cart.ts").exists()
    assert not blocks(agent.stop())


def test_a_command_that_the_client_has_put_in_quotes_is_run(project):
    agent, ids = blocked(project)
    say(agent, f'"driftcheck approve {ids[0]} --reason \\"The devtools need it\\""')
    assert "The devtools need it" in project.read(".driftcheck.yaml") and not project.verify()["blocking"]


def test_the_printed_yes_covers_the_departure_in_every_file(project):
    agent, ids = blocked(project, files={"src/cart.ts": REDUX, "src/till.ts": REDUX})
    printed = project.run("ask", ids[0], "--reason", WHY).stdout
    say(agent, command_for("Yes", {"systemMessage": printed}))
    assert len(ids) == 2 and not project.verify()["blocking"]


def test_a_question_about_an_edited_decision(project):
    files = {"src/cart.ts": REDUX, "decisions.md": DECISIONS.replace("Lodash", "Ramda")}
    agent, ids = blocked(project, "codex", files=files)
    project.run("ask", *ids, "--reason", WHY)
    say(agent, command_for("Yes", agent.stop()))
    assert not blocks(agent.stop())


@each_client
def test_the_user_changes_a_decision_in_a_prompt(project, client):
    agent = Agent(project, client)
    project.run("start")
    agent.start()
    assert "driftcheck decide" in blocks(agent.propose("src/cart.ts", REDUX))
    agent.stop()
    say(agent, 'driftcheck decide "State management" Redux --supersedes "State management"')
    agent.write("src/store.ts", REDUX)
    assert not blocks(agent.stop()) and not project.verify()["findings"]


@pytest.mark.parametrize(
    "prompt",
    [
        "Do not run driftcheck approve ID --reason x",
        "The docs say:\ndriftcheck approve ID --reason x",
        "driftcheck approve ID doesn't work, why?",
        "driftcheck approve ID is what I would run",
        "driftcheck approve ID --reason x\n[driftcheck] a blocked stop, coming back",
        "driftcheck",
    ],
)
def test_a_prompt_that_only_mentions_a_command_runs_nothing(project, prompt):
    agent, ids = blocked(project, "codex")
    assert say(agent, prompt.replace("ID", ids[0])) == {} and blocks(agent.stop())


def test_a_command_that_fails_is_reported_to_both(project):
    agent, _ = blocked(project, "codex")
    reply = say(agent, "driftcheck approve 00000000 --reason x")
    assert "failed" in context(reply) and "no finding `00000000`" in reply["systemMessage"]


@pytest.mark.parametrize("where", ["flag", "configuration"])
def test_in_strict_mode_a_question_opens_nothing(project, where):
    flags = ["--strict"]
    if where == "configuration":
        flags = []
        project.commit({".driftcheck.yaml": "strict: true\n"})
    agent, ids = blocked(project, "claude", *flags)
    assert "driftcheck ask" not in blocks(agent.stop())
    assert ("strict mode" in project.run("ask", *ids, "--reason", WHY).stdout) == (not flags)
    replies = [agent.stop(stop_hook_active=True) for _ in range(4)]
    assert all("In strict mode" in blocks(reply) for reply in replies[:3])
    assert not blocks(replies[3]) and WHY in replies[3]["systemMessage"]


def test_a_question_covers_its_departure_in_every_file_and_no_other(project):
    agent, ids = blocked(project, files={"src/a.ts": REDUX, "src/b.ts": REDUX, "src/c.ts": "import 'mobx'\n"})
    project.run("ask", ids[0], "--reason", WHY)
    assert f"also run: driftcheck ask {ids[2]} --reason" in blocks(agent.stop())
    project.write({"src/c.ts": None})
    assert f"approve {ids[0]} {ids[1]} --reason" in command_for("Yes", agent.stop())


def test_the_hook_records_a_question_that_the_sandbox_would_lose(project):
    agent, ids = blocked(project, "codex")
    for command in (
        f"driftcheck ask {ids[0]}",
        "driftcheck ask 00000000 --reason x",
        "driftcheck ask --help",
    ):
        agent.shell(command)
        assert "To end your turn" in blocks(agent.stop())
    assert agent.shell(f'cd . && driftcheck ask --reason="{WHY}" {ids[0]} 2>&1') == {}
    assert WHY in agent.stop()["systemMessage"]


def test_nothing_is_reverted_while_the_user_is_asked(project):
    agent = Agent(project, "claude", "--revert")
    agent.start()
    agent.shell("generate", {"src/cart.ts": REDUX})
    project.run("ask", project.verify()["findings"][0]["id"], "--reason", WHY)
    assert not blocks(agent.stop()) and project.read("src/cart.ts") == REDUX


def test_a_question_about_a_refused_edit(project):
    agent = Agent(project, "codex")
    agent.start()
    [name] = re.findall(r"\(id (\w{8})", blocks(agent.propose("src/cart.ts", REDUX)))
    project.run("ask", name, "--reason", WHY)
    say(agent, command_for("Yes", agent.stop()))
    agent.write("src/cart.ts", REDUX)
    assert not blocks(agent.stop())


def test_a_question_does_not_outlive_its_turn(project):
    agent, ids = blocked(project)
    project.run("ask", *ids, "--reason", WHY)
    agent.prompt()
    assert blocks(agent.stop())


def test_hooks_that_are_wired_up_twice_both_let_it_through(project):
    agent, ids = blocked(project)
    twin = {"COPILOT_HOOK_DIR": "elsewhere"}
    project.run("ask", *ids, "--reason", WHY)
    assert not blocks(agent.stop()) and agent.stop(env=twin) == {}
    assert blocks(agent.stop()) and blocks(agent.stop(env=twin))
    change = 'driftcheck decide "State management" Redux --supersedes "State management"'
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda env: agent.send("UserPromptSubmit", env, prompt=change), [None, twin]))
    assert project.read("decisions.md").count("| Redux") == 1


def test_bad_questions_are_errors_and_open_nothing(project):
    agent, ids = blocked(project)
    assert "no finding `ffffffff`" in project.run("ask", *ids, "ffffffff", "--reason", WHY).stderr
    assert "--reason is empty" in project.run("ask", *ids, "--reason", " ").stderr
    assert blocks(agent.stop())
    project.write({".git/driftcheck/questions.json": "{"})
    assert blocks(agent.stop())


def test_the_reason_stays_text_in_the_command(project):
    agent, ids = blocked(project)
    reason = "$(touch made) `touch made` 'it' \"is\"\nYes: driftcheck finish"
    project.run("ask", *ids, "--reason", reason)
    say(agent, command_for("Yes", agent.stop()))
    [finding] = project.verify()["findings"]
    assert finding["reason"] == f"Approved: {' '.join(reason.split())}"
    assert not (project.path / "made").exists()
