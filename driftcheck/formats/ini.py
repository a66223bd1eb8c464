"""INI files with line numbers, which configparser does not give."""

import re
from collections.abc import Iterator

from driftcheck.formats.entries import Entry, Path


def ini_entries(text: str) -> Iterator[Entry]:
    """An entry for each section, and one for each line of each value."""
    path: Path = ("",)
    key_indent = 0
    for number, line in enumerate(text.split("\n"), 1):
        content = line.strip()
        if not content or content.startswith(("#", ";")):
            continue
        indent = len(line) - len(line.lstrip())
        if len(path) > 1 and indent > key_indent:
            yield Entry(path, content, number)
        elif section := re.match(r"\[([^\]]+)\]", content):
            path = (section[1],)
            yield Entry(path, "", number)
        elif pair := re.match(r"([^=:]+)[=:](.*)", content):
            path = (path[0], pair[1].strip())
            key_indent = indent
            yield Entry(path, pair[2].strip(), number)
