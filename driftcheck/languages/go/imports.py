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
        if not code.is_code(keyword.start()):
            continue
        for spec in _specs(code.text, keyword.end(1), in_block=bool(keyword[1])):
            if code.exact:
                yield Import(spec.start(1), spec[3], _bound(spec[2], spec[3]))
            else:
                yield Import(spec.start(1), spec[3])


def _specs(text: str, position: int, in_block: bool) -> Iterator[re.Match[str]]:
    while True:
        if marker := _CONFLICT_MARKER.match(text, position):
            position = marker.end()
            continue
        spec = _SPEC.match(text, position)
        if not spec:
            return
        yield spec
        if not in_block:
            return
        position = spec.end()


def _bound(alias: str | None, path: str) -> tuple[str, ...]:
    if alias in ("_", "."):
        return ()
    if alias:
        return (alias,)
    last = re.sub(r"[/.]v\d+$", "", path).rpartition("/")[2]
    return (last.removeprefix("go-").removesuffix("-go").removesuffix(".go"),)
