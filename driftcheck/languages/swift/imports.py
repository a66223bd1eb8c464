"""Swift: `import`, with its attributes, access levels and kinds of declaration."""

import re
from collections.abc import Iterator

from driftcheck.syntax.lexing import Code, Import, line_before

# Block comments nest. The pattern follows one level, and the grammar all of them.
_BLOCK_COMMENT = r"/\*(?:[^/*]++|/\*(?s:.*?)(?:\*/|\Z)|/|\*(?!/))*+(?:\*/)?"
_RAW_STRING = r'(?<!#)(?P<fence>#++)"(?s:.*?)(?:"(?P=fence)|\Z)'
_STRING = r'"{3}(?:[^"\\]++|\\(?s:.)|"(?!""))*+(?:"{3})?|"(?:[^"\\\n]++|\\.)*+"?'
HIDING = rf"(?P<comment>//[^\n]*|{_BLOCK_COMMENT})|{_RAW_STRING}|{_STRING}"

_IMPORT = re.compile(
    r"import(?<!\wimport)(?=[ \t]+(?:(typealias|struct|class|enum|protocol|let|var|func)[ \t]+)?"
    r"([\w`]++(?:\.[\w`]++)*+)(?!:))"
)
_MODIFIERS = r"\s*+(?:(?:@\w++(?:\([^()]*\))?|public|package|internal|fileprivate|private)\s*+)*+"


def find_imports(code: Code) -> Iterator[Import]:
    for match in _IMPORT.finditer(code.text):
        start = match.start()
        if code.exact and not _opens_statement(code, start):
            continue
        name = match[2].replace("`", "")
        if match[1]:
            yield Import(start, name, (name.rpartition(".")[2],))
        else:
            yield Import(start, name)


def _opens_statement(code: Code, offset: int) -> bool:
    """Elsewhere `import` may label an argument."""
    before = line_before(code.text, offset).rpartition(";")[2]
    return code.is_code(offset) and bool(re.fullmatch(_MODIFIERS, before))
