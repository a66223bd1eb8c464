"""Placement: what may be imported or done where."""

from collections.abc import Iterable

from driftcheck.rules.model import Context, Example, Rule
from driftcheck.wording.model import Reading


def derive(reading: Reading, context: Context) -> Iterable[Rule]:
    # A run that finds its rules in the cache loads this package, and has no use for the grammar.
    from driftcheck.rules.kinds.placement.wording import read_rules

    return read_rules(reading.decision, context.catalog)


def remainder(reading: Reading, rules: tuple[Rule, ...], context: Context) -> Reading:
    """To keep React out of `core/` is neither to choose React nor to ban it."""
    from driftcheck.rules.kinds.placement.wording import without_targets

    return without_targets(reading, rules)


EXAMPLES = (
    Example(
        "Layering",
        "`core/` must not import `web/`",
        before={"web/session.py": "USER = None\n", "core/prices.py": "VAT = 20\n"},
        bad={"core/quote.py": "from web.session import USER\n"},
        good={"web/views.py": "from core.prices import VAT\n"},
    ),
    Example(
        "Storage",
        "`boto3` only in `app/storage/`",
        bad={"app/routes/upload.py": "import boto3\n"},
        good={"app/storage/s3.py": "import boto3\n"},
    ),
    Example(
        "DB access",
        "Only in the repository layer",
        bad={"src/routes/users.ts": "export const list = () => prisma.user.findMany()\n"},
        good={"src/repositories/users.ts": "export const list = () => prisma.user.findMany()\n"},
    ),
)
