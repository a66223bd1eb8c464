"""Tables with a decision to a row, under any usual header."""

import re

from driftcheck.decisions import cues
from driftcheck.decisions.markdown import alternatives, statuses
from driftcheck.decisions.markdown.bullets import ban_of
from driftcheck.decisions.markdown.grids import GridRow
from driftcheck.decisions.markdown.headings import HeadingContext, parse_title
from driftcheck.decisions.markdown.inline import bare, standing, wording_of
from driftcheck.decisions.markdown.sections import Table
from driftcheck.decisions.model import Alternative, Decision, Ledger
from driftcheck.decisions.supersession import claimed_ids, named_records

Columns = dict[str, int]


def columns_of(table: Table) -> Columns:
    """The column for each role, with `subject` and `choice` settled. Empty if no column holds a choice."""
    headers = table.header.cells if table.header else ()
    if len(headers) == 2 and not any(headers):
        return {"subject": 0, "choice": 1}
    columns: Columns = {}
    roles = [cues.column_role(header) for header in headers]
    for index, role in enumerate(roles):
        may_judge = role == "answer" or (role == "decision" and index > 0 and "choice" not in roles)
        if may_judge and _holds_statuses(table, index):
            role = "status" if role == "decision" else "outcome"
        columns.setdefault(role, index)
    choice = _choice_role(columns)
    if not choice:
        return {}
    subjects = ("decision", "subject", "purpose", "technology") if choice != "decision" else ("subject",)
    found = [columns[role] for role in subjects if role in columns and role != choice]
    # A first column of unknown name, just ahead of the choice, says what is being decided.
    if columns.get("") == 0 and columns[choice] == 1 and choice != "answer":
        found.insert(0, 0)
    return columns | {"choice": columns[choice], "subject": found[0] if found else columns[choice]}


def holds_decisions(table: Table, place: HeadingContext) -> bool:
    """Whether the header, with the heading above it, shows that the rows are decisions."""
    if not table.header or not columns_of(table):
        return False
    roles = header_roles(table)
    if roles & {"decision", "choice"} or place.kind in ("decisions", "stack"):
        return True
    if "technology" not in roles or place.within == "aside":
        return False
    if place.within in ("stack", "decisions"):
        return bool(roles & {"subject", "purpose", "version", "rationale", "answer"})
    is_named = any(cues.folded(cell).startswith(("techn", "tecn")) for cell in table.header.cells)
    return ("subject" in roles and is_named) or (
        "rationale" in roles and bool(roles & {"subject", "version"})
    )


def names_decisions(table: Table) -> bool:
    """Whether the header says so by itself, wherever the table stands."""
    roles = header_roles(table)
    return bool(roles & {"decision", "choice"}) and "option" not in roles and bool(columns_of(table))


def header_roles(table: Table) -> set[str]:
    return {cues.column_role(cell) for cell in table.header.cells} if table.header else set()


def read_table(table: Table, place: HeadingContext) -> Ledger:
    assert table.header
    columns, width = columns_of(table), len(table.header.cells)
    decisions, warnings, numbered = [], [], {}
    for row in table.rows:
        if _is_filler(row, table.header):
            continue
        cells = {role: row.cells[index] if index < len(row.cells) else "" for role, index in columns.items()}
        problem = _problem(row, cells, columns, width)
        if problem:
            warnings.append(f"{place.path}:{row.line}: {problem}")
        if cells["subject"] or cells["choice"]:
            decisions.append(_decision(cells, row, place, width))
            numbered[cells.get("id", "").strip("#. ")] = decisions[-1].id
    return Ledger(tuple(_with_numbers_resolved(each, numbered) for each in decisions), (), tuple(warnings))


def read_bans(table: Table, place: HeadingContext) -> list[Decision]:
    """A table under a heading such as "Forbidden"."""
    return [
        ban_of(option, place, row.line, "table")
        for row in table.rows
        for option in alternatives.from_table(Table(table.header, (row,)))
    ]


def _choice_role(columns: Columns) -> str:
    if "choice" in columns:
        return "choice"
    if "decision" in columns:
        # The Decision column is the subject if a later one, ahead of the reasons, can hold the choice.
        first, last = columns["decision"], columns.get("rationale", len(columns) + 1)
        later = [role for role in ("technology", "option", "answer") if first < columns.get(role, -1) < last]
        return later[0] if later and columns.get("subject", first) >= first else "decision"
    if "option" in columns:
        return ""
    if "technology" in columns:
        return "technology"
    return "answer" if "answer" in columns and {"subject", "rationale"} & columns.keys() else ""


def _holds_statuses(table: Table, index: int) -> bool:
    cells = [row.cells[index] for row in table.rows if index < len(row.cells) and row.cells[index]]
    verdicts = [cell for cell in cells if statuses.is_only_a_status(cell) or cell[0] in "✓✅⚠❌"]
    undecided = all(statuses.is_only_a_status(cell) == "open" for cell in verdicts)
    return len(verdicts) * 2 > len(cells) and not undecided


def _is_filler(row: GridRow, header: GridRow) -> bool:
    """An empty row, or the header again."""
    words = [cues.folded(cell) for cell in row.cells]
    return not any(words) or words == [cues.folded(cell) for cell in header.cells]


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
    subject, choice = cells["subject"] or cells["choice"], cells["choice"]
    own_id = bare(cells.get("id", ""))
    if not own_id and (title := parse_title(subject)).id and title.text:
        own_id, subject, choice = title.id, title.text, title.text if choice == subject else choice
    rationale = cells.get("rationale", "")
    notes = [cells.get(role, "") for role in ("status", "outcome", "other")]
    replaced = (
        cells.get("superseded_by", "")
        if cues.folded(cells.get("superseded_by", "")) not in ("", "n a", "none")
        else ""
    )
    stated = "superseded" if replaced else _stated_status(cells, row.cells[width:])
    status = statuses.record_status(subject, choice, stated, rationale, place.status)
    # In a table of technologies alone, a cross is a ban.
    crossed = subject == choice and choice[:1] in ("❌", "🚫") and "status" not in cells
    if crossed and cues.is_technology(choice[1:].strip("\ufe0f *").split(" / ")[0]):
        return ban_of(
            Alternative(wording_of(choice[1:].strip("\ufe0f ")), bare(rationale)),
            place._replace(status=""),
            row.line,
            "table",
        )
    if status == "active" and not cues.folded(choice):
        status = "open"
    version, revisit = bare(cells.get("version", "")), bare(cells.get("revisit", ""))
    date = re.search(r"\d{4}-\d\d-\d\d", cells.get("date", ""))
    return Decision(
        # A row's number changes when rows are sorted, so it is no identity.
        id=own_id if re.search(r"[^\W\d]", own_id) else bare(subject),
        subject=bare(subject),
        choice=bare(choice),
        wording=wording_of(choice),
        rationale=bare(rationale),
        status=status,
        path=place.path,
        line=row.line,
        section=place.section,
        version=version if re.search(r"\d", version) else "",
        rejected=_rejected(cells, choice),
        supersedes=named_records(cells.get("supersedes", ""))
        + claimed_ids(subject, choice, rationale, *notes),
        date=date[0] if date else "",
        triggers=named_records(bare(cells.get("triggers", ""))),
        revisit_if=""
        if cues.opening(revisit, "words.nothing") == "no"
        else re.sub(r"(?i)^yes\b\W*", "", revisit).strip("-–— "),
        superseded_by=""
        if status == "active"
        else replaced
        or next(filter(None, map(statuses.successor, (*notes, choice, subject, rationale))), ""),
    )


def _stated_status(cells: dict[str, str], surplus: tuple[str, ...]) -> str:
    # A stray pipe pushes the status to the right.
    for text in (*surplus, cells.get("outcome", ""), cells.get("answer", ""), cells.get("other", "")):
        status = statuses.is_only_a_status(text.lstrip("⚠️✗❌-–— "))
        # An Outcome of "Pending" has yet to be judged: the decision itself is in force.
        if status in ("superseded", "rejected") or (status and text in surplus):
            return status
    return statuses.stated_status(cells.get("status", ""))


def _rejected(cells: dict[str, str], choice: str) -> tuple[Alternative, ...]:
    found = alternatives.from_text(cells.get("rejected", ""))
    why_not = bare(cells.get("why_not", ""))
    options = cells.get("options", "")
    if "~~" in options:
        found += [Alternative(option) for option in re.findall(r"~~(.+?)~~", options)]
    else:
        found += alternatives.unchosen(
            standing(choice), alternatives.from_text(re.sub(r" vs\.? ", "; ", options))
        )
    return alternatives.other_than(choice, (each._replace(why_not=each.why_not or why_not) for each in found))


def _with_numbers_resolved(decision: Decision, numbered: dict[str, str]) -> Decision:
    def resolved(name: str) -> str:
        number = re.match(r"#?(\d+)\b", name)
        return numbered.get(number[1], name) if number else name

    return decision._replace(
        supersedes=tuple(map(resolved, decision.supersedes)), superseded_by=resolved(decision.superseded_by)
    )
