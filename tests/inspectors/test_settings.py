"""The settings of a configuration file, whatever its format."""

import pytest

from driftcheck.changes.memory import MemoryTree
from driftcheck.inspectors.definitions.settings import settings_reader


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("a.json", '{"a": [{"b": 1}, 2],\n"c": "x"}', ["1 a.b=1", '2 c="x"']),
        ("a.toml", '[a]\nb = { c = 1_000 }\nd = [1]\ne = """\nf = 2"""', ["2 a.b.c=1_000", "4 a.e=f = 2"]),
        ("tox.ini", "[a]\nb = 1 ; c\nsetenv =\n  D = 2\n  item", ["2 a.b=1", "4 a.setenv.D=2"]),
        (".editorconfig", "[*.py]\nindent_size = 4", ["2 indent_size=4"]),
        ("a.tf", 'resource "a" {\n  b = 1\n  c = 2\n}', ["2 b=1", "3 c=2"]),
        ("a.yaml", "env:\n- value: 1\n  name: A\n- B=2", ["2 env.A=1", "3 env.name=A", "4 env.B=2"]),
        ("a.yaml", "{{ if a }}\nb: 1\n{{ end }}", ["2 b=1"]),
        ("Dockerfile", "ENV A 1\nEXPOSE 80/tcp \\\n 81", ["1 A=1", "2 EXPOSE.port=80", "3 EXPOSE.port=81"]),
    ],
)
def test_settings(path, text, expected):
    settings = settings_reader(path)(MemoryTree({path: text}).source(path))
    assert [
        f"{setting.line} {setting.name}={setting.value}" for setting in settings if setting.value
    ] == expected


@pytest.mark.parametrize("path", ["package-lock.json", "pnpm-lock.yaml", "Dockerfile.dockerignore", "a.txt"])
def test_files_without_settings(path):
    assert settings_reader(path) is None
