"""A chosen technology: its rivals stay out, it stays declared, and it stays at its stated major version."""

from collections.abc import Iterable

from driftcheck.rules.model import Context, Example, Rule
from driftcheck.wording.model import Reading


def derive(reading: Reading, context: Context) -> Iterable[Rule]:
    # Cached rules load this package on every run, and need none of the code that derives them.
    from driftcheck.rules.kinds.technology.wording import technology_rules

    return technology_rules(reading, context)


EXAMPLES = (
    Example(
        "State management",
        "Zustand",
        bad={"src/store.ts": "import { atom } from 'jotai'\n"},
        good={"src/store.ts": "import { persist } from 'zustand/middleware'\n"},
    ),
    Example(
        "Database",
        "Postgres; SQLite for tests",
        bad={"app/db.py": "import sqlite3\n"},
        good={"tests/conftest.py": "import sqlite3\n"},
    ),
    Example(
        "HTTP client",
        "httpx",
        before={"requirements.txt": "httpx\nrich\n"},
        bad={"requirements.txt": "rich\n"},
        good={"requirements.txt": None, "pyproject.toml": '[project]\ndependencies = ["httpx"]\n'},
    ),
    Example(
        "UI library",
        "React 18",
        before={"package.json": '{"dependencies": {"react": "^18.2.0"}}'},
        bad={"package.json": '{"dependencies": {"react": "^19.0.0"}}'},
        good={"package.json": '{"dependencies": {"react": "^18.3.1"}}'},
    ),
)
