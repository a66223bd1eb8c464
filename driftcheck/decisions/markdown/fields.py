"""Gathers the labelled parts of a record, whether they are subheadings, bold labels, bullets or rows."""

import re
from collections.abc import Iterable

from driftcheck.decisions import cues
from driftcheck.decisions.markdown.grids import is_header
from driftcheck.decisions.markdown.headings import parse_title
from driftcheck.decisions.markdown.sections import Passage, Section, Table

# Each field is a section of its own. The key "" holds what has no label.
Fields = dict[str, Section]

INLINE_LEVEL = 8
_ROLES = {
    "decision",
    "rationale",
    "status",
    "version",
    "rejected",
    "options",
    "why_not",
    "revisit",
    "supersedes",
    "superseded_by",
    "date",
    "triggers",
    "pros_and_cons",
    "other",
}


def role_of(label: str) -> str:
    """The field that a label opens, if any."""
    if cues.is_one_of(label, "words.not_fields"):
        return ""
    role = cues.field_role(re.sub(r"\s#?\d+$", "", label))
    if role == "choice":
        return "decision"
    if role in _ROLES:
        return role
    if role or len(label.split()) > 4:
        return ""
    role = cues.column_role(label)
    if role not in ("rejected", "rationale"):
        return ""
    if cues.folded(label).startswith("why"):
        return "rationale"
    return role


def heading_role(section: Section) -> str:
    title = parse_title(section.title)
    if title.id:
        return ""
    return role_of(title.text)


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
    labels = list(map(_label_of, section.blocks))
    count = max(labels.count("decision"), labels.count("choice"))
    if count < 2:
        return []
    # Each record opens as the first does: with its Date or Context, say.
    opener = next(label for label in filter(None, labels) if labels.count(label) == count)
    records = []
    for label, block in zip(labels, section.blocks, strict=True):
        if label == opener:
            assert isinstance(block, Passage)
            records.append(Section("", INLINE_LEVEL, block.line, [], []))
        if records:
            records[-1].blocks.append(block)
    return records


def _label_of(block: Passage | Table) -> str:
    if isinstance(block, Table):
        return ""
    return cues.field_role(block.lead)


def text_of(field: Section | None) -> str:
    """All the marked text of a field, a line to a passage."""
    if not field:
        return ""
    return "\n".join(_lines(field.passages))


def _lines(passages: Iterable[Passage]) -> Iterable[str]:
    for passage in passages:
        yield passage.text
        yield from _lines(passage.children)


def _add_blocks(fields: Fields, blocks: Iterable[Passage | Table]) -> None:
    current = ""  # the field that an unlabelled block continues
    for block in blocks:
        if isinstance(block, Table):
            if pairs := _as_passages(block):
                _add_blocks(fields, pairs)
                continue
        elif block.joint or block.is_label:
            if role := role_of(block.lead):
                current = _add_labelled(fields, role, block)
                continue
            # A label that is not known still ends the field before it.
            if block.bold and block.joint == ":" and not block.item and fields[current].blocks:
                current = ""
        fields[current].blocks.append(block)


def _add_labelled(fields: Fields, role: str, passage: Passage) -> str:
    """Returns the field that the blocks after this one belong to."""
    value = passage.children
    if passage.rest:
        value = (Passage(passage.line, passage.rest, children=passage.children),)
    _add(fields, role, Section(passage.lead, INLINE_LEVEL, passage.line, list(value), []))
    # What follows a label that stands alone on its line is its value.
    if not value:
        return role
    if role in ("decision", "rationale", "other") and not passage.item:
        return role
    return ""


def _add(fields: Fields, role: str, field: Section) -> None:
    if role == "decision" and role in fields:
        # Beside a Choice, the Decision is what was to be decided.
        labels = [cues.field_role(fields[role].title), cues.field_role(field.title)]
        if labels == ["decision", "choice"]:
            fields["subject"] = fields.pop(role)
    known = fields.setdefault(role, field._replace(blocks=[], children=[]))
    known.blocks.extend(field.blocks)
    known.children.extend(field.children)


def _as_passages(table: Table) -> list[Passage]:
    """The rows of a table that has a field to a row: `| Status | Accepted |`."""
    rows = list(table.rows)
    if table.header:
        rows.insert(0, table.header)
    if any(len(row.cells) != 2 for row in rows) or is_header(rows[0].cells):
        return []
    if not {role_of(row.cells[0]) for row in table.rows} & {"status", "decision", "date", "rationale"}:
        return []
    passages = []
    for row in rows:
        label, value = row.cells
        passages.append(Passage(row.line, f"{label}: {value}", label, value, joint=":", item=True))
    return passages
