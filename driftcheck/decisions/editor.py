"""Adds a decision to a Markdown file. It only ever inserts, and proves the result by reading it back."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.text import did_you_mean, listed, printable
from driftcheck.basics.text_file import TextFile, decode
from driftcheck.decisions.cues import folded
from driftcheck.decisions.layouts.registry import format_of
from driftcheck.decisions.markdown.inline import bare, marked
from driftcheck.decisions.markdown.sections import Table, parse, walk
from driftcheck.decisions.markdown.statuses import marked_status
from driftcheck.decisions.markdown.table import Columns, columns_of
from driftcheck.decisions.model import DECISIONS_FILE, Decision, Document
from driftcheck.decisions.reader import read_ledger

_HEADERS = {
    "subject": "Decision",
    "choice": "Choice",
    "rationale": "Rationale",
    "rejected": "Rejected",
    "revisit": "Revisit if",
}


class NewDecision(NamedTuple):
    subject: str
    choice: str
    why: str = ""
    rejected: tuple[str, ...] = ()
    revisit_if: str = ""
    supersedes: tuple[Decision, ...] = ()
    date: str = ""


class Insertion(NamedTuple):
    after: int  # a line number
    lines: list[str]


def pick_target(documents: Sequence[Document], decisions: Sequence[Decision]) -> Document | None:
    """The first document that is a log of decisions, in a format that may be added to."""
    for document in documents:
        # A package's log binds only the package, and an instruction file is no log.
        if document.origin.folder or document.origin.is_discovered:
            continue
        own = [decision for decision in decisions if decision.path == document.path]
        if not own and not _is_empty_log(document, is_alone=len(documents) == 1):
            continue
        if format_of(document.path, decode(document.data)).is_appendable(own):
            return document
    return None


def _is_empty_log(document: Document, is_alone: bool) -> bool:
    """A file with no decisions is an empty log, unless it lies among records and is a broken one."""
    name = document.path.lower().rpartition("/")[2]
    return name == DECISIONS_FILE or (is_alone and name.endswith(".md"))


def find_active(name: str, decisions: Sequence[Decision]) -> Decision:
    """The one decision in force that has this id, or else this subject."""
    active = [decision for decision in decisions if decision.active]
    found = [decision for decision in active if folded(decision.id) == folded(name)]
    if not found:
        found = [decision for decision in active if folded(decision.subject) == folded(name)]
    if not found:
        names = []
        for decision in active:
            names.append(decision.id)
            if not decision.private:
                names.append(decision.subject)
        raise DriftcheckError(f"no decision in force is called `{name}`.{did_you_mean(name, names)}")
    if len(found) > 1:
        places = listed([f"{decision.path}:{decision.line}" for decision in found])
        raise DriftcheckError(
            f"`{name}` could mean the decisions at {places}. Give them ids, or edit by hand."
        )
    return found[0]


def with_decision(target: Document, others: Sequence[Document], draft: NewDecision) -> tuple[bytes, Decision]:
    """The target's new bytes, and the new decision as it reads back."""
    if not folded(draft.subject) or not folded(draft.choice):
        raise DriftcheckError("a decision needs both a subject and a choice")
    if any(other.path == target.path for other in others):
        # The target is a blank for a new file, and would replace the one that is there.
        raise DriftcheckError(
            f"{target.path} is not a log that a row can be added to. "
            "Name a Markdown table, list or log with --decisions."
        )
    before = read_ledger([*others, target]).decisions
    own = [decision for decision in before if decision.path == target.path]
    for insertion in _insertions(decode(target.data), own, draft):
        data = _inserted(target.data, insertion)
        after = read_ledger([*others, target._replace(data=data)]).decisions
        if added := _only_addition(before, after, target.path, insertion, draft):
            return data, added
    raise DriftcheckError(
        f"the decision cannot be added to {target.path} so that all of the file reads back as meant. "
        "Nothing was changed. Write it by hand, or name another file with --decisions."
    )


def _insertions(text: str, own: list[Decision], draft: NewDecision) -> Iterator[Insertion]:
    """Ways to write the decision, the one most like the rest of the file first."""
    lines = text.removesuffix("\n").split("\n") if text else []
    cells = _cells(draft)
    for table in reversed(_tables_with_room(text, own, cells)):
        yield _row(table, cells, lines, draft.date)
    gap = []
    if lines and lines[-1].strip():
        gap = [""]
    if own:
        last = own[-1]
        line = last.line or 1
        if last.layout == "heading":
            yield Insertion(len(lines), gap + _entry(cells, lines[line - 1]))
        elif last.layout == "list":
            yield Insertion(_end_of_item(lines, line), _item(cells))
    if lines:
        yield Insertion(len(lines), gap + _new_table(cells))
    yield Insertion(len(lines), [*gap, "# Decisions", "", *_new_table(cells)])


def _tables_with_room(text: str, own: list[Decision], cells: dict[str, str]) -> list[Table]:
    """The tables of decisions that have a column for each of the cells."""
    decision_lines = {decision.line for decision in own if decision.layout == "table"}
    tables = []
    for section in walk(parse(text).root):
        for table in section.tables:
            if table.rows and decision_lines.isdisjoint(row.line for row in table.rows):
                continue
            columns = columns_of(table)
            if cells.keys() <= columns.keys() and columns["subject"] != columns["choice"]:
                tables.append(table)
    return tables


def _entry(cells: dict[str, str], previous_heading: str) -> list[str]:
    hashes = re.match("#+", previous_heading)
    level = hashes[0] if hashes else "##"
    paragraphs = [f"{level} {cells['subject']}", f"**Decision:** {cells['choice']}", *_fields(cells)]
    return "\n\n".join(paragraphs).split("\n")


def _item(cells: dict[str, str]) -> list[str]:
    lines = [f"- **{cells['subject']}**: {cells['choice']}"]
    for field in _fields(cells):
        lines.append(f"  - {field}")
    return lines


def _end_of_item(lines: list[str], first_line: int) -> int:
    """The number of a list item's last line."""
    last = first_line
    while last < len(lines) and lines[last].startswith((" ", "\t")):
        last += 1
    return last


def _fields(cells: dict[str, str]) -> list[str]:
    return [f"**{_HEADERS[role]}:** {cells[role]}" for role in cells if role not in ("subject", "choice")]


def _new_table(cells: dict[str, str]) -> list[str]:
    roles = ["subject", "choice", "rationale"]
    if cells.keys() & {"rejected", "revisit"}:
        roles += ["rejected", "revisit"]
    return [
        _piped([_HEADERS[role] for role in roles]),
        "|---" * len(roles) + "|",
        _piped([cells.get(role, "") for role in roles]),
    ]


def _cells(draft: NewDecision) -> dict[str, str]:
    claims = [f"Supersedes “{_escaped(old.id)}”." for old in draft.supersedes]
    cells = {
        "subject": _escaped(draft.subject),
        "choice": _escaped(draft.choice),
        "rationale": " ".join([*claims, _escaped(draft.why)]).strip(),
        "rejected": "<br>".join(map(_escaped, draft.rejected)),
        "revisit": _escaped(draft.revisit_if),
    }
    return {role: cell for role, cell in cells.items() if cell}


def _row(table: Table, cells: dict[str, str], lines: list[str], date: str) -> Insertion:
    assert table.header
    columns = columns_of(table)
    row = [""] * len(table.header.cells)
    defaults = {"status": "accepted", "date": date, "id": _next_id(table, columns)}
    for role, cell in (defaults | cells).items():
        if role in columns:
            row[columns[role]] = cell
    last = (table.header, *table.rows)[-1].last_line
    # The rule below a header, or one that closes the table, stays above the new row.
    while last < len(lines) and re.fullmatch(r"[\s>]*\|[\s|:-]*|[\s:-]+\|[\s|:-]*", lines[last]):
        last += 1
    indent = lines[last - 1].removesuffix(lines[last - 1].lstrip(" \t>"))
    return Insertion(last, [indent + _piped(row)])


def _next_id(table: Table, columns: Columns) -> str:
    if "id" not in columns:
        return ""
    numbered = []
    for row in table.rows:
        if match := re.fullmatch(r"([\w#-]*?)(\d{1,9})", bare(row.cell(columns["id"]))):
            numbered.append(match)
    if not numbered:
        return ""
    prefix, digits = max(numbered, key=lambda match: int(match[2])).groups()
    return prefix + str(int(digits) + 1).zfill(len(digits))


def _piped(cells: list[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def _escaped(text: str) -> str:
    """Markdown that shows the text as typed. Pairs of backticks are left to mark code."""
    text = _one_line(text)
    if marked(text) == text and "<" not in text and text.count("`") % 2 == 0:
        return text
    return re.sub(r"(`[^`]+`)|[\\*_\[\]<&~`]", lambda match: match[1] or f"\\{match[0]}", text)


def _inserted(data: bytes, insertion: Insertion) -> bytes:
    """The bytes with the lines put in, in the file's own encoding and with its own line ends."""
    file = TextFile.read(data)
    ends = list(re.finditer(r"\r\n|\r|\n", file.content))
    newline = ends[min(insertion.after, len(ends)) - 1][0] if ends else "\n"
    addition = newline.join(insertion.lines) + newline
    cut = len(file.content)
    if insertion.after > len(ends):
        addition = newline + addition
    elif insertion.after:
        cut = ends[insertion.after - 1].end()
    # Markdown has its own way to spell a character that the file's encoding lacks.
    return file.mark + file.encode(file.spliced(cut, cut, addition).content, "xmlcharrefreplace")


def _only_addition(
    before: Sequence[Decision], after: Sequence[Decision], path: str, insertion: Insertion, draft: NewDecision
) -> Decision | None:
    """The new decision, if it says what was asked and every other is as it was or superseded as asked."""
    new_lines = range(insertion.after + 1, insertion.after + len(insertion.lines) + 1)
    added = []
    kept = []
    for decision in after:
        if decision.path == path and decision.line in new_lines:
            added.append(decision)
        else:
            kept.append((decision.id, decision.wording, decision.rejected, decision.active))
    retired = {(decision.path, decision.line) for decision in draft.supersedes}
    expected = []
    for decision in before:
        stays_active = decision.active and (decision.path, decision.line) not in retired
        expected.append((decision.id, decision.wording, decision.rejected, stays_active))
    if len(added) != 1 or kept != expected:
        return None
    return added[0] if _reads_as_drafted(added[0], draft) else None


def _reads_as_drafted(new: Decision, draft: NewDecision) -> bool:
    choice = _one_line(draft.choice)
    if (new.subject, new.choice) != (bare(_one_line(draft.subject)), bare(choice)):
        return False
    # A table under a heading such as "Forbidden" or "Deferred" would change what the decision means.
    if new.forbids:
        return False
    return new.active or new.status == marked_status(choice)
