"""The api kind, with examples that the tests run."""

from driftcheck.rules.kinds.api.wording import api_rules, reads_exception
from driftcheck.rules.model import Example, Kind

_EXAMPLES = (
    Example(
        "Public API",
        "No breaking changes",
        before={"shop/prices.py": "def total(items, tax=0):\n    return sum(items) + tax\n"},
        bad={"shop/prices.py": "def total(items, currency, tax=0):\n    return sum(items) + tax\n"},
        good={"shop/prices.py": "def total(items, tax=0, currency=None):\n    return sum(items) + tax\n"},
    ),
    Example(
        "REST API",
        "Existing endpoints stay as they are",
        before={"server.js": "const app = express()\napp.get('/orders/:id', show)\n"},
        bad={"server.js": "const app = express()\napp.get('/order/:id', show)\n"},
        good={"server.js": "const app = express()\napp.route('/orders/:orderId').get(show).put(save)\n"},
    ),
)

API = Kind("api", api_rules, _EXAMPLES, reads_exception)
