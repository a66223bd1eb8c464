"""Rust: `use` trees, `extern crate`, and paths that name a crate with no `use` at all."""

import re
from collections.abc import Iterator

from driftcheck.syntax.lexing import GAP, SLASH_COMMENTS, Code, Import

HIDING = (
    rf"(?P<comment>{SLASH_COMMENTS})"
    r"""|\bb?r(?P<fence>#*)"(?s:.*?)"(?P=fence)|"(?:[^"\\]|\\(?s:.))*+"?|'(?:[^'\\\n]|\\.[^'\n]{0,8})'"""
)

_KEYWORD = re.compile(r"(?:use|extern\s+crate)\b")
_TREE_TOKEN = re.compile(rf"{GAP}(?:r#)?(\w+|::|[{{}},*]|[<=>|]{{7}}.*)")
_PATH = re.compile(r"(?<![\w$.])(?<![\w>]::)[a-z_]\w*+(?:::\w+)+")
_NOT_CRATES = r"[iuf](?:\d+|size)|str|char|bool|clippy|rustfmt|rustdoc|diagnostic|self"


def find_imports(code: Code) -> Iterator[Import]:
    text = code.text
    used: list[Import] = []
    declarations: set[int] = set()
    for keyword in _KEYWORD.finditer(text):
        start = keyword.start()
        if code.is_code(start) and not re.match(r"[\w#]", text[start - 1 : start]):
            leaves, end = _use_tree(text, keyword.end())
            used += [leaf._replace(offset=start) for leaf in leaves]
            declarations.update(range(start, end) if code.exact else ())
    local: set[str] = set()
    if code.exact:
        local = {name for each in used for name in each.binds if not each.name.startswith(name + "::")}
        local -= {each.name for each in used}
        local |= set(re.findall(r"\bmod\s+(\w+)\s*\{", text))
    yield from (each for each in used if each.name.partition("::")[0] not in local)
    for path in _PATH.finditer(text):
        first, start = path[0].partition("::")[0], path.start()
        is_elsewhere = start in declarations or first in local or re.fullmatch(_NOT_CRATES, first)
        if not is_elsewhere and code.is_code(start):
            yield Import(start, path[0])


def _use_tree(text: str, position: int) -> tuple[list[Import], int]:
    """Each leaf of the tree that starts here, and where the tree ends."""
    leaves: list[Import] = []
    prefixes: list[list[str]] = [[]]
    words: list[str] = []
    previous = "::"
    while token := _TREE_TOKEN.match(text, position):
        word = token[1]
        if word == "{":
            prefixes.append(prefixes[-1] + words)
            words = []
        elif word in ("}", ","):
            if len(prefixes) == 1:
                break
            leaves += _leaf(prefixes[-1], words)
            words = []
            prefixes = prefixes[:-1] if word == "}" else prefixes
        elif word[0] in "<=>|":
            word = previous
        elif word != "::":
            if previous not in ("::", "{", ",", "as") and word != "as":
                break
            words.append(word)
        position, previous = token.end(), word
    return leaves + _leaf(prefixes[-1], words), position


def _leaf(prefix: list[str], words: list[str]) -> list[Import]:
    alias = words[-1] if words[-2:-1] == ["as"] else ""
    path = prefix + (words[:-2] if alias else words)
    glob = path[-1:] == ["*"]
    if path[-1:] in (["*"], ["self"]):
        path = path[:-1]
    if not (words and path):
        return []
    return [Import(0, "::".join(path), () if glob or alias == "_" else (alias or path[-1],))]
