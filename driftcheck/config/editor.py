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
    if data is None:
        data = f"version: {VERSION}\n".encode()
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
        raise DriftcheckError(
            f"cannot add a waiver to {_NAME} as it is laid out. Add it by hand: {_in_braces(lines)}"
        )
    return edited


def with_discover(data: bytes | None) -> bytes:
    """The file with `discover: true`. Every other byte is kept."""
    if data is None:
        data = f"version: {VERSION}\n".encode()
    before = read_config(Document(_NAME, data))
    file = TextFile.read(data)
    root = parse(file.content, _NAME)
    _, flag = _pair(root, "discover")
    if flag:
        edited = file.spliced(flag.raw.start_mark.index, flag.raw.end_mark.index, "true").data
    else:
        at, addition = _new_key(root, file.content, "discover: true")
        edited = file.spliced(at, at, addition.replace("\n", file.line_end)).data
    if read_config(Document(_NAME, edited)) != before._replace(discover=True):
        raise DriftcheckError(f"cannot edit {_NAME} as it is laid out. Add `discover: true` by hand.")
    return edited


def _pair(root: YamlNode, name: str) -> tuple[YamlNode, YamlNode] | tuple[None, None]:
    for key, value in root.pairs():
        if key.text() == name:
            return key, value
    return None, None


def _literal_glob(path: str) -> str:
    """A pattern that matches this one path."""
    escaped = re.sub(r"([*?\[\]\\]|\s$)", r"\\\1", path)
    # Unanchored, a lone name would match in every folder, and a leading sign would be syntax.
    if "/" not in path or path[0] in "!# ":
        return f"/{escaped}"
    return escaped


def _scalar(text: str, only_ascii: bool) -> str:
    bare = re.fullmatch(r"[A-Za-z/][\w ./()-]*[\w.)]", text, re.ASCII)
    if bare and yaml.safe_load(text) == text:
        return text
    escaped = "".join(_escaped(character, only_ascii) for character in text)
    return f'"{escaped}"'


def _escaped(character: str, only_ascii: bool) -> str:
    can_be_encoded = character.isascii() or not only_ascii
    if can_be_encoded and character.isprintable():
        return json.dumps(character, ensure_ascii=False)[1:-1]
    # YAML reads JSON's escapes, but not its surrogate pairs.
    if ord(character) > 0xFFFF:
        return f"\\U{ord(character):08x}"
    return f"\\u{ord(character):04x}"


def _insertion(root: YamlNode, text: str, lines: list[str]) -> tuple[int, str]:
    """The offset at which to add a waiver with these lines, and the text to add there."""
    key, waivers = _pair(root, "waivers")
    if waivers and isinstance(waivers.raw, yaml.SequenceNode):
        if waivers.raw.flow_style:
            return _append_in_brackets(waivers, _in_braces(lines))
        return _on_new_line(text, _end_of(waivers.raw), _item(lines, waivers.column))
    if isinstance(root.raw, yaml.MappingNode) and root.raw.flow_style:
        return _new_key(root, text, f"waivers: [{_in_braces(lines)}]")
    if key:
        return _on_new_line(text, _end_of(key.raw), _item(lines, key.column + 2))
    indent = 0
    if root.is_mapping:
        indent = root.column
    return _new_key(root, text, f"waivers:\n{_item(lines, indent + 2)}".rstrip("\n"))


def _new_key(root: YamlNode, text: str, entry: str) -> tuple[int, str]:
    """Where to add a key with its value after the last one, and what."""
    if isinstance(root.raw, yaml.MappingNode) and root.raw.flow_style:
        return _append_in_brackets(root, entry)
    at = len(text)
    indent = 0
    if root.is_mapping:
        indent = root.column
        # What follows `...` is no part of the document.
        if re.search(r"(?m)^\.\.\.", text):
            at = _end_of(root.raw)
    return _on_new_line(text, at, f"{' ' * indent}{entry}\n")


def _on_new_line(text: str, at: int, addition: str) -> tuple[int, str]:
    """Moves an insertion that would fall within a line to the start of the next."""
    if at == 0 or text[at - 1] in "\r\n":
        return at, addition
    if line_end := re.compile(r"\r\n|\n|\r").search(text, at):
        return line_end.end(), addition
    return len(text), f"\n{addition}"


def _append_in_brackets(collection: YamlNode, entry: str) -> tuple[int, str]:
    if not collection.raw.value:
        return collection.raw.end_mark.index - 1, entry
    return _last_value(collection.raw).end_mark.index, f", {entry}"


def _end_of(raw: yaml.Node) -> int:
    """Where the last value ends. PyYAML's end of a block also takes in the comments after it."""
    while isinstance(raw, yaml.CollectionNode) and not raw.flow_style:
        raw = _last_value(raw)
    return int(raw.end_mark.index)


def _last_value(collection: yaml.Node) -> yaml.Node:
    values: list[yaml.Node] = collection.value
    if isinstance(collection, yaml.MappingNode):
        values = [value for _, value in collection.value]
    return values[-1]


def _in_braces(lines: list[str]) -> str:
    return "{" + ", ".join(lines) + "}"


def _item(lines: list[str], indent: int) -> str:
    margin = " " * indent
    return f"{margin}- " + f"\n{margin}  ".join(lines) + "\n"
