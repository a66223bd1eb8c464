"""Searches the tree of a file for the nodes that fit a query."""

import json
import re
from functools import cache
from typing import Any

from driftcheck.changes.model import Source
from driftcheck.rules.matchers.nodes import REGEX_KEYS, Query
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.node import NOTHING, Node
from driftcheck.syntax.scopes import spelled_name

Ancestors = tuple[Node, ...]  # the outermost first

_LONGEST_SOURCE = 3000


class Search:
    """An inspector for one query, so that its results are cached as any inspector's are."""

    def __init__(self, query: str) -> None:
        self.__qualname__ = f"search for {query}"
        self._query = json.loads(query)

    def __call__(self, source: Source) -> tuple[Fact, ...]:
        from driftcheck.syntax.tree import tree_of

        kind = _regex(self._query.get("kind", ".*"))
        found = []
        waiting: list[tuple[Node, Ancestors]] = [(tree_of(source, tolerant=True), ())]
        while waiting:
            node, ancestors = waiting.pop()
            if kind.fullmatch(node.kind) and _fits(self._query, node, ancestors, source.text):
                found.append(Fact("node", spelled_name(node) or node.text, node.line))
            if inner := node.inner():
                ancestors = (*ancestors, node)
                waiting += [(part, ancestors) for part in inner]
        return tuple(sorted(found, key=lambda fact: fact.line or 0))


@cache
def search_for(query: str) -> Search:
    return Search(query)


@cache
def _regex(expression: str) -> re.Pattern[str]:
    return re.compile(expression, re.VERBOSE)


def _fits(query: Query, node: Node, ancestors: Ancestors, text: str) -> bool:
    for key, wanted in query.items():
        if key in REGEX_KEYS:
            fits = _fits_regex(key, _regex(wanted), node, text)
        else:
            fits = _fits_relation(key, wanted, node, ancestors, text)
        if not fits:
            return False
    return True


def _fits_regex(key: str, regex: re.Pattern[str], node: Node, text: str) -> bool:
    match key:
        case "kind":
            return bool(regex.fullmatch(node.kind))
        case "text":
            return bool(regex.fullmatch(node.text))
        case "name":
            return bool(regex.fullmatch(node.resolved or spelled_name(node) or node.text))
        case "modifier":
            return any(map(regex.fullmatch, node.modifiers))
    start, end = node.span
    return bool(regex.search(text[start : min(end, start + _LONGEST_SOURCE)]))


def _fits_relation(key: str, wanted: Any, node: Node, ancestors: Ancestors, text: str) -> bool:
    match key:
        case "not":
            return not _fits(wanted, node, ancestors, text)
        case "any":
            return any(_fits(query, node, ancestors, text) for query in wanted)
        case "all":
            return all(_fits(query, node, ancestors, text) for query in wanted)
        case "parent":
            return bool(ancestors) and _fits(wanted, ancestors[-1], ancestors[:-1], text)
        case "inside":
            return any(_fits(wanted, outer, ancestors[:depth], text) for depth, outer in enumerate(ancestors))
        case "items":
            code = [item for item in node.items if item.kind != "comment"]
            return all(_fits(wanted, item, (*ancestors, node), text) for item in code)
    return any(_fits(query, part, (*ancestors, node), text) for query, part in _parts(key, wanted, node))


def _parts(key: str, wanted: Any, node: Node) -> list[tuple[Query, Node]]:
    """The parts of a node that the key speaks of, each with the query for it."""
    match key:
        case "receiver":
            return [(wanted, node.receiver or NOTHING)]
        case "first":
            return [(wanted, node.argument(0))]
        case "item":
            return [(wanted, item) for item in node.items]
        case "decorator":
            return [(wanted, decorator) for decorator in node.decorators]
        case "has":
            return [(wanted, part) for part in node.walk() if part is not node]
    entries = []
    for expression, query in wanted.items():
        entries += [(query, part) for name, part in node.named if _regex(expression).fullmatch(name)]
    return entries
