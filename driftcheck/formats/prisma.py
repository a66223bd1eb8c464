"""The blocks of a Prisma schema, without its comments."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.syntax.lexing import SLASH_COMMENTS, lexed

_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_BLOCK = rf'(?m)^[ \t]*+(\w++)\s++(\w++)\s*+\{{((?:{_STRING}|[^}}"])*+)'


class Member(NamedTuple):
    """One line of a block: a field, a value of an enum, a setting or a `@@` attribute."""

    text: str
    line: int

    @property
    def name(self) -> str:
        return self.text.split()[0]


class Block(NamedTuple):
    kind: str  # model, enum, view, datasource, generator, …
    name: str
    line: int
    members: tuple[Member, ...]


def prisma_blocks(text: str) -> Iterator[Block]:
    text = lexed(text, rf"(?P<comment>{SLASH_COMMENTS})|{_STRING}").text
    line, counted = 1, 0
    for block in re.finditer(_BLOCK, text):
        line += text.count("\n", counted, block.start())
        counted = block.start()
        body_line = line + text.count("\n", block.start(), block.start(3))
        members = []
        for number, content in enumerate(block[3].split("\n"), body_line):
            if content.strip():
                members.append(Member(content.strip(), number))
        yield Block(block[1], block[2], line, tuple(members))
