"""Finds the nodes of a file that fit an ast-grep rule."""

from collections.abc import Mapping
from typing import Any

from driftcheck.changes.model import Source
from driftcheck.syntax.embedded import script_of
from driftcheck.syntax.parsers import line_of, syntax_tree


def lines_matching(source: Source, rule: Mapping[str, Any]) -> list[int]:
    text, grammar = script_of(source)
    if not grammar or (grammar == "typescript" and str(rule.get("kind")).startswith("jsx")):
        return []
    return [line_of(node) for node in syntax_tree(text, grammar).find_all(**rule)]
