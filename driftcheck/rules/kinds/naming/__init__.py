"""Naming conventions for code, files, tables and routes."""

from collections.abc import Iterable

from driftcheck.rules.kinds.naming.convention import Convention
from driftcheck.rules.model import Context, Example, Rule
from driftcheck.wording.model import Reading

EXAMPLES = (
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

# The targets whose names are among another's, so that their style is allowed there too.
_WITHIN = {
    "files": ("component files", "other files", "modules"),
    "functions": ("methods",),
    "variables": ("constants",),
}


def derive(reading: Reading, context: Context) -> Iterable[Rule]:
    from driftcheck.rules.kinds.naming.wording import wanted_styles

    wanted = wanted_styles(reading)
    everyone = [each for peer in context.peers for each in wanted_styles(peer)] if wanted else []
    for key in dict.fromkeys((each.target, each.ecosystems, each.paths) for each in wanted):
        target, ecosystems, paths = key
        styles = dict.fromkeys(
            each.style for each in wanted if (each.target, each.ecosystems, each.paths) == key
        )
        allowed = dict.fromkeys(
            (ecosystem, each.style)
            for each in everyone
            if each.target in (target, *_WITHIN.get(target, ())) and not (each.paths and paths)
            for ecosystem in each.ecosystems or (() if ecosystems else ("",))
            if each.style not in styles
        )
        yield Convention(target, tuple(styles), ecosystems, paths, tuple(allowed))
