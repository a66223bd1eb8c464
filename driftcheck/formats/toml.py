"""TOML with line numbers. tomllib gives none and stops at an error, so it is fed a statement at a time."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from typing import Any

from driftcheck.formats.entries import MAX_DEPTH, Entry, Path
from driftcheck.syntax.lexing import lexed

_STRING = r""""{3}(?:[^"\\]|\\(?s:.)|"(?!""))*+"{3,5}|'{3}(?s:.*?)'{3,5}|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+\'"""
# A header at the left margin also ends a list that was never closed.
_TOKEN = rf"{_STRING}|\n(?=\[\[?[a-zA-Z][\w.-]*\]\]?[ \t]*\n)(?P<header>)|[\n\[\]{{}}]"
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}
_NUMBER_AFTER_KEY = r"""["']?\s*=\s*([+-]?\d[\w.+-]*)"""
_STRING_AFTER_KEY = r"""["']?\s*=\s*("(?:[^"\\\n]|\\.)++")"""


def toml_entries(text: str, as_written: bool = False) -> Iterator[Entry]:
    """`as_written` leaves the quotes and escapes in the string that a key has."""
    table: Path = ()
    repeats: Counter[Path] = Counter()
    text = lexed(text, rf"(?P<comment>#[^\n]*)|{_STRING}").text
    for statement, line in _statements(text + "\n"):
        # As it stands, with a list that was left open closed, or else on one line.
        data = _parse(statement) or _parse(statement + "]") or _parse(_on_one_line(statement))
        if not statement.lstrip().startswith("["):
            yield from _pair_entries(statement, line, _flattened(data, table), as_written)
            continue
        table = _header(data) or ("",)
        if statement.lstrip().startswith("[["):
            repeats[table] += 1
            table = (*table, repeats[table] - 1)
        yield Entry(table, "", line)


def toml_problem(text: str) -> str:
    try:
        tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        if line := re.search(r"line (\d+)", str(error)):
            return f"not valid TOML near line {line[1]}"
        return "not valid TOML"
    return ""


def _pair_entries(
    statement: str, line: int, values: Iterator[tuple[Path, Any]], as_written: bool
) -> Iterator[Entry]:
    """Finds the line of each value by looking for its key, or in a list for itself, after the last one."""
    position = 0
    for path, value in values:
        text = str(value)
        if isinstance(value, bool):
            text = text.lower()
        sought = path[-1]
        if isinstance(sought, int):
            sought = text
        if statement.find(sought, position) < 0:
            sought = sought.replace("\\", "\\\\").replace('"', '\\"')  # as double quotes spell it
        start = statement.find(sought, position)
        if start < 0:
            yield Entry(path, text, line)
            continue
        line += statement.count("\n", position, start)
        position = start + len(sought)
        written = None
        if type(value) in (int, float):
            # A number keeps its spelling: `3.10` is a version, and `10_000` is quoted as it stands.
            written = re.compile(_NUMBER_AFTER_KEY).match(statement, position)
        elif as_written:
            written = re.compile(_STRING_AFTER_KEY).match(statement, position)
        if written:
            text = written[1]
        yield Entry(path, text, line)
        line += sought.count("\n")


def _statements(text: str) -> Iterator[tuple[str, int]]:
    """Each header and each `key = value`, with the line on which it starts."""
    start, line, depth = 0, 1, 0
    for token in re.finditer(_TOKEN, text):
        depth += _DEPTH_CHANGE.get(token[0], 0)
        if token[0] != "\n":
            continue
        if depth <= 0 or token["header"] is not None or token.end() == len(text):
            statement = text[start : token.end()]
            if not statement.isspace():
                yield statement, line
            line += statement.count("\n")
            start, depth = token.end(), 0


def _parse(statement: str) -> dict[str, Any]:
    try:
        return tomllib.loads(statement)
    except (ValueError, RecursionError):
        return {}


def _on_one_line(statement: str) -> str:
    """Mends a forgotten comma, and inline tables over several lines, which only TOML 1.1 allows."""
    statement = re.sub(r"""(?<=["'])\s*\n(?=\s*["'])""", ",", statement)
    return re.sub(r",\s*\}", "}", statement).replace("\n", " ")


def _header(data: Any) -> Path:
    """The path of a table, from what its header alone parses to."""
    path: list[str] = []
    while isinstance(data, dict) and data:
        key, data = next(iter(data.items()))
        path.append(key)
    return tuple(path[:MAX_DEPTH])


def _flattened(data: dict[str, Any] | list[Any], path: Path) -> Iterator[tuple[Path, Any]]:
    members = data.items() if isinstance(data, dict) else enumerate(data)
    for key, value in members:
        if not isinstance(value, dict | list):
            yield (*path, key), value
        elif len(path) < MAX_DEPTH:
            yield (*path, key), ""
            yield from _flattened(value, (*path, key))
