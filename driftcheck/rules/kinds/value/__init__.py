"""Locked values: constants, settings, ports and base images."""

from collections.abc import Iterable

from driftcheck.rules.model import Context, Example, Rule
from driftcheck.wording.model import Reading

EXAMPLES = (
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


def derive(reading: Reading, context: Context) -> Iterable[Rule]:
    from driftcheck.rules.kinds.value.images import BaseImage
    from driftcheck.rules.kinds.value.wording import locked_images, locked_values

    others = [peer for peer in context.peers if peer is not reading]
    for rule in locked_values(reading):
        rivals = (each for peer in others for each in locked_values(peer))
        allowed = (each.value for each in rivals if each.names == rule.names or (each.port and rule.port))
        yield rule._replace(also_allowed=tuple(allowed))
    if images := locked_images(reading):
        yield BaseImage(images, tuple(image for peer in others for image in locked_images(peer)))
