"""The convention kind. Each convention has further examples in its entry."""

from driftcheck.rules.kinds.convention.wording import conditional_rules, convention_rules
from driftcheck.rules.model import Example, Kind

_EXAMPLES = (
    Example(
        "Error handling",
        "Never swallow exceptions",
        bad={"post/send.py": "try:\n    send()\nexcept Exception:\n    pass\n"},
        good={"post/send.py": "try:\n    send()\nexcept OSError as error:\n    raise Lost from error\n"},
    ),
    Example(
        "Old shop",
        "Do not modify anything in `old-shop/`",
        before={"old-shop/cart.js": "exports.total = 1\n"},
        bad={"old-shop/cart.js": "exports.total = 2\n"},
        good={"shop/cart.js": "require('../old-shop/cart')\n"},
    ),
)

CONVENTION = Kind("convention", convention_rules, _EXAMPLES, derive_conditional=conditional_rules)
