"""Reads a detector from its entry in the catalogue, and refuses an entry that is wrongly made.

The head of `patterns.yaml` explains each key.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any

from driftcheck.basics.paths import PathSet
from driftcheck.basics.text import did_you_mean
from driftcheck.rules.matchers.code import CodeMatcher
from driftcheck.rules.matchers.conditions import FileConditions, LineConditions
from driftcheck.rules.matchers.detector import Detector
from driftcheck.rules.matchers.expressions import CallMatcher, ReferenceMatcher, StringMatcher
from driftcheck.rules.matchers.imports import ImportMatcher, PackageMatcher, TechnologyMatcher
from driftcheck.rules.matchers.lines import LineMatcher, TextMatcher
from driftcheck.rules.matchers.model import FileMatcher, PathMatcher
from driftcheck.rules.matchers.nodes import (
    LIST_KEYS,
    QUERY_KEYS,
    REGEX_KEYS,
    CommentMatcher,
    NodeMatcher,
    Query,
)
from driftcheck.rules.matchers.options import OptionMatcher

DetectorEntry = Mapping[str, Any]

# The type of each key's value. Where that is a list, one item may stand alone.
_MATCHER_KEYS: dict[str, type] = {
    "import": list,
    "package": list,
    "technology": list,
    "category": list,
    "call": str,
    "reference": str,
    "string": str,
    "code": dict,
    "line": str,
    "node": dict,
    "comment": str,
    "option": str,
    "text": str,
}
_KEYS: dict[str, type] = {
    **_MATCHER_KEYS,
    "found": str,
    "when": str,
    "in": list,
    "path": str,
    "not_path": str,
    "project": str,
    "words": list,
    "holding": list,
    "not_holding": str,
    "on_line": str,
    "not_on_line": str,
    "not_above": str,
    "value": str,
    "near": str,
    "not_near": str,
    "not_around": str,
    "not_in_main": bool,
    "lead": str,
    "not_lead": str,
}
_MADE_OF_A_REGEX: dict[str, Callable[[str], FileMatcher]] = {
    "call": CallMatcher,
    "reference": ReferenceMatcher,
    "line": LineMatcher,
    "comment": CommentMatcher,
    "text": TextMatcher,
}
# These also look in manifests and style sheets.
_FOR_ANY_FILE = ("package", "technology", "category", "path", "text")
# These cannot tell a suspect file without parsing it.
_PARSING = ("call", "reference", "string", "code", "node", "comment", "option")
# What these match has no name to report.
_NAMELESS = ("string", "code", "line", "path", "text")


def read_detector(entry: DetectorEntry) -> Detector:
    """Raises ValueError for a faulty entry, which the catalogue's tests keep out of any release."""
    _check_keys(entry)
    kind = _matcher_key(entry)
    _check_sense(entry, kind)
    file_conditions = FileConditions(
        code_only=kind not in _FOR_ANY_FILE and "path" not in entry,
        ecosystems=_items(entry, "in"),
        path=entry.get("path", ""),
        not_path=entry.get("not_path", ""),
        project=entry.get("project", ""),
        words=_items(entry, "words"),
        holding=_items(entry, "holding"),
        not_holding=entry.get("not_holding", ""),
    )
    line_conditions = LineConditions(**{key: entry[key] for key in LineConditions._fields if key in entry})
    matcher = _matcher(entry, kind)
    return Detector(
        matcher, file_conditions, line_conditions, entry.get("found", ""), entry.get("when", "always")
    )


def _matcher(entry: DetectorEntry, kind: str) -> FileMatcher:
    value = entry[kind]
    if kind in _MADE_OF_A_REGEX:
        return _MADE_OF_A_REGEX[kind](value)
    matcher: FileMatcher
    match kind:
        case "import":
            matcher = ImportMatcher(_items(entry, kind))
        case "package":
            matcher = PackageMatcher(_items(entry, kind))
        case "technology" | "category":
            matcher = TechnologyMatcher(_items(entry, "technology"), _items(entry, "category"))
        case "string":
            matcher = StringMatcher(value, entry.get("lead", ""), entry.get("not_lead", ""))
        case "code":
            matcher = CodeMatcher(json.dumps(value))
        case "node":
            _check_query(value)
            matcher = NodeMatcher(json.dumps(value))
        case "option":
            matcher = OptionMatcher(value, entry.get("value", ""))
        case _:
            matcher = PathMatcher(PathSet((value,), ((f"(?x){value}", True),)))
    return matcher


def _items(entry: DetectorEntry, key: str) -> tuple[str, ...]:
    value = entry.get(key, ())
    if isinstance(value, str):
        return (value,)
    return tuple(value)


def _check_keys(entry: DetectorEntry) -> None:
    for key, value in entry.items():
        if key not in _KEYS:
            raise ValueError(f"a detector has no key `{key}`.{did_you_mean(key, list(_KEYS))}")
        if _KEYS[key] is list and isinstance(value, str):
            value = [value]
        if not value or not isinstance(value, _KEYS[key]):
            raise ValueError(f"`{key}` must be a {_KEYS[key].__name__} that is not empty.")
        if isinstance(value, list) and not all(isinstance(item, str) for item in value):
            raise ValueError(f"`{key}` must list only text.")


def _check_query(query: Query) -> None:
    for key, value in query.items():
        if key in QUERY_KEYS:
            _check_query(value)
        elif key in LIST_KEYS or key == "named":
            for inner in value.values() if key == "named" else value:
                _check_query(inner)
        elif key not in REGEX_KEYS:
            known = [*REGEX_KEYS, *QUERY_KEYS, *LIST_KEYS, "named"]
            raise ValueError(f"a query has no key `{key}`.{did_you_mean(key, known)}")


def _matcher_key(entry: DetectorEntry) -> str:
    keys = [key for key in entry if key in _MATCHER_KEYS]
    if len(keys) == 1:
        return keys[0]
    if not keys and "path" in entry:
        return "path"
    raise ValueError(f"a detector needs exactly one of {', '.join(_MATCHER_KEYS)}, or else a path.")


def _check_sense(entry: DetectorEntry, kind: str) -> None:
    if entry.get("when") not in (None, "rejected", "implied"):
        raise ValueError("`when` must be rejected or implied.")
    if kind in _NAMELESS and "found" not in entry:
        raise ValueError(f"`{kind}` needs `found`, which says what to call a finding.")
    if kind in _PARSING and entry.keys().isdisjoint(("words", "holding", "path")):
        raise ValueError(
            f"`{kind}` needs `words`, `holding` or `path`, or every changed file would be parsed."
        )
    if kind != "string" and not entry.keys().isdisjoint(("lead", "not_lead")):
        raise ValueError("`lead` and `not_lead` belong with `string`.")
    if kind == "reference" and _items(entry, "in") != ("python",):
        raise ValueError("`reference` needs `in: [python]`.")
    if "project" in entry and "(?P<project>" not in entry.get("path", ""):
        raise ValueError("`project` needs a `path` with a group of that name.")
    if any(word != word.lower() for word in _items(entry, "words")):
        raise ValueError("`words` must be in lower case.")
