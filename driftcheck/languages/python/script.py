"""The `# /// script` comment in which a script declares its own dependencies (PEP 723)."""

import re
from collections.abc import Iterator
from itertools import takewhile

from driftcheck.changes.model import Source
from driftcheck.formats.toml import toml_entries
from driftcheck.languages.python.requirements import ARCHIVES, requirement
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import PYTHON_HIDING

_OPENING = "# /// script"
_CLOSING = "# ///"


def read_script_metadata(source: Source) -> Iterator[Fact]:
    first_line = _opening_line(source.text)
    if first_line is None:
        return
    for path, value, number in toml_entries(_content(source.lines[first_line:])):
        match path:
            case ("dependencies", int()):
                yield from requirement(value, first_line + number)
            case ("tool", "uv", "sources", str(name), "path") if not value.endswith(ARCHIVES):
                yield Fact("module", name, first_line + number, "python", value)


def _content(lines: list[str]) -> str:
    """The TOML up to the last closing line of the comment. A block that is never closed has none."""
    comment = list(takewhile(lambda line: line.startswith("#"), lines))
    while comment and comment[-1].rstrip() != _CLOSING:
        comment.pop()
    return "\n".join(line[2:] for line in comment[:-1])


def _opening_line(text: str) -> int | None:
    """The number of the line that opens the block. The same text within a string opens none."""
    for token in re.finditer(PYTHON_HIDING, text):
        starts_line = text[token.start() - 1 : token.start()] in ("", "\n")
        if starts_line and token[0].rstrip() == _OPENING:
            return text.count("\n", 0, token.start()) + 1
    return None
