"""The provider of a Prisma schema's data source."""

import re
from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.formats.prisma import prisma_blocks
from driftcheck.syntax.fact import Fact


def read(source: Source) -> Iterator[Fact]:
    for block in prisma_blocks(source.text):
        if block.kind != "datasource":
            continue
        for member in block.members:
            if provider := re.search(r'\bprovider\s*=\s*"(\w+)"', member.text):
                yield Fact("setting", f"dialect:{provider[1]}", member.line)
