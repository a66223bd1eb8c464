"""package.json."""

import re
from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.formats.json import json_entries, json_problem
from driftcheck.formats.shell import command_facts
from driftcheck.syntax.fact import Fact

_SECTIONS = ("dependencies", "devDependencies", "peerDependencies", "optionalDependencies")
_LOCAL = r"(?:workspace|link|portal):|file:(?!.*\.t(?:ar\.)?gz$)|\.{1,2}/"


def read_npm(source: Source) -> Iterator[Fact]:
    if problem := json_problem(source.text):
        yield Fact("problem", problem)
    for path, value, line in json_entries(source.text):
        if len(path) == 1:
            yield Fact("setting", f"package-json:{path[0]}", line)
        match path:
            case ("name",):
                yield Fact("module", value, line, "js")
            case (section, str(name)) if section in _SECTIONS and re.match(r"[@\w]", name):
                yield _dependency(name, value, line, section == "devDependencies")
            case ("engines" | "volta", "node" | "bun" | "deno" as runtime):
                yield Fact("runtime", runtime, line, "js", value)
            case ("packageManager",):
                name, _, version = value.partition("@")
                yield Fact("setting", f"package-manager:{name}", line, detail=version.partition("+")[0])
            case ("scripts", _):
                yield from command_facts(value.replace("\n", ";"), line)


def _dependency(name: str, version: str, line: int, development: bool) -> Fact:
    if re.match(_LOCAL, version):
        return Fact("module", name, line, "js", version)
    if alias := re.fullmatch(r"npm:(@?[^@]+)@?(.*)", version):
        name, version = alias.groups()
    return Fact("package", name, line, "js", version, development=development)
