"""YAML with line numbers. It is read as events, so no tag is obeyed and no alias can multiply the work."""

from collections.abc import Iterator

import yaml

from driftcheck.basics.errors import Unreadable
from driftcheck.formats.entries import MAX_DEPTH, Entry
from driftcheck.syntax.lexing import without_conflict_markers

# Stands in a path for a key that is yet to come.
_KEY_DUE = "\0"


def yaml_entries(text: str, with_collections: bool = False) -> Iterator[Entry]:
    """The scalars of every document. At a syntax error it raises Unreadable, after those that came before.

    `with_collections` also gives each table and list, on the line of its key.
    """
    line = 1
    path: list[str | int] = []
    anchors: dict[str | None, str] = {}
    for event in _events(text):
        if isinstance(event, yaml.CollectionStartEvent):
            if len(path) >= MAX_DEPTH:
                raise Unreadable("nested too deeply")
            if with_collections and path:
                if isinstance(path[-1], int):
                    line = _line_of(event)
                yield Entry(tuple(path), "", line)
            path.append(_KEY_DUE if isinstance(event, yaml.MappingStartEvent) else 0)
        elif isinstance(event, yaml.CollectionEndEvent):
            path.pop()
            _advance(path, "")
        elif isinstance(event, yaml.NodeEvent):
            value = anchors.get(event.anchor, "")
            line = _line_of(event)
            if isinstance(event, yaml.ScalarEvent):
                value = anchors[event.anchor] = event.value
                if event.style in ("|", ">"):  # a block's text starts below its sign
                    line += 1
            if path and path[-1] != _KEY_DUE:
                yield Entry(tuple(path), value, line)
            _advance(path, value)


def _line_of(event: yaml.Event) -> int:
    if not event.start_mark:
        return 1
    return event.start_mark.line + 1


def _advance(path: list[str | int], value: str) -> None:
    """Moves on to the next item of a list, from a key to its value, or from a value to the next key."""
    if not path:
        return
    if isinstance(path[-1], int):
        path[-1] += 1
    elif path[-1] == _KEY_DUE:
        path[-1] = value
    else:
        path[-1] = _KEY_DUE


def _events(text: str) -> Iterator[yaml.Event]:
    loader = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
    try:
        yield from yaml.parse(without_conflict_markers(text), loader)
    except yaml.YAMLError as error:
        problem = "not valid YAML"
        if position := getattr(error, "problem_mark", None):
            problem += f" near line {position.line + 1}"
        raise Unreadable(problem) from None
