"""Schema: the database's tables stay as they are, or only grow."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from driftcheck.basics.text import listed
from driftcheck.rules.model import Context, Example, Judgement, Rule

if TYPE_CHECKING:
    from driftcheck.evidence.evidence import Evidence
    from driftcheck.wording.model import Reading

# What a row may forbid, and how `explain` says it.
BANS = {
    "any": "change to the database schema",
    "existing": "change to an existing table",
    "drop": "dropped table or column",
    "rename": "renamed table or column",
    "narrow": "column given a narrower type or made required",
    "new table": "new table",
    "new column": "new column in an existing table",
}


class SchemaPolicy(NamedTuple):
    bans: tuple[str, ...]
    names: tuple[str, ...] = ()  # only these tables, or the files below these paths
    excepted: tuple[str, ...] = ()
    spares_indexes: bool = False

    @property
    def kind(self) -> str:
        return "schema"

    @property
    def summary(self) -> str:
        where = f" in {listed([f'`{name}`' for name in self.names])}" if self.names else ""
        spared = [*(f"`{name}`" for name in self.excepted), *["indexes"] * self.spares_indexes]
        but = f", except {listed(spared)}" if spared else ""
        return f"No {listed([BANS[ban] for ban in self.bans], 'or')}{where}{but}"

    def judge(self, evidence: Evidence) -> Judgement:
        from driftcheck.rules.kinds.schema.judge import judge

        return judge(self, evidence)


def derive(reading: Reading, context: Context) -> Iterable[Rule]:
    from driftcheck.rules.kinds.schema.wording import read_policies

    return [SchemaPolicy(**fields) for fields in read_policies(reading)]


EXAMPLES = (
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
