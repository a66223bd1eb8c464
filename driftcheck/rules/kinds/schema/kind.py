"""The schema kind, with examples that the tests run."""

from driftcheck.rules.kinds.schema.wording import reads_exception, schema_rules
from driftcheck.rules.model import Example, Kind

_EXAMPLES = (
    Example(
        "Database schema",
        "Frozen for this release",
        bad={"migrations/002_note.sql": "ALTER TABLE orders ADD COLUMN note text;\n"},
        good={"migrations/002_backfill.sql": "UPDATE orders SET total = 0 WHERE total IS NULL;\n"},
    ),
    Example(
        "Migrations",
        "Additive only",
        bad={"migrations/002_fax.up.sql": "ALTER TABLE customers DROP COLUMN fax;\n"},
        good={
            "migrations/002_phone.up.sql": "ALTER TABLE customers ADD COLUMN phone text;\n",
            "migrations/002_phone.down.sql": "ALTER TABLE customers DROP COLUMN phone;\n",
        },
    ),
)

SCHEMA = Kind("schema", schema_rules, _EXAMPLES, reads_exception)
