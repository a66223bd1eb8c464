"""composer.json."""

from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.formats.json import json_entries, json_problem
from driftcheck.syntax.fact import Fact


def read_composer(source: Source) -> Iterator[Fact]:
    if problem := json_problem(source.text):
        yield Fact("problem", problem)
    for path, value, line in json_entries(source.text):
        match path:
            case ("name",):
                yield Fact("module", value, line, "php")
            case ("require", "php"):
                yield Fact("runtime", "php", line, "php", value)
            case ("require" | "require-dev" as section, str(name)) if "/" in name:
                yield Fact("package", name, line, "php", value, development=section == "require-dev")
