"""The policy kind, with examples that the tests run."""

from driftcheck.rules.kinds.policy.wording import policy_rules, reads_exception
from driftcheck.rules.model import Example, Kind

_EXAMPLES = (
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

POLICY = Kind("policy", policy_rules, _EXAMPLES, reads_exception)
