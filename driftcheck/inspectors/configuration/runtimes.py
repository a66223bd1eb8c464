"""The files in which version managers pin a runtime."""

import re
from collections.abc import Iterator

from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.syntax.fact import Fact


def read(source: Source) -> Iterator[Fact]:
    runtimes = vocabulary("paths")["runtimes"]
    for number, line in enumerate(source.lines, 1):
        found = re.match(r"""\s*(?:([a-z]+)[\s="']+)?(?:[a-z]+-|v)?(\d[\w.]*)""", line)
        if not found:
            continue
        tool, version = found.groups()
        for name, runtime in runtimes.items():
            pins_only_this = source.name in runtime["files"]
            if pins_only_this or tool in runtime["tools"]:
                yield Fact("runtime", name, number, runtime["ecosystem"], version)
            if pins_only_this:
                return
