"""YAML that runs things: compose files, Kubernetes objects, CI pipelines and pre-commit hooks."""

import re
from collections.abc import Iterator
from itertools import pairwise

from driftcheck.basics.errors import Unreadable
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.formats.addresses import web_addresses
from driftcheck.formats.entries import Entry
from driftcheck.formats.programs import command_facts, without_fallbacks
from driftcheck.formats.shell import program_of
from driftcheck.inspectors.configuration import settings
from driftcheck.inspectors.configuration.dockerfile import dockerfile_facts
from driftcheck.inspectors.configuration.images import image_fact, with_defaults
from driftcheck.syntax.fact import Fact

_SCRIPT_KEYS = (
    "run", "script", "before_script", "after_script", "install", "command", "commands", "bash", "cmd", "cmds",
)  # fmt: skip
_PLAIN_LINE = r"""[\s-]*+(image|uses|id|adapter):\s++["']?([^\s"'#]+)"""


def read(source: Source) -> Iterator[Fact]:
    yield from settings.read(source)
    if not (role := _role(source)):
        return
    from driftcheck.formats.yaml import yaml_entries

    try:
        found: list[Fact] = []
        for entry in yaml_entries(source.text):
            found += _facts(entry, role)
        yield from without_fallbacks(found, source.text)
    except Unreadable as error:
        yield from _plain_lines(source, role)
        # A Helm chart or another template is not meant to be YAML yet.
        if not re.search(r"(?<!\$)\{[{%]|<%", source.text):
            yield Fact("problem", str(error))


def read_plainly(source: Source) -> Iterator[Fact]:
    yield from settings.read(source)
    if role := _role(source):
        yield from _plain_lines(source, role)


def _plain_lines(source: Source, role: str) -> Iterator[Fact]:
    for number, line in enumerate(source.lines, 1):
        if found := re.match(_PLAIN_LINE, line):
            yield from _facts(Entry(("hooks", found[1]), found[2], number), role)


def skim(source: Source) -> Iterator[Fact]:
    """Anchors and flow style can put any word anywhere, so every word is taken for all that it could be."""
    yield from settings.read(source)
    if not (role := _role(source)):
        return
    text = with_defaults(re.sub(r"\\[nt\n]", " ", source.text))
    words = re.findall(r"""[^\s;&|()"',\[\]{}\\]+""", re.sub(r"\$\{\{.*?\}\}|\$\{\w+\}", "$", text))
    prefix = {"pipeline": "action", "hooks": "pre-commit", "database": "dialect"}.get(role)
    for word in set(words):
        yield from image_fact(word.rpartition("=")[2], None)
        if prefix:
            yield Fact("setting", f"{prefix}:{word.partition('@')[0]}")
    if role not in ("pipeline", "containers"):
        return
    for _, address in web_addresses(source.text):
        yield Fact("host", address)
    for word, following in set(pairwise([*words, ""])):
        yield Fact("setting", f"command:{program_of(word)}")
        yield Fact("setting", f"command:{program_of(word)} {following}")


def _role(source: Source) -> str:
    for role, pattern in vocabulary("paths")["yaml_roles"].items():
        if re.search(pattern, "/" + source.path.lower()):
            return str(role)
    if "image" in source.text and re.search(r"(?m)^services:|\bcontainers:", source.text):
        return "containers"
    return ""


def _facts(entry: Entry, role: str) -> Iterator[Fact]:
    path, value, line = entry
    keys = [key for key in path if isinstance(key, str)]
    match role, keys:
        case "hooks", [*_, "hooks", "id"]:
            yield Fact("setting", f"pre-commit:{value}", line)
        case "database", [*_, "adapter"]:
            yield Fact("setting", f"dialect:{value}", line, development=keys[0] == "test")
        case "pipeline", [*_, "uses"]:
            name, _, version = value.partition("@")
            yield Fact("setting", f"action:{name}", line, detail=version)
        case "pipeline" | "containers", [*_, "image"] | [*_, "image", "name" | "repository"]:
            yield from image_fact(value, line)
        case "pipeline", [*_, "container" | "services"] | [*_, "services", "name"]:
            yield from image_fact(value, line)
        case "pipeline", [*_, key] if key in _SCRIPT_KEYS and "with" not in keys:
            yield from command_facts(value, line)
        case "containers", [*_, "command" | "entrypoint"] if path[-1] in ("command", "entrypoint", 0):
            yield from command_facts(value, line)
        case "containers", [*_, "dockerfile_inline"]:
            # Compose takes `$` for its own, so a Dockerfile's is doubled.
            for fact in dockerfile_facts(value.replace("$$", "$")):
                if fact.kind != "url":
                    yield fact._replace(line=line + (fact.line or 1) - 1)
