"""Architecture decision records, in MADR's form or Nygard's: a whole file that is one entry."""

import re

from driftcheck.decisions.cues import field_role
from driftcheck.decisions.front_matter import BadFrontMatter, load_mapping
from driftcheck.decisions.markdown.entry import is_labelled, read_entry
from driftcheck.decisions.markdown.fields import INLINE_LEVEL, Fields, fields_of, heading_role, split_records
from driftcheck.decisions.markdown.headings import HeadingContext, heading_kind, parse_title
from driftcheck.decisions.markdown.sections import ParsedMarkdown, Passage, Section, walk
from driftcheck.decisions.markdown.table import names_decisions
from driftcheck.decisions.model import Decision

_NUMBERED_FILE = re.compile(r"(?i)(?:adr[-_ ]?)?(\d{1,5})(?!\d|-\d\d-\d\d)")
_METADATA = {
    "status": "status",
    "date": "date",
    "supersedes": "supersedes",
    "superseded-by": "superseded_by",
    "superseded_by": "superseded_by",
}


def find_record(outline: ParsedMarkdown, path: str) -> tuple[Section, Fields] | None:
    """The record and its fields, if the document is a single one."""
    record = _whole(outline.root, path)
    # A number in the title or the file's name, with the parts of a record, marks one as filed.
    is_numbered = bool(_number(record, path) or parse_title(record.title).id)
    is_filed = is_numbered and (bool(fields_of(record).keys() - {""}) or not record.children)
    if is_filed:
        record = record._replace(children=[_singular(child) for child in record.children])
    fields = fields_of(record)
    if "decision" in fields:
        is_record = is_filed or not (holds_more(record) or heading_kind(record.title) == "decisions")
    else:
        is_record = is_filed and not holds_more(record) and not any(part.tables for part in walk(record))
    if not is_record or split_records(record) or any(map(names_decisions, record.tables)):
        return None
    metadata = _metadata(outline.front_matter)
    for key, role in _METADATA.items():
        if value := metadata.get(key):
            fields.setdefault(role, Section(key, INLINE_LEVEL, 1, [Passage(1, value)], []))
    if record.title == _stem(path) and metadata.get("title"):
        record = record._replace(title=metadata["title"])
    return record, fields


def read_adr(record: Section, fields: Fields, place: HeadingContext) -> Decision:
    decision = read_entry(record, fields, place)
    number = _number(record, place.path)
    if number and not parse_title(record.title).id:
        decision = decision._replace(id=f"ADR-{int(number[1]):04}")
    return decision._replace(layout="adr")


def holds_more(record: Section) -> bool:
    """Whether decisions stand outside the record's own fields, as they do in a plan or a log."""
    return any(
        is_labelled(part, fields_of(part))
        or heading_kind(part.title) in ("decisions", "stack")
        or any(map(names_decisions, part.tables))
        for child in record.children
        if not heading_role(child)
        for part in walk(child)
    )


def _whole(root: Section, path: str) -> Section:
    if not root.children or heading_role(root.children[0]):
        return root._replace(title=_stem(path))
    # Some records put their parts at the level of the title.
    first, *others = root.children
    return first._replace(blocks=root.blocks + first.blocks, children=first.children + others)


def _singular(part: Section) -> Section:
    is_plural = field_role(part.title) == "decision" and not part.children
    return part._replace(title="Decision") if is_plural else part


def _number(record: Section, path: str) -> re.Match[str] | None:
    return _NUMBERED_FILE.match(path.rpartition("/")[2]) or re.match(r"(\d{1,5})(?:\.|\s-)\s", record.title)


def _stem(path: str) -> str:
    name = path.rpartition("/")[2].rpartition(".")[0]
    return re.sub(r"(?i)^(?:adr)?[\d_-]*", "", name).replace("-", " ").replace("_", " ")


def _metadata(front_matter: str) -> dict[str, str]:
    try:
        values = load_mapping(front_matter)
    except BadFrontMatter:
        # An unquoted colon or link is common here, and must not hide the status.
        values = dict(re.findall(r"(?m)^([\w-]+): *(.*)$", front_matter))
    return {
        key.lower(): re.sub(
            r"\[(.*?)\]\(.*?\)", r"\1", ", ".join(map(str, value)) if isinstance(value, list) else value
        )
        for key, value in values.items()
        if isinstance(value, str)
        or (isinstance(value, list) and all(isinstance(each, str) for each in value))
    }
