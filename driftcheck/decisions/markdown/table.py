"""Tables with a decision to a row, under any usual header."""

import re

from driftcheck.decisions import cues
from driftcheck.decisions.markdown import alternatives, statuses
from driftcheck.decisions.markdown.bullets import ban_of
from driftcheck.decisions.markdown.grids import GridRow
from driftcheck.decisions.markdown.headings import HeadingContext, date_in, is_contrast, parse_title
from driftcheck.decisions.markdown.inline import after_cross, bare, standing, wording_of
from driftcheck.decisions.markdown.sections import Table
from driftcheck.decisions.model import Alternative, Decision, Ledger
from driftcheck.decisions.supersession import claimed_ids, named_records

Columns = dict[str, int]


def columns_of(table: Table) -> Columns:
    """The column for each role, with `subject` and `choice` settled. Empty if no column holds a choice."""
    if table.header_cells == ("", ""):
        return {"subject": 0, "choice": 1}
    columns: Columns = {}
    roles = _column_roles(table)
    for index, role in enumerate(roles):
        if role == "answer" and _holds_statuses(table, index):
            role = "outcome"
        elif role == "decision" and index > 0 and "choice" not in roles and _holds_statuses(table, index):
            role = "status"
        columns.setdefault(role, index)
    choice = _choice_role(columns)
    if not choice:
        return {}
    return columns | {"choice": columns[choice], "subject": _subject_column(columns, choice)}


def holds_decisions(table: Table, place: HeadingContext) -> bool:
    """Whether the header, with the heading above it, shows that the rows are decisions."""
    if not columns_of(table):
        return False
    roles = header_roles(table)
    if roles & {"decision", "choice"} or place.kind in ("decisions", "stack"):
        return True
    if "technology" not in roles or place.within == "aside":
        return False
    if place.within in ("stack", "decisions"):
        return bool(roles & {"subject", "purpose", "version", "rationale", "answer"})
    if "rationale" in roles and roles & {"subject", "version"}:
        return True
    says_technology = any(cues.folded(cell).startswith(("techn", "tecn")) for cell in table.header_cells)
    return "subject" in roles and says_technology


def names_decisions(table: Table) -> bool:
    """Whether the header says so by itself, wherever the table stands."""
    roles = header_roles(table)
    return bool(roles & {"decision", "choice"}) and "option" not in roles and bool(columns_of(table))


def header_roles(table: Table) -> set[str]:
    return set(_column_roles(table))


def _column_roles(table: Table) -> list[str]:
    """By the header. A second column of unknown name is known by its cells, if it alone has technologies."""
    roles = [cues.column_role(cell) for cell in table.header_cells]
    if roles[:2] not in (["", ""], ["subject", ""], ["decision", ""]):
        return roles
    if {"choice", "technology", "option", "decision"}.intersection(roles[1:]):
        return roles
    # A matrix is headed by the options that it compares.
    if cues.opening_technology(table.header_cells[1]):
        return roles
    if [index for index in range(len(roles)) if _holds_technologies(table, index)] != [1]:
        return roles
    return [roles[0] or "subject", "technology", *roles[2:]]


def _holds_technologies(table: Table, index: int) -> bool:
    naming = sum(bool(cues.opening_technology(row.cell(index))) for row in table.rows)
    return naming > max(1, len(table.rows) / 2)


def read_table(table: Table, place: HeadingContext) -> Ledger:
    columns = columns_of(table)
    width = len(table.header_cells)
    decisions = []
    remarks = []
    ids_by_number = {}
    for row in table.rows:
        if _is_filler(row, table):
            continue
        cells = {role: row.cell(index) for role, index in columns.items()}
        if problem := _problem(row, cells, columns, width):
            remarks.append(f"{place.path}:{row.line}: {problem}")
        if cells["subject"] or cells["choice"]:
            decisions.append(_decision(cells, row, place, width))
            ids_by_number[cells.get("id", "").strip("#. ")] = decisions[-1].id
    resolved = [_with_numbers_resolved(decision, ids_by_number) for decision in decisions]
    return Ledger(tuple(resolved), remarks=tuple(remarks))


def read_bans(table: Table, place: HeadingContext) -> list[Decision]:
    """A table under a heading such as "Forbidden"."""
    bans = []
    for row in table.rows:
        for option in alternatives.from_table(Table(table.header, (row,))):
            bans.append(ban_of(option, place, row.line, "table"))
    return bans


def _choice_role(columns: Columns) -> str:
    if "choice" in columns:
        return "choice"
    if "decision" in columns:
        return _choice_beside_decision(columns)
    if "option" in columns:
        return ""
    if "technology" in columns:
        return "technology"
    if "answer" in columns and {"subject", "rationale"} & columns.keys():
        return "answer"
    return ""


def _choice_beside_decision(columns: Columns) -> str:
    """The Decision column is the subject if a later one, ahead of the reasons, can hold the choice."""
    decision = columns["decision"]
    if columns.get("subject", decision) < decision:
        return "decision"
    reasons = columns.get("rationale", len(columns) + 1)
    for role in ("technology", "option", "answer"):
        if decision < columns.get(role, -1) < reasons:
            return role
    return "decision"


def _subject_column(columns: Columns, choice_role: str) -> int:
    # A first column of unknown name, just ahead of the choice, says what is being decided.
    if columns.get("") == 0 and columns[choice_role] == 1 and choice_role != "answer":
        return 0
    if choice_role == "decision":
        return columns.get("subject", columns["decision"])
    for role in ("decision", "subject", "purpose", "technology"):
        if role in columns and role != choice_role:
            return columns[role]
    return columns[choice_role]


def _holds_statuses(table: Table, index: int) -> bool:
    """Whether most of a column is verdicts. One that is mostly "TBD" holds choices yet to be made."""
    cells = [row.cell(index) for row in table.rows if row.cell(index)]
    verdicts = []
    for cell in cells:
        status = statuses.lone_status(cell)
        if status or cell[0] in "✓✅⚠❌":
            verdicts.append(status)
    return len(verdicts) > len(cells) / 2 and set(verdicts) != {"open"}


def _is_filler(row: GridRow, table: Table) -> bool:
    """An empty row, or the header again."""
    words = list(map(cues.folded, row.cells))
    return not any(words) or words == list(map(cues.folded, table.header_cells))


def _problem(row: GridRow, cells: dict[str, str], columns: Columns, width: int) -> str:
    if any(row.cells[width:]):
        return (
            f"this row has {len(row.cells)} cells and the header {width}; write a pipe within a cell as \\|"
        )
    if not cells["subject"] and not cells["choice"]:
        return "this row names no decision and no choice, so it is not enforced"
    if len(row.cells) <= columns["choice"]:
        return f"this row has {len(row.cells)} of {width} cells and no choice, so it is not enforced"
    status = cells.get("status", "")
    if cues.folded(status) and not statuses.stated_status(status):
        return f"the status “{bare(status)}” is unknown, so the row is taken to be in force"
    return ""


def _decision(cells: dict[str, str], row: GridRow, place: HeadingContext, width: int) -> Decision:
    own_id, subject, choice = _id_subject_and_choice(cells)
    rationale = cells.get("rationale", "")
    if subject == choice and "status" not in cells and _is_crossed_out_technology(choice):
        banned = Alternative(wording_of(after_cross(choice)), bare(rationale))
        return ban_of(banned, place._replace(status=""), row.line, "table")

    replaced_by = cells.get("superseded_by", "")
    if named_records(replaced_by):
        stated = "superseded"
    else:
        replaced_by = ""
        stated = _stated_status(cells, row.cells[width:])
    status = statuses.record_status(subject, choice, stated, rationale, place.status)
    if status == "active" and not cues.folded(choice):
        status = "open"

    remarks = [cells.get(role, "") for role in ("status", "outcome", "other")]
    supersedes = named_records(cells.get("supersedes", ""))
    supersedes += claimed_ids(subject, choice, rationale, *remarks)
    superseded_by = ""
    if status != "active":
        superseded_by = replaced_by or statuses.successor(*remarks, choice, subject, rationale)
    version = bare(cells.get("version", ""))
    if not re.search(r"\d", version):
        version = ""
    return Decision(
        id=own_id,
        subject=bare(subject),
        choice=bare(choice),
        wording=_wording(subject, choice),
        rationale=bare(rationale),
        status=status,
        path=place.path,
        line=row.line,
        section=place.section,
        version=version,
        rejected=_rejected(cells, choice),
        supersedes=supersedes,
        date=date_in(cells.get("date", "")),
        triggers=named_records(bare(cells.get("triggers", ""))),
        revisit_if=_revisit_condition(bare(cells.get("revisit", ""))),
        superseded_by=superseded_by,
    )


def _wording(subject: str, choice: str) -> str:
    """In "Vite over webpack | Faster builds", the first cell has the choice, and the second a remark."""
    if subject == choice or not is_contrast(subject) or not cues.opening_technology(subject):
        return wording_of(choice)
    if cues.opening_technology(choice) or cues.opening(choice, "words.negating"):
        return wording_of(choice)
    return f"{wording_of(subject)}. {wording_of(choice)}"


def _id_subject_and_choice(cells: dict[str, str]) -> tuple[str, str, str]:
    own_id = bare(cells.get("id", ""))
    choice = cells["choice"]
    subject = cells["subject"] or choice
    if not own_id:
        title = parse_title(subject)
        if title.id and title.text:
            if choice == subject:
                choice = title.text
            own_id = title.id
            subject = title.text
    # A row's number changes when rows are sorted, so it is no identity.
    if not re.search(r"[^\W\d]", own_id):
        own_id = bare(subject)
    return own_id, subject, choice


def _is_crossed_out_technology(choice: str) -> bool:
    """In a table of technologies alone, a cross before a name is a ban."""
    name = after_cross(choice).strip("* ").split(" / ")[0]
    return bool(name) and cues.is_technology(name)


def _revisit_condition(cell: str) -> str:
    """A "Revisable" column answers yes or no before it gives any condition."""
    if cues.opening(cell, "words.nothing") == "no":
        return ""
    return re.sub(r"(?i)^yes\b\W*", "", cell).strip("-–— ")


def _stated_status(cells: dict[str, str], surplus: tuple[str, ...]) -> str:
    # A stray pipe pushes the status to the right.
    for text in (*surplus, cells.get("outcome", ""), cells.get("answer", ""), cells.get("other", "")):
        status = statuses.lone_status(text.lstrip("⚠️✗❌-–— "))
        # An Outcome of "Pending" has yet to be judged: the decision itself is in force.
        if status in ("superseded", "rejected") or (status and text in surplus):
            return status
    return statuses.stated_status(cells.get("status", ""))


def _rejected(cells: dict[str, str], choice: str) -> tuple[Alternative, ...]:
    found = alternatives.from_text(cells.get("rejected", ""))
    options = cells.get("options", "")
    if "~~" in options:
        found += map(Alternative, re.findall(r"~~(.+?)~~", options))
    else:
        considered = alternatives.from_text(re.sub(r" vs\.? ", "; ", options))
        found += alternatives.unchosen(standing(choice), considered)
    why_not = bare(cells.get("why_not", ""))
    explained = [option._replace(why_not=option.why_not or why_not) for option in found]
    return alternatives.other_than(choice, explained)


def _with_numbers_resolved(decision: Decision, ids_by_number: dict[str, str]) -> Decision:
    """With the id of a row in the place of its number, as in "supersedes #3"."""

    def resolved(name: str) -> str:
        if number := re.match(r"#?(\d+)\b", name):
            return ids_by_number.get(number[1], name)
        return name

    return decision._replace(
        supersedes=tuple(map(resolved, decision.supersedes)), superseded_by=resolved(decision.superseded_by)
    )
