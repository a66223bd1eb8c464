"""Checks a written rule's code pattern, since ast-grep accepts a broken one and then matches nothing."""

import re
from collections.abc import Iterator
from typing import Any

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import printable, shorten
from driftcheck.catalog.loader import vocabulary
from driftcheck.config.model import Matcher
from driftcheck.rules.matchers.code import CodeMatcher, refusal, rule_for
from driftcheck.syntax.parsers import syntax_tree

_VARIABLE = r"\$([A-Z_]\w*)"


def checked_code(matcher: Matcher, grammars: tuple[str, ...]) -> CodeMatcher:
    """The matcher, for those of the grammars that can read the pattern."""
    faults = {grammar: _fault(matcher.value, grammar) for grammar in grammars}
    usable = tuple(grammar for grammar, fault in faults.items() if not fault)
    for grammar, fault in faults.items():
        is_jsx = grammar == "typescript" and "tsx" in usable  # which is nothing to plain TypeScript
        if fault and not is_jsx:
            message = f"{matcher.origin}: the code pattern does not compile as {grammar}: {fault}"
            raise DriftcheckError(printable(message))
    return CodeMatcher(matcher.value, usable)


def _fault(rule: str, grammar: str) -> str:
    if reason := refusal(rule, grammar):
        return reason
    for pattern in _patterns(rule_for(rule, grammar)):
        if not _parses(pattern, grammar):
            return f"`{shorten(pattern, 60)}` is not valid code."
    return ""


def _patterns(part: Any) -> Iterator[str]:
    """Each piece of code in a rule, at any depth."""
    if isinstance(part, list):
        for item in part:
            yield from _patterns(item)
    elif isinstance(part, dict):
        for key, value in part.items():
            if key in ("pattern", "context") and isinstance(value, str):
                yield value
            else:
                yield from _patterns(value)


def _parses(pattern: str, grammar: str) -> bool:
    known = vocabulary("code_patterns")["surroundings"]
    for sample in dict.fromkeys(_samples(pattern)):
        for surrounding in known.get(grammar, known["other"]):
            tree = syntax_tree(surrounding.replace("CODE", sample), grammar)
            if tree.kind() != "ERROR" and not tree.find(kind="ERROR"):
                return True
    return False


def _samples(pattern: str) -> Iterator[str]:
    """The pattern as plain code, with its variables filled in every way that might be meant."""
    # `$$$` stands for any number of things of any sort, so it is tried both as a name and as nothing.
    for filling in ("many,", "many", "", "many;"):
        filled = re.sub(r"\$\$\$\w*,?", filling, pattern)
        variants = [filled]
        # One variable may stand where only a string can, as in `import $A from $B`.
        for name in re.findall(_VARIABLE, filled):
            variants.append(filled.replace(f"${name}", '"a"'))
        for variant in variants:
            yield re.sub(_VARIABLE, r"\1", variant)
            yield variant  # in PHP, `$A` is a variable as it stands
