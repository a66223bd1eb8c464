"""Gathers the labelled parts of a record, whether they are subheadings, bold labels, bullets or rows."""

import re
from collections.abc import Iterable

from driftcheck.decisions import cues
from driftcheck.decisions.markdown.grids import GridRow, is_header
from driftcheck.decisions.markdown.headings import parse_title
from driftcheck.decisions.markdown.sections import Passage, Section, Table

# Each field is a section of its own. The key "" holds what has no label.
Fields = dict[str, Section]

INLINE_LEVEL = 8
_ROLES = {
    *(
        "decision",
        "rationale",
        "status",
        "version",
        "rejected",
        "options",
        "why_not",
        "revisit",
        "supersedes",
    ),
    *("superseded_by", "date", "triggers", "pros_and_cons", "other"),
}


def role_of(label: str) -> str:
    """The field that a label opens, if any."""
    role = cues.field_role(re.sub(r"\s#?\d+$", "", label))
    if not role and len(label.split()) <= 4 and cues.column_role(label) in ("rejected", "rationale"):
        role = "rationale" if cues.folded(label).startswith("why") else cues.column_role(label)
    if cues.is_one_of(label, "words.not_fields"):
        return ""
    return "decision" if role == "choice" else role if role in _ROLES else ""


def heading_role(section: Section) -> str:
    title = parse_title(section.title)
    return "" if title.id else role_of(title.text)


def fields_of(section: Section) -> Fields:
    fields: Fields = {"": Section("", INLINE_LEVEL, section.line, [], [])}
    _add_blocks(fields, section.blocks)
    for child in section.children:
        if role := heading_role(child):
            _add(fields, role, child)
        elif cues.folded(child.title) == "metadata":
            _add_blocks(fields, child.blocks)
    # What is decided may have fields of its own: a Rationale or Alternatives below the Decision heading.
    if "decision" in fields and fields["decision"].level < INLINE_LEVEL:
        inner = fields_of(fields["decision"])
        stated = inner.pop("decision", None)
        others = [child for child in fields["decision"].children if not heading_role(child)]
        own = inner.pop("")
        fields["decision"] = stated or fields["decision"]._replace(blocks=own.blocks, children=others)
        fields = inner | fields
    return fields


def split_records(section: Section) -> list[Section]:
    """The records of a section that labels several decisions in a row, with no heading between them."""
    labels = [cues.field_role(block.lead) if isinstance(block, Passage) else "" for block in section.blocks]
    marker = max(("decision", "choice"), key=labels.count)
    if labels.count(marker) < 2:
        return []
    # Each record opens as the first does: with its Date or Context, say.
    opener = next(label for label in labels if label and labels.count(label) == labels.count(marker))
    starts = [index for index, label in enumerate(labels) if label == opener]
    runs = (section.blocks[start:stop] for start, stop in zip(starts, [*starts[1:], None], strict=True))
    return [Section("", INLINE_LEVEL, run[0].line, run, []) for run in runs if isinstance(run[0], Passage)]


def text_of(field: Section | None) -> str:
    """All the marked text of a field, a line to a note."""
    return "\n".join(_lines(field.notes)) if field else ""


def _lines(notes: Iterable[Passage]) -> Iterable[str]:
    for note in notes:
        yield note.text
        yield from _lines(note.children)


def _add_blocks(fields: Fields, blocks: Iterable[Passage | Table]) -> None:
    current = ""
    for block in blocks:
        if isinstance(block, Table) and (pairs := _as_notes(block)):
            _add_blocks(fields, pairs)
        elif isinstance(block, Passage) and (role := role_of(block.lead)) and (block.joint or not block.rest):
            value = (
                [Passage(block.line, block.rest, children=block.children)] if block.rest else block.children
            )
            _add(fields, role, Section(block.lead, INLINE_LEVEL, block.line, list(value), []))
            # What follows a label that stands alone on its line is its value.
            current = (
                role if not value or (role in ("decision", "rationale", "other") and not block.item) else ""
            )
        else:
            if (
                isinstance(block, Passage)
                and block.bold
                and block.joint == ":"
                and not block.item
                and fields[current].blocks
            ):
                current = ""
            fields[current].blocks.append(block)


def _add(fields: Fields, role: str, field: Section) -> None:
    if role == "decision" and role in fields:
        # Beside a Choice, the Decision is what was to be decided.
        labels = [cues.field_role(each.title) for each in (fields[role], field)]
        if labels == ["decision", "choice"]:
            fields["subject"] = fields.pop(role)
    known = fields.setdefault(role, field._replace(blocks=[], children=[]))
    known.blocks.extend(field.blocks)
    known.children.extend(field.children)


def _as_notes(table: Table) -> list[Passage]:
    """The rows of a table that has a field to a row: `| Status | Accepted |`."""
    rows: list[GridRow] = [table.header, *table.rows] if table.header else list(table.rows)
    if any(len(row.cells) != 2 for row in rows) or is_header(rows[0].cells):
        return []
    if not {role_of(row.cells[0]) for row in table.rows} & {"status", "decision", "date", "rationale"}:
        return []
    return [
        Passage(row.line, ": ".join(row.cells), row.cells[0], row.cells[1], joint=":", item=True)
        for row in rows
    ]
