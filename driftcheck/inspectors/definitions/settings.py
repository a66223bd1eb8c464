"""The keys and values of configuration files, env files and Dockerfiles, as definitions."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from driftcheck.basics.errors import Unreadable
from driftcheck.catalog.file_types import suffix_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.formats.dockerfile import dockerfile_instructions, is_dockerfile
from driftcheck.formats.entries import Entry, Path, dotted
from driftcheck.formats.env import env_entries
from driftcheck.formats.ini import ini_entries
from driftcheck.formats.json import json_entries
from driftcheck.inspectors.definitions.model import Definition

SettingsReader = Callable[[Source], Iterator[Definition]]


def settings_reader(path: str) -> SettingsReader | None:
    """What reads the settings of a file at this path, if it has any."""
    name = path.rpartition("/")[2].lower()
    if "lock" in re.split(r"[.-]", name):
        return None
    for format_name, suffixes in vocabulary("values")["setting_formats"].items():
        if suffix_of(path) in suffixes:
            return _READERS[format_name]
    if is_dockerfile(path):
        return _dockerfile
    if name.startswith(".env") or name == "makefile":
        return _env
    return None


def _setting(path: Path, value: str, line: int) -> Definition:
    return Definition("setting", dotted(path), line, value=value)


def _keyed_settings(entries: Iterable[Entry]) -> Iterator[Definition]:
    """The values that have a key of their own. The items of lists are left out."""
    for path, value, line in entries:
        if value and isinstance(path[-1], str):
            yield _setting(path, value, line)


def _json(source: Source) -> Iterator[Definition]:
    return _keyed_settings(json_entries(source.text, as_written=True))


def _toml(source: Source) -> Iterator[Definition]:
    from driftcheck.formats.toml import toml_entries

    return _keyed_settings(toml_entries(source.text, as_written=True))


def _env(source: Source) -> Iterator[Definition]:
    return _keyed_settings(env_entries(source.text))


def _ini(source: Source) -> Iterator[Definition]:
    previous: Path = ()
    for path, text, line in ini_entries(source.text):
        # A section such as `[*.py]` in .editorconfig says where keys apply, and is no part of their names.
        keys = path
        if not re.fullmatch(r"""[\w.:"' -]+""", str(path[0])):
            keys = path[1:]
        value = re.split(r"\s[#;]", text)[0].rstrip()
        if path != previous:
            yield _setting(keys, value, line)
        # Further lines are a list, whose items count only if they assign, as in tox's `setenv`.
        elif variable := re.fullmatch(r"([\w.-]++)\s*=\s*(.*)", value):
            yield _setting((*keys, variable[1]), variable[2], line)
        previous = path


def _yaml(source: Source) -> Iterator[Definition]:
    from driftcheck.formats.yaml import yaml_entries

    try:
        entries = list(yaml_entries(source.text))
    except Unreadable:  # a template, most often
        yield from _env(source)
        return
    for parent, group in groupby(entries, key=lambda entry: entry.path[:-1]):
        siblings = list(group)
        values = {entry.path[-1]: entry.value for entry in siblings}
        for path, value, line in siblings:
            if path[-1] == "value" and "name" in values:  # as in a container's `env`
                path = (*parent, values["name"])
            if variable := re.fullmatch(r"([A-Z][A-Z\d_]*)=(.*)", value):  # as in compose's `environment`
                path, value = (*path, variable[1]), variable[2]
            yield _setting(path, value, line)


def _dockerfile(source: Source) -> Iterator[Definition]:
    for instruction in dockerfile_instructions(source.text):
        for name, value, line in instruction.variables():
            yield _setting((name,), value, line)
        if instruction.verb == "EXPOSE":
            for port in re.finditer(r"(?<!\S)[^\s/\\]+", instruction.arguments):
                yield _setting(("EXPOSE", "port"), port[0], instruction.line_at(port.start()))


_READERS: dict[str, SettingsReader] = {"json": _json, "toml": _toml, "yaml": _yaml, "ini": _ini, "env": _env}
