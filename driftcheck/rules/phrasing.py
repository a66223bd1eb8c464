"""Matches whole sentences against the patterns of a vocabulary, leaving what is in backticks alone."""

import re
from functools import cache

from driftcheck.catalog.loader import vocabulary

# Within backticks these signs give way to private-use characters, so no pattern splits a name on them.
_SIGNS = " ,;:()+&"
_HIDDEN = "".join(chr(0xE000 + index) for index in range(len(_SIGNS)))
_LONGEST = 600


def masked(text: str) -> str:
    """The text without what is struck out, in plain punctuation, and with each code span as one word."""
    text = re.sub(r"~~.*?~~", "", text[:_LONGEST]).replace("’", "'")
    hide = str.maketrans(_SIGNS, _HIDDEN)
    return " ".join(re.sub(r"`[^`]+`", lambda found: found[0].translate(hide), text).split())


def unmasked(word: str) -> str:
    return word.translate(str.maketrans(_HIDDEN, _SIGNS)).strip("`")


def expand(name: str, pattern: str) -> str:
    """The pattern with each `<list>` of the vocabulary's `words` spelled out, longest choice first."""
    words = vocabulary(name)["words"]
    return re.sub(r"(?<!P)<(\w+)>", lambda found: expand(name, any_of(words[found[1]])), pattern)


def any_of(choices: list[str]) -> str:
    return f"(?:{'|'.join(sorted(choices, key=len, reverse=True))})"


@cache
def compiled(name: str, pattern: str) -> re.Pattern[str]:
    return re.compile(expand(name, pattern), re.IGNORECASE)


def says(name: str, words: str, text: str) -> bool:
    """Whether the text holds one of a list's words, outside backticks and paths."""
    return bool(compiled(name, rf"(?<![\w/-])<{words}>(?![\w/-])").search(re.sub(r"`[^`]*`", "`", text)))
