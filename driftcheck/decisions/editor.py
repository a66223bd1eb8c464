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
    active = [each for each in decisions if each.active]
    found = [each for each in active if folded(each.id) == folded(name)]
    found = found or [each for each in active if folded(each.subject) == folded(name)]
    if not found:
        names = [text for each in active for text in (each.id, each.id if each.private else each.subject)]
        raise DriftcheckError(f"no decision in force is called `{name}`.{did_you_mean(name, names)}")
    if len(found) > 1:
        places = listed([f"{each.path}:{each.line}" for each in found])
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
    own = [each for each in before if each.path == target.path]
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
    rows = {each.line for each in own if each.layout == "table"}
    for table in reversed([table for section in walk(parse(text).root) for table in section.tables]):
        columns = columns_of(table)
        is_read = not table.rows or any(row.line in rows for row in table.rows)
        if is_read and cells.keys() <= columns.keys() and columns["subject"] != columns["choice"]:
            yield _row(table, columns, cells, lines, draft.date)
    gap = [""] if lines and lines[-1].strip() else []
    fields = [f"**{_HEADERS[role]}:** {cells[role]}" for role in cells if role not in ("subject", "choice")]
    if own and own[-1].layout == "heading":
        level = re.match("#+", lines[(own[-1].line or 1) - 1])
        entry = [
            f"{level[0] if level else '##'} {cells['subject']}",
            f"**Decision:** {cells['choice']}",
            *fields,
        ]
        yield Insertion(len(lines), gap + "\n\n".join(entry).split("\n"))
    if own and own[-1].layout == "list":
        item = [f"- **{cells['subject']}**: {cells['choice']}", *(f"  - {field}" for field in fields)]
        start = own[-1].line or 1
        below = (number for number in range(start, len(lines)) if not lines[number].startswith((" ", "\t")))
        yield Insertion(next(below, len(lines)), item)
    roles = list(_HEADERS)[: 5 if cells.keys() & {"rejected", "revisit"} else 3]
    grid = [_piped([_HEADERS[role] for role in roles]), "|---" * len(roles) + "|"]
    grid.append(_piped([cells.get(role, "") for role in roles]))
    if lines:
        yield Insertion(len(lines), gap + grid)
    yield Insertion(len(lines), [*gap, "# Decisions", "", *grid])


def _cells(draft: NewDecision) -> dict[str, str]:
    claims = [f"Supersedes “{_escaped(each.id)}”." for each in draft.supersedes]
    cells = {
        "subject": _escaped(draft.subject),
        "choice": _escaped(draft.choice),
        "rationale": " ".join([*claims, _escaped(draft.why)]).strip(),
        "rejected": "<br>".join(map(_escaped, draft.rejected)),
        "revisit": _escaped(draft.revisit_if),
    }
    return {role: cell for role, cell in cells.items() if cell}


def _row(table: Table, columns: Columns, cells: dict[str, str], lines: list[str], date: str) -> Insertion:
    assert table.header
    row = [""] * len(table.header.cells)
    for role, cell in ({"status": "accepted", "date": date, "id": _next_id(table, columns)} | cells).items():
        if role in columns:
            row[columns[role]] = cell
    last = (table.rows[-1] if table.rows else table.header).last_line
    while last < len(lines) and re.fullmatch(r"[\s>]*\|[\s|:-]*|[\s:-]+\|[\s|:-]*", lines[last]):
        last += 1
    indent = lines[last - 1].removesuffix(lines[last - 1].lstrip(" \t>"))
    return Insertion(last, [indent + _piped(row)])


def _next_id(table: Table, columns: Columns) -> str:
    column = columns.get("id")
    ids = [row.cells[column] for row in table.rows if column is not None and column < len(row.cells)]
    numbered = [match for each in ids if (match := re.fullmatch(r"([\w#-]*?)(\d{1,9})", bare(each)))]
    if not numbered:
        return ""
    highest = max(numbered, key=lambda match: int(match[2]))
    return f"{highest[1]}{int(highest[2]) + 1:0{len(highest[2])}}"


def _piped(cells: list[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def _escaped(text: str) -> str:
    """Markdown that shows the text as typed. Pairs of backticks are left to mark code."""
    text = _one_line(text)
    if marked(text) == text and "<" not in text and text.count("`") % 2 == 0:
        return text
    return re.sub(r"`[^`]+`|[\\*_\[\]<&~`]", lambda match: "\\" * (len(match[0]) == 1) + match[0], text)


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
    added = [each for each in after if each.path == path and each.line in new_lines]
    kept = [(each.id, each.wording, each.rejected, each.active) for each in after if each not in added]
    retired = {(each.path, each.line) for each in draft.supersedes}
    expected = [
        (each.id, each.wording, each.rejected, each.active and (each.path, each.line) not in retired)
        for each in before
    ]
    if len(added) != 1 or kept != expected:
        return None
    (new,) = added
    says = (new.subject, new.choice) == (bare(_one_line(draft.subject)), bare(_one_line(draft.choice)))
    # A table under a heading such as "Deferred" would take the decision out of force.
    meant = new.active or new.status == marked_status(_one_line(draft.choice))
    return new if says and meant and not new.forbids else None
