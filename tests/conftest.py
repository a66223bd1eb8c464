import os

import pytest
from hypothesis import settings
from support.repo import ENV, Repo

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
_OUTSIDE_VARIABLES = (
    "GIT",
    "DRIFTCHECK_",
    "PRE_COMMIT",
    "CLAUDE",
    "CODEX",
    "COPILOT",
    "GEMINI",
    "QWEN",
    "SPECIFY_",
    "GSD_",
    "CI_",
)


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch, tmp_path_factory):
    """No test sees the git settings, agent settings or home folder of whoever runs it."""
    for name in [name for name in os.environ if name.startswith(_OUTSIDE_VARIABLES)]:
        monkeypatch.delenv(name)
    home = str(tmp_path_factory.mktemp("home"))
    for name, value in {**ENV, "HOME": home, "USERPROFILE": home, "XDG_CONFIG_HOME": home}.items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def repo(tmp_path):
    """An empty repository on the branch `main`."""
    return Repo.create(tmp_path / "project")
