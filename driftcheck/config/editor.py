"""Adds to `.driftcheck.yaml` without disturbing what a person wrote there."""

import json
import re

import yaml

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text_file import TextFile
from driftcheck.config.model import CONFIG_NAMES
from driftcheck.config.nodes import VERSION, YamlNode, parse
from driftcheck.config.reader import read_config
from driftcheck.decisions.model import Document

_NAME = CONFIG_NAMES[0]


def with_waiver(data: bytes | None, decision: str, path: str, reason: str, finding: str = "") -> bytes:
    """The file with one more waiver, for the one file at `path`. Every byte that was there is kept."""
    data = f"version: {VERSION}\n".encode() if data is None else data
    before = read_config(Document(_NAME, data))
    file = TextFile.read(data)
    only_ascii = not file.encoding.startswith("utf")
    fields = {"row": decision, "path": _literal_glob(path), "reason": reason, "finding": finding}
    lines = [f"{key}: {_scalar(value, only_ascii)}" for key, value in fields.items() if value]
    at, addition = _insertion(parse(file.content, _NAME), file.content, lines)
    edited = file.spliced(at, at, addition.replace("\n", file.line_end)).data

    try:
        after = read_config(Document(_NAME, edited))
    except DriftcheckError:
        after = before
    if not after.waivers or after.waivers[:-1] != before.waivers:
        entry = "{" + ", ".join(lines) + "}"
        raise DriftcheckError(f"cannot add a waiver to {_NAME} as it is laid out. Add it by hand: {entry}")
    return edited


def _literal_glob(path: str) -> str:
    escaped = re.sub(r"([*?\[\]\\]|\s$)", r"\\\1", path)
    return escaped if "/" in path and path[0] not in "!# " else f"/{escaped}"


def _scalar(text: str, only_ascii: bool) -> str:
    bare = re.fullmatch(r"[A-Za-z/][\w ./()-]*[\w.)]", text, re.ASCII)
    if bare and yaml.safe_load(text) == text:
        return text
    # YAML reads JSON's escapes, but not its surrogate pairs.
    return '"{}"'.format(
        "".join(
            json.dumps(c, ensure_ascii=False)[1:-1]
            if c.isprintable() and (c.isascii() or not only_ascii)
            else f"\\U{ord(c):08x}"
            if ord(c) > 0xFFFF
            else f"\\u{ord(c):04x}"
            for c in text
        )
    )


def _insertion(root: YamlNode, text: str, lines: list[str]) -> tuple[int, str]:
    """Where to add, and what."""
    in_braces = "{" + ", ".join(lines) + "}"
    key, waivers = next((pair for pair in root.pairs() if pair[0].text() == "waivers"), (None, None))
    if waivers and isinstance(waivers.raw, yaml.SequenceNode) and waivers.raw.flow_style:
        return _append_in_brackets(waivers, in_braces)
    if isinstance(root.raw, yaml.MappingNode) and root.raw.flow_style:
        return _append_in_brackets(root, f"waivers: [{in_braces}]")
    if key and waivers:
        listing = isinstance(waivers.raw, yaml.SequenceNode)
        indent = waivers.raw.start_mark.column if listing else key.raw.start_mark.column + 2
        at, addition = _end_of(waivers.raw if listing else key.raw), _item(lines, indent)
    else:
        indent = root.raw.start_mark.column if root.is_mapping else 0
        at = _end_of(root.raw) if root.is_mapping and re.search(r"(?m)^\.\.\.", text) else len(text)
        addition = f"{' ' * indent}waivers:\n{_item(lines, indent + 2)}"
    if at and text[at - 1] not in "\r\n":
        line_end = re.compile(r"\r\n|\n|\r").search(text, at)
        return (line_end.end(), addition) if line_end else (len(text), f"\n{addition}")
    return at, addition


def _append_in_brackets(collection: YamlNode, entry: str) -> tuple[int, str]:
    if not collection.raw.value:
        return collection.raw.end_mark.index - 1, entry
    last = collection.raw.value[-1]
    return (last[1] if collection.is_mapping else last).end_mark.index, f", {entry}"


def _end_of(raw: yaml.Node) -> int:
    """A block's own end lies beyond the comments that follow it, which belong to the next key."""
    while isinstance(raw, yaml.CollectionNode) and not raw.flow_style:
        raw = raw.value[-1][1] if isinstance(raw, yaml.MappingNode) else raw.value[-1]
    return int(raw.end_mark.index)


def _item(lines: list[str], indent: int) -> str:
    return "".join(f"{' ' * indent}{'  ' if index else '- '}{line}\n" for index, line in enumerate(lines))
