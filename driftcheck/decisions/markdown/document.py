"""Walks a Markdown document and hands each part that holds decisions to the reader of its layout."""

from driftcheck.decisions import cues
from driftcheck.decisions.markdown import adr, bullets, entry, table
from driftcheck.decisions.markdown.fields import Fields, fields_of, heading_role, role_of, split_records
from driftcheck.decisions.markdown.headings import HeadingContext, heading_kind, is_statement, parse_title
from driftcheck.decisions.markdown.sections import Passage, Section, Table, parse, walk
from driftcheck.decisions.markdown.statements import deciding_sentences
from driftcheck.decisions.model import Decision, Ledger, RuleBlock

_ANNOUNCING = ("decisions", "stack")


def read_markdown(path: str, text: str) -> Ledger:
    outline = parse(text)
    reader = _Reader([f"{path}:{line}: {problem}" for line, problem in outline.problems])
    if record := adr.find_record(outline, path):
        reader.add_record(
            adr.read_adr(*record, HeadingContext(path)), record[1], HeadingContext(path, record[0].title)
        )
    else:
        # With no heading that announces decisions, the file is taken at its word that it holds them.
        announced = any(heading_kind(each.title) in _ANNOUNCING for each in walk(outline.root))
        reader.visit(outline.root, HeadingContext(path, within="" if announced else "unannounced"))
    found = _without_index_rows(reader.labelled) or reader.likely or reader.loose
    decisions = sorted(found + reader.announced + reader.bans, key=lambda each: each.line or 0)
    blocks = tuple(RuleBlock(path, line, rules) for line, rules in outline.rule_blocks)
    return Ledger(tuple(decisions), blocks, tuple(reader.remarks), tuple(reader.unread))


class _Reader:
    """Sorts what it finds by how sure it is, since notes beside real records are not decisions."""

    def __init__(self, unread: list[str]) -> None:
        self.labelled: list[Decision] = []  # table rows, and entries with a Decision field or an id
        self.announced: list[Decision] = []  # items and entries right below a heading such as "Tech stack"
        self.likely: list[Decision] = []  # rows of tools under any heading; count only if nothing is labelled
        self.loose: list[Decision] = []  # other items and prose, which count only if there is nothing else
        self.bans: list[Decision] = []
        self.remarks: list[str] = []
        self.unread = unread

    def visit(self, section: Section, place: HeadingContext) -> None:
        if place.kind == "ignored":
            return
        fields, records = fields_of(section), split_records(section)
        if not records and _is_entry(section, fields, place):
            self.add_record(entry.read_entry(section, fields, place), fields, place)
            self._visit_within_entry(section, place)
            return
        self.labelled += [entry.read_entry(each, fields_of(each), place) for each in records]
        has_records = self._read_tables(section.tables, place) or bool(records)
        if place.within == "forbidden":
            self._read_bans(section, place)
        elif not has_records and self._read_unlabelled_entry(section, fields, place):
            self._visit_within_entry(section, place)
            return
        elif not records:
            self._read_notes(section, place, has_records)
        for child in section.children:
            self.visit(child, place.below(child.title))

    def add_record(self, decision: Decision, fields: Fields, place: HeadingContext) -> None:
        """A record that decides by a table of its own is read row by row, under the record's status."""
        parts = walk(fields["decision"]) if "decision" in fields else ()
        inner = place._replace(kind="", within="decisions", status="" if decision.active else decision.status)
        tables = [each for part in parts for each in part.tables if table.holds_decisions(each, inner)]
        has_rows = self._read_tables(tables, inner)
        if not has_rows or decision.rejected or decision.supersedes or decision.id != decision.subject:
            self.labelled.append(decision)

    def _visit_within_entry(self, section: Section, place: HeadingContext) -> None:
        for child in section.children:
            inner = place.below(child.title)
            if heading_role(child) or inner.kind == "ignored":
                continue
            if entry.is_labelled(child, fields_of(child)):
                self.visit(child, inner)
            else:
                self._read_tables([each for each in child.tables if table.names_decisions(each)], inner)
                self._visit_within_entry(child, inner)

    def _read_tables(self, tables: list[Table], place: HeadingContext) -> bool:
        before = len(self.labelled)
        for each in tables:
            if place.within == "forbidden" and not table.names_decisions(each):
                self.bans += table.read_bans(each, place)
            elif table.holds_decisions(each, place):
                ledger = table.read_table(each, place)
                self.labelled += ledger.decisions
                self.remarks += ledger.remarks
            elif place.within == "unannounced" and table.holds_decisions(
                each, place._replace(within="stack")
            ):
                self.likely += table.read_table(each, place).decisions
            elif each.header is None and place.within in (*_ANNOUNCING, "unannounced"):
                cause = "these rows have no header, so they are not read"
                self.unread.append(f"{place.path}:{each.rows[0].line}: {cause}")
            elif each.header and place.kind in _ANNOUNCING and len(tables) == 1 and not _is_index(each):
                cause = "no column is headed Decision, Choice or Technology, so this table is not read"
                self.remarks.append(f"{place.path}:{each.header.line}: {cause}")
        return len(self.labelled) > before

    def _read_bans(self, section: Section, place: HeadingContext) -> None:
        # A subheading names one banned thing, and its list gives the reasons; or it groups several.
        if not place.kind and cues.is_technology(parse_title(section.title).text):
            items = [Passage(section.line, parse_title(section.title).text)]
        else:
            items = [item for note in section.notes for item in ([note] if note.item else note.children)]
        self.bans += [ban for item in items for ban in bullets.read_ban(item, place)]

    def _read_unlabelled_entry(self, section: Section, fields: Fields, place: HeadingContext) -> bool:
        """With no Decision field, a heading is an entry if it has reasons, or if it states a choice."""
        title = parse_title(section.title).text
        if not title or place.kind or place.within not in (*_ANNOUNCING, "unannounced") or section.level == 1:
            return False
        is_explained = bool(fields.keys() & {"rationale", "rejected"}) and not _lists_choices(
            fields[""].notes
        )
        is_titled = is_statement(title) or any(map(cues.is_technology, title.split(": ")))
        if is_explained or is_titled:
            is_sure = (is_explained or is_statement(title)) and place.within == "decisions"
            (self.announced if is_sure else self.loose).append(entry.read_entry(section, fields, place))
            return True
        notes = section.notes
        is_prose = bool(notes) and not any(
            note.item or note.children or (note.bold and note.rest and note.joint) for note in notes
        )
        if is_prose and (deciding_sentences(notes) or (place.within == "decisions" and not section.children)):
            self.loose.append(entry.read_entry(section, fields, place))
        return False

    def _read_notes(self, section: Section, place: HeadingContext, has_rows: bool) -> None:
        is_announced = place.kind in _ANNOUNCING and not has_rows
        for note in section.notes:
            if note.item or (note.bold and note.rest and note.joint):
                # Right below the title, a list is more often about the file than one of its decisions.
                is_sure = note.item and (section.level > 1 or cues.is_technology(note.rest))
                self._read_item(note, place, is_announced and is_sure)
                continue
            label = place.below(note.lead) if note.lead and not note.rest else place
            for child in note.children:
                if label.kind == "forbidden":
                    self.bans += bullets.read_ban(child, label)
                elif role_of(note.lead) in ("", "decision"):
                    is_sure = section.level > 1 and (label is place or not note.bold or place.kind == "stack")
                    self._read_item(child, label, is_announced and is_sure)

    def _read_item(self, note: Passage, place: HeadingContext, is_announced: bool) -> None:
        if place.within in (*_ANNOUNCING, "unannounced"):
            (self.announced if is_announced else self.loose).extend(bullets.read_item(note, place))


def _is_entry(section: Section, fields: Fields, place: HeadingContext) -> bool:
    if not section.title or not entry.is_labelled(section, fields):
        return False
    if any(map(table.names_decisions, section.tables)) or (section.level == 1 and adr.holds_more(section)):
        return False
    return place.kind not in _ANNOUNCING or not any(heading_role(child) for child in section.children)


def _lists_choices(notes: list[Passage]) -> bool:
    return sum(note.item and cues.is_technology(note.rest or note.text) for note in notes) > 1


def _is_index(each: Table) -> bool:
    """Whether a table only lists records that are written out elsewhere, or the file's own particulars."""
    firsts = {role_of(row.cells[0]) for row in each.rows if row.cells}
    return not each.rows or "id" in table.header_roles(each) or bool(firsts & {"status", "date", "version"})


def _without_index_rows(decisions: list[Decision]) -> list[Decision]:
    """A row with the id of an entry is that entry's summary. Either may say that it is no longer in force."""
    entries = {each.id for each in decisions if each.layout == "heading" and each.id != each.subject}
    rows = {each.id: each for each in decisions if each.layout == "table" and each.id in entries}
    return [
        each._replace(status=rows[each.id].status, superseded_by=rows[each.id].superseded_by)
        if each.id in rows and each.active
        else each
        for each in decisions
        if not (each.layout == "table" and each.id in rows)
    ]
