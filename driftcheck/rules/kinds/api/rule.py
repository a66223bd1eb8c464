"""The rule that what callers could use at the baseline still works."""

from typing import NamedTuple

from driftcheck.basics.text import listed
from driftcheck.catalog.ecosystems import View
from driftcheck.evidence.evidence import Evidence
from driftcheck.rules.model import Judgement


class StableApi(NamedTuple):
    code: bool  # judges what a library exports
    routes: bool  # judges HTTP routes
    inferred: bool = False  # the row says neither, so a service answers for its routes alone
    names: tuple[str, ...] = ()  # only these paths, packages, symbols or URL prefixes
    excepted: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()  # words that narrow the row if the project has such a part: "orders", "v1"
    ecosystems: tuple[str, ...] = ()
    spares_deprecated: bool = False
    until_major: bool = False  # a new major version may break

    @property
    def needs(self) -> tuple[View, ...]:
        return ("exports",) if self.code else ("routes",)

    @property
    def summary(self) -> str:
        parts = []
        if self.code:
            parts.append("public functions, classes and parameters")
        if self.routes:
            parts.append("HTTP routes")
        summary = f"No break in the {', or the '.join(parts)}"
        if self.names:
            summary += f" of {listed([f'`{name}`' for name in self.names])}"
        if self.excepted:
            summary += f", except {listed([f'`{name}`' for name in self.excepted])}"
        return summary

    def judge(self, evidence: Evidence) -> Judgement:
        # Only a file that existed can break anything.
        if not any(file.before for file in evidence.files):
            return Judgement()
        from driftcheck.rules.kinds.api.judge import judge

        return judge(self, evidence)
