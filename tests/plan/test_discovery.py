"""How discovered files are switched on, locked, and weighed against each other."""

import pytest
from support.agents import Agent, asks, blocks, context
from support.discovery import HTTPX, NO_REQUESTS, REQUESTS, SETTING, begin, blamed, verify
from support.repo import table

COMMAND = "driftcheck init --discover"
PLAN = "# Plan\n\n## Technical Context\n\n**Primary Dependencies**: {}\n"


@pytest.mark.parametrize("command", [("verify", "--all"), ("explain",), ("install", "claude"), ("doctor",)])
@pytest.mark.parametrize("decisions", [{}, {"decisions.md": table(("Database", "Postgres"))}])
def test_commands_name_what_they_would_read(repo, command, decisions):
    repo.commit({"CLAUDE.md": NO_REQUESTS, **decisions})
    said = repo.run(*command).stdout
    assert "CLAUDE.md" in said and COMMAND in said
    repo.write({".driftcheck.yaml": "version: 1\ndiscover: false\n"})
    assert COMMAND not in repo.run(*command).stdout


def test_from_install_to_a_refused_edit(repo):
    repo.commit({"CLAUDE.md": f"# Notes\n\nBe kind.\n\n{NO_REQUESTS}", "AGENTS.md": "- Never use Redux.\n"})
    repo.run("install", "claude")
    said = repo.run("init", "--discover").stdout
    assert "line 5: Use httpx, never requests" in said and "Be kind" not in said
    agent = Agent(repo)
    briefing = context(agent.start())
    assert "Redux" in briefing and "httpx" not in briefing
    assert "locked decision" in blocks(agent.propose("a.py", REQUESTS))
    assert agent.propose("CLAUDE.md", f"# Notes\n\nBe brief.\n\n{NO_REQUESTS}") == {}
    assert asks(agent.propose("CLAUDE.md", "# Notes\n"))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (None, "version: 1\ndiscover: true\n"),
        ("version: 1\r\nstrict: true # yes", "version: 1\r\nstrict: true # yes\r\ndiscover: true\r\n"),
        ("discover: false # not yet\nversion: 1\n", "discover: true # not yet\nversion: 1\n"),
        ("{version: 1}\n", "{version: 1, discover: true}\n"),
    ],
)
def test_init_keeps_the_rest_of_the_configuration(repo, before, after):
    repo.commit({".driftcheck.yaml": before} if before else {})
    repo.run("init", "--discover", "--print")
    assert (repo.path / ".driftcheck.yaml").exists() == bool(before)
    assert repo.run("init", "--discover").returncode == 0
    assert (repo.path / ".driftcheck.yaml").read_bytes() == after.encode()
    assert not (repo.path / "decisions.md").exists()


@pytest.mark.parametrize(
    "edit",
    [
        {"CLAUDE.md": f"# Rules\n\nRun the tests.\n\n{NO_REQUESTS}"},
        {"CLAUDE.md": "Always use httpx. Do not use requests.\n"},
        {"CLAUDE.md": "@AGENTS.md\n", "AGENTS.md": NO_REQUESTS},
        {"CLAUDE.md": NO_REQUESTS + "- Never use Redux.\n"},
    ],
)
def test_an_edit_that_keeps_the_rules_is_no_drift(repo, edit):
    begin(repo, {"CLAUDE.md": f"Be kind.\n\n{NO_REQUESTS}"})
    assert blamed(verify(repo, edit | {"a.py": REQUESTS})) == ["a.py"]


@pytest.mark.parametrize(
    "edit",
    [
        {"CLAUDE.md": None},
        {"CLAUDE.md": "- Use httpx or requests.\n"},
        {"CLAUDE.md": f"## Examples\n\n{NO_REQUESTS}"},
        {"CLAUDE.md": None, "api/CLAUDE.md": NO_REQUESTS},
        {".driftcheck.yaml": "version: 1\n"},
    ],
)
def test_an_edit_that_loses_a_rule_is_drift_and_the_rule_holds(repo, edit):
    begin(repo, {"CLAUDE.md": NO_REQUESTS})
    report = verify(repo, edit | {"a.py": REQUESTS})
    assert sorted(finding["kind"] for finding in report["findings"]) == ["ban", "lock"]


def test_a_new_file_excuses_nothing_that_was_locked(repo):
    begin(repo, {"CLAUDE.md": "- Use httpx.\n"})
    files = {"api/AGENTS.md": "- Use `requests`.\n", "CLAUDE.md": "- Use httpx.\n\nrequests is fine.\n"}
    assert blamed(verify(repo, files | {"api/a.py": REQUESTS})) == ["api/a.py"]


def test_a_plan_binds_the_work_that_finishes_it_and_gives_way_to_the_next(repo):
    begin(repo, {"specs/001-a/plan.md": PLAN.format("httpx")})
    assert blamed(verify(repo, {"specs/001-a/tasks.md": "- [x] All\n", "a.py": REQUESTS})) == ["a.py"]
    assert blamed(verify(repo, {"specs/002-b/plan.md": PLAN.format("requests")})) == []


def test_a_plans_decisions_without_rules_are_listed_and_not_locked(repo):
    path = ".planning/phases/01-a/01-CONTEXT.md"
    begin(
        repo,
        {path: "<decisions>\n## Implementation Decisions\n\n- **D-01:** Labels are large.\n</decisions>\n"},
    )
    report = verify(repo, {path: repo.read(path).replace("large", "small")})
    assert [(row["id"], row["status"]) for row in report["decisions"]] == [("D-01", "unchecked")]
    assert not report["findings"]


def test_the_flag_holds_for_one_run_or_for_the_loop_that_it_started(repo):
    repo.commit({"CLAUDE.md": NO_REQUESTS, "decisions.md": table(("Database", "Postgres"))})
    repo.run("start")
    repo.write({"a.py": REQUESTS})
    assert blamed(repo.verify("--discover", "--no-log")) == ["a.py"]
    assert blamed(repo.verify("--no-log")) == []
    repo.run("start", "--restart", "--discover")
    repo.write({"b.py": REQUESTS, "CLAUDE.md": None})
    assert blamed(repo.verify("--no-log")) == ["CLAUDE.md", "b.py"]


def test_a_file_that_the_user_adds_between_turns_is_locked_as_instructions(repo):
    repo.commit({**SETTING, "CLAUDE.md": "- Never use Redux.\n"})
    repo.run("start")
    agent = Agent(repo)
    agent.start()
    agent.stop()
    repo.write({"api/AGENTS.md": NO_REQUESTS})
    agent.prompt()
    assert agent.propose("a.py", REQUESTS) == {} and blocks(agent.propose("api/a.py", REQUESTS))


def test_what_two_files_say_gives_one_finding_and_one_approval(repo):
    files = {
        "AGENTS.md": NO_REQUESTS,
        "CLAUDE.md": NO_REQUESTS,
        "decisions.md": table(("HTTP client", "httpx")),
    }
    begin(repo, files)
    report = verify(repo, {"a.py": REQUESTS})
    [finding] = report["findings"]
    assert [row["status"] for row in report["decisions"]] == ["drifted", "drifted"]
    repo.run("approve", finding["id"], "--reason", "Agreed")
    assert not verify(repo, {})["blocking"]


CODE = {"h.py": HTTPX, "r.py": REQUESTS, "api/h.py": HTTPX, "api/r.py": REQUESTS}


@pytest.mark.parametrize(
    ("files", "expected", "ground"),
    [
        ({"AGENTS.md": NO_REQUESTS, "api/AGENTS.md": "- Use `requests`.\n"}, ["api/h.py", "r.py"], "nearer"),
        (
            {"AGENTS.md": "- Use httpx.\n", "api/AGENTS.md": "- Never use httpx.\n"},
            ["api/h.py", "r.py"],
            "nearer",
        ),
        (
            {"AGENTS.md": NO_REQUESTS, "specs/1-a/plan.md": PLAN.format("requests")},
            ["api/h.py", "h.py"],
            "plan",
        ),
        (
            {"AGENTS.md": NO_REQUESTS, "decisions.md": table(("HTTP client", "requests"))},
            ["api/h.py", "h.py"],
            "record",
        ),
        ({"AGENTS.md": NO_REQUESTS, "CLAUDE.md": "- Use `requests`.\n"}, [], "neither"),
    ],
)
def test_a_contradiction_is_named_and_settled(repo, files, expected, ground):
    begin(repo, files)
    report = verify(repo, CODE)
    assert blamed(report) == expected
    assert report["warnings"] and all("contradict" in said and ground in said for said in report["warnings"])


def test_a_written_rule_may_name_a_statement_that_gives_none(repo):
    rule = "```driftcheck\n- row: Sockets\n  forbid: {import: socket}\n```\n"
    begin(repo, {"AGENTS.md": f"- **Sockets**: leave them to the gateway\n\n{rule}"})
    assert blamed(verify(repo, {"a.py": "import socket\n"})) == ["a.py"]


def test_check_holds_a_proposal_to_the_instructions(repo):
    repo.commit({"AGENTS.md": NO_REQUESTS})
    assert repo.json("check", "--discover", "Switch to requests for the calls")["conflicts"]


@pytest.mark.parametrize(
    ("path", "breaches", "severity"),
    [("AGENTS.md", 2, "MAJOR"), ("AGENTS.md", 3, "MINOR"), ("specs/1-a/plan.md", 3, "MAJOR")],
)
def test_an_instruction_that_is_widely_broken_does_not_block(repo, path, breaches, severity):
    begin(
        repo,
        {path: PLAN.format("httpx, never requests")}
        | {f"old{number}.py": REQUESTS for number in range(breaches)},
    )
    is_stale = severity == "MINOR"
    for command in (["explain"], ["init", "--discover"]):
        assert ("MINOR at most" in repo.run(*command).stdout) == is_stale
    assert bool(Agent(repo).propose("a.py", REQUESTS)) != is_stale
    assert [finding["severity"] for finding in verify(repo, {"a.py": REQUESTS})["findings"]] == [severity]


@pytest.mark.parametrize(
    ("instruction", "old", "new"),
    [
        ("Do not add dependencies.", "p{}/requirements.txt", {"requirements.txt": "rich\n"}),
        ("Do not modify anything in `legacy/`.", "legacy/a{}.py", {"legacy/a0.py": "A = 1\n"}),
        ("No new Redux code.", "a{}.ts", {"b.ts": "import 'redux'\n"}),
    ],
)
def test_an_instruction_about_changes_is_never_stale(repo, instruction, old, new):
    content = "import 'redux'\n" if old.endswith(".ts") else "flask\n"
    begin(repo, {"AGENTS.md": instruction} | {old.format(number): content for number in range(3)})
    assert verify(repo, new)["blocking"]
