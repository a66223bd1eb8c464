"""Cuts a plan, in plain text or Markdown, into the sentences that may propose something."""

import re
from collections.abc import Iterator

from driftcheck.proposals.lexicon import listed

# Reading a sentence takes more than linear time, so one that never ends is read in pieces.
_MOST_WORDS = 120
_MOST_LETTERS = 200
_ABBREVIATIONS = ("e.g.", "i.e.", "vs.", "incl.", "approx.", "cf.")
_LABEL_WORDS = 5


def split_sentences(text: str) -> Iterator[str]:
    for block in _blocks(text):
        words: list[str] = []
        for word in block.split():
            numbered = word[-1] == ")" and word.strip("()").isdigit() and len(word) <= 4
            if not numbered:
                words.append(word[:_MOST_LETTERS])
            ends = word.rstrip("\"')*”’")[-1:] in (".", "!", "?", "。") and word.lower() not in _ABBREVIATIONS
            if words and (numbered or ends or len(words) == _MOST_WORDS):
                yield " ".join(words)
                words = []
        if words:
            yield " ".join(words)


def _blocks(text: str) -> Iterator[str]:
    """Paragraphs, headings and list items, less those under a heading such as "Out of scope"."""
    lines: list[str] = []
    aside = ""  # the kind of heading that put these lines aside
    listing = False
    for raw in text.splitlines():
        line = raw.strip()
        marker = re.match(r"(?:[-*+•>|]|#+|\d+[.)])\s+(?:\[.\]\s+)?", line)
        content = line[marker.end() :] if marker else line
        if lines and (marker or not line or content[:1].isupper() > lines[-1][-1:].islower()):
            yield " ".join(lines)
            lines = []
        label, colon, rest = content.replace("**", "").partition(":")
        if line.startswith("#") or (colon and not rest and not marker):
            aside = ("heading" if line[0] == "#" else "label") if _puts_aside(label) else ""
            listing = False
        elif aside == "label" and listing and line and not marker and raw == raw.lstrip():
            aside = ""
        else:
            listing = listing or bool(marker)
        if content and not aside and not (colon and _puts_aside(label) and _is_bare(label)):
            lines.append(content)
        if lines and line.startswith("#"):
            yield lines.pop()
    if lines:
        yield " ".join(lines)


def _puts_aside(label: str) -> bool:
    words = label.lower().replace("’", "'").split()
    if len(words) > _LABEL_WORDS:
        return False
    phrase = " ".join(words)
    return any(phrase == each or phrase.endswith(f" {each}") for each in listed("headings_aside"))


def _is_bare(label: str) -> bool:
    """Whether a label within a line is nothing but such a heading, unlike "Order history: ..."."""
    return all(
        any(word in each.split() for each in listed("headings_aside")) for word in label.lower().split()
    )
