"""The technology kind, with examples that the tests run."""

from driftcheck.rules.kinds.technology.wording import reads_exception, technology_rules
from driftcheck.rules.model import Example, Kind

_EXAMPLES = (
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

TECHNOLOGY = Kind("technology", technology_rules, _EXAMPLES, reads_exception)
