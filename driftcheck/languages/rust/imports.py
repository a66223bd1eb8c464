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
    in_declarations: set[int] = set()
    for keyword in _KEYWORD.finditer(text):
        start = keyword.start()
        if code.is_code(start) and not re.match(r"[\w#]", text[start - 1 : start]):
            leaves, end = _use_tree(text, keyword.end())
            used += [leaf._replace(offset=start) for leaf in leaves]
            if code.exact:
                in_declarations.update(range(start, end))
    local = _local_names(code, used)
    for leaf in used:
        if leaf.name.partition("::")[0] not in local:
            yield leaf
    for path in _PATH.finditer(text):
        first, start = path[0].partition("::")[0], path.start()
        if start in in_declarations or first in local or re.fullmatch(_NOT_CRATES, first):
            continue
        if code.is_code(start):
            yield Import(start, path[0])


def _local_names(code: Code, used: list[Import]) -> set[str]:
    """The names that the file itself brings into scope, so that a path that starts with one is no crate's."""
    if not code.exact:
        return set()
    names = set()
    for leaf in used:
        for name in leaf.binds:
            if not leaf.name.startswith(name + "::"):
                names.add(name)
    names -= {leaf.name for leaf in used}
    return names | set(re.findall(r"\bmod\s+(\w+)\s*\{", code.text))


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
            if word == "}":
                prefixes.pop()
        elif word[0] in "<=>|":
            word = previous
        elif word != "::":
            if previous not in ("::", "{", ",", "as") and word != "as":
                break
            words.append(word)
        position, previous = token.end(), word
    return leaves + _leaf(prefixes[-1], words), position


def _leaf(prefix: list[str], words: list[str]) -> list[Import]:
    if not words:
        return []
    alias = ""
    if words[-2:-1] == ["as"]:
        alias, words = words[-1], words[:-2]
    path = prefix + words
    is_glob = path[-1:] == ["*"]
    if is_glob or path[-1:] == ["self"]:
        path.pop()
    if not path:
        return []
    if is_glob or alias == "_":
        return [Import(0, "::".join(path))]
    return [Import(0, "::".join(path), (alias or path[-1],))]
