"""Boundaries that are worded with a wildcard, with "elsewhere", or for runtime imports alone."""

import pytest
from support.judging import violations

GETENV = 'package a\n\nimport "os"\n\nvar A = os.Getenv("A")\n'
POOL = {"backend/pool.ts": "export type Row = 1\nexport const pool = 1\n"}


@pytest.mark.parametrize(
    ("choice", "bad", "good"),
    [
        (
            "`libs/base/` must not import `@acme/plugin-*`",
            {"libs/base/a.ts": "import '@acme/plugin-maps'\n"},
            {"libs/base/a.ts": "import '@acme/units'\n"},
        ),
        (
            "No runtime imports from `backend/` in `browser/`",
            {"browser/a.ts": "import { pool } from '../backend/pool'\n"},
            {"browser/a.ts": "import type { Row } from '../backend/pool'\n"},
        ),
        (
            "Settings in `internal/config`; no `os.Getenv` elsewhere",
            {"internal/notes/a.go": GETENV},
            {"internal/config/a.go": GETENV},
        ),
        (
            "No raw `fetch` in components",
            {"src/components/a.ts": "fetch('/a')\n"},
            {"src/client/a.ts": "fetch('/a')\n"},
        ),
    ],
)
def test_a_boundary(choice, bad, good):
    assert len(violations("Boundaries", choice, bad, POOL)) == 1
    assert violations("Boundaries", choice, good, POOL) == []
