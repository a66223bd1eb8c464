"""Parses a Markdown document into nested sections of notes and tables, with the text in marked form."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.tree import SyntaxTreeNode

from driftcheck.decisions.cues import field_role, folded
from driftcheck.decisions.front_matter import split_front_matter
from driftcheck.decisions.markdown.grids import Grid, GridRow, grid_rule, is_header
from driftcheck.decisions.markdown.inline import marked, unquoted

_SPACES = str.maketrans(
    dict.fromkeys("\u00a0\u202f\u2007\u2009\u3000", " ") | dict.fromkeys("\u200b\ufeff\u2060\u00ad")
)
_BOLD_LEAD = re.compile(r"[^\w*`~\[\"(]{0,4}(?:\*\*(.+?)\*\*|__(?=[A-Z])(.+?)__)(.*)", re.S)
_PLAIN_LEAD = re.compile(r"([^:：`\"“(]{1,60}(?:\([^()]{1,40}\))?)(?::(?=\s|$)|：)(.*)", re.S)
_CHECKBOX = re.compile(r"\[([ xX])\]\s+")
_WRAPPER = re.compile(r"</?(?:details|summary|div|center|p|br|a)\b[^<>]*>", re.I)
_BOLD_LINE_LEVEL = 7


class Passage(NamedTuple):
    """A paragraph or a list item."""

    line: int
    text: str
    lead: str = ""  # the bold words, or the words before a colon, that open the text
    rest: str = ""  # the text after the lead and its punctuation
    bold: bool = False  # whether the lead is bold
    joint: str = ""  # what parts the lead from the rest: ":", "-", "." or nothing
    item: bool = False
    unticked: bool = False
    children: tuple["Passage", ...] = ()  # of an item, or the list that a paragraph introduces


class Table(NamedTuple):
    header: GridRow | None
    rows: tuple[GridRow, ...]


class Section(NamedTuple):
    title: str
    level: int
    line: int
    blocks: list[Passage | Table]
    children: list["Section"]

    @property
    def notes(self) -> list[Passage]:
        return [block for block in self.blocks if isinstance(block, Passage)]

    @property
    def tables(self) -> list[Table]:
        return [block for block in self.blocks if isinstance(block, Table)]


class ParsedMarkdown(NamedTuple):
    root: Section
    front_matter: str
    rule_blocks: list[tuple[int, str]]  # each with its first line
    problems: list[tuple[int, str]]


def parse(text: str) -> ParsedMarkdown:
    front_matter, text = split_front_matter(text.translate(_SPACES))
    text = re.sub(r"(?m)^( *)[•◦▪●] ", r"\1- ", text)
    text = re.sub(r"(?m)^(#{2,6})(?=[^\W\d])", r"\1 ", text)
    if all(line.startswith(("    ", "\t")) for line in text.split("\n") if line.strip()):
        text = re.sub(r"(?m)^(?:    |\t)", "", text)
    references: dict[str, Any] = {}
    tree = SyntaxTreeNode(_parser().parse(text, references))
    outline = ParsedMarkdown(Section("", 0, 1, [], []), front_matter, [], [])
    open_sections = [outline.root]
    for node in _blocks(tree):
        blocks = open_sections[-1].blocks
        if node.type == "heading":
            title = marked(node.children[0].content, references)
            _open(open_sections, Section(title, int(node.tag[1]), _line(node), [], []))
        elif node.type == "paragraph":
            _add_paragraph(open_sections, _paragraph(node, references))
        elif node.type.endswith("_list"):
            _add_list(blocks, _items(node, references))
        for inner in node.walk():
            if inner.type == "grid":
                _add_grid(open_sections[-1].blocks, inner.meta["grid"], references)
            elif inner.type in ("fence", "html_block"):
                _add_verbatim(outline, inner)
    return outline


def walk(section: Section) -> Iterator[Section]:
    yield section
    for child in section.children:
        yield from walk(child)


def _blocks(node: SyntaxTreeNode) -> Iterator[SyntaxTreeNode]:
    for child in node.children:
        yield from _blocks(child) if child.type == "blockquote" else [child]


def _line(node: SyntaxTreeNode) -> int:
    return node.map[0] + 1 if node.map else 1


def _open(open_sections: list[Section], section: Section) -> None:
    while open_sections[-1].level >= section.level:
        open_sections.pop()
    open_sections[-1].children.append(section)
    open_sections.append(section)


def _add_paragraph(open_sections: list[Section], notes: list[Passage]) -> None:
    for note in notes:
        blocks = open_sections[-1].blocks
        last = blocks[-1] if blocks else None
        awaited = isinstance(last, Passage) and last.lead and not last.rest and not last.children
        is_title = note.bold and not note.rest and note.joint != ":" and not field_role(note.lead)
        if is_title and not awaited and (blocks or not field_role(open_sections[-1].title)):
            _open(open_sections, Section(note.lead, _BOLD_LINE_LEVEL, note.line, [], []))
        else:
            blocks.append(note)


def _add_list(blocks: list[Passage | Table], items: tuple[Passage, ...]) -> None:
    last = blocks[-1] if blocks else None
    if isinstance(last, Passage) and not last.item and not last.children and _introduces(last):
        blocks[-1] = last._replace(children=items)
    else:
        blocks.extend(items)


def _introduces(note: Passage) -> bool:
    return note.text.endswith((":", "：")) or (note.bold and not note.rest)


def _add_grid(blocks: list[Passage | Table], grid: Grid, references: dict[str, Any]) -> None:
    rows = [
        row._replace(cells=tuple(marked(cell, references) for cell in row.cells))
        for index, row in enumerate(grid.rows)
        if not (index and _is_group_label(row))
    ]
    # A spreadsheet leaves its title, or an empty row, in the place of the header.
    start = next((index for index, row in enumerate(rows[:4]) if sum(map(bool, row.cells)) > 1), 0)
    if start and is_header(rows[start].cells):
        blocks.append(Table(rows[start], tuple(rows[start + 1 :])))
    elif rows and grid.headed:
        blocks.append(Table(rows[0], tuple(rows[1:])))
    elif rows:
        earlier = [index for index, block in enumerate(blocks) if isinstance(block, Table)]
        table = blocks[earlier[-1]] if earlier else None
        if isinstance(table, Table) and table.header:
            blocks[earlier[-1]] = table._replace(rows=(*table.rows, *rows))
        else:
            blocks.append(Table(None, tuple(rows)))


def _is_group_label(row: GridRow) -> bool:
    filled = [cell for cell in row.cells if cell]
    return len(filled) == 1 and filled[0] == row.cells[0] and bool(re.fullmatch(r"\*\*[^*]+\*\*", filled[0]))


def _add_verbatim(outline: ParsedMarkdown, node: SyntaxTreeNode) -> None:
    line = _line(node)
    if node.type == "html_block":
        if "-->" not in node.content:
            outline.problems.append((line, "this comment is never closed, so nothing below it is read"))
    elif folded(node.info).split()[:2] in (["driftcheck"], ["yaml", "driftcheck"], ["driftcheck", "yaml"]):
        outline.rule_blocks.append((line + 1, node.content))
    elif node.level == 0 and node.map and len(node.content.splitlines()) == node.map[1] - line:
        outline.problems.append((line, "this code fence is never closed, so nothing below it is read"))


def _items(node: SyntaxTreeNode, references: dict[str, Any]) -> tuple[Passage, ...]:
    items = []
    for item in node.children:
        notes: list[Passage] = []
        for child in _blocks(item):
            if child.type == "paragraph":
                notes += _paragraph(child, references)
            elif child.type.endswith("_list"):
                notes += _items(child, references)
        if notes:
            items.append(notes[0]._replace(item=True, children=(*notes[0].children, *notes[1:])))
    return tuple(items)


def _paragraph(node: SyntaxTreeNode, references: dict[str, Any]) -> list[Passage]:
    """One note, or one for each labelled line: fields are often typed with no blank line between them."""
    runs: list[tuple[int, list[str]]] = []
    for number, line in enumerate(node.children[0].content.split("\n"), _line(node)):
        if not runs or _opens_a_field(line.strip()):
            runs.append((number, []))
        runs[-1][1].append(_WRAPPER.sub(" ", line) if line.lstrip().startswith("<") else line)
    notes = (_note(number, "\n".join(lines).strip(), references) for number, lines in runs)
    return [note for note in notes if note.text]


def _opens_a_field(line: str) -> bool:
    if match := _BOLD_LEAD.match(line):
        lead = match[1] or match[2]
        return lead.endswith((":", "：")) or match[3].startswith((":", "：")) or bool(field_role(lead))
    match = _PLAIN_LEAD.match(line)
    return bool(match and not line[0].islower() and field_role(match[1]))


def _note(line: int, source: str, references: dict[str, Any]) -> Passage:
    box = _CHECKBOX.match(source)
    source = source[box.end() :] if box else source
    note = Passage(line, unquoted(marked(source, references)), unticked=bool(box and box[1] == " "))
    if match := _BOLD_LEAD.match(source):
        lead, rest = marked(match[1] or match[2], references), marked(match[3], references)
        if aside := re.match(r"(\([^()]*\))\s*(?=[:：])", rest):
            lead, rest = f"{lead} {aside[1]}", rest[aside.end() :]
        if (inner := _PLAIN_LEAD.match(lead)) and inner[2].strip() and field_role(inner[1]):
            # The label and the value are bold together.
            return note._replace(
                lead=inner[1], rest=note.text.partition(lead[len(inner[1])])[2].strip(), joint=":"
            )
        joint = _joint(lead, rest)
        rest = re.sub(r"^(?:[:：—–]|(?:--?|\.|→)(?=\s|$))\s*", "", rest)
        return note._replace(lead=lead.rstrip(":：. "), rest=rest, bold=True, joint=joint)
    if match := _PLAIN_LEAD.match(note.text):
        return note._replace(lead=match[1].strip(), rest=match[2].strip(), joint=":")
    return note


def _joint(lead: str, rest: str) -> str:
    if lead.endswith((":", "：")) or rest.startswith((":", "：")):
        return ":"
    if lead.endswith((".", "。")) or rest.startswith(". "):
        return "."
    return "-" if rest.startswith(("- ", "-- ", "—", "–", "→")) else ""


def _comment_rule(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Of HTML blocks, only comments: a `<details>` would swallow the table that touches it."""
    is_comment = state.src.startswith("<!--", state.bMarks[start] + state.tShift[start])
    return is_comment and html_block(state, start, end, silent)


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt().disable("inline")
    ends: Any = {"alt": ["paragraph", "reference", "blockquote"]}
    parser.block.ruler.before("code", "grid", grid_rule, ends)
    parser.block.ruler.at("html_block", _comment_rule, ends)
    return parser
