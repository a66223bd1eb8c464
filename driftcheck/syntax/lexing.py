"""Tells code from the comments and strings around it, by a parser or by a pattern."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

# Parts of the `hiding` patterns. Those that the languages share are spelled once.
SLASH_COMMENTS = r"//[^\n]*|/\*(?s:.*?)(?:\*/|\Z)"
# A string that is never closed ends with its line. Starting again at each quote would take quadratic time.
QUOTED = r""""(?:[^"\\\n]++|\\(?s:.))*+"?|'(?:[^'\\\n]++|\\(?s:.))*+'?"""
TRIPLE_QUOTED = r'"""(?s:.*?)"""'
GAP = r"(?:\s|//[^\n]*+|/\*(?s:.{0,2000}?)\*/)*+"

_PYTHON_TRIPLE = r"""(?:\"{3}(?:[^"\\]|\\(?s:.)|"(?!""))*+\"{3}|'{3}(?:[^'\\]|\\(?s:.)|'(?!''))*+'{3})"""
# A triple-quoted string that opens a line is a docstring, or as good as one.
PYTHON_HIDING = rf"(?P<comment>#[^\n]*|(?m:^[ \t]*[rRuU]?{_PYTHON_TRIPLE}))|{_PYTHON_TRIPLE}|{QUOTED}"
RUBY_HIDING = (
    r"(?P<comment>#[^\n]*|(?ms:^=begin\b.*?(?:^=end|\Z)))"
    rf"""|{QUOTED}|<<[~-]['"]?(?P<tag>[A-Z_]+)(?ms:.*?(?:^\s*(?P=tag)$|\Z))"""
)

_CONFLICT_MARKER = r"(?m)^(?:<{7}|={7}|>{7}|\|{7})(?: .*)?$"


class Import(NamedTuple):
    offset: int
    name: str
    binds: tuple[str, ...] = ()


class Span(NamedTuple):
    start: int
    end: int
    is_comment: bool


class Code:
    """Text with its comments blanked and its strings marked. Without spans, anything may be code."""

    def __init__(self, text: str, spans: Iterable[Span] | None = None) -> None:
        self.exact = spans is not None
        self.text = text
        self._starts: list[int] = []
        self._ends: list[int] = []
        if spans is not None:
            comments = []
            for span in _outermost(spans):
                if span.is_comment:
                    comments.append((span.start, span.end))
                else:
                    self._starts.append(span.start)
                    self._ends.append(span.end)
            self.text = blanked(text, comments)

    def is_code(self, offset: int) -> bool:
        return not self.exact or self._string_at(offset) is None

    def opens_string(self, offset: int) -> bool:
        """Whether the quote at this offset ends the opening delimiter of a string."""
        if not self.exact:
            return True
        start = self._string_at(offset)
        return start is not None and bool(re.fullmatch(r"""[\w$@#]*["'`]+""", self.text[start : offset + 1]))

    def line_at(self, offset: int) -> int | None:
        if not self.exact:
            return None
        return bisect_right(self._line_starts, offset)

    def _string_at(self, offset: int) -> int | None:
        index = bisect_right(self._starts, offset) - 1
        if index >= 0 and offset < self._ends[index]:
            return self._starts[index]
        return None

    @cached_property
    def _line_starts(self) -> list[int]:
        return line_starts(self.text)


def lexed(text: str, hiding: str) -> Code:
    """`hiding` matches each comment, as the group `comment`, and each string."""
    text = without_conflict_markers(text)
    spans = [Span(*match.span(), match["comment"] is not None) for match in re.finditer(hiding, text)]
    return Code(text, spans)


def line_starts(text: str) -> list[int]:
    return [0, *(match.end() for match in re.finditer("\n", text))]


def blanked(text: str, ranges: Iterable[tuple[int, int]]) -> str:
    """The text with spaces in the ordered ranges, so that every offset and line number still holds."""
    parts, done = [], 0
    for start, end in ranges:
        parts += [text[done:start], "\n".join(" " * len(line) for line in text[start:end].split("\n"))]
        done = end
    return "".join(parts) + text[done:]


def without_conflict_markers(text: str) -> str:
    """Both sides of a half-merged file, since either may end up in the project."""
    if "<<<<<<<" not in text:
        return text
    return blanked(text, (match.span() for match in re.finditer(_CONFLICT_MARKER, text)))


def line_before(text: str, offset: int, limit: int = 300) -> str:
    return text[max(offset - limit, 0) : offset].rpartition("\n")[2]


def _outermost(spans: Iterable[Span]) -> Iterable[Span]:
    end = 0
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if span.start >= end:
            end = span.end
            yield span
