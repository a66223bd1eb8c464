"""Files that set one name a line: `.env` and properties, and the assignments of shell, Make and HCL."""

import re
from collections.abc import Iterator

from driftcheck.formats.entries import Entry

_NAME = r'(?:export +|readonly +)?"?([\w.-]+)"?'
_VALUE = r"""("(?:[^"\\]|\\.)*"|'[^']*'|.*?)"""
_ASSIGNMENT = rf"{_NAME}\s*(?:[?:]?=|: )\s*{_VALUE}(?:\s+[#;].*)?"
_SECTION = r"""\[+([\w.:"' -]+)\]+\s*(?:#.*)?"""
_LONGEST_LINE = 500


def env_entries(text: str) -> Iterator[Entry]:
    """An entry for each assignment, whatever its indentation. A value keeps its quotes."""
    section: tuple[str, ...] = ()
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > _LONGEST_LINE:
            continue
        if header := re.fullmatch(_SECTION, line.strip()):
            section = (header[1].strip(),)
        elif assignment := re.fullmatch(_ASSIGNMENT, line.strip()):
            yield Entry((*section, assignment[1]), assignment[2], number)
