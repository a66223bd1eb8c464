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
        if code.is_code(match.start()):
            yield Import(match.start(), f"./{match[2]}" if match[1] and match[2][0] != "." else match[2])
