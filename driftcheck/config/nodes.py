"""YAML that remembers where each value stands, so that every complaint names a line."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import yaml

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.paths import PathSet, path_set
from driftcheck.basics.text import did_you_mean, printable, shorten

VERSION = 1

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_TAG_PREFIX = "tag:yaml.org,2002:"
_PLAIN_TAGS = ("map", "seq", "str", "null", "bool", "int", "float", "timestamp", "merge", "value")
# Aliases can make a few lines stand for billions of values.
_MAX_VALUES = 200_000
_MAX_DEPTH = 50


class YamlNode(NamedTuple):
    """One value. Scalars are read as typed, so `007` and `no` stay text unless a flag is asked for."""

    raw: yaml.Node
    path: str
    first_line: int  # the line of the file on which the YAML begins
    key: str = ""  # what complaints call the value

    @property
    def line(self) -> int:
        return self.first_line + int(self.raw.start_mark.line)

    @property
    def column(self) -> int:
        return int(self.raw.start_mark.column)

    @property
    def is_empty(self) -> bool:
        return self.raw.tag == f"{_TAG_PREFIX}null"

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.raw, yaml.MappingNode)

    def error(self, message: str) -> DriftcheckError:
        return DriftcheckError(printable(f"{self.path}:{self.line}: {message}"))

    def pairs(self) -> list[tuple[YamlNode, YamlNode]]:
        if self.is_empty:
            return []
        if not self.is_mapping:
            raise self._must_be("a mapping of `key: value` lines")
        found: dict[str, tuple[YamlNode, YamlNode]] = {}
        for raw_key, raw_value in self.raw.value:
            key = self._replace(raw=raw_key, key="")
            name = key.text()
            if name in found:
                raise key.error(f"`{name}` is given twice; it is also on line {found[name][0].line}.")
            found[name] = key, self._replace(raw=raw_value, key=name)
        return list(found.values())

    def fields(self, known: Sequence[str], needed: Sequence[str] = ()) -> dict[str, YamlNode]:
        found = {key.choice(known, "key"): value for key, value in self.pairs()}
        for name in needed:
            if name not in found:
                raise self.error(f"`{name}` is missing.")
        return found

    def items(self) -> list[YamlNode]:
        """A list's items. A lone value counts as a list of one."""
        if isinstance(self.raw, yaml.SequenceNode):
            return [self._replace(raw=item) for item in self.raw.value]
        if self.is_empty:
            return []
        return [self]

    def text(self, may_be_blank: bool = False) -> str:
        if not isinstance(self.raw, yaml.ScalarNode):
            raise self._must_be("text. Put it in quotes if it holds `: ` or starts with `[` or `{`")
        if not (may_be_blank or self.raw.value.strip()):
            raise self._must_be("text, but is empty")
        return str(self.raw.value)

    def texts(self) -> tuple[str, ...]:
        return tuple(item.text().strip() for item in self.items())

    def choice(self, choices: Sequence[str], noun: str) -> str:
        word = self.text()
        if word in choices:
            return word
        typed = word.lower()
        if choices[0].isupper():
            typed = word.upper()
        hint = did_you_mean(typed, tuple(choices)) or f" Choose from {', '.join(choices)}."
        raise self.error(f"unknown {noun} `{shorten(word, 60)}`.{hint}")

    def flag(self) -> bool:
        if not isinstance(self.raw, yaml.ScalarNode) or self.raw.value.lower() not in _FLAGS:
            raise self._must_be("true or false")
        return _FLAGS[self.raw.value.lower()]

    def globs(self) -> PathSet:
        expressions: list[tuple[str, bool]] = []
        for item in self.items():
            # A backslash before a name is a Windows separator, not an escape.
            pattern = re.sub(r"(\\\\)|\\(?=[\w.]|$)", lambda found: found[1] or "/", item.text().strip())
            # `app/[id]/` is more often a route's folder than a choice of letters, so both readings hold.
            readings = [pattern]
            if "\\" not in pattern and re.search(r"[\[\]]", pattern):
                readings.append(re.sub(r"([\[\]])", r"\\\1", pattern))
            try:
                expressions += path_set(readings).expressions
            except DriftcheckError as error:
                raise item.error(f"{error}.") from None
        return PathSet(self.texts(), tuple(expressions))

    def plain(self) -> Any:
        """The value as dictionaries, lists, flags and text."""
        if self.is_mapping:
            return {key.text(): value.plain() for key, value in self.pairs()}
        if isinstance(self.raw, yaml.SequenceNode):
            return [item.plain() for item in self.items()]
        if self.raw.tag == f"{_TAG_PREFIX}bool":
            return self.flag()
        return self.raw.value

    def _must_be(self, expected: str) -> DriftcheckError:
        if self.key:
            return self.error(f"`{self.key}` must be {expected}.")
        return self.error(f"this must be {expected}.")


def parse(text: str, path: str, first_line: int = 1) -> YamlNode:
    """The root of the YAML. It is only composed, so no tag in it can build a Python object."""
    # Pasted from a web page, indentation and the space after a colon are often no-break spaces.
    text = re.sub(r"(?m)(?:^[ \xa0-]*|:)\xa0", lambda found: found[0].replace("\xa0", " "), text)
    try:
        raw = yaml.compose(text, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, path, first_line) from None
    except yaml.reader.ReaderError as error:
        line = first_line + text.count("\n", 0, error.position)
        raise DriftcheckError(f"{path}:{line}: not valid YAML: {error.reason}.") from None
    except RecursionError:
        raise DriftcheckError(f"{path}:{first_line}: not valid YAML: nested too deeply.") from None
    start: Any = yaml.Mark(path, 0, 0, 0, None, 0)
    root = YamlNode(raw or yaml.ScalarNode(f"{_TAG_PREFIX}null", "", start, start), path, first_line)
    _check_plain(root)
    return root


def check_version(root: YamlNode) -> None:
    """Refuse another version of the format. Call it first, since a later one may have unknown keys."""
    for key, node in root.pairs():
        if key.text() != "version":
            continue
        version = node.text()
        if version in (str(VERSION), f"{VERSION}.0"):
            return
        if re.fullmatch(r"\d{1,8}", version) and int(version) > VERSION:
            raise node.error(
                f"this is version {version} of the format, and this driftcheck reads version {VERSION}."
                " Upgrade driftcheck."
            )
        raise node.error(f"`version` must be {VERSION}.")


def is_set(fields: dict[str, YamlNode], key: str) -> bool:
    """The value of a flag that may be left out."""
    return key in fields and fields[key].flag()


def optional_text(fields: dict[str, YamlNode], key: str) -> str:
    if key not in fields:
        return ""
    return fields[key].text()


def _syntax_error(error: yaml.MarkedYAMLError, text: str, path: str, first_line: int) -> DriftcheckError:
    index = 0
    if error.problem_mark:
        index = error.problem_mark.line
    problem = ", ".join(filter(None, (error.context, error.problem)))
    message = f"{path}:{first_line + index}: not valid YAML: {problem}."
    lines = text.split("\n")
    if index < len(lines):
        message += _hint(lines[index], problem)
    return DriftcheckError(printable(message))


def _hint(line: str, problem: str) -> str:
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return " The file holds a merge conflict."
    if "\\t" in problem:
        return " Indent with spaces, not tabs."
    if "escape" in problem:
        return " Put text that holds a backslash in single quotes."
    if re.search(r"[:\[,-] *[*@`!&%]|: .*: |\[.*[\[{]", line):
        return " Put text that holds `: ` or starts with a sign such as `*` or `@` in single quotes."
    return ""


def _check_plain(root: YamlNode) -> None:
    """Refuse tags, and a document that its aliases make huge."""
    waiting = [(root.raw, 0)]
    for count, (raw, depth) in enumerate(waiting):
        if count > _MAX_VALUES or len(waiting) > _MAX_VALUES or depth > _MAX_DEPTH:
            raise root.error("too large or nested too deeply, perhaps through aliases.")
        if raw.tag.removeprefix(_TAG_PREFIX) not in _PLAIN_TAGS:
            message = f"YAML tags such as `{raw.tag}` are not read. Put text that starts with `!` in quotes."
            raise root._replace(raw=raw).error(message)
        if isinstance(raw, yaml.MappingNode):
            for key, value in raw.value:
                waiting += [(key, depth + 1), (value, depth + 1)]
        elif isinstance(raw, yaml.SequenceNode):
            waiting += [(item, depth + 1) for item in raw.value]
