"""The ban kind, with examples that the tests run."""

from driftcheck.rules.kinds.ban.wording import ban_rules
from driftcheck.rules.model import Example, Kind

_EXAMPLES = (
    Example(
        "Dates",
        "No Moment.js",
        bad={"src/due.ts": "import moment from 'moment'\n"},
        good={"src/due.ts": "import { moment } from './moment'\n"},
    ),
    Example(
        "Data layer",
        "Plain SQL, no ORM",
        bad={"store/users.go": 'package store\n\nimport "gorm.io/gorm"\n'},
        good={"store/users.go": 'package store\n\nimport "database/sql"\n'},
    ),
    Example(
        "Feature flags",
        "A JSON file; no `@togglewell/sdk`",
        bad={"src/beta.ts": "import { isOn } from '@togglewell/sdk/browser'\n"},
        good={"src/beta.ts": "import { isOn } from '@togglewell/sdk-types'\n"},
    ),
    Example(
        "Formulas",
        "Walk the `ast`; never `eval`",
        bad={"sheet.py": "eval(input())\n"},
        good={"sheet.py": "import ast\n\nast.literal_eval(input())\n"},
    ),
    Example(
        "Agent instructions",
        "AGENTS.md instead of CLAUDE.md",
        bad={"CLAUDE.md": "Run the tests.\n"},
        good={"AGENTS.md": "Run the tests.\n"},
    ),
)

BAN = Kind("ban", ban_rules, _EXAMPLES)
