"""The matcher for an option in a tool's configuration."""

from typing import Any, NamedTuple

from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.inspection import Inspector
from driftcheck.rules.matchers.model import catalog_regex
from driftcheck.syntax.fact import Fact


class OptionMatcher(NamedTuple):
    """An option whose dotted keys hold a match, and whose whole value fits. The group `name` may name it."""

    keys: str
    value: str = ""

    @property
    def inspector(self) -> Inspector[Any]:
        from driftcheck.inspectors.options import options

        return options

    def may_match(self, evidence: Evidence, source: Source) -> bool:
        return True

    def find(self, evidence: Evidence, source: Source) -> list[Fact]:
        facts = []
        for option in evidence.inspect(self.inspector, source) or ():
            found = catalog_regex(self.keys).search(option.name)
            if not found:
                continue
            if not self.value or catalog_regex(self.value).fullmatch(option.detail):
                name = found.groupdict().get("name") or option.name.rpartition(".")[2]
                facts.append(option._replace(name=name))
        return facts
