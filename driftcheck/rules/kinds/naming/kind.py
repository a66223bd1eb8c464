"""The naming kind, with examples that the tests run."""

from driftcheck.rules.kinds.naming.wording import naming_rules
from driftcheck.rules.model import Example, Kind

_EXAMPLES = (
    Example(
        "Naming",
        "snake_case functions, PascalCase classes",
        bad={"cart/totals.py": "def grossTotal(): ...\n"},
        good={"tests/test_cart.py": "class CartTest(TestCase):\n    def setUp(self): ...\n"},
    ),
    Example(
        "File naming",
        "`kebab-case`",
        bad={"src/OrderList.tsx": "export const OrderList = () => <ul />\n"},
        good={"src/order-list.tsx": "export const OrderList = () => <ul />\n"},
    ),
    Example(
        "Database naming",
        "snake_case tables and columns",
        bad={"db/schema.sql": 'CREATE TABLE orders (id int, "placedAt" date);\n'},
        good={"db/schema.sql": "CREATE TABLE orders (id int, placed_at date, PRIMARY KEY (id));\n"},
    ),
)

NAMING = Kind("naming", naming_rules, _EXAMPLES)
