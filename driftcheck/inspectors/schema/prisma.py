"""The tables that a Prisma schema declares."""

import re
from collections.abc import Iterable, Iterator

from driftcheck.catalog.loader import vocabulary
from driftcheck.formats.prisma import Block, Member, prisma_blocks
from driftcheck.inspectors.schema.model import Column, Operation, StatedName

_NOUNS = {"model": "table", "enum": "type", "view": "view"}
_INDEXES = ("@@index", "@@unique", "@@id", "@@fulltext")
_FIELD = r'\w+\s+(?P<type>\w+)(?:\(".*?"\))?(?P<list>(?:\[\])?)(?P<optional>\??)(?P<attributes>.*)'


def prisma_operations(text: str) -> Iterator[Operation]:
    blocks = [block for block in prisma_blocks(text) if block.kind in _NOUNS]
    enums = {block.name: _block_name(block) for block in blocks if block.kind == "enum"}
    for block in blocks:
        stated = _mapped_name("@@map", block.members)
        yield Operation("add", _NOUNS[block.kind], _block_name(block), block.line, stated=stated)
        yield from _parts(block, enums)


def _parts(block: Block, enums: dict[str, str]) -> Iterator[Operation]:
    owner = _block_name(block)
    stored = {member.name: _member_name(member) for member in block.members}
    for member in block.members:
        name = f"{owner}.{stored[member.name]}"
        if member.text.startswith(_INDEXES):
            yield Operation("add", "index", f"{owner}.{_index_name(member, stored)}", member.line)
        elif block.kind == "enum" and member.text[0].isalpha():
            yield Operation("add", "value", name, member.line)
        elif column := _column(member.text, enums):
            stated = _mapped_name("@map", [member])
            added = Operation("add", "column", name, member.line, column, stated=stated)
            # A list needs no value, since it is empty by default.
            is_filled = column.nullable or bool(re.search(r"@default|@updatedAt|\[\]", member.text))
            yield added._replace(needs_value=block.kind == "model" and not is_filled)


def _mapped_name(attribute: str, members: Iterable[Member]) -> StatedName | None:
    for member in members:
        if mapped := re.search(rf'(?<!@){attribute}\(\s*(?:name:\s*)?"([^"]+)"', member.text):
            return StatedName(mapped[1], member.line)
    return None


def _block_name(block: Block) -> str:
    if mapped := _mapped_name("@@map", block.members):
        return mapped.text.lower()
    return block.name.lower()


def _member_name(member: Member) -> str:
    if mapped := _mapped_name("@map", [member]):
        return mapped.text.lower()
    return member.name.lower()


def _index_name(index: Member, stored: dict[str, str]) -> str:
    """Its own text with each field by its column's name, so that renaming a field changes no index."""
    spelling = re.sub(r"\w+|\s", lambda word: stored.get(word[0], word[0]).strip(), index.text)
    return spelling.replace(".", " ")


def _column(text: str, enums: dict[str, str]) -> Column | None:
    """None for a relation field, which has no column."""
    known = vocabulary("schema")["prisma"]
    field = re.match(_FIELD, text)
    if not field or (field["type"] not in known["scalars"] and field["type"] not in enums):
        return None
    unspaced = "".join(re.sub(known["client_only"], "", field["attributes"]).split())
    native_types, others = [], []
    for attribute in sorted(unspaced.split("@")):
        if attribute.startswith("db."):
            native_types.append(attribute.removeprefix("db."))
        elif attribute:
            others.append(attribute)
    type_name = enums.get(field["type"], field["type"])
    if native_types:
        type_name = native_types[0]
    return Column((type_name + field["list"]).lower(), bool(field["optional"]), " ".join(others))
