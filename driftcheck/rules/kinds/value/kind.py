"""The value kind, with examples that the tests run."""

from driftcheck.rules.kinds.value.wording import value_rules
from driftcheck.rules.model import Example, Kind

_EXAMPLES = (
    Example(
        "Retry limit",
        "`MAX_RETRIES` = 3",
        bad={"app/settings.py": "MAX_RETRIES = 5\n"},
        good={"app/settings.py": "MAX_RETRIES: int = 3\nDB_MAX_RETRIES = 5\n"},
    ),
    Example(
        "Request timeout",
        "`TIMEOUT_MS` = 5 seconds",
        bad={".env.example": "TIMEOUT_MS=5\n"},
        good={"src/limits.ts": "export const TIMEOUT_MS = 5 * 1000\n"},
    ),
    Example(
        "Metrics port",
        "9090",
        bad={"config.yaml": "metrics:\n  port: 9100\n"},
        good={"config.yaml": "metrics:\n  port: 9090\ndatabase:\n  port: 5432\n"},
    ),
    Example(
        "Base image",
        "`python:3.12-slim`",
        bad={"Dockerfile": "FROM python:3.12-alpine\n"},
        good={"Dockerfile": "FROM python:3.12 AS build\nFROM python:3.12.4-slim-bookworm\n"},
    ),
)

VALUE = Kind("value", value_rules, _EXAMPLES)
