"""Walks a Markdown document and hands each part that holds decisions to the reader of its layout."""

from driftcheck.decisions import cues
from driftcheck.decisions.markdown import adr, bullets, entry
from driftcheck.decisions.markdown.fields import Fields, fields_of, heading_role, role_of, split_records
from driftcheck.decisions.markdown.headings import HeadingContext, heading_kind, is_statement, parse_title
from driftcheck.decisions.markdown.sections import BOLD_LINE_LEVEL, Passage, Section, Table, parse, walk
from driftcheck.decisions.markdown.statements import deciding_sentences
from driftcheck.decisions.markdown.table import (
    header_roles,
    holds_decisions,
    names_decisions,
    read_bans,
    read_table,
)
from driftcheck.decisions.model import Decision, Ledger, RuleBlock

_ANNOUNCING = ("decisions", "stack")
# With no heading that announces decisions, the whole file is "unannounced", and is assumed to hold them.
_MAY_HOLD_DECISIONS = (*_ANNOUNCING, "unannounced")


def read_markdown(path: str, text: str) -> Ledger:
    document = parse(text)
    reader = _Reader([f"{path}:{line}: {problem}" for line, problem in document.problems])
    if single := adr.find_record(document, path):
        record, fields = single
        decision = adr.read_adr(record, fields, HeadingContext(path))
        reader.add_record(decision, fields, HeadingContext(path, record.title))
    elif any(heading_kind(section.title) in _ANNOUNCING for section in walk(document.root)):
        reader.visit(document.root, HeadingContext(path))
    else:
        reader.visit(document.root, HeadingContext(path, within="unannounced"))
    surest = _without_index_rows(reader.labelled) or reader.likely or reader.loose
    decisions = surest + reader.announced + reader.bans
    if surest is not reader.loose:
        decisions += _not_yet_named(reader.plain, decisions)
    decisions.sort(key=lambda decision: decision.line or 0)
    blocks = tuple(RuleBlock(path, line, rules) for line, rules in document.rule_blocks)
    return Ledger(tuple(decisions), blocks, tuple(reader.remarks), tuple(reader.unread))


class _Reader:
    """Sorts what it finds by how sure it is, since notes beside real records are not decisions."""

    def __init__(self, unread: list[str]) -> None:
        self.labelled: list[Decision] = []  # table rows, and entries with a Decision field or an id
        self.announced: list[Decision] = []  # items and entries right below a heading such as "Tech stack"
        self.likely: list[Decision] = []  # rows of tools under any heading; count only if nothing is labelled
        self.loose: list[Decision] = []  # other items and prose, which count only if there is nothing else
        self.plain: list[Decision] = []  # those of the loose that plainly choose a technology; always count
        self.bans: list[Decision] = []
        self.remarks: list[str] = []
        self.unread = unread

    def visit(self, section: Section, place: HeadingContext) -> None:
        if place.kind == "ignored":
            return
        fields = fields_of(section)
        records = split_records(section)
        if not records and _is_entry(section, fields, place):
            self.add_record(entry.read_entry(section, fields, place), fields, place)
            self._visit_within_entry(section, place)
            return
        for record in records:
            self.labelled.append(entry.read_entry(record, fields_of(record), place))
        has_rows = self._read_tables(section.tables, place)
        if place.within == "forbidden":
            self._read_bans(section, place)
        elif not records:
            if not has_rows and self._read_unlabelled_entry(section, fields, place):
                self._visit_within_entry(section, place)
                return
            self._read_passages(section, place, has_rows)
        for child in section.children:
            self.visit(child, place.below(child.title))

    def add_record(self, decision: Decision, fields: Fields, place: HeadingContext) -> None:
        """A record that decides by a table of its own is read row by row, under the record's status."""
        inner = place._replace(kind="", within="decisions", status="")
        if not decision.active:
            inner = inner._replace(status=decision.status)
        tables = []
        if "decision" in fields:
            for part in walk(fields["decision"]):
                tables += [table for table in part.tables if holds_decisions(table, inner)]
        has_rows = self._read_tables(tables, inner)
        says_more_than_rows = decision.rejected or decision.supersedes or decision.id != decision.subject
        if not has_rows or says_more_than_rows:
            self.labelled.append(decision)

    def _visit_within_entry(self, section: Section, place: HeadingContext) -> None:
        for child in section.children:
            inner = place.below(child.title)
            if heading_role(child) or inner.kind == "ignored":
                continue
            if entry.is_labelled(child, fields_of(child)):
                self.visit(child, inner)
            else:
                self._read_tables(list(filter(names_decisions, child.tables)), inner)
                self._visit_within_entry(child, inner)

    def _read_tables(self, tables: list[Table], place: HeadingContext) -> bool:
        """Returns whether any row is surely a decision."""
        before = len(self.labelled)
        for table in tables:
            if place.within == "forbidden" and not names_decisions(table):
                self.bans += read_bans(table, place)
            elif holds_decisions(table, place):
                ledger = read_table(table, place)
                self.labelled += ledger.decisions
                self.remarks += ledger.remarks
            elif place.within == "unannounced" and holds_decisions(table, place._replace(within="stack")):
                self.likely += read_table(table, place).decisions
            else:
                self._warn_of_table(table, place, is_alone=len(tables) == 1)
        return len(self.labelled) > before

    def _warn_of_table(self, table: Table, place: HeadingContext, is_alone: bool) -> None:
        """Say so if a table that is not read stands where decisions are expected."""
        if table.header is None:
            if place.within in _MAY_HOLD_DECISIONS:
                cause = "these rows have no header, so they are not read"
                self.unread.append(f"{place.path}:{table.rows[0].line}: {cause}")
        elif place.kind in _ANNOUNCING and is_alone and not _is_index(table):
            cause = "no column is headed Decision, Choice or Technology, so this table is not read"
            self.remarks.append(f"{place.path}:{table.header.line}: {cause}")

    def _read_bans(self, section: Section, place: HeadingContext) -> None:
        # A subheading names one banned thing, and its list gives the reasons; or it groups several.
        title = parse_title(section.title).text
        if not place.kind and cues.is_technology(title):
            self.bans += bullets.read_ban(Passage(section.line, title), place)
            return
        for passage in section.passages:
            items = (passage,) if passage.item else passage.children
            for item in items:
                self.bans += bullets.read_ban(item, place)

    def _read_unlabelled_entry(self, section: Section, fields: Fields, place: HeadingContext) -> bool:
        """With no Decision field, a heading is an entry if it has reasons, or if it states a choice."""
        title = parse_title(section.title).text
        if not title or section.level == 1:
            return False
        if place.kind or place.within not in _MAY_HOLD_DECISIONS:
            return False
        states_a_choice = _gives_reasons(fields) or is_statement(title)
        if states_a_choice or any(map(cues.is_technology, title.split(": "))):
            is_sure = states_a_choice and place.within == "decisions"
            self._add([entry.read_entry(section, fields, place)], place, is_sure)
            return True
        if section.level == BOLD_LINE_LEVEL and cues.opening_technology(title.partition(": ")[2] or title):
            self._add([entry.read_entry(section, fields, place)], place, is_sure=False)
            return False
        if _is_deciding_prose(section, place):
            self.loose.append(entry.read_entry(section, fields, place))
        return False

    def _read_passages(self, section: Section, place: HeadingContext, has_rows: bool) -> None:
        is_announced = place.kind in _ANNOUNCING and not has_rows
        # Right below the title, a list is more often about the file than one of its decisions.
        is_under_subheading = section.level > 1
        for passage in section.passages:
            if passage.item:
                is_likely = is_under_subheading or cues.is_technology(passage.rest)
                self._read_item(passage, place, is_sure=is_announced and is_likely)
            elif passage.is_bold_field:
                self._read_item(passage, place, is_sure=False)
            else:
                self._read_introduced_list(passage, place, is_sure=is_announced and is_under_subheading)

    def _read_introduced_list(self, paragraph: Passage, place: HeadingContext, is_sure: bool) -> None:
        inner = place
        if paragraph.is_label:
            inner = place.below(paragraph.lead)
            # A bold label starts a topic of its own, though in a stack it only groups tools.
            if paragraph.bold and place.kind != "stack":
                is_sure = False
        for item in paragraph.children:
            if inner.kind == "forbidden":
                self.bans += bullets.read_ban(item, inner)
            elif role_of(paragraph.lead) in ("", "decision"):
                self._read_item(item, inner, is_sure)

    def _read_item(self, passage: Passage, place: HeadingContext, is_sure: bool) -> None:
        if place.within in _MAY_HOLD_DECISIONS:
            self._add(bullets.read_item(passage, place), place, is_sure)

    def _add(self, decisions: list[Decision], place: HeadingContext, is_sure: bool) -> None:
        if is_sure:
            self.announced += decisions
            return
        self.loose += decisions
        if place.within in _ANNOUNCING:
            self.plain += [decision for decision in decisions if _plainly_chooses(decision, place)]


def _plainly_chooses(decision: Decision, place: HeadingContext) -> bool:
    """Whether a note names a technology for a role, as a heading, or in a list labelled as decisions."""
    if not decision.active or not cues.opening_technology(decision.wording):
        return False
    if decision.has_subject:
        return cues.surely_opens_with_technology(decision.wording, decision.subject)
    if decision.layout == "list":
        return place.kind == "decisions" and cues.surely_opens_with_technology(decision.wording)
    if not cues.is_technology(decision.choice.split(" + ")[0]):
        return False
    return bool(decision.version) or cues.surely_opens_with_technology(decision.wording)


def _not_yet_named(notes: list[Decision], decisions: list[Decision]) -> list[Decision]:
    """The notes whose technology no other decision names."""
    said = [f" {cues.folded(f'{decision.subject} {decision.wording}')} " for decision in decisions]
    new = []
    for note in notes:
        name = cues.folded(note.wording.split()[0])
        if not any(f" {name} " in text for text in said):
            new.append(note)
            said.append(f" {cues.folded(note.wording)} ")
    return new


def _is_entry(section: Section, fields: Fields, place: HeadingContext) -> bool:
    if not section.title or not entry.is_labelled(section, fields):
        return False
    if any(map(names_decisions, section.tables)):
        return False
    if section.level == 1 and adr.holds_more(section):
        return False
    return place.kind not in _ANNOUNCING or not any(map(heading_role, section.children))


def _gives_reasons(fields: Fields) -> bool:
    """Whether a section gives the reasons for one choice, and does not list several choices."""
    if not fields.keys() & {"rationale", "rejected"}:
        return False
    choices = 0
    for passage in fields[""].passages:
        if passage.item and cues.is_technology(passage.rest or passage.text):
            choices += 1
    return choices <= 1


def _is_deciding_prose(section: Section, place: HeadingContext) -> bool:
    if not section.passages:
        return False
    for passage in section.passages:
        if passage.item or passage.children or passage.is_bold_field:
            return False
    if deciding_sentences(section.passages):
        return True
    return place.within == "decisions" and not section.children


def _is_index(table: Table) -> bool:
    """Whether a table only lists records that are written out elsewhere, or the file's own particulars."""
    if not table.rows or "id" in header_roles(table):
        return True
    return any(role_of(row.cell(0)) in ("status", "date", "version") for row in table.rows)


def _without_index_rows(decisions: list[Decision]) -> list[Decision]:
    """A row with the id of an entry is that entry's summary. Either may say that it is no longer in force."""
    entry_ids = set()
    for decision in decisions:
        if decision.layout == "heading" and decision.id != decision.subject:
            entry_ids.add(decision.id)
    summaries = {}
    kept = []
    for decision in decisions:
        if decision.layout == "table" and decision.id in entry_ids:
            summaries[decision.id] = decision
        else:
            kept.append(decision)
    for index, decision in enumerate(kept):
        summary = summaries.get(decision.id)
        if summary and decision.active:
            kept[index] = decision._replace(status=summary.status, superseded_by=summary.superseded_by)
    return kept
