"""The npm packages in the import map of deno.json."""

import re
from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.formats.json import json_entries
from driftcheck.syntax.fact import Fact


def read_deno(source: Source) -> Iterator[Fact]:
    for path, value, line in json_entries(source.text):
        if path[0] != "imports":
            continue
        if package := re.match(r"(?:npm|jsr):/?((?:@[^/]+/)?[^@/]+)@?([^/]*)", value):
            yield Fact("package", package[1], line, "js", package[2])
