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
            is_item_number = _is_item_number(word)
            if not is_item_number:
                words.append(word[:_MOST_LETTERS])
            is_over = is_item_number or _ends_sentence(word) or len(words) == _MOST_WORDS
            if words and is_over:
                yield " ".join(words)
                words = []
        if words:
            yield " ".join(words)


def _is_item_number(word: str) -> bool:
    """True of the "(2)" of a list that is run into a line."""
    return len(word) <= 4 and word.endswith(")") and word.strip("()").isdigit()


def _ends_sentence(word: str) -> bool:
    return word.rstrip("\"')*”’").endswith((".", "!", "?", "。")) and word.lower() not in _ABBREVIATIONS


def _starts_anew(line: str, previous: str) -> bool:
    """Whether a line starts a sentence. After a word in lower case, a capital may be a wrapped name."""
    return line[:1].isupper() and not previous[-1:].islower()


def _blocks(text: str) -> Iterator[str]:
    """Paragraphs, headings and list items, less those under a heading such as "Out of scope"."""
    lines: list[str] = []
    aside = ""  # the kind of heading that put these lines aside
    listing = False
    for raw in text.splitlines():
        line = raw.strip()
        marker = re.match(r"(?:[-*+•>|]|#+|\d+[.)])\s+(?:\[.\]\s+)?", line)
        content = line[marker.end() :] if marker else line
        if lines and (marker or not line or _starts_anew(content, lines[-1])):
            yield " ".join(lines)
            lines = []
        label, colon, rest = content.replace("**", "").partition(":")
        if line.startswith("#") or (colon and not rest and not marker):
            aside = _aside_opened_by(line, label)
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


def _aside_opened_by(line: str, label: str) -> str:
    if not _puts_aside(label):
        return ""
    return "heading" if line.startswith("#") else "label"


def _puts_aside(label: str) -> bool:
    words = label.lower().replace("’", "'").split()
    if len(words) > _LABEL_WORDS:
        return False
    phrase = " ".join(words)
    return any(f" {phrase}".endswith(f" {heading}") for heading in listed("headings_aside"))


def _is_bare(label: str) -> bool:
    """Whether a label within a line is nothing but such a heading, unlike "Order history: ..."."""
    heading_words = set(" ".join(listed("headings_aside")).split())
    return heading_words.issuperset(label.lower().split())
