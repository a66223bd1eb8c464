"""Changes a JSON text to hold another value, and keeps the comments and layout of all that stays."""

import json
import re
from typing import Any, NamedTuple

from driftcheck.syntax.lexing import SLASH_COMMENTS, blanked

_STRING_OR_COMMENT = rf'"(?:[^"\\\n]|\\.)*+"|(?P<comment>{SLASH_COMMENTS})'
_DECODER = json.JSONDecoder()


class _Member(NamedTuple):
    """An item of a list, or a key with its value."""

    key: str | None
    value: Any
    start: int
    value_start: int
    end: int


def without_comments(text: str) -> str:
    """The text with spaces in place of its comments, so that every offset holds."""
    found = re.finditer(_STRING_OR_COMMENT, text)
    return blanked(text, [match.span() for match in found if match["comment"]])


def with_value(text: str, value: Any) -> str:
    """The text, changed to hold the value. It must be valid JSON but for its comments."""
    editor = _Editor(text)
    start = editor.next_token(0)
    old, end = _DECODER.raw_decode(editor.bare, start)
    return text[:start] + editor.changed(_Member(None, old, start, start, end), value, 0) + text[end:]


class _Editor:
    def __init__(self, text: str) -> None:
        self.text, self.bare = text, without_comments(text)
        self.indent = "  "
        if indent := re.search(r'(?m)^[ \t]+(?=")', text):
            self.indent = indent[0]

    def next_token(self, position: int) -> int:
        return len(self.bare) - len(self.bare[position:].lstrip(" \t\n,:"))

    def changed(self, old: _Member, new: Any, depth: int) -> str:
        """The text of a value once it is `new`."""
        if old.value == new:
            return self.text[old.value_start : old.end]
        if type(old.value) is not type(new) or not isinstance(new, dict | list):
            return self._dumped(new, depth)
        wanted = _pairs(new)
        members, comments, position = [], "", old.value_start + 1
        for member in self._members(old):
            gap = _after(comments, self._gap(position, member.start))
            position = member.end
            if wanted and _is_counterpart(member, *wanted[0]):
                key = self.text[member.start : member.value_start]
                members.append(gap + key + self.changed(member, wanted.pop(0)[1], depth + 1))
                comments = ""
            else:
                comments = gap.rstrip()
        closing = self._gap(position, old.end - 1)
        return self._closed(old, members, wanted, _after(comments, closing), depth)

    def _closed(
        self, old: _Member, members: list[str], added: list[tuple[str | None, Any]], closing: str, depth: int
    ) -> str:
        """The container, with the new members after the comments that end it."""
        comments = closing.rstrip()
        for key, value in added:
            text = f"{comments}\n{self.indent * (depth + 1)}"
            if key is not None:
                text += f"{json.dumps(key)}: "
            members.append(text + self._dumped(value, depth + 1))
            comments = ""
        if added:
            closing = f"\n{self.indent * depth}"
        elif not members and not comments:
            closing = ""
        return self.text[old.value_start] + ",".join(members) + closing + self.text[old.end - 1]

    def _members(self, container: _Member) -> list[_Member]:
        members = []
        start = self.next_token(container.value_start + 1)
        while start < container.end - 1:
            key, value_start = None, start
            if isinstance(container.value, dict):
                key, key_end = _DECODER.raw_decode(self.bare, start)
                value_start = self.next_token(key_end)
            value, end = _DECODER.raw_decode(self.bare, value_start)
            members.append(_Member(key, value, start, value_start, end))
            start = self.next_token(end)
        return members

    def _gap(self, start: int, end: int) -> str:
        """The space and comments between two members, without the comma."""
        comma = self.bare.find(",", start, end)
        if comma < 0:
            return self.text[start:end]
        return self.text[start:comma] + self.text[comma + 1 : end]

    def _dumped(self, value: Any, depth: int) -> str:
        text = json.dumps(value, indent=self.indent, ensure_ascii=False)
        return text.replace("\n", "\n" + self.indent * depth)


def _after(comments: str, gap: str) -> str:
    """The comments of a member that has gone, then the next gap. They may run to the end of their line."""
    if comments and not gap.lstrip(" \t").startswith("\n"):
        return f"{comments}\n{gap}"
    return comments + gap


def _pairs(container: dict[str, Any] | list[Any]) -> list[tuple[str | None, Any]]:
    if isinstance(container, dict):
        return list(container.items())
    return [(None, item) for item in container]


def _is_counterpart(member: _Member, key: str | None, value: Any) -> bool:
    if key is None:
        return bool(member.value == value)
    return member.key == key
