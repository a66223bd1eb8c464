"""Go: single imports and import blocks."""

import re
from collections.abc import Iterator

from driftcheck.syntax.lexing import GAP, QUOTED, SLASH_COMMENTS, Code, Import

HIDING = rf"(?P<comment>{SLASH_COMMENTS})|{QUOTED}|`[^`]*+`"

_KEYWORD = re.compile(rf"import(?<!\wimport)\b(?={GAP}(\(?))")
_SPEC = re.compile(rf"""{GAP}((?:([\w.]+){GAP})?["`]([^"`\s]+)["`]){GAP};?""")
_CONFLICT_MARKER = re.compile(rf"{GAP}[<=>|]{{7}}.*")


def find_imports(code: Code) -> Iterator[Import]:
    for keyword in _KEYWORD.finditer(code.text):
        position = keyword.end(1)
        while code.is_code(keyword.start()):
            if marker := _CONFLICT_MARKER.match(code.text, position):
                position = marker.end()
                continue
            if not (spec := _SPEC.match(code.text, position)):
                break
            yield Import(spec.start(1), spec[3], _bound(spec[2], spec[3]) if code.exact else ())
            if not keyword[1]:
                break
            position = spec.end()


def _bound(alias: str | None, path: str) -> tuple[str, ...]:
    if alias:
        return () if alias in ("_", ".") else (alias,)
    last = re.sub(r"[/.]v\d+$", "", path).rpartition("/")[2]
    return (last.removeprefix("go-").removesuffix("-go").removesuffix(".go"),)
