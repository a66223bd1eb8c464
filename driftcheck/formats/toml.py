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


def toml_entries(text: str) -> Iterator[Entry]:
    table: Path = ()
    repeats: Counter[Path] = Counter()
    for statement, line in _statements(lexed(text, rf"(?P<comment>#[^\n]*)|{_STRING}").text + "\n"):
        data = _parse(statement) or _parse(statement + "]") or _parse(_on_one_line(statement))
        if statement.lstrip().startswith("["):
            table = _header(data) if data else ("",)
            if statement.lstrip().startswith("[["):
                repeats[table] += 1
                table = (*table, repeats[table] - 1)
            yield Entry(table, "", line)
        elif data:
            position = 0
            for path, value in _flattened(data, table):
                needle = value if isinstance(path[-1], int) else str(path[-1])
                if (found := statement.find(needle, position)) >= 0:
                    line += statement.count("\n", position, found + len(needle))
                    position = found + len(needle)
                yield Entry(path, value, line - needle.count("\n") * (found >= 0))


def toml_problem(text: str) -> str:
    try:
        tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        line = re.search(r"line (\d+)", str(error))
        return "not valid TOML" + (f" near line {line[1]}" if line else "")
    return ""


def _statements(text: str) -> Iterator[tuple[str, int]]:
    start, line, depth = 0, 1, 0
    for token in re.finditer(_TOKEN, text):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if token[0] == "\n" and (depth <= 0 or token["header"] is not None or token.end() == len(text)):
            statement = text[start : token.end()]
            if not statement.isspace():
                yield statement, line
            start, line, depth = token.end(), line + statement.count("\n"), 0


def _parse(statement: str) -> dict[str, Any]:
    try:
        return tomllib.loads(statement)
    except (ValueError, RecursionError):
        return {}


def _on_one_line(statement: str) -> str:
    """Mends a forgotten comma, and inline tables over several lines, which only TOML 1.1 allows."""
    return re.sub(r",\s*\}", "}", re.sub(r"""(?<=["'])\s*\n(?=\s*["'])""", ",", statement)).replace("\n", " ")


def _header(data: Any) -> Path:
    path: list[str] = []
    while isinstance(data, dict) and data:
        key, data = next(iter(data.items()))
        path.append(key)
    return tuple(path[:MAX_DEPTH])


def _flattened(data: dict[str, Any] | list[Any], path: Path) -> Iterator[tuple[Path, str]]:
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if not isinstance(value, dict | list):
            yield (*path, key), str(value).lower() if isinstance(value, bool) else str(value)
        elif len(path) < MAX_DEPTH:
            yield (*path, key), ""
            yield from _flattened(value, (*path, key))
