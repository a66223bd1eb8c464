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
        for name, runtime in runtimes.items():
            if found and (found[1] in runtime["tools"] or source.name in runtime["files"]):
                yield Fact("runtime", name, number, runtime["ecosystem"], found[2])
                if source.name in runtime["files"]:
                    return
