"""The code cells of a Jupyter notebook, as one Python text."""

import re
from collections import defaultdict
from typing import NamedTuple

from driftcheck.formats.entries import Entry
from driftcheck.formats.json import json_entries

# These cell magics run their body as Python; the others hand it to another language or to a file.
_PYTHON_MAGICS = ("%%time", "%%capture", "%%prun")
_IPYTHON_COMMAND = r"^(\s*)(?:\w+\s*=\s*)?(?:%+[a-z]|!(?!=)|\?).*"


class Script(NamedTuple):
    text: str
    lines: tuple[int, ...]  # for each line of the text, its line in the notebook's file

    def file_line(self, line: int | None) -> int | None:
        if not line or not self.lines:
            return None
        return self.lines[min(line, len(self.lines)) - 1]


def notebook_script(text: str) -> Script:
    cells: dict[str | int, list[Entry]] = defaultdict(list)
    is_code = set()
    for entry in json_entries(text):
        match entry.path:
            case ("cells", cell, "source", *_):
                cells[cell].append(entry)
            case ("cells", cell, "cell_type") if entry.value == "code":
                is_code.add(cell)
    rows = []
    for cell, pieces in cells.items():
        if cell in is_code:
            rows += _rows(pieces)
    return Script("".join(f"{code}\n" for code, _ in rows), tuple(line for _, line in rows))


def _rows(pieces: list[Entry]) -> list[tuple[str, int]]:
    """A cell's lines of Python, each with its line in the file. IPython's own commands become `pass`."""
    rows = []
    for piece in pieces:
        for code in piece.value.replace("\r", "").removesuffix("\n").split("\n"):
            rows.append((code, piece.line))
    opening = "\n".join(code for code, _ in rows).lstrip()
    if opening.startswith("%%") and not opening.startswith(_PYTHON_MAGICS):
        return []
    return [(re.sub(_IPYTHON_COMMAND, r"\1pass", code), line) for code, line in rows]
