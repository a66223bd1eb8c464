"""The pattern kind, with examples that the tests run."""

from driftcheck.rules.kinds.pattern.wording import auth_rules, pattern_rules, reads_exception
from driftcheck.rules.model import Example, Kind

_EXAMPLES = (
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

PATTERN = Kind("pattern", pattern_rules, _EXAMPLES, reads_exception)

# Authentication schemes and password hashes are patterns too, and auth.yaml holds them.
_AUTH_EXAMPLES = (
    Example(
        "Auth",
        "Clerk",
        bad={"src/login.ts": "import jwt from 'jsonwebtoken'\nexport const token = jwt.sign(user, key)\n"},
        good={"src/login.ts": "import jwt from 'jsonwebtoken'\nexport const user = jwt.verify(token, key)\n"},
    ),
    Example(
        "Auth scheme",
        "Server-side sessions",
        bad={"app/login.py": "import jwt\ndef log_in(user): return jwt.encode(user, KEY)\n"},
        good={"app/mail.py": "import jwt\ndef reset_link(user): return jwt.encode(user, KEY)\n"},
    ),
    Example(
        "Password hashing",
        "Argon2id",
        bad={"app/users.py": "import hashlib\ndef store(password): return hashlib.sha256(password)\n"},
        good={"app/etags.py": "import hashlib\ndef etag(body): return hashlib.sha256(body)\n"},
    ),
)

AUTH = Kind("auth", auth_rules, _AUTH_EXAMPLES)
