"""Code patterns: checks that ast-grep can use one, and finds where it matches."""

import json
import re
from collections.abc import Iterator
from typing import Any

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import printable, shorten
from driftcheck.config.model import Matcher
from driftcheck.syntax.parsers import syntax_tree

# What is no whole file is tried in these surroundings before it is called broken.
_SURROUNDINGS = {
    "go": ("{}\n", "func f() {{\n{}\n}}"),
    "rust": ("{}", "fn f() {{\n{}\n}}", "{}\nfn f() {{}}"),
    "python": ("{}", "{}\ndef f(): pass", "{}\n pass"),
    "java": ("{}", "{};", "class A {{\n{}\n}}", "{}\nclass A {{}}"),
    "csharp": ("{}", "{};", "class A {{\n{}\n}}", "{}\nclass A {{}}"),
    "php": ("<?php {}", "<?php {};"),
    "css": ("{}", "a {{ {} }}"),
}
_ELSEWHERE = ("{}", "class A {{\n{}\n}}", "({{ {} }})", "{} class A {{}}")


def compile_code(matcher: Matcher, grammars: tuple[str, ...]) -> dict[str, str]:
    """The rule as JSON for each grammar that can read it. JSX, say, is nothing to plain TypeScript."""
    compiled, faults = {}, []
    for grammar in grammars:
        rule = _adapted(json.loads(matcher.value), grammar)
        if fault := _fault(rule, grammar):
            faults.append((grammar, fault))
        else:
            compiled[grammar] = json.dumps(rule)
    for grammar, fault in faults:
        if not (grammar == "typescript" and "tsx" in compiled):
            message = f"{matcher.origin}: the code pattern does not compile as {grammar}: {fault}"
            raise DriftcheckError(printable(message))
    return compiled


def needed_words(matcher: Matcher) -> tuple[str, ...]:
    """Lower-case words without which no file can match."""
    pattern = json.loads(matcher.value).get("pattern")
    if not isinstance(pattern, str):
        return ()
    return tuple(re.findall(r"\w+", re.sub(r"\$+\w*|(?://|#|/\*).*", " ", pattern).lower()))


def matching_lines(root: Any, rule: str) -> list[int]:
    # Where nested nodes match, such as a statement and its expression, they are one finding.
    starts = {
        (start := node.range().start).index: start.line for node in root.find_all({"rule": json.loads(rule)})
    }
    return [line + 1 for _, line in sorted(starts.items())]


def without_comments(root: Any, text: str, grammar: str) -> str:
    """The text with spaces in place of its comments, so that every position holds."""
    kinds = ("line_comment", "block_comment", "multiline_comment", "comment")
    known = [{"kind": kind} for kind in kinds if not _matcher_fault({"kind": kind}, grammar)]
    pieces, position = [], 0
    for node in root.find_all({"rule": {"any": known}}):
        start, end = node.range().start.index, node.range().end.index
        if start >= position:
            pieces += [text[position:start], re.sub(r"[^\n]", " ", text[start:end])]
            position = end
    return "".join(pieces) + text[position:]


def _adapted(value: Any, grammar: str) -> Any:
    """Outside a function Go reads `fmt.Println($A)` as a type conversion, which matches no call."""
    if isinstance(value, list):
        return [_adapted(each, grammar) for each in value]
    if not isinstance(value, dict):
        return value
    rule = {key: _adapted(each, grammar) for key, each in value.items()}
    pattern = rule.get("pattern")
    if grammar == "go" and isinstance(pattern, str) and re.fullmatch(r"[\w$.]+\(.*\)", pattern, re.DOTALL):
        rule["pattern"] = {"context": f"func f() {{ {pattern} }}", "selector": "call_expression"}
    return rule


def _fault(rule: Any, grammar: str) -> str:
    broken = (pattern for pattern in _patterns(rule) if not _parses(pattern, grammar))
    return _matcher_fault(rule, grammar) or next(
        (f"`{shorten(each, 60)}` is not valid code." for each in broken), ""
    )


def _matcher_fault(rule: Any, grammar: str) -> str:
    try:
        syntax_tree("", grammar).find_all({"rule": rule})
    except Exception as error:
        cause = re.split(r"\n +\d+: ", str(error).partition("\n\nStack backtrace")[0])[-1]
        if cause.startswith("Multiple AST nodes"):
            return "it must be one whole expression, statement or declaration."
        return " ".join(cause.replace("µ", "$").split())
    return ""


def _patterns(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (each for key in ("pattern", "context") if isinstance(each := value.get(key), str))
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _patterns(each)


def _parses(pattern: str, grammar: str) -> bool:
    """ast-grep accepts a pattern with a syntax error, and then matches nothing."""
    # `$$$` stands for any number of things of any sort, so it is tried both as a name and as nothing.
    fillings = (re.sub(r"\$\$\$\w*,?", filling, pattern) for filling in ("many,", "many", "", "many;"))
    # One variable may stand where only a string can, as in `import $A from $B`.
    samples = [
        re.sub(r"\$([A-Z_]\w*)", name, each.replace(string, '"a"'))
        for each in fillings
        for string in ("\0", *re.findall(r"\$[A-Z_]\w*", each))
        for name in (r"\1", r"$\1")
    ]
    trees = (
        syntax_tree(surrounding.format(sample), grammar)
        for sample in dict.fromkeys(samples)
        for surrounding in _SURROUNDINGS.get(grammar, _ELSEWHERE)
    )
    return any(tree.kind() != "ERROR" and not tree.find({"rule": {"kind": "ERROR"}}) for tree in trees)
