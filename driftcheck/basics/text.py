"""Helpers for the words of messages, and for showing a user's text safely."""

import re
from binascii import crc32


def plain(text: str) -> str:
    """The words alone, in lower case: for comparing what differs only in case, spacing or punctuation."""
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def printable(text: str) -> str:
    """One line with no control characters, so it cannot drive a terminal or forge a line of a log."""
    if text.isprintable():
        return text
    shown = []
    for character in text:
        if character.isprintable():
            shown.append(character)
        elif character.isspace():
            shown.append(" ")
        else:
            shown.append(ascii(character)[1:-1])
    return "".join(shown)


def shorten(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    return text[: limit - 1].rstrip() + "…"


def counted(number: int, noun: str, plural: str = "") -> str:
    if number != 1:
        noun = plural or f"{noun}s"
    return f"{number} {noun}"


def share(part: int, whole: int) -> str:
    if not whole:
        return "0/0"
    return f"{part}/{whole} ({part / whole:.1%})"


def listed(names: list[str] | tuple[str, ...], joiner: str = "and", limit: int = 6) -> str:
    """Names as a sentence lists them: "a, b and c"."""
    if len(names) > limit:
        return f"{', '.join(names[: limit - 1])} {joiner} {len(names) - limit + 1} more"
    if len(names) > 1:
        return f"{', '.join(names[:-1])} {joiner} {names[-1]}"
    return "".join(names)


def did_you_mean(word: str, choices: list[str] | tuple[str, ...]) -> str:
    """A sentence that names the nearest choice, to end an error message with."""
    from difflib import get_close_matches

    nearest = get_close_matches(word, choices, n=1, cutoff=0.5)
    if not nearest:
        return ""
    return f" Did you mean `{nearest[0]}`?"


def name_parts(name: str) -> list[str]:
    """`maxRetries`, `MAX_RETRIES` and `max-retries` all give ["max", "retries"]."""
    return [word.lower() for word in re.findall(r"[A-Z]+\d*(?![a-z])|[A-Z]?[a-z]+\d*|\d+", name)]


def fingerprint(value: object) -> str:
    """Eight hex digits for a plain value. Waivers and logs store them, so the method must never change."""
    return f"{crc32(ascii(value).encode()):08x}"
