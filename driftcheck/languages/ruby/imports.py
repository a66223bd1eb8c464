"""Ruby: `require`, and `require_relative` as a path that starts with a dot."""

import re
from collections.abc import Iterator

from driftcheck.syntax.lexing import QUOTED, Code, Import

HIDING = (
    r"(?P<comment>#[^\n]*|(?ms:^=begin\b.*?(?:^=end|\Z)))"
    rf"""|{QUOTED}|<<[~-]['"]?(?P<tag>[A-Z_]+)(?ms:.*?(?:^\s*(?P=tag)$|\Z))"""
)

_REQUIRE = re.compile(r"""require(?<![\w.:]require)(_relative)?[ \t]*\(?\s*(?=["']([^"'\s#]+)["'])""")


def find_imports(code: Code) -> Iterator[Import]:
    for match in _REQUIRE.finditer(code.text):
        is_relative, name = match.groups()
        if is_relative and not name.startswith("."):
            name = f"./{name}"
        if code.is_code(match.start()):
            yield Import(match.start(), name)
