"""Cuts text into words, marks and quoted code."""

import re
from functools import cache
from typing import NamedTuple

from driftcheck.catalog.names import letter_class


class Token(NamedTuple):
    text: str  # without backticks
    key: str  # in lower case; empty for code, which is never a cue
    start: int
    end: int
    kind: str  # word, code, strike or mark


@cache
def _pattern(letter: str) -> re.Pattern[str]:
    word = (
        rf"(?:(?<!\S)(?:@|\.{{0,2}}/|\.))?{letter}+(?:(?:[-./@'’*]+|::?){letter}+)*(?:\+\+|#|/[*/]*(?!\w))?"
    )
    return re.compile(
        rf"(?P<code>``.+?``|`[^`\n]+`)|(?P<strike>~~)|(?P<word>(?i:e\.g\.|i\.e\.|etc\.|vs\.|incl\.)|{word}(?:\(\))?|\w)"
        r"|(?P<mark>[-=]>|--|[<>=~]=|\n|[^\s*\"'“”‘’\ufe0f])"
    )


def tokenise(text: str) -> list[Token]:
    tokens = []
    for match in _pattern(letter_class(text)).finditer(text):
        kind, found = match.lastgroup or "", match.group()
        if kind == "code":
            tokens.append(Token(found.strip("` "), "", *match.span(), kind))
        else:
            tokens.append(Token(found, found.casefold().replace("’", "'"), *match.span(), kind))
    return tokens


def split_at(token: Token, mark: str) -> list[Token]:
    """The token cut at each mark, with the marks: "Uvicorn/Gunicorn" gives three."""
    parts = []
    start = token.start
    for text in re.split(f"({mark})", token.text):
        kind = "mark" if text == mark else "word"
        parts.append(Token(text, text.casefold(), start, start + len(text), kind))
        start += len(text)
    return parts


def is_path(text: str) -> bool:
    """Whether it can only be a place in the repository, not a package or a module."""
    if " " in text or "/" not in text or text.startswith("@"):
        return False
    return text.endswith(("/", "*")) or text.startswith(("./", "../", "/", "~/", "src/"))
