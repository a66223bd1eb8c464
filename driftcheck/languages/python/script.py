"""The `# /// script` comment in which a script declares its own dependencies (PEP 723)."""

import re
from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.formats.toml import toml_entries
from driftcheck.languages.python.requirements import requirement
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import PYTHON_HIDING

_OPENING = "# /// script"
_CLOSING = "# ///"


def read_script_metadata(source: Source) -> Iterator[Fact]:
    first_line = _opening_line(source.text)
    if first_line is None:
        return
    content = []
    for line in source.lines[first_line:]:
        if line.rstrip() == _CLOSING:
            break
        if not line.startswith("#"):
            return  # a block that is never closed is an ordinary comment
        content.append(line[2:])
    for path, value, number in toml_entries("\n".join(content)):
        match path:
            case ("dependencies", int()):
                yield from requirement(value, first_line + number)
            case ("tool", "uv", "sources", str(name), "path") if not value.endswith(".whl"):
                yield Fact("module", name, first_line + number, "python", value)


def _opening_line(text: str) -> int | None:
    """The same text within a string, as in a test or a template, declares nothing."""
    for token in re.finditer(PYTHON_HIDING, text):
        starts_line = text[token.start() - 1 : token.start()] in ("", "\n")
        if starts_line and token[0].rstrip() == _OPENING:
            return text.count("\n", 0, token.start()) + 1
    return None
