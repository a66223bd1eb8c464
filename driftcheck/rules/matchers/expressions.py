"""Matchers for a file's calls, names and strings. Each takes one of the catalogue's regexes."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.inspection import Inspector
from driftcheck.rules.matchers.model import catalog_regex, search
from driftcheck.syntax.fact import Fact

if TYPE_CHECKING:
    from driftcheck.inspectors.definitions.model import Text


class CallMatcher(NamedTuple):
    """A call whose whole name fits."""

    name: str

    @property
    def inspector(self) -> Inspector[Any]:
        from driftcheck.inspectors.calls import calls

        return calls

    def may_match(self, evidence: Evidence, source: Source) -> bool:
        return True

    def find(self, evidence: Evidence, source: Source) -> list[Fact]:
        return _named(self.name, evidence.inspect(self.inspector, source) or ())


class ReferenceMatcher(NamedTuple):
    """Any use of an imported or built-in name of Python's whose whole name fits, called or not."""

    name: str

    @property
    def inspector(self) -> Inspector[Any]:
        from driftcheck.inspectors.references import references

        return references

    def may_match(self, evidence: Evidence, source: Source) -> bool:
        return True

    def find(self, evidence: Evidence, source: Source) -> list[Fact]:
        return _named(self.name, evidence.inspect(self.inspector, source) or ())


class StringMatcher(NamedTuple):
    """A string literal that holds a match. A docstring is none."""

    content: str
    lead: str = ""  # for the code just before the string, or before a use of the variable that holds it
    not_lead: str = ""

    @property
    def inspector(self) -> Inspector[Any]:
        from driftcheck.inspectors.definitions.reader import outline

        return outline

    def may_match(self, evidence: Evidence, source: Source) -> bool:
        return True

    def find(self, evidence: Evidence, source: Source) -> list[Fact]:
        found = evidence.inspect(self.inspector, source)
        if not found:
            return []
        return [Fact("string", "", text.line) for text in found.texts if self._fits(text, source)]

    def _fits(self, text: "Text", source: Source) -> bool:
        # Here `^` and `$` are the ends of the string, and not of its lines.
        if not re.search(self.content, text.content.replace("\\n", " "), re.VERBOSE):
            return False
        if self.not_lead and search(self.not_lead, text.lead):
            return False
        return not self.lead or any(search(self.lead, lead) for lead in _leads(text, source))


def _named(name: str, facts: Iterable[Fact]) -> list[Fact]:
    return [fact for fact in facts if catalog_regex(name).fullmatch(fact.name)]


def _leads(text: "Text", source: Source) -> list[str]:
    """The code before the string, and before each use of the variable that holds it."""
    leads = [text.lead]
    if assignment := re.search(r"(\w+)(?:: ?\w+)? ?:?= ?\(?$", text.lead):
        leads += re.findall(rf"([\w.>()-]{{1,80}}\((?:ctx,)?)\s*\$?{assignment[1]}\b", source.text)
    return leads
