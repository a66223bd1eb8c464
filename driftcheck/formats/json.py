"""JSON with line numbers. Comments, stray commas and conflict markers are passed over."""

import json
import re
from collections.abc import Iterator

from driftcheck.formats.entries import MAX_DEPTH, Entry
from driftcheck.syntax.lexing import SLASH_COMMENTS, without_conflict_markers

_SCALAR = r""""(?:[^"\\\n]++|\\.)*+"?|'[^'\n]*+'|[\w.+$-]++"""
_TOKEN = rf"{SLASH_COMMENTS}|(?P<scalar>{_SCALAR})(?P<colon>\s*+:)?|[{{}}\[\]]"


def json_entries(text: str, as_written: bool = False) -> Iterator[Entry]:
    """The line of an entry is that of its key, or its own in a list.

    `as_written` leaves the quotes and escapes in a value.
    """
    text = without_conflict_markers(text)
    path: list[str | int] = []
    line, counted = 1, 0
    for token in re.finditer(_TOKEN, text):
        first = token[0][0]
        if first == "/":
            continue
        if first in "}]":
            del path[-1:]
            continue
        step = path[-1] if path else ""  # a key, or the position of a list's last item
        if token["colon"] or isinstance(step, int):
            line += text.count("\n", counted, token.start())
            counted = token.start()
        if token["colon"]:
            path[-1:] = [_scalar(token["scalar"])]
            continue
        if isinstance(step, int):
            path[-1] = step + 1
        if 0 < len(path) <= MAX_DEPTH:
            value = token["scalar"] or ""
            if not as_written:
                value = _scalar(value)
            yield Entry(tuple(path), value, line)
        if first == "{":
            path.append("")
        elif first == "[":
            path.append(-1)


def json_problem(text: str) -> str:
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        return f"not valid JSON near line {error.lineno}"
    except (RecursionError, ValueError):
        return "not valid JSON"
    return ""


def _scalar(token: str) -> str:
    if not token.startswith(('"', "'")):
        return token
    if "\\" in token:
        try:
            # A lone surrogate could not be printed or parsed later.
            return str(json.loads(token, strict=False)).encode(errors="replace").decode()
        except ValueError:
            pass
    return token[1:].removesuffix(token[0])
