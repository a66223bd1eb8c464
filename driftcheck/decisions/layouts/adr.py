"""Architecture decision records, in MADR's form or Nygard's: a whole file that is one entry."""

import re

from driftcheck.decisions.fields import INLINE_LEVEL, Fields, fields_of, heading_role, split_records
from driftcheck.decisions.front_matter import BadFrontMatter, load_mapping
from driftcheck.decisions.headings import Place, heading_kind, parse_title
from driftcheck.decisions.layouts.entry import read_entry
from driftcheck.decisions.model import Decision
from driftcheck.decisions.outline import Note, Outline, Section, walk

_NUMBERED_FILE = re.compile(r"(?i)(?:adr[-_ ]?)?(\d{1,5})(?!\d|-\d\d-\d\d)")
_METADATA = {
    "status": "status",
    "date": "date",
    "supersedes": "supersedes",
    "superseded-by": "superseded_by",
    "superseded_by": "superseded_by",
}


def find_record(outline: Outline, path: str) -> tuple[Section, Fields] | None:
    """The record and its fields, if the document is a single one."""
    root = outline.root
    titled = [child for child in root.children if not heading_role(child)]
    if titled and titled[0] is root.children[0]:
        # Some records put their parts at the level of the title.
        record = titled[0]._replace(
            blocks=root.blocks + titled[0].blocks, children=titled[0].children + root.children[1:]
        )
    else:
        record = root._replace(title=_stem(path))
    fields = fields_of(record)
    entries = [
        part
        for child in record.children
        if not heading_role(child)
        for part in walk(child)
        if "decision" in fields_of(part)
    ]
    is_filed = bool(_NUMBERED_FILE.match(path.rpartition("/")[2]) or parse_title(record.title).id)
    if "decision" in fields:
        is_record = is_filed or (
            not entries
            and heading_kind(record.title) != "decisions"
            and (fields["decision"].level < INLINE_LEVEL or bool(record.title))
        )
    else:
        is_record = is_filed and not entries and not any(part.tables for part in walk(record))
    if not is_record or split_records(record):
        return None
    metadata = _metadata(outline.front_matter)
    for key, role in _METADATA.items():
        if value := metadata.get(key):
            fields.setdefault(role, Section(key, INLINE_LEVEL, 1, [Note(1, value)], []))
    if record.title == _stem(path) and metadata.get("title"):
        record = record._replace(title=metadata["title"])
    return record, fields


def read_adr(record: Section, fields: Fields, place: Place) -> Decision:
    decision = read_entry(record, fields, place)
    number = _NUMBERED_FILE.match(place.path.rpartition("/")[2]) or re.match(
        r"(\d{1,5})(?:\.|\s-)\s", record.title
    )
    if number and not parse_title(record.title).id:
        decision = decision._replace(id=f"ADR-{int(number[1]):04}")
    return decision._replace(layout="adr")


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
