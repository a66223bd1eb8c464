"""Text as people save it, and text that is safe to show."""

import re

_BYTE_ORDER_MARKS = (
    (b"\xff\xfe\0\0", "utf-32"),
    (b"\0\0\xfe\xff", "utf-32"),
    (b"\xff\xfe", "utf-16"),
    (b"\xfe\xff", "utf-16"),
)


def wide_encoding(data: bytes) -> str | None:
    """The UTF-16 or UTF-32 codec that the bytes are in, if any."""
    for mark, codec in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return codec
    even, odd = data[0:512:2], data[1:512:2]
    # Without a mark, UTF-16 shows as a NUL beside most characters, always on the same side.
    if odd and odd.count(0) * 2 > len(odd) and 0 not in even:
        return "utf-16-le"
    if odd and even.count(0) * 2 > len(even) and 0 not in odd:
        return "utf-16-be"
    return None


def is_binary(data: bytes) -> bool:
    return data.find(0, 0, 8000) >= 0 and wide_encoding(data) is None


def decode(data: bytes) -> str:
    """The text of a file in any common encoding, without its BOM and with `\\n` line ends."""
    codec = wide_encoding(data) if 0 in data[:512] or data[:1] in b"\xff\xfe" else None
    if codec:
        text = data.decode(codec, "replace")
    else:
        data = data.removeprefix(b"\xef\xbb\xbf")
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def plain(text: str) -> str:
    """The words alone, in lower case: for comparing what differs only in case, spacing or punctuation."""
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def printable(text: str) -> str:
    """One line with no control characters, so it cannot drive a terminal or forge a line of a log."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else " " if c.isspace() else ascii(c)[1:-1] for c in text)


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def share(part: int, whole: int) -> str:
    return f"{part}/{whole} ({part / whole:.1%})" if whole else "0/0"


def listed(names: list[str] | tuple[str, ...], joiner: str = "and", limit: int = 6) -> str:
    """Names as a sentence lists them: "a, b and c"."""
    if len(names) > limit:
        return f"{', '.join(names[: limit - 1])} {joiner} {len(names) - limit + 1} more"
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}" if len(names) > 1 else "".join(names)


def did_you_mean(word: str, choices: list[str] | tuple[str, ...]) -> str:
    """A sentence that names the nearest choice, to end an error message with."""
    from difflib import get_close_matches

    nearest = get_close_matches(word, choices, n=1, cutoff=0.5)
    return f" Did you mean `{nearest[0]}`?" if nearest else ""
