"""Turns inline Markdown into text. "Marked" text keeps `backticks`, ~~strikes~~ and a line end for <br>."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from driftcheck.decisions.cues import folded

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_MARKUP = re.compile(r"[*_`\[<&\\~\n]")
_TAG = re.compile(r"</?([a-zA-Z][\w-]*)")
_TAG_MARKS = {"br": "\n", "li": "\n", "code": "`", "del": "~~", "s": "~~", "strike": "~~"} | dict.fromkeys(
    ("a", "b", "i", "u", "p", "em", "strong", "span", "sub", "sup", "img", "kbd", "ul", "ol", "div", "small"),
    "",
)
_SENTENCE_END = re.compile(r"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\betc)[.!?]\s+(?=[^a-z])|[。！？]")
_ENCLOSED = re.compile(r"`[^`]*`|\([^()]*\)|（[^（）]*）")
_JOINS_ON = re.compile(r"(?:[,;:.+&/(-]|\b(?:and|or|with|via|not|no|over|for|of))$", re.I)
_DUNDER_NAMES = ("init", "all", "main", "future", "slots", "tests", "mocks")
_CROSSES = ("❌", "🚫", "⛔", "✗", "✘")
_QUOTED = re.compile(r"[\"“]([^\"“”]+)[\"”]\.?")


def marked(source: str, references: dict[str, Any] | None = None) -> str:
    if _MARKUP.search(source):
        tokens = _parser().parseInline(source, references or {})[0].children or []
        source = "".join(_text_of(tokens, index) for index in range(len(tokens)))
        # CommonMark leaves bold unclosed between punctuation and a letter, as Chinese has it.
        source = re.sub(r"(?<![/`*])\*\*([^*`/]+)\*\*(?![/*])", r"\1", source)
    lines = []
    for line in source.split("\n"):
        if words := line.split():
            lines.append(" ".join(words))
    return "\n".join(lines)


def bare(text: str) -> str:
    """Marked text as one line with no markup at all."""
    return " ".join(text.replace("`", "").replace("~~", "").split())


def wording_of(text: str) -> str:
    """Marked text as one line. A line break ends a clause, unless the words run on across it."""
    wording, *others = text.split("\n")
    for line in others:
        if _JOINS_ON.search(wording[-8:]) or line[:1].islower() or line[:1] in "(+&":
            wording += " "
        else:
            wording += "; "
        wording += line.lstrip("•- ")
    return wording


def standing(text: str) -> str:
    """Marked text without what is struck out."""
    return re.sub(r"~~.*?~~", "", text).strip()


def is_struck(text: str) -> bool:
    return "~~" in text and not folded(standing(text))


def after_cross(text: str) -> str:
    """The text after the cross that opens it. Empty if none does."""
    if text.startswith(_CROSSES):
        return text[1:].strip("\ufe0f ")
    return ""


def unquoted(text: str) -> str:
    if match := _QUOTED.fullmatch(text):
        return match[1]
    return text


def masked(text: str) -> str:
    """The same length, with code and brackets blotted out, so that a search finds only outer punctuation."""
    return _ENCLOSED.sub(lambda match: "X" * len(match[0]), text)


def split_outside(text: str, separator: str) -> list[str]:
    """Split, but not within code or brackets."""
    parts = []
    start = 0
    for match in re.finditer(separator, masked(text)):
        parts.append(text[start : match.start()].strip())
        start = match.end()
    parts.append(text[start:].strip())
    return [part for part in parts if part]


def sentences(text: str) -> list[str]:
    parts = []
    start = 0
    for match in _SENTENCE_END.finditer(masked(text)):
        parts.append(text[start : match.end()].strip())
        start = match.end()
    parts.append(text[start:].strip())
    return [part for part in parts if part]


def first_sentence(text: str) -> str:
    """The first sentence of marked text, as one line."""
    return next(iter(sentences(wording_of(text))), "")


def _text_of(tokens: Sequence[Token], index: int) -> str:
    token = tokens[index]
    if token.type == "image":
        return ""
    if token.type == "code_inline":
        return f"`{token.content}`"
    if token.type in ("softbreak", "hardbreak"):
        return " "
    if token.type in ("s_open", "s_close"):
        return "~~"
    if token.type == "html_inline":
        tag = _TAG.match(token.content)
        if not tag:
            return ""
        # Any other tag is a placeholder, as in `api/<version>`.
        return _TAG_MARKS.get(tag[1].lower(), token.content)
    if token.type.startswith(("strong", "em")):
        return token.markup if _is_literal(tokens, index) else ""
    return token.content


def _is_literal(tokens: Sequence[Token], index: int) -> bool:
    """Whether what parses as emphasis is part of a name or a glob: `__init__.py`, `src/*/api/*`."""
    start = index
    if tokens[index].nesting <= 0:
        start -= 2
    if not 0 <= start < len(tokens) - 2:
        return False
    opener, inside, closer = tokens[start : start + 3]
    if opener.nesting + closer.nesting != 0:
        return False
    if opener.markup == "__":
        return inside.content in _DUNDER_NAMES or _content_at(tokens, start + 3).startswith(".py")
    return _content_at(tokens, start - 1).endswith("/") and inside.content.startswith(("/", "."))


def _content_at(tokens: Sequence[Token], index: int) -> str:
    return tokens[index].content if 0 <= index < len(tokens) else ""


@cache
def _parser() -> MarkdownIt:
    # Slow to import, and a proposal of one line needs only `sentences`.
    from markdown_it import MarkdownIt

    return MarkdownIt().enable("strikethrough")
