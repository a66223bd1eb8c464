"""The keys and values of configuration files, env files and Dockerfiles, each with its line."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from driftcheck.catalog.file_types import suffix_of
from driftcheck.changes.model import Source
from driftcheck.inspectors.definitions.model import Definition

if TYPE_CHECKING:
    from yaml import Node

Reader = Callable[[Source], Iterator[Definition]]

_VALUE = r"""("(?:[^"\\]|\\.)*"|'[^']*'|.*?)"""


def is_dockerfile(path: str) -> bool:
    parts = path.rpartition("/")[2].lower().split(".")
    return (
        not {"dockerfile", "containerfile"}.isdisjoint((parts[0], parts[-1])) and parts[-1] != "dockerignore"
    )


def settings_reader(path: str) -> Reader | None:
    name, suffix = path.rpartition("/")[2].lower(), suffix_of(path)
    if "lock" in re.split(r"[.-]", name):
        return None
    if suffix in ("yaml", "yml"):
        return _yaml
    if suffix in ("json", "jsonc", "json5") or name in (".prettierrc", ".eslintrc"):
        return _json
    if is_dockerfile(path):
        return _dockerfile
    flat = (
        "toml",
        "ini",
        "cfg",
        "conf",
        "properties",
        "env",
        "tfvars",
        "tf",
        "hcl",
        "sh",
        "flake8",
        "editorconfig",
    )
    return _assignments if suffix in flat or name.startswith(".env") or name == "makefile" else None


def _assignments(source: Source) -> Iterator[Definition]:
    section, in_long_string = "", False
    for number, line in enumerate(source.lines, 1):
        if (line.count('"""') + line.count("'''")) % 2:
            in_long_string = not in_long_string
        elif in_long_string or len(line) > 500:
            continue
        elif header := re.fullmatch(r"\[+([\w.:\"' -]+)\]+\s*(?:#.*)?", line.strip()):
            section = header[1].strip() + "."
        elif pair := re.fullmatch(
            rf"(?:export +|readonly +)?\"?([\w.-]+)\"?\s*(?:[?:]?=|: )\s*{_VALUE}(?:\s+[#;].*)?", line.strip()
        ):
            yield Definition("setting", section + pair[1], number, value=pair[2])


def _dockerfile(source: Source) -> Iterator[Definition]:
    """A stage is a `stage` whose value is its image."""
    instruction = ""
    for number, line in enumerate(source.lines, 1):
        line = line.strip()
        if not line or line.startswith("#"):
            continue
        rest = line
        if not instruction:
            instruction, _, rest = line.replace("\t", " ").partition(" ")
            instruction = instruction.upper()
        words = [word for word in rest.split() if not word.startswith("--")]
        if instruction == "FROM" and words:
            yield Definition("stage", words[2].lower() if len(words) > 2 else "", number, value=words[0])
        elif instruction == "EXPOSE":
            yield from (Definition("setting", "EXPOSE.port", number, value=w.split("/")[0]) for w in words)
        elif instruction in ("ENV", "ARG"):
            pairs = re.findall(r"""(\w+)=("[^"]*"|'[^']*'|[^\s\\]*)""", rest)
            for name, value in pairs or ([(words[0], words[1])] if len(words) == 2 else []):
                yield Definition("setting", name, number, value=value)
        if not line.endswith("\\"):
            instruction = ""


def _json(source: Source) -> Iterator[Definition]:
    """By tokens, since `json` keeps no line numbers and refuses the comments that tsconfig.json allows."""
    keys: list[str] = []
    key, previous, number = "", "", 1
    for token in re.findall(r'"(?:[^"\\\n]|\\.)*"|//.*|/\*[\s\S]*?\*/|[\w.+-]+|[{}\[\]:,\n]', source.text):
        number += token.count("\n")
        if token[0] in "/\n":
            continue
        if token == ":":
            key = previous.strip('"')
        elif token in "{[":
            keys.append(key if previous == ":" else "")
        elif token in "}]":
            del keys[-1:]
        elif previous == ":":
            yield Definition("setting", ".".join(filter(None, (*keys, key))), number, value=token)
        previous = token


def _yaml(source: Source) -> Iterator[Definition]:
    import yaml

    loader = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
    try:
        documents = list(yaml.compose_all(source.text, loader))
    except yaml.YAMLError:  # a template, most often
        yield from _assignments(source)
        return
    seen: set[int] = set()
    for document in documents:
        yield from _yaml_node(document, "", seen)


def _yaml_node(node: Node, key: str, seen: set[int]) -> Iterator[Definition]:
    if isinstance(node.value, str):
        listed = re.fullmatch(r"([A-Z][A-Z\d_]*)=(.*)", node.value)  # as in a compose file's `environment`
        name, value = (f"{key}.{listed[1]}", listed[2]) if listed else (key, node.value)
        yield Definition("setting", name, node.start_mark.line + 1, value=value)
    elif id(node) not in seen:  # an alias is its anchor's own node, and may lie within it
        seen.add(id(node))
        pairs = [each if isinstance(each, tuple) else (None, each) for each in node.value]
        scalars = {k.value: v.value for k, v in pairs if k and isinstance(k.value, str)}
        for label, child in pairs:
            name = label.value if label and isinstance(label.value, str) else ""
            if name == "value" and isinstance(scalars.get("name"), str):  # as in a container's `env`
                name = scalars["name"]
            yield from _yaml_node(child, ".".join(filter(None, (key, name))), seen)
