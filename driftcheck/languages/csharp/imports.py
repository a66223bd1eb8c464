"""C#: `using` directives, with their global, static and alias forms."""

import re
from collections.abc import Iterator

from driftcheck.syntax.lexing import GAP, QUOTED, SLASH_COMMENTS, TRIPLE_QUOTED, Code, Import

HIDING = rf"""(?P<comment>{SLASH_COMMENTS})|{TRIPLE_QUOTED}|@\$?"(?:[^"]|"")*+"|{QUOTED}"""

_USING = re.compile(
    rf"using(?<!\wusing)(?=\s+(?:static\s+)?(?:(\w+)\s*=\s*)?(?:global::)?(\w+(?:\.\w+)*+){GAP};)"
)


def find_imports(code: Code) -> Iterator[Import]:
    for match in _USING.finditer(code.text):
        if not code.is_code(match.start()):
            continue
        alias, name = match.groups()
        if alias:
            yield Import(match.start(), name, (alias,))
        else:
            yield Import(match.start(), name)
