"""Walks a Markdown document and hands each part that holds decisions to the reader of its layout."""

from driftcheck.decisions import cues
from driftcheck.decisions.fields import Fields, fields_of, heading_role, role_of
from driftcheck.decisions.headings import Place, is_statement, parse_title
from driftcheck.decisions.layouts import adr, bullets, entry, table
from driftcheck.decisions.model import Decision, Ledger, RuleBlock
from driftcheck.decisions.outline import Note, Section, Table, parse, walk
from driftcheck.decisions.statements import deciding_sentences


def read_markdown(path: str, text: str) -> Ledger:
    outline = parse(text)
    reader = _Reader([f"{path}:{line}: {problem}" for line, problem in outline.problems])
    if record := adr.find_record(outline, path):
        reader.add_record(adr.read_adr(*record, Place(path)), record[1], Place(path, record[0].title))
    else:
        # With no heading that announces decisions, the whole file is taken at its word.
        announced = any(
            Place(path).below(each.title).kind in ("decisions", "stack") for each in walk(outline.root)
        )
        reader.visit(outline.root, Place(path, within="" if announced else "decisions"))
    decisions = reader.labelled + (reader.announced if reader.labelled else reader.announced + reader.loose)
    blocks = tuple(RuleBlock(path, line, rules) for line, rules in outline.rule_blocks)
    return Ledger(
        tuple(sorted(decisions + reader.bans, key=lambda each: each.line or 0)),
        blocks,
        tuple(reader.warnings),
    )


class _Reader:
    """Sorts what it finds by how sure it is, since notes beside real records are not decisions."""

    def __init__(self, warnings: list[str]) -> None:
        self.labelled: list[Decision] = []  # table rows, and entries with fields or an id
        self.announced: list[Decision] = []  # list items right below a heading such as "Tech stack"
        self.loose: list[Decision] = []  # other items and prose, which count only if nothing is labelled
        self.bans: list[Decision] = []
        self.warnings = warnings

    def visit(self, section: Section, place: Place) -> None:
        if place.kind == "ignored":
            return
        fields = fields_of(section)
        if (
            section.title
            and not _is_log(section, place)
            and entry.is_entry(section, fields, place)
            and not self._has_rows(section.tables, place)
        ):
            self.add_record(entry.read_entry(section, fields, place), fields, place)
            self._visit_within_entry(section, place)
            return
        has_rows = self._read_tables(section.tables, place)
        if place.within == "forbidden":
            items = [item for note in section.notes for item in ([note] if note.item else note.children)]
            self.bans += [ban for item in items for ban in bullets.read_ban(item, place)]
        elif not has_rows and self._read_prose_entry(section, fields, place):
            return
        else:
            self._read_notes(section, place, has_rows)
        for child in section.children:
            self.visit(child, place.below(child.title))

    def add_record(self, decision: Decision, fields: Fields, place: Place) -> None:
        """A record that decides by a table of its own is read row by row, under the record's status."""
        tables = (
            [each for part in walk(fields["decision"]) for each in part.tables]
            if "decision" in fields
            else []
        )
        inner = place._replace(
            kind="decisions", within="decisions", status="" if decision.active else decision.status
        )
        rows = [each for each in tables if table.holds_decisions(each, inner._replace(kind=""))]
        before = len(self.labelled)
        self._read_tables(rows, inner)
        if (
            len(self.labelled) == before
            or decision.rejected
            or decision.supersedes
            or decision.id != decision.subject
        ):
            self.labelled.append(decision)

    def _visit_within_entry(self, section: Section, place: Place) -> None:
        for child in section.children:
            if heading_role(child):
                continue
            inner, fields = place.below(child.title), fields_of(child)
            if "decision" in fields or parse_title(child.title).id:
                self.visit(child, inner)
            else:
                self._read_tables([each for each in child.tables if _names_decisions(each)], inner)
                self._visit_within_entry(child, inner)

    def _has_rows(self, tables: list[Table], place: Place) -> bool:
        return any(_names_decisions(each) and table.holds_decisions(each, place) for each in tables)

    def _read_tables(self, tables: list[Table], place: Place) -> bool:
        before = len(self.labelled)
        for each in tables:
            if place.within == "forbidden" and not _names_decisions(each):
                self.bans += table.read_bans(each, place).decisions
            elif table.holds_decisions(each, place):
                ledger = table.read_table(each, place)
                self.labelled += ledger.decisions
                self.warnings += ledger.warnings
            elif each.header is None and place.within in ("decisions", "stack"):
                self.warnings.append(
                    f"{place.path}:{each.rows[0].line}: these rows have no header, so they are not read"
                )
            elif each.header and each.rows and place.kind in ("decisions", "stack") and len(tables) == 1:
                cause = "no column of this table is headed Decision, Choice or Technology, so it is not read"
                self.warnings.append(f"{place.path}:{each.header.line}: {cause}")
        return len(self.labelled) > before

    def _read_prose_entry(self, section: Section, fields: Fields, place: Place) -> bool:
        """A heading with no labels below it is an entry if it, or its prose, states a choice."""
        title = parse_title(section.title).text
        if not title or place.kind or place.within not in ("decisions", "stack") or section.level == 1:
            return False
        notes = section.notes
        is_prose = bool(notes) and not any(note.item or note.children or note.bold for note in notes)
        titled = (
            is_statement(title) or cues.is_technology(title) or cues.is_technology(title.rpartition(": ")[2])
        )
        if titled or (
            is_prose and (deciding_sentences(notes) or (place.within == "decisions" and not section.children))
        ):
            self.loose.append(entry.read_entry(section, fields, place))
            return titled
        return False

    def _read_notes(self, section: Section, place: Place, has_rows: bool) -> None:
        is_announced = place.kind in ("decisions", "stack") and section.level > 1 and not has_rows
        for note in section.notes:
            if note.item or not note.children:
                if note.item or (note.bold and note.rest and note.joint):
                    self._read_item(note, place, is_announced and note.item)
                continue
            label = place.below(note.lead) if note.lead and not note.rest else place._replace(kind="")
            for child in note.children:
                if label.kind == "forbidden":
                    self.bans += bullets.read_ban(child, label)
                elif label.kind != "ignored" and role_of(note.lead) in ("", "decision"):
                    self._read_item(child, label, is_announced and not note.lead)

    def _read_item(self, note: Note, place: Place, is_announced: bool) -> None:
        if place.within in ("decisions", "stack"):
            (self.announced if is_announced else self.loose).extend(bullets.read_item(note, place))


def _names_decisions(each: Table) -> bool:
    roles = {cues.column_role(cell) for cell in each.header.cells} if each.header else set()
    return bool(roles & {"decision", "choice"}) and "option" not in roles and bool(table.columns_of(each))


def _is_log(section: Section, place: Place) -> bool:
    """Whether the section holds several decisions, each with a label, in place of being one."""
    return sum(role_of(note.lead) == "decision" for note in section.notes) > 1 and place.kind == "decisions"
