"""Authentication schemes and password hashes. They are patterns, and `auth.yaml` holds them."""

from collections.abc import Iterable

from driftcheck.rules.kinds.pattern.wording import rules_from
from driftcheck.rules.model import Context, Example, Rule
from driftcheck.wording.model import Reading

EXAMPLES = (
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


def derive(reading: Reading, context: Context) -> Iterable[Rule]:
    return rules_from("auth", reading, context)
