"""INI files with line numbers, which configparser does not give."""

import re
from collections.abc import Iterator

from driftcheck.formats.entries import Entry, Path


def ini_entries(text: str) -> Iterator[Entry]:
    """An entry for each section, and one for each line of each value."""
    path: Path = ("",)
    for number, line in enumerate(text.split("\n"), 1):
        if line.lstrip()[:1] in ("", "#", ";"):
            continue
        if line[0].isspace() and len(path) > 1:
            yield Entry(path, line.strip(), number)
        elif section := re.match(r"\s*\[([^\]]+)\]", line):
            path = (section[1],)
            yield Entry(path, "", number)
        elif pair := re.match(r"([^=:]+)[=:](.*)", line):
            path = (path[0], pair[1].strip())
            yield Entry(path, pair[2].strip(), number)
