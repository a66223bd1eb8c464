"""C#: `using` directives, with their global, static and alias forms, and own types named in full."""

import re
from collections.abc import Iterator

from driftcheck.syntax.lexing import GAP, QUOTED, SLASH_COMMENTS, TRIPLE_QUOTED, Code, Import

HIDING = rf"""(?P<comment>{SLASH_COMMENTS})|{TRIPLE_QUOTED}|@\$?"(?:[^"]|"")*+"|{QUOTED}"""

_USING = re.compile(
    rf"using(?<!\wusing)(?=\s+(?:static\s+)?(?:(\w+)\s*=\s*)?(?:global::)?(\w+(?:\.\w+)*+){GAP};)"
)
_ROOT_NAMESPACE = re.compile(r"(?m)^[ \t]*namespace[ \t]+(\w+)\.")
# Elsewhere a dotted name may as well be a chain of properties.
_BEFORE_TYPE = r"(?:\b(?:new|is|as)\s+|\btypeof\(|global::|<)"
_AFTER_TYPE = (
    r"(?=\??[ \t]+(?!(?:is|as|in|and|or|switch|with|when|equals|by|select|into|where)\b)\w+\s*[=;,({)])"
)


def find_imports(code: Code) -> Iterator[Import]:
    yield from _directives(code)
    for root in dict.fromkeys(_ROOT_NAMESPACE.findall(code.text)):
        name = rf"({root}(?:\.[A-Z]\w*+){{2,}}+)"
        for match in re.finditer(rf"{_BEFORE_TYPE}{name}|(?<![\w.]){name}{_AFTER_TYPE}", code.text):
            if code.is_code(match.start()):
                yield Import(match.start(), match[1] or match[2])


def _directives(code: Code) -> Iterator[Import]:
    for match in _USING.finditer(code.text):
        if not code.is_code(match.start()):
            continue
        alias, name = match.groups()
        if alias:
            yield Import(match.start(), name, (alias,))
        else:
            yield Import(match.start(), name)
