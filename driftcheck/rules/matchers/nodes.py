"""Matchers on the one tree of a file: for a node that fits a query, and for a comment."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.inspection import Inspector
from driftcheck.rules.matchers.lines import LONGEST_LINE, strings_and_comments
from driftcheck.rules.matchers.model import search
from driftcheck.syntax.fact import Fact

Query = Mapping[str, Any]

# The keys of a query, which the head of `patterns.yaml` explains.
REGEX_KEYS = ("kind", "text", "name", "source", "modifier")
QUERY_KEYS = ("receiver", "first", "item", "items", "decorator", "has", "parent", "inside", "not")
LIST_KEYS = ("any", "all")


class NodeMatcher(NamedTuple):
    query: str  # as JSON

    @property
    def inspector(self) -> Inspector[Any]:
        from driftcheck.rules.matchers.node_search import search_for

        return search_for(self.query)

    def may_match(self, evidence: Evidence, source: Source) -> bool:
        return True

    def find(self, evidence: Evidence, source: Source) -> list[Fact]:
        return list(evidence.inspect(self.inspector, source) or ())


class CommentMatcher(NamedTuple):
    """A line of a comment or a docstring that holds a match, which the group `name` may name."""

    expression: str

    @property
    def inspector(self) -> Inspector[Any]:
        return strings_and_comments

    def may_match(self, evidence: Evidence, source: Source) -> bool:
        return True

    def find(self, evidence: Evidence, source: Source) -> list[Fact]:
        facts = []
        for start, end, is_comment in evidence.inspect(strings_and_comments, source) or ():
            if not is_comment:
                continue
            for offset, line in enumerate(source.text[start:end].split("\n")):
                if found := search(self.expression, line[:LONGEST_LINE]):
                    number = source.text.count("\n", 0, start) + 1 + offset
                    facts.append(Fact("comment", found.groupdict().get("name") or "", number))
        return facts
