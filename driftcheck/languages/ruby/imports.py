"""Ruby: `require`, and `require_relative` as a path that starts with a dot."""

import re
from collections.abc import Iterator

from driftcheck.syntax.lexing import Code, Import

_REQUIRE = re.compile(r"""require(?<![\w.:]require)(_relative)?[ \t]*\(?\s*(?=["']([^"'\s#]+)["'])""")


def find_imports(code: Code) -> Iterator[Import]:
    for match in _REQUIRE.finditer(code.text):
        is_relative, name = match.groups()
        if is_relative and not name.startswith("."):
            name = f"./{name}"
        if code.is_code(match.start()):
            yield Import(match.start(), name)
