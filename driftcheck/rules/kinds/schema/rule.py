"""The rule that the database's tables stay as they are, or only grow."""

from typing import NamedTuple

from driftcheck.basics.text import listed
from driftcheck.catalog.ecosystems import View
from driftcheck.evidence.evidence import Evidence
from driftcheck.rules.model import Judgement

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
    needs: tuple[View, ...] = ()

    @property
    def summary(self) -> str:
        summary = f"No {listed([BANS[ban] for ban in self.bans], 'or')}"
        if self.names:
            summary += f" in {listed([f'`{name}`' for name in self.names])}"
        spared = [f"`{name}`" for name in self.excepted]
        if self.spares_indexes:
            spared.append("indexes")
        if spared:
            summary += f", except {listed(spared)}"
        return summary

    def judge(self, evidence: Evidence) -> Judgement:
        from driftcheck.rules.kinds.schema.judge import judge

        return judge(self, evidence)
