"""Package.swift, read and never run: the package's name, its targets and the packages that it fetches."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.changes.model import Source
from driftcheck.languages.swift.imports import HIDING
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code, lexed

# Where each kind of target lies unless it gives a `path`.
_TARGET_FOLDERS = {
    "target": "Sources",
    "executableTarget": "Sources",
    "macro": "Sources",
    "systemLibrary": "Sources",
    "testTarget": "Tests",
}
_CALL_OR_BRACKET = r"(\b\w++)?\s{0,20}\(|\)"
_LABELLED_STRING = r'\b(\w++)\s*:\s*"([^"\n]*)"'
_VERSION = r'"(\d+\.\d[^"\n]*)"'
_LONGEST_DEPENDENCY = 1000


class _Call(NamedTuple):
    name: str
    start: int
    end: int
    labelled: dict[str, str]  # its own string arguments, without those of the calls within it


def read_package(source: Source) -> Iterator[Fact]:
    code = lexed(source.text, HIDING)
    calls = _calls(code)
    for_tests = _named_by_tests_alone(code, calls)
    for call in calls:
        line = code.line_at(call.start)
        name = call.labelled.get("name")
        if call.name == "package" and (identity := _identity(call)):
            development = identity.lower() in for_tests
            yield Fact("package", identity, line, "swift", _version(code, call), development=development)
        elif call.name == "Package" and name:
            yield Fact("module", name, line, "swift")
        elif call.name in _TARGET_FOLDERS and name:
            folder = call.labelled.get("path") or f"{_TARGET_FOLDERS[call.name]}/{name}"
            yield Fact("module", name, line, "swift", folder)


def identity_at(url: str) -> str:
    return url.rstrip("/").rpartition("/")[2].removesuffix(".git")


def _calls(code: Code) -> list[_Call]:
    """Every call, in the order in which they start. One that is never closed runs to the end."""
    calls: list[_Call] = []
    open_calls: list[int] = []
    for token in re.finditer(f"{_LABELLED_STRING}|{_CALL_OR_BRACKET}", code.text):
        if not code.is_code(token.start()):
            continue
        label, value, callee = token.groups()
        if token[0].endswith("("):
            open_calls.append(len(calls))
            calls.append(_Call(callee or "", token.start(), len(code.text), {}))
        elif open_calls and label:
            calls[open_calls[-1]].labelled.setdefault(label, value)
        elif open_calls:
            index = open_calls.pop()
            calls[index] = calls[index]._replace(end=token.end())
    return calls


def _identity(dependency: _Call) -> str:
    """The name by which the package manager knows a package: the end of its URL, or of its registry id."""
    if url := dependency.labelled.get("url"):
        return identity_at(url)
    return dependency.labelled.get("id", "").rpartition(".")[2]


def _version(code: Code, dependency: _Call) -> str:
    end = min(dependency.end, dependency.start + _LONGEST_DEPENDENCY)
    if version := re.search(_VERSION, code.text[dependency.start : end]):
        return version[1]
    return ""


def _named_by_tests_alone(code: Code, calls: list[_Call]) -> set[str]:
    """The strings, in lower case, that test targets hold and other targets do not."""
    in_tests: set[str] = set()
    elsewhere: set[str] = set()
    end = 0
    for call in calls:
        # A target within another is one of its dependencies.
        if call.name not in _TARGET_FOLDERS or call.start < end:
            continue
        end = call.end
        strings = re.findall(r'"([^"\n]*)"', code.text[call.start : end].lower())
        if call.name == "testTarget":
            in_tests.update(strings)
        else:
            elsewhere.update(strings)
    return in_tests - elsewhere
