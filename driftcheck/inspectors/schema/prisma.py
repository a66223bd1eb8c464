"""The tables that a Prisma schema declares."""

import re
from collections.abc import Iterator

from driftcheck.inspectors.schema.model import Column, Operation

_SCALARS = (
    "String",
    "Boolean",
    "Int",
    "BigInt",
    "Float",
    "Decimal",
    "DateTime",
    "Json",
    "Bytes",
    "Unsupported",
)
# Prisma's client makes these values; the database knows nothing of them.
_CLIENT_ONLY = r"@default\((cuid|uuid|ulid|nanoid)\(\d*\)\)|@updatedAt|@ignore|@map\([^)]*\)"


def prisma_operations(text: str) -> Iterator[Operation]:
    text = re.sub(
        r'("[^"\n]*")|//.*|/\*(?s:.*?)\*/', lambda found: found[1] or "\n" * found[0].count("\n"), text
    )
    blocks = list(re.finditer(r'(?m)^[ \t]*(model|enum|view)\s+(\w+)\s*\{((?:"[^"\n]*"|[^}"])*)\}', text))
    enums = {block[2]: _stored_name(block[2], block[3], "@@map") for block in blocks if block[1] == "enum"}
    for block in blocks:
        kind, owner = block[1], _stored_name(block[2], block[3], "@@map")
        yield Operation(
            "add",
            {"model": "table", "enum": "type"}.get(kind, kind),
            owner,
            text.count("\n", 0, block.start()) + 1,
        )
        entries = [
            (line, each.strip())
            for line, each in enumerate(block[3].split("\n"), text.count("\n", 0, block.start(3)) + 1)
        ]
        stored = {each.split()[0]: _stored_name(each.split()[0], each, "@map") for _, each in entries if each}
        for line, entry in entries:
            if entry.startswith(("@@index", "@@unique", "@@id", "@@fulltext")):
                spelling = re.sub(r"\w+|\s", lambda word: stored.get(word[0], word[0]).strip(), entry)  # noqa: B023
                yield Operation("add", "index", f"{owner}.{spelling.replace('.', ' ')}", line)
            elif entry[:1].isalpha() and kind == "enum":
                yield Operation("add", "value", f"{owner}.{stored[entry.split()[0]]}", line)
            elif column := _column(entry, enums):
                yield Operation("add", "column", f"{owner}.{stored[entry.split()[0]]}", line, column)


def _stored_name(name: str, text: str, attribute: str) -> str:
    mapped = re.search(rf'(?<!@){attribute}\(\s*(?:name:\s*)?"([^"]+)"', text)
    return (mapped[1] if mapped else name).lower()


def _column(entry: str, enums: dict[str, str]) -> Column | None:
    """None for a relation field, which has no column."""
    field = re.match(r'\w+\s+(\w+)(\(".*?"\))?(\[\])?(\?)?(.*)', entry)
    if not field or (field[1] not in _SCALARS and field[1] not in enums):
        return None
    attributes = sorted("".join(re.sub(_CLIENT_ONLY, "", field[5]).split()).split("@"))
    native = [each.removeprefix("db.") for each in attributes if each.startswith("db.")]
    spelling = (native[0] if native else enums.get(field[1], field[1])) + (field[3] or "")
    rest = " ".join(each for each in attributes if each and not each.startswith("db."))
    return Column(spelling.lower(), bool(field[4]), rest)
