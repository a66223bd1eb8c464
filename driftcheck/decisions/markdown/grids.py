"""A block rule for markdown-it that takes tables as people type them, where GitHub's would lose rows."""

import re
from typing import NamedTuple

from markdown_it.rules_block import StateBlock

from driftcheck.decisions.cues import column_role

_PIPE = re.compile(r"\\.|\|")
_PIPE_OUTSIDE_CODE = re.compile(r"\\.|`[^`]*`|\|")
_DELIMITER = re.compile(r"[\s|:+]*[-–—=][-–—=\s|:+]*")
_OTHER_BLOCK = re.compile(r"#{1,6}\s+[^|\s]|[-*+]\s+[^|\s]|>|```|~~~|<!--")


class GridRow(NamedTuple):
    line: int
    cells: tuple[str, ...]
    last_line: int

    def cell(self, column: int) -> str:
        """The cell in that column, which is empty if the row is too short."""
        return self.cells[column] if column < len(self.cells) else ""


class Grid(NamedTuple):
    rows: tuple[GridRow, ...]
    headed: bool  # whether the first row is a header; if not, these rows may continue an earlier table


def _split_row(text: str, width: int = 0) -> tuple[str, ...]:
    """The cells as Markdown. Pipes within backticks are text, unless the row needs them to fill `width`."""
    cells = _split(text, _PIPE_OUTSIDE_CODE)
    if len(cells) < width and len(strict := _split(text, _PIPE)) <= width:
        return strict
    return cells


def _is_delimiter(text: str) -> bool:
    return "|" in text and bool(_DELIMITER.fullmatch(text))


def is_header(cells: tuple[str, ...]) -> bool:
    """Whether the words alone show that a row is the header of a decisions table."""
    roles = [column_role(cell) for cell in cells if cell]
    known = set(roles) - {""}
    if len(known) < 2 or known.isdisjoint({"decision", "choice", "technology"}):
        return False
    return roles.count("") < len(roles) / 2


def grid_rule(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    first = _line(state, start)
    if not _may_be_row(first):
        return False
    cells = _split_row(first)
    headed = _heads_a_table(state, start, end)
    if not (headed or first.startswith("|") or _continues(state, cells)):
        return False
    if silent:
        return True
    rows: list[GridRow] = []
    line = start
    while line < end:
        if line > start and not _is_further_row(state, line, end, len(rows)):
            break
        text, last = _unwrapped(state, line, end, len(cells))
        if not _is_delimiter(text):
            rows.append(GridRow(line + 1, _split_row(text, len(cells)), last + 1))
        line = last + 1
    token = state.push("grid", "", 0)
    token.meta = {"grid": Grid(tuple(rows), headed), "width": len(cells)}
    token.map = [start, line]
    state.line = line
    return True


def _line(state: StateBlock, line: int) -> str:
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].strip()
    if "|" in text:
        return text
    return text.replace("｜", "|")


def _may_be_row(text: str) -> bool:
    return "|" in text and not _OTHER_BLOCK.match(text)


def _has_rule_below(state: StateBlock, line: int, end: int) -> bool:
    return line + 1 < end and _is_delimiter(_line(state, line + 1))


def _heads_a_table(state: StateBlock, line: int, end: int) -> bool:
    text = _line(state, line)
    if _is_delimiter(text):
        return False
    return _has_rule_below(state, line, end) or is_header(_split_row(text))


def _continues(state: StateBlock, cells: tuple[str, ...]) -> bool:
    return bool(state.tokens) and len(cells) > 1 and state.tokens[-1].meta.get("width") == len(cells)


def _is_further_row(state: StateBlock, line: int, end: int, rows: int) -> bool:
    text = _line(state, line)
    if not _may_be_row(text):
        return False
    # A second table may follow with no blank line. A mere rule between rows starts none.
    if rows and _has_rule_below(state, line, end):
        return not is_header(_split_row(text))
    return True


def _unwrapped(state: StateBlock, line: int, end: int, width: int) -> tuple[str, int]:
    """A row and its last line: an editor may have wrapped it before its closing pipe."""
    text = joined = _line(state, line)
    if not text.startswith("|") or text.endswith("|"):
        return text, line
    for following in range(line + 1, min(line + 6, end)):
        more = _line(state, following)
        if not more or more.startswith("|"):
            break
        joined += " " + more
        if more.endswith("|") and len(_split_row(joined)) == width:
            return joined, following
    return text, line


def _split(text: str, pipe: re.Pattern[str]) -> tuple[str, ...]:
    text = text.strip()
    cells = []
    start = 0
    for match in pipe.finditer(text):
        if match[0] != "|":
            continue
        # A pipe that opens or closes the row has no cell beyond it.
        if match.start() > 0:
            cells.append(text[start : match.start()])
        start = match.end()
    if start < len(text) or not text:
        cells.append(text[start:])
    return tuple(cell.strip().replace("\\|", "|") for cell in cells)
