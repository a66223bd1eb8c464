"""PHP: `use` declarations and fully qualified names."""

import re
from collections.abc import Iterator

from driftcheck.syntax.lexing import SLASH_COMMENTS, Code, Import, line_before

HIDING = (
    rf"(?P<comment>{SLASH_COMMENTS}|#(?!\[)[^\n]*)"
    r"""|"(?:[^"\\]|\\(?s:.))*+"?|'(?:[^'\\]|\\(?s:.))*+'?|<<<['"]?(?P<tag>\w+)(?ms:.*?(?:^\s*(?P=tag)\b|\Z))"""
)

_USE = re.compile(rf"use(?<![\w$>]use)\s(?=((?:[\w\\\s,{{}}]|{SLASH_COMMENTS}|#[^\n]*){{1,4000}}+))")
_ITEM = re.compile(r"\s*(?:(?:function|const)\s+)?\\?(\w+(?:\\\w+)*)(?:\s+as\s+(\w+))?")
_QUALIFIED = re.compile(r"\\(?<![\w\\]\\)([A-Z]\w*(?:\\\w+)+)")


def find_imports(code: Code) -> Iterator[Import]:
    for match in _USE.finditer(code.text):
        if code.is_code(match.start()):
            yield from _declared(code, match.start(), re.sub(rf"{SLASH_COMMENTS}|#.*", " ", match[1]))
    for match in _QUALIFIED.finditer(code.text):
        if code.is_code(match.start()):
            yield Import(match.start(), match[1])


def _declared(code: Code, start: int, clause: str) -> Iterator[Import]:
    namespace = ""
    head, is_grouped, group = clause.partition("\\{")
    if is_grouped and (shared := _ITEM.match(head)):
        namespace, clause = f"{shared[1]}\\", group
    for text in clause.split(","):
        item = _ITEM.match(text)
        if not item:
            continue
        name = namespace + item[1]
        # An indented `use` of a bare name mixes a trait into a class.
        if code.exact and "\\" not in name and line_before(code.text, start).isspace():
            continue
        yield Import(start, name, (item[2] or name.rpartition("\\")[2],))
