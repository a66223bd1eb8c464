"""The placement kind, with examples that the tests run."""

from driftcheck.rules.kinds.placement.wording import placement_rules, reads_exception
from driftcheck.rules.model import Example, Kind

_EXAMPLES = (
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

PLACEMENT = Kind("placement", placement_rules, _EXAMPLES, reads_exception)
