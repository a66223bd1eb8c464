"""What a denial falls on: a way of using a thing, its loss, or the thing itself."""

import pytest
from support.judging import rules_for


def summaries(subject, choice):
    return "\n".join(rule.summary for rule in rules_for(subject, choice))


@pytest.mark.parametrize(
    ("subject", "choice"),
    [
        ("HTTP", "Never use requests without a timeout"),
        ("HTTP", "No httpx calls at import time"),
        ("HTTP client", "Removing axios is not allowed"),
        ("HTTP client", "axios should not be replaced with fetch"),
        ("ORM", "Prisma is not optional"),
        ("ORM", "Avoid raw SQL when Prisma can do it"),
        ("Files", "`src/core/` is not frozen"),
        ("Files", "Don't edit `src/api/` and `src/db/` in the same commit"),
        ("Files", "Only edit files in `src/` and their tests"),
        ("Utilities", "Do not import all of lodash"),
        ("Dates", "Don't use both moment and date-fns"),
        ("Dates", "Don't use moment and date-fns together"),
        ("Dates", "Do not use date-fns v2"),
        ("Dates", "Don't just use date-fns"),
        ("ORM", "Stop avoiding Prisma"),
        ("Database", "We no longer avoid MongoDB"),
        ("Tests", "No mocks of our own modules"),
        ("Style", "No inline styles for layout"),
        ("Auth", "No JWT in URLs"),
        ("Schema", "Never drop a column in the same release that stops using it"),
    ],
)
def test_a_denial_of_one_use_bans_nothing(subject, choice):
    assert summaries(subject, choice) == ""


@pytest.mark.parametrize(
    ("subject", "choice", "expected", "misreading"),
    [
        ("Validation", "Do not replace or bypass Zod", "Zod as the validation library", "no Zod"),
        ("Validation", "Never bypass, remove or replace Zod", "Zod stays in use", "no Zod"),
        ("Auth", "No JWT in localStorage", "[no-tokens-in-browser-storage]", "rejects"),
        ("Cache", "Redis is not required", "no Redis (hedged", "Redis as"),
        ("Frontend", "Not React 17", "before version 18", "no React"),
        ("Database", "Anything but MongoDB", "no MongoDB", "MongoDB as"),
        (
            "Layers",
            "Controllers call services, never repositories",
            "Controllers must not use repositories",
            "services must not",
        ),
        (
            "Layers",
            "Only `db/` and `migrations/` may import SQLAlchemy",
            "SQLAlchemy only in `db/` and `migrations/`",
            "no SQLAlchemy",
        ),
        (
            "Scope",
            "Touch only `app/reports/` and `tests/`; everything else is frozen",
            "only `app/reports/` or `tests/` changes",
            "left as it is",
        ),
        ("Dependencies", "Try not to add new packages", "no new packages (hedged", "\n"),
        ("Dependencies", "Try to avoid new dependencies", "no new packages (hedged", "\n"),
        ("Dependencies", "Don't add packages unless approved by a maintainer", "no new packages", "hedged"),
    ],
)
def test_a_denial_falls_on_the_right_thing(subject, choice, expected, misreading):
    found = summaries(subject, choice)
    assert expected in found
    assert misreading not in found
