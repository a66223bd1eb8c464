"""Cuts text into words, marks and quoted code."""

import re
from functools import cache
from typing import NamedTuple

# Scripts written without spaces. Each character is a token, so that cues are found inside a run of them.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_LETTER = rf"[^\W{_UNSPACED}]"


class Token(NamedTuple):
    text: str  # without backticks
    key: str  # in lower case; empty for code, which is never a cue
    start: int
    end: int
    kind: str  # word, code, strike or mark


@cache
def _pattern() -> re.Pattern[str]:
    word = (
        rf"(?:(?<!\S)(?:@|\.{{0,2}}/|\.))?{_LETTER}+(?:(?:[-./@'’*]+|::?){_LETTER}+)*(?:\+\+|#|/[*/]*(?!\w))?"
    )
    return re.compile(
        rf"(?P<code>``.+?``|`[^`\n]+`)|(?P<strike>~~)|(?P<word>(?i:e\.g\.|i\.e\.|etc\.|vs\.|incl\.)|{word}(?:\(\))?|\w)"
        r"|(?P<mark>[-=]>|--|[<>=~]=|\n|[^\s*\"'“”‘’\ufe0f])"
    )


def tokenise(text: str) -> list[Token]:
    tokens = []
    for match in _pattern().finditer(text):
        kind, found = match.lastgroup or "", match.group()
        if kind == "code":
            tokens.append(Token(found.strip("` "), "", *match.span(), kind))
        else:
            tokens.append(Token(found, found.casefold().replace("’", "'"), *match.span(), kind))
    return tokens


def split_at_slashes(token: Token) -> list[Token]:
    """The three tokens of "Uvicorn/Gunicorn"."""
    parts, start = [], token.start
    for part in re.split("(/)", token.text):
        parts.append(
            Token(part, part.casefold(), start, start + len(part), "mark" if part == "/" else "word")
        )
        start += len(part)
    return parts


def is_path(text: str) -> bool:
    """Whether it can only be a place in the repository, not a package or a module."""
    if " " in text or "/" not in text or text.startswith("@"):
        return False
    return text.endswith(("/", "*")) or text.startswith(("./", "../", "/", "~/", "src/"))


def stems(text: str) -> tuple[str, ...]:
    """The words in a form that ignores case, hyphens and plurals."""
    return tuple(map(_singular, re.findall(rf"{_LETTER}+(?:\+\+|#)?|\w", text.casefold().replace("_", " "))))


def _singular(word: str) -> str:
    if len(word) > 4 and word.endswith("ies"):
        return word[:-3] + "y"
    if word.endswith(("sses", "xes", "shes", "tches")):
        return word[:-2]
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith("ss") else word
