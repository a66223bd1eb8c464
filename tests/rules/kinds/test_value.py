"""The value rule: constants, settings, ports and base images, compared by value."""

import pytest
from support.kinds import is_honoured, rules_of, severities

RETRIES = "Retry limit | `MAX_RETRIES` = 3"
IMAGE = "Base image | `python:3.12-slim`"


@pytest.mark.parametrize(
    "row",
    [
        RETRIES,
        "Retries | MAX_RETRIES=3",
        "Retries | `MAX_RETRIES = 3` (not 5)",
        "Retries | `MAX_RETRIES` is 3, with backoff",
        "Retries | `MAX_RETRIES` = `3`; `BACKOFF_S` = 2",
        "Retries | Set `MAX_RETRIES` to 3",
        "Retries | 3 attempts (`MAX_RETRIES`)",
        "Retries | `max_retries: 3`",
        "Retries | `settings.MAX_RETRIES` = 3",
        "MAX_RETRIES | 3",
        "Keep `MAX_RETRIES` at 3",
    ],
)
def test_wording(row):
    assert severities("value", row, {"a.py": "MAX_RETRIES = 5\n"}) == ["MAJOR"]
    assert severities("value", row, {"a.py": "MAX_RETRIES = 3\n"}) == []


@pytest.mark.parametrize(
    "row",
    [
        "Retries | `MAX_RETRIES` = 3-5",
        "Retries | `MAX_RETRIES` = 3 or 4",
        "Retries | `MAX_RETRIES` >= 3",
        "Retries | Never `MAX_RETRIES = 0`",
        "Retries | `MAX_RETRIES` = 3 in production, `MAX_RETRIES` = 1 in development",
        "Retries | Configurable through `MAX_RETRIES`",
        "Signature | `user_id: int`",
        "Team size | 5",
        "API | 3",
        "Tests | `node:test`",
        "Database | `postgres:16` in Docker",
        "Ports | Ports and adapters",
    ],
)
def test_look_alikes_give_no_rule(row):
    assert rules_of("value", row) == []


# The row, the file, its text with `@` for the value, a value that differs, and one that is the same.
SPELLINGS = [
    (RETRIES, "a.ts", "export const MAX_RETRIES: number = @", "4", "3 as const"),
    (RETRIES, "a.ts", "const maxRetries = Number(process.env.MAX_RETRIES ?? @)", "4", "3"),
    (RETRIES, "a.py", "MAX_RETRIES = int(os.getenv('MAX_RETRIES', '@'))", "4", "3"),
    (RETRIES, "a.py", "class S(BaseSettings):\n    max_retries: int = Field(default=@)", "4", "3.0"),
    (RETRIES, "a.py", "N = @\nMAX_RETRIES = N", "4", "3"),
    (RETRIES, "a.go", "package a\nconst (\n\tMaxRetries = @\n)", "4", "0x3"),
    (RETRIES, "a.rs", "const MAX_RETRIES: u8 = @;", "4u8", "3_u8"),
    (RETRIES, "A.java", "class A { static final long MAX_RETRIES = @; }", "4L", "3L"),
    (RETRIES, "a.kt", "const val MAX_RETRIES = @", "4", "1 + 2"),
    (RETRIES, "a.rb", "MAX_RETRIES = @", "4", "3"),
    (RETRIES, "a.php", "<?php const MAX_RETRIES = @;", "4", "3"),
    (RETRIES, ".env", "export MAX_RETRIES=@ # tries", "4", '"3"'),
    (RETRIES, "compose.yaml", "a:\n  environment:\n    - MAX_RETRIES=@", "${N:-4}", "${N}"),
    (RETRIES, "k8s/a.yaml", "env:\n- name: MAX_RETRIES\n  value: '@'", "4", "3"),
    (RETRIES, "config.json", '{"maxRetries": @}', "4", "3"),
    (RETRIES, "Dockerfile", "FROM a\nENV A=1 \\\n  MAX_RETRIES=@", "4", "3"),
    ("Pool | `pool_size=10`", "a.py", "create_engine(url, pool_size=@)", "50", "10"),
    ("Uploads | `MAX_UPLOAD_BYTES` = 10 MB", "a.py", "MAX_UPLOAD_BYTES = @", "10", "10 * 1024 * 1024"),
    ("Tokens | `TOKEN_TTL` = 15 minutes", "a.py", "TOKEN_TTL = @", "timedelta(hours=1)", "900"),
    (
        "Tokens | `TOKEN_TTL` = 15m",
        "a.go",
        "package a\nconst TokenTTL = @\n",
        "2 * time.Hour",
        "15 * time.Minute",
    ),
    ("Wait | `WAIT_MS` = 5,000", "a.rs", "const WAIT_MS: D = Duration::from_secs(@);", "6", "5"),
    ("Debug | `DEBUG = False`", "settings.py", "DEBUG = @", "True", "False"),
    ("Region | `AWS_REGION` = eu-west-1", "a.tfvars", "aws_region = @", '"us-east-1"', '"eu-west-1"'),
    ("Level | `LOG_LEVEL=info`", ".env.example", "LOG_LEVEL=@", "debug", "INFO"),
    ("Server port | 8080", "src/a.ts", "const PORT = process.env.PORT || @", "3000", "8080"),
    ("API listens on port 8080", "application.properties", "server.port=@", "9090", "8080"),
    ("Debugger on port 6014 (not 6005)", "a.ts", "const DEBUGGER_PORT = @", "6005", "6014"),
    ("Language | Rust (2021 edition)", "Cargo.toml", '[package]\nedition = "@"', "2024", "2021"),
    (
        "Language | TypeScript (strict)",
        "tsconfig.json",
        '{"compilerOptions": {"strict": @,}}',
        "false",
        "true",
    ),
    ("Line length | 100", "pyproject.toml", "[tool.ruff]\nline-length = @", "120", "100"),
    (IMAGE, "Dockerfile", "FROM @", "python:3.13-slim", "docker.io/library/python:3.12-slim@sha256:ab"),
    (IMAGE, "api/Dockerfile.prod", "ARG V=@\nFROM python:${V} AS base\nFROM base", "3.12", "3.12-slim"),
    (IMAGE, "Dockerfile", "FROM node:22 AS ui\nFROM --platform=a @", "ubuntu:24.04", "python:3.12-slim"),
    ("Docker | node:20-alpine", "Dockerfile", "FROM @", "node:20-slim", "node:20.11-alpine3.19"),
]


@pytest.mark.parametrize(("row", "path", "text", "other", "same"), SPELLINGS)
def test_spellings(row, path, text, other, same):
    assert severities("value", row, {path: text.replace("@", other)}) == ["MAJOR"]
    assert severities("value", row, {path: text.replace("@", same)}) == []


@pytest.mark.parametrize(
    ("row", "path", "text"),
    [
        (RETRIES, "a.py", "MAX_RETRIES = settings.MAX_RETRIES\nHTTPAdapter(max_retries=5)"),
        (RETRIES, "a.py", "'''MAX_RETRIES = 5'''\nMAX_RETRIES = 'max_retries'"),
        (RETRIES, "tests/test_a.py", "MAX_RETRIES = 0"),
        (RETRIES, ".env.test", "MAX_RETRIES=0"),
        (RETRIES, "a.yaml", "mailer:\n  max_retries: 9"),
        ("Debug | `DEBUG = False`", "settings/dev.py", "DEBUG = True"),
        ("Port | 8080", "a.ts", "const DB_PORT = 5432\nconnect({ port: 6379 })"),
        (IMAGE, "web/Dockerfile", "FROM node:22 AS ui\nFROM nginx:1"),
        (IMAGE, ".devcontainer/Dockerfile", "FROM python:3.12"),
    ],
)
def test_fine(row, path, text):
    assert severities("value", row, {path: text}) == []


@pytest.mark.parametrize(
    ("row", "path", "text", "locked", "other"),
    [
        (RETRIES, "a.py", "def f(max_retries=@): ...", "3", "5"),
        (RETRIES, "a.py", "MAX_RETRIES = @", "3", "None"),
        ("Port | 8080", "Dockerfile", "FROM a\nEXPOSE @", "8080", "80"),
        ("Port | 8080", "a.py", "uvicorn.run(app, port=@)", "8080", "8000"),
        (IMAGE, "api/Dockerfile", "FROM @", "python:3.12-slim", "debian:12"),
    ],
)
def test_whatever_held_the_value_keeps_it(row, path, text, locked, other):
    after, before = ({path: text.replace("@", value)} for value in (other, locked))
    assert severities("value", row, after, before) == ["MAJOR"]


def test_an_old_departure_is_not_drift():
    assert severities("value", RETRIES, {"a.py": "x = 1\nMAX_RETRIES = 5"}, {"a.py": "MAX_RETRIES = 5"}) == []
    assert (
        severities("value", IMAGE, {"Dockerfile": "FROM python:3\nRUN a"}, {"Dockerfile": "FROM python:3"})
        == []
    )


def test_another_rows_port_is_allowed():
    assert severities("value", "API port | 8080", {"web/.env": "PORT=3000"}, peers=["UI port | 3000"]) == []


def test_honoured_needs_the_value_on_a_new_line():
    old = {"a.py": "MAX_RETRIES = 3\n"}
    assert is_honoured("value", RETRIES, old)
    assert not is_honoured("value", RETRIES, {"a.py": "MAX_RETRIES = 3\nx = 1\n"}, old)


@pytest.mark.parametrize("name", ["__", "app.超时"])
def test_a_name_without_latin_words_gives_no_rule(name):
    assert rules_of("value", f"Timeout | `{name}` = 3") == []
