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
_LINK = re.compile(r"\[(.*?)\]\(.*?\)")
_METADATA = {
    "status": "status",
    "date": "date",
    "supersedes": "supersedes",
    "superseded-by": "superseded_by",
    "superseded_by": "superseded_by",
}


def find_record(document: ParsedMarkdown, path: str) -> tuple[Section, Fields] | None:
    """The record and its fields, if the document is a single one."""
    record = _whole(document.root, path)
    is_filed = _is_filed(record, path)
    if is_filed:
        record = record._replace(children=[_singular(child) for child in record.children])
    fields = fields_of(record)
    if not _is_one_record(record, fields, is_filed):
        return None
    metadata = _metadata(document.front_matter)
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
    for child in record.children:
        if heading_role(child):
            continue
        for part in walk(child):
            if is_labelled(part, fields_of(part)) or heading_kind(part.title) in ("decisions", "stack"):
                return True
            if any(map(names_decisions, part.tables)):
                return True
    return False


def _is_filed(record: Section, path: str) -> bool:
    """Whether it is numbered as an ADR is, in its title or its file's name, and has the parts of one."""
    if not _number(record, path) and not parse_title(record.title).id:
        return False
    return bool(fields_of(record).keys() - {""}) or not record.children


def _is_one_record(record: Section, fields: Fields, is_filed: bool) -> bool:
    if split_records(record) or any(map(names_decisions, record.tables)):
        return False
    if is_filed and "decision" in fields:
        return True
    if "decision" in fields:
        return not holds_more(record) and heading_kind(record.title) != "decisions"
    return is_filed and not holds_more(record) and not any(part.tables for part in walk(record))


def _whole(root: Section, path: str) -> Section:
    if not root.children or heading_role(root.children[0]):
        return root._replace(title=_stem(path))
    # Some records put their parts at the level of the title.
    first, *others = root.children
    return first._replace(blocks=root.blocks + first.blocks, children=first.children + others)


def _singular(part: Section) -> Section:
    """In an ADR, a part headed "Decisions" is the Decision field and not a log."""
    if field_role(part.title) == "decision" and not part.children:
        return part._replace(title="Decision")
    return part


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
    metadata = {}
    for key, value in values.items():
        if isinstance(value, list) and all(isinstance(item, str) for item in value):
            value = ", ".join(value)
        if isinstance(value, str):
            metadata[key.lower()] = _LINK.sub(r"\1", value)
    return metadata
