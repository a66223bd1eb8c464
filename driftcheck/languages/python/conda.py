"""A conda environment file. Its one list is read line by line, which spares loading a YAML parser."""

import re
from collections.abc import Iterator

from driftcheck.catalog.file_types import is_development
from driftcheck.changes.model import Source
from driftcheck.languages.python.requirements import requirement
from driftcheck.syntax.fact import Fact


def read_conda(source: Source) -> Iterator[Fact]:
    in_dependencies = False
    for number, line in enumerate(source.lines, 1):
        if line[:1].isalpha():
            in_dependencies = line.startswith("dependencies:")
        elif in_dependencies and (item := re.match(r"""\s*-\s+["']?(?:[\w-]+::)?([^"']+)""", line)):
            # conda also takes a version after a space.
            text = re.sub(r"(?<=\w) +(?=\d)", "=", item[1])
            for fact in requirement(text, number, is_development(source.name)):
                if fact.name == "python" and fact.kind == "package":
                    yield fact._replace(kind="runtime")
                elif fact.name != "pip":
                    yield fact
