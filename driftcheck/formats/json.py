"""JSON with line numbers. Comments, stray commas and conflict markers are passed over."""

import json
import re
from collections.abc import Iterator

from driftcheck.formats.entries import MAX_DEPTH, Entry
from driftcheck.syntax.lexing import SLASH_COMMENTS, without_conflict_markers

_TOKEN = rf"""{SLASH_COMMENTS}|("(?:[^"\\\n]++|\\.)*+"?|'[^'\n]*+'|[\w.+$-]++)(\s*+:)?|[{{}}\[\]]"""


def json_entries(text: str) -> Iterator[Entry]:
    text = without_conflict_markers(text)
    path: list[str | int] = []
    line, counted = 1, 0
    for token in re.finditer(_TOKEN, text):
        mark = token[0][0]
        if mark == "/":
            continue
        if mark in "}]":
            del path[-1:]
            continue
        in_list = bool(path) and isinstance(path[-1], int)
        if token[2] or in_list:
            line, counted = line + text.count("\n", counted, token.start()), token.start()
        if token[2]:
            path[-1:] = [_scalar(token[1])]
            continue
        if in_list:
            path[-1] = int(path[-1]) + 1
        if path and len(path) <= MAX_DEPTH:
            yield Entry(tuple(path), _scalar(token[1] or ""), line)
        if mark in "{[":
            path.append("" if mark == "{" else -1)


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
