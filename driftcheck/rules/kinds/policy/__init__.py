"""Dependency policy: the standard library only, a freeze, or an allow-list."""

from collections.abc import Iterable

from driftcheck.rules.model import Context, Example, Rule
from driftcheck.wording.model import Reading


def derive(reading: Reading, context: Context) -> Iterable[Rule]:
    # A run that finds its rules in the cache loads this package, and has no use for the grammar.
    from driftcheck.rules.kinds.policy.wording import read_policies

    return read_policies(reading, context)


def remainder(reading: Reading, rules: tuple[Rule, ...], context: Context) -> Reading:
    from driftcheck.rules.kinds.policy.wording import without_policy

    return without_policy(reading)


EXAMPLES = (
    Example(
        "Dependencies",
        "Standard library only",
        bad={"tool/config.py": "import yaml\n"},
        good={"tool/config.py": "import tomllib\n"},
    ),
    Example(
        "Dependencies",
        "No new dependencies",
        before={"package.json": '{"dependencies": {"zod": "3.22.0"}}'},
        bad={"package.json": '{"dependencies": {"zod": "3.22.0", "nanoid": "5.0.0"}}'},
        good={"package.json": '{"dependencies": {"zod": "3.23.0"}}', "src/a.ts": "import { z } from 'zod'\n"},
    ),
    Example(
        "Approved dependencies",
        "`httpx` and `beautifulsoup4`",
        bad={"scrape.py": "import numpy\n"},
        good={"scrape.py": "import bs4\nimport httpx\n"},
    ),
)
