"""With review on, a stop that would pass is held once."""

import json

import pytest
from support.agents import REDUX, Agent, blocks
from support.repo import table

DECISIONS = table(("State management", "Zustand"), ("Rate limiting", "Upstash Ratelimit"))
LIMITER = "const hits = new Map()\nexport function rateLimit(ip) {\n  return (hits.get(ip) ?? 0) < 10\n}\n"


@pytest.fixture
def project(repo):
    repo.commit({"decisions.md": DECISIONS})
    return repo


def at_work(project, client="claude", *flags, **options):
    agent = Agent(project, client, *flags, **options)
    agent.start()
    agent.prompt()
    agent.shell("generate", {"src/limit.ts": LIMITER})
    return agent


@pytest.mark.parametrize("client", ["claude", "codex", "gemini"])
def test_it_is_held_once_and_passes_whatever_the_answer(project, client):
    agent = at_work(project, client, "--review", "--strict")
    reason = blocks(agent.stop())
    assert "Rate limiting" in reason and "src/limit.ts:1" in reason
    agent.shell("generate", {"src/limit.ts": LIMITER.replace("10", "20").replace("ip", "user")})
    assert agent.stop(stop_hook_active=True) == {}
    assert not (project.path / "drift-log.md").exists()


def test_it_is_off_unless_asked_for(project):
    assert at_work(project).stop() == {}


def test_the_configuration_switches_it_on_and_no_verdict_depends_on_it(project):
    project.commit({".driftcheck.yaml": "review: true\n"})
    agent = at_work(project)
    assert project.run("verify", "--strict").returncode == 0
    assert blocks(agent.stop()) and agent.stop() == {}


def test_an_unrelated_change_is_not_held(project):
    agent = Agent(project, "claude", "--review")
    agent.start()
    agent.shell("generate", {"src/colours.ts": "export const red = '#f00'\n"})
    assert agent.stop() == {}


def test_no_session_is_asked_the_same_again(project):
    project.run("start")
    agent = at_work(project, "claude", "--review")
    assert blocks(agent.stop()) and agent.stop() == {}
    agent.prompt()
    agent.shell("generate", {"src/limit.ts": f"\n\n{LIMITER}"})
    assert agent.stop() == {}
    assert at_work(project, "codex", "--review", session="bbbbbbbb-2").stop() == {}


def test_in_a_long_loop_new_work_is_asked_about_and_old_work_is_not(project):
    project.run("start")
    agent = at_work(project, "claude", "--review")
    agent.shell("generate", {"src/second.ts": LIMITER})
    assert blocks(agent.stop()) and agent.stop() == {} and agent.stop() == {}
    agent.shell("generate", {"src/third.ts": LIMITER})
    reason = blocks(agent.stop())
    assert "src/third.ts" in reason and "src/limit.ts" not in reason


def test_drift_comes_first_and_still_blocks_after_the_review(project):
    agent = at_work(project, "claude", "--review")
    agent.shell("generate", {"src/cart.ts": REDUX})
    assert "Rate limiting" not in blocks(agent.stop())
    agent.shell("mend", {"src/cart.ts": None})
    assert "Rate limiting" in blocks(agent.stop())
    agent.shell("generate", {"src/cart.ts": REDUX})
    assert "Redux" in blocks(agent.stop())
    agent.shell("mend", {"src/cart.ts": None})
    assert agent.stop() == {}


def test_hooks_that_are_wired_up_twice_hold_it_once(project):
    agent = at_work(project, "claude", "--review")
    twin = {"COPILOT_HOOK_DIR": "elsewhere"}
    assert blocks(agent.stop()) and agent.stop(env=twin) == {}
    agent.shell("generate", {"src/limit.ts": LIMITER.replace("ip", "user")})
    assert agent.stop() == {} and agent.stop(env=twin) == {}


def test_a_question_that_cannot_be_remembered_is_not_asked(project):
    agent = at_work(project, "claude", "--review")
    project.write({".git/driftcheck/reviewed/inside": ""})
    assert agent.stop() == {}


def test_it_waits_for_subagents(project):
    agent = at_work(project, "claude", "--review")
    assert agent.send("Stop.background") == {} and blocks(agent.stop())


def test_install_keeps_the_flag_until_it_is_dropped(project):
    for flags, wanted in ((["--review"], True), (["--strict"], True), (["--no-review"], False)):
        project.run("install", "claude", *flags)
        [stop] = json.loads(project.read(".claude/settings.json"))["hooks"]["Stop"]
        assert ("--review" in stop["hooks"][0]["command"]) == wanted
    assert blocks(Agent(project, "codex").shell("driftcheck install claude --no-review"))
