"""CSS, Sass and Less: `@import`, `@use`, `@forward` and Tailwind's own directives."""

import re
from collections.abc import Iterator

from driftcheck.syntax.lexing import QUOTED, Code, Import

HIDING = rf"(?P<comment>/\*(?s:.*?)(?:\*/|\Z)|(?<![:(\w/])//[^\n]*)|{QUOTED}"

_RULE = re.compile(
    r"@(?:(?:import|use|forward|plugin)\s*(?:\([\w, ]*\)\s*)?"
    r"""(?:url\(\s*["']?|["'])~?([^"'\s)]+)|tailwind\s)"""
)


def find_imports(code: Code) -> Iterator[Import]:
    for match in _RULE.finditer(code.text):
        name = re.sub(r"^.*node_modules/", "", match[1] or "tailwindcss")
        if code.is_code(match.start()) and "//" not in name:
            yield Import(match.start(), name)
