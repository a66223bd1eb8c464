"""YAML with line numbers. It is read as events, so no tag is obeyed and no alias can multiply the work."""

from collections.abc import Iterator

import yaml

from driftcheck.basics.errors import Unreadable
from driftcheck.formats.entries import MAX_DEPTH, Entry
from driftcheck.syntax.lexing import without_conflict_markers

# Stands in a path for a key that is yet to come.
_KEY_DUE = "\0"


def yaml_entries(text: str) -> Iterator[Entry]:
    """The scalars of every document. At a syntax error it raises Unreadable, after those that came before."""
    path: list[str | int] = []
    anchors: dict[str | None, str] = {}
    for event in _events(text):
        if isinstance(event, yaml.CollectionStartEvent):
            if len(path) >= MAX_DEPTH:
                raise Unreadable("nested too deeply")
            path.append(_KEY_DUE if isinstance(event, yaml.MappingStartEvent) else 0)
        elif isinstance(event, yaml.CollectionEndEvent):
            path.pop()
            _advance(path, "")
        elif isinstance(event, yaml.NodeEvent):
            value = anchors.get(event.anchor, "")
            line = event.start_mark.line + 1 if event.start_mark else 1
            if isinstance(event, yaml.ScalarEvent):
                value = anchors[event.anchor] = event.value
                line += event.style in ("|", ">")
            if path and path[-1] != _KEY_DUE:
                yield Entry(tuple(path), value, line)
            _advance(path, value)


def _advance(path: list[str | int], value: str) -> None:
    if path:
        last = path[-1]
        path[-1] = last + 1 if isinstance(last, int) else value if last == _KEY_DUE else _KEY_DUE


def _events(text: str) -> Iterator[yaml.Event]:
    loader = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
    try:
        yield from yaml.parse(without_conflict_markers(text), loader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise Unreadable("not valid YAML" + (f" near line {mark.line + 1}" if mark else "")) from None
