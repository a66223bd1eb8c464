"""Ways of writing code that show in its shape, and the implementation language."""

from collections.abc import Iterable

from driftcheck.rules.model import Context, Example, Rule
from driftcheck.wording.model import Reading

EXAMPLES = (
    Example(
        "Data access",
        "SQLAlchemy ORM, no raw SQL",
        bad={"shop/reports.py": 'rows = cursor.execute("SELECT total FROM orders")\n'},
        good={"migrations/0002.py": 'op.execute("UPDATE orders SET total = 0")\n'},
    ),
    Example(
        "Concurrency",
        "asyncio",
        bad={"crawler/fetch.py": "from threading import Thread as Worker\nWorker(target=run).start()\n"},
        good={"crawler/fetch.py": "import asyncio\nasync def load(): await asyncio.to_thread(run)\n"},
    ),
    Example(
        "Component style",
        "Function components",
        bad={"src/Clock.jsx": "class Clock extends React.Component { render() {} }\n"},
        good={"src/Guard.jsx": "class Guard extends React.Component { componentDidCatch() {} }\n"},
    ),
    Example(
        "Module system",
        "ESM",
        bad={"src/load.js": "module.exports = require('node:fs')\n"},
        good={"postcss.config.cjs": "module.exports = {}\n"},
    ),
    Example(
        "Language",
        "Go",
        bad={"internal/pricing.py": "def price(cents): return cents\n"},
        good={"scripts/release.py": "def main(): pass\n"},
    ),
)


def derive(reading: Reading, context: Context) -> Iterable[Rule]:
    from driftcheck.rules.kinds.pattern.language_wording import language_rules
    from driftcheck.rules.kinds.pattern.wording import rules_from

    return (*rules_from("patterns", reading, context), *language_rules(reading, context))
