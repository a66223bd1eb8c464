"""Leaves out the blocks that tools write into instruction files, and the examples set off by tags."""

import re

from driftcheck.decisions import cues

_COMMENT = re.compile(r"(?m)^[ \t]*<!--([^\n<>]{1,200})-->[ \t]*$")
_TAG = re.compile(r"(?m)^[ \t]*<(/?)([a-zA-Z][\w-]*)(?: [^\n<>]{0,200})?>[ \t]*$")
_EDGES = ("start", "begin", "end")


def without_generated_blocks(text: str) -> str:
    """The text with those blocks blank, and with a blank for each other tag that stands on its own line."""
    for start, end in (*_between_comments(text), *_between_tags(text)):
        text = text[:start] + re.sub(r"[^\n]", " ", text[start:end]) + text[end:]
    return _TAG.sub("", text)


def _between_comments(text: str) -> list[tuple[int, int]]:
    """Such as from `<!-- tool:start -->` to `<!-- tool:end -->`, or to `<!-- /tool -->`."""
    spans = []
    opened: dict[str, int] = {}
    for comment in _COMMENT.finditer(text):
        words = cues.folded(comment[1]).split()
        name = next((word for word in words if word not in _EDGES), "")
        if not name or cues.contains(comment[1], "instructions.written_by_hand"):
            continue
        if "end" not in words and not comment[1].lstrip().startswith("/"):
            opened[name] = comment.start()
        elif name in opened:
            spans.append((opened.pop(name), comment.end()))
    return spans


def _between_tags(text: str) -> list[tuple[int, int]]:
    spans = []
    opened: dict[str, int] = {}
    for tag in _TAG.finditer(text):
        is_closing, name = tag.groups()
        if not cues.is_one_of(name, "instructions.skipped_tags"):
            continue
        if not is_closing:
            opened.setdefault(name, tag.start())
        elif name in opened:
            spans.append((opened.pop(name), tag.end()))
    return spans
