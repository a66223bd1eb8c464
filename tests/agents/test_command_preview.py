"""A shell command is refused before it installs or runs what a row rules out."""

import pytest
from support.agents import Agent, blocks
from support.repo import table

ROWS = (
    ("State management", "Zustand"),
    ("Package manager", "pnpm"),
    ("Python packaging", "uv"),
    ("Dates", "No Moment.js"),
    ("Utility library", "Lodash"),
    ("Web framework", "FastAPI"),
)
FILES = {
    "package.json": '{"dependencies": {"zustand": "^5"}}',
    "pyproject.toml": '[project]\nname = "shop"\ndependencies = ["fastapi"]\n',
    "site/package.json": "{}",
    "site/package-lock.json": "{}",
}


@pytest.fixture
def agent(repo):
    repo.commit({"decisions.md": table(*ROWS), **FILES})
    agent = Agent(repo)
    agent.start()
    agent.prompt()
    return agent


def test_a_ruled_out_package_or_manager_is_refused_with_its_row(agent):
    refused = {
        "pnpm add jotai": "State management",
        "git status && pnpm add -D moment@2": "Dates",
        "uv add flask": "Web framework",
        "npm install": "Package manager",
        "npm i -D vitest": "Package manager",
        "cd src; yarn build": "Package manager",
        "python -m pip install rich": "Python packaging",
    }
    for command, row in refused.items():
        reason = blocks(agent.shell(command))
        assert row in reason, command
        assert "Nothing was run" in reason
    assert agent.repo.git("status", "--porcelain") == "?? drift-log.md"


def test_other_commands_are_let_through(agent):
    for command in (
        "pnpm add zustand immer",
        "pnpm add ramda",  # MINOR, as the edit would be
        "pnpm remove jotai",
        "npm i -g pnpm",
        "pip install uv",
        "npm view jotai version",
        "yarn --version",
        "git commit -m 'never npm install or pnpm add jotai'",
        "echo 'uv add flask' >> notes.txt",
        "cd site && npm ci",
        "npm --prefix site ci",
        "cd ../elsewhere && npm install jotai",
    ):
        assert agent.shell(command) == {}, command
