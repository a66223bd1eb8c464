"""The matcher for code of a given shape, which ast-grep finds."""

import json
import re
from functools import cache
from typing import Any, NamedTuple

from driftcheck.catalog.file_types import language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.syntax.embedded import script_of
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import without_conflict_markers
from driftcheck.syntax.parsers import line_of, syntax_tree


class CodeMatcher(NamedTuple):
    rule: str  # ast-grep's rule, as JSON
    grammars: tuple[str, ...] = ()  # if none are given, every grammar that has the rule's kinds of node
    inspector: None = None

    def may_match(self, evidence: Evidence, source: Source) -> bool:
        return all(word in source.lowered for word in _needed_words(self.rule))

    def find(self, evidence: Evidence, source: Source) -> list[Fact]:
        grammar = grammar_of(source)
        if not grammar or (self.grammars and grammar not in self.grammars):
            return []
        if refusal(self.rule, grammar):
            return []
        root = syntax_tree(without_conflict_markers(script_of(source)[0]), grammar)
        # Where nested nodes match, such as a statement and its expression, they are one match.
        lines = {}
        for node in root.find_all({"rule": rule_for(self.rule, grammar)}):
            lines[node.range().start.index] = line_of(node)
        return [Fact("code", "", lines[start]) for start in sorted(lines)]


def grammar_of(source: Source) -> str:
    """Empty for a file that ast-grep does not read."""
    if not language_of(source.path).name:
        return ""
    return script_of(source)[1]


def rule_for(rule: str, grammar: str) -> Any:
    """The rule in the form that ast-grep takes for this grammar."""
    call_context = vocabulary("code_patterns")["call_contexts"].get(grammar)

    def adapted(part: dict[str, Any]) -> dict[str, Any]:
        pattern = part.get("pattern")
        if call_context and isinstance(pattern, str) and re.fullmatch(r"[\w$.]+\(.*\)", pattern, re.DOTALL):
            context = call_context["context"].replace("CODE", pattern)
            part["pattern"] = {"context": context, "selector": call_context["selector"]}
        return part

    return json.loads(rule, object_hook=adapted)


@cache
def refusal(rule: str, grammar: str) -> str:
    """Why ast-grep cannot use the rule with this grammar. Empty if it can."""
    try:
        syntax_tree("", grammar).find_all({"rule": rule_for(rule, grammar)})
    except Exception as error:
        cause = re.split(r"\n +\d+: ", str(error).partition("\n\nStack backtrace")[0])[-1]
        if cause.startswith("Multiple AST nodes"):
            return "it must be one whole expression, statement or declaration."
        return " ".join(cause.replace("µ", "$").split())
    return ""


@cache
def _needed_words(rule: str) -> list[str]:
    """Lower-case words without which no file can match: those of the pattern, less variables and comments."""
    pattern = json.loads(rule).get("pattern")
    if not isinstance(pattern, str):
        return []
    return re.findall(r"\w+", re.sub(r"\$+\w*|(?://|#|/\*).*", " ", pattern).lower())
