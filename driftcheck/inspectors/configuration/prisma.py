"""The provider of a Prisma schema's data source."""

import re
from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import QUOTED, lexed


def read(source: Source) -> Iterator[Fact]:
    code = lexed(source.text, rf"(?P<comment>//[^\n]*)|{QUOTED}")
    for block in re.finditer(r"\bdatasource\s+\w+\s*\{[^}]*", code.text):
        for provider in re.compile(r'\bprovider\s*=\s*"(\w+)"').finditer(code.text, *block.span()):
            yield Fact("setting", f"dialect:{provider[1]}", code.line_at(provider.start()))
