"""Turns a file's bytes into text, and edited text back into bytes of the same style."""

import re
from typing import NamedTuple

# Left to choose among all that it knows, the library takes some short UTF-8 files for East Asian ones.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
_GARBLED = 3  # the library's measure of chaos, where every other character is a NUL
_BYTE_ORDER_MARKS = (b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")
_CONTROL_BYTES = bytes([*range(1, 9), *range(14, 27), *range(28, 32)])
SAMPLE_BYTES = 8000  # how much of a file `is_binary` looks at


class TextFile(NamedTuple):
    """A file decoded so that encoding it again gives the very same bytes."""

    content: str  # with the file's own line ends, and without its byte order mark
    encoding: str = "utf_8"
    mark: bytes = b""

    @classmethod
    def read(cls, data: bytes) -> "TextFile":
        from charset_normalizer import from_bytes

        # The file is text, so the library is asked only how well each encoding fits, and from one sample.
        matches = from_bytes(
            data, cp_isolation=_ENCODINGS, preemptive_behaviour=False, steps=1, chunk_size=16, threshold=10
        )
        # By fit alone, a heading of emoji would pass for Windows-1252.
        encoding = min(
            matches, key=lambda match: match.encoding != "utf_8" or match.chaos > _GARBLED
        ).encoding
        if encoding in ("utf_16", "utf_32"):
            # Python's codecs of these names write in this machine's byte order, not the file's.
            encoding += "_le" if data.startswith(b"\xff") else "_be"
        content = data.decode(encoding)
        if content.startswith("\ufeff"):
            return cls(content[1:], encoding, "\ufeff".encode(encoding))
        return cls(content, encoding)

    @property
    def text(self) -> str:
        """With `\\n` line ends. NULs go: PowerShell's `>>` leaves one after each character that it adds."""
        return self.content.replace("\0", "").replace("\r\n", "\n").replace("\r", "\n")

    @property
    def line_end(self) -> str:
        found = re.search(r"\r\n|\r|\n", self.content)
        return found[0] if found else "\n"

    @property
    def data(self) -> bytes:
        return self.mark + self.encode(self.content)

    def encode(self, text: str, errors: str = "backslashreplace") -> bytes:
        return text.encode(self.encoding, errors)

    def spliced(self, start: int, end: int, new: str = "") -> "TextFile":
        """The file with `new` in place of that stretch of its content."""
        return self._replace(content=self.content[:start] + new + self.content[end:])


def decode(data: bytes) -> str:
    """The text of a file in any common encoding, without its BOM and with `\\n` line ends."""
    return TextFile.read(data).text


def is_binary(data: bytes) -> bool:
    """Whether the bytes are not text. NULs alone do not say so, since UTF-16 is full of them."""
    sample = data[:SAMPLE_BYTES]
    if b"\0" not in sample or sample.startswith(_BYTE_ORDER_MARKS):
        return False
    if b"\0\0\0" in sample:
        return True
    is_wide = sample.count(0) * 3 > len(sample)
    controls = len(sample) - len(sample.translate(None, _CONTROL_BYTES))
    return not is_wide and controls * 100 > len(sample)
