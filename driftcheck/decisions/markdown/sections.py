"""Parses a Markdown document into nested sections of passages and tables, with the text in marked form."""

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
BOLD_LINE_LEVEL = 7
_COLONS = (":", "：")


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

    @property
    def is_label(self) -> bool:
        """Whether it is a lead with no text after it."""
        return bool(self.lead) and not self.rest

    @property
    def is_bold_field(self) -> bool:
        """Whether it has the form "**Label:** text"."""
        return self.bold and bool(self.rest) and bool(self.joint)


class Table(NamedTuple):
    header: GridRow | None
    rows: tuple[GridRow, ...]

    @property
    def header_cells(self) -> tuple[str, ...]:
        return self.header.cells if self.header else ()


class Section(NamedTuple):
    title: str
    level: int
    line: int
    blocks: list[Passage | Table]
    children: list["Section"]

    @property
    def passages(self) -> list[Passage]:
        return [block for block in self.blocks if isinstance(block, Passage)]

    @property
    def tables(self) -> list[Table]:
        return [block for block in self.blocks if isinstance(block, Table)]


class Fence(NamedTuple):
    line: int  # of its first line of code
    info: str  # what follows the opening marks: "python"
    code: str


class ParsedMarkdown(NamedTuple):
    root: Section
    front_matter: str
    rule_blocks: list[tuple[int, str]]  # each with its first line
    problems: list[tuple[int, str]]
    fences: list[Fence]


def parse(text: str) -> ParsedMarkdown:
    front_matter, text = split_front_matter(text.translate(_SPACES))
    text = re.sub(r"(?m)^( *)[•◦▪●] ", r"\1- ", text)
    text = re.sub(r"(?m)^(#{2,6})(?=[^\W\d])", r"\1 ", text)
    if all(line.startswith(("    ", "\t")) for line in text.split("\n") if line.strip()):
        text = re.sub(r"(?m)^(?:    |\t)", "", text)
    references: dict[str, Any] = {}
    tree = SyntaxTreeNode(_parser().parse(text, references))
    document = ParsedMarkdown(Section("", 0, 1, [], []), front_matter, [], [], [])
    open_sections = [document.root]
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
                _add_verbatim(document, inner)
    return document


def walk(section: Section) -> Iterator[Section]:
    yield section
    for child in section.children:
        yield from walk(child)


def _blocks(node: SyntaxTreeNode) -> Iterator[SyntaxTreeNode]:
    for child in node.children:
        if child.type == "blockquote":
            yield from _blocks(child)
        else:
            yield child


def _line(node: SyntaxTreeNode) -> int:
    return node.map[0] + 1 if node.map else 1


def _open(open_sections: list[Section], section: Section) -> None:
    while open_sections[-1].level >= section.level:
        open_sections.pop()
    open_sections[-1].children.append(section)
    open_sections.append(section)


def _add_paragraph(open_sections: list[Section], passages: list[Passage]) -> None:
    for passage in passages:
        if _is_bold_title(passage) and not _awaits_a_value(open_sections[-1]):
            _open(open_sections, Section(passage.lead, BOLD_LINE_LEVEL, passage.line, [], []))
        else:
            open_sections[-1].blocks.append(passage)


def _is_bold_title(passage: Passage) -> bool:
    return passage.bold and not passage.rest and passage.joint != ":" and not field_role(passage.lead)


def _awaits_a_value(section: Section) -> bool:
    """Whether the section so far ends with a field's heading or label, and nothing below it."""
    if not section.blocks:
        return bool(field_role(section.title))
    last = section.blocks[-1]
    return isinstance(last, Passage) and last.is_label and not last.children


def _add_list(blocks: list[Passage | Table], items: tuple[Passage, ...]) -> None:
    if blocks and isinstance(blocks[-1], Passage) and _introduces_a_list(blocks[-1]):
        blocks[-1] = blocks[-1]._replace(children=items)
    else:
        blocks.extend(items)


def _introduces_a_list(passage: Passage) -> bool:
    if passage.item or passage.children:
        return False
    if passage.text.endswith(_COLONS):
        return True
    return passage.bold and not passage.rest


def _add_grid(blocks: list[Passage | Table], grid: Grid, references: dict[str, Any]) -> None:
    rows = []
    for index, row in enumerate(grid.rows):
        if index == 0 or not _is_group_label(row):
            rows.append(row._replace(cells=tuple(marked(cell, references) for cell in row.cells)))
    if not rows:
        return
    start = _first_full_row(rows)
    if start and is_header(rows[start].cells):
        blocks.append(Table(rows[start], tuple(rows[start + 1 :])))
    elif grid.headed:
        blocks.append(Table(rows[0], tuple(rows[1:])))
    else:
        _add_headless_rows(blocks, rows)


def _first_full_row(rows: list[GridRow]) -> int:
    """A spreadsheet leaves its title, or an empty row, in the place of the header."""
    for index, row in enumerate(rows[:4]):
        if len(row.cells) - row.cells.count("") > 1:
            return index
    return 0


def _add_headless_rows(blocks: list[Passage | Table], rows: list[GridRow]) -> None:
    """They continue the section's last table, if that has a header."""
    for index in reversed(range(len(blocks))):
        table = blocks[index]
        if not isinstance(table, Table):
            continue
        if table.header:
            blocks[index] = table._replace(rows=(*table.rows, *rows))
            return
        break
    blocks.append(Table(None, tuple(rows)))


def _is_group_label(row: GridRow) -> bool:
    """Whether a row has only a bold first cell, which heads the rows below it."""
    return not any(row.cells[1:]) and bool(re.fullmatch(r"\*\*[^*]+\*\*", row.cell(0)))


def _add_verbatim(document: ParsedMarkdown, node: SyntaxTreeNode) -> None:
    line = _line(node)
    if node.type == "fence":
        document.fences.append(Fence(line + 1, node.info.strip(), node.content))
    if node.type == "html_block":
        if "-->" not in node.content:
            document.problems.append((line, "this comment is never closed, so nothing below it is read"))
    elif folded(node.info).split()[:2] in (["driftcheck"], ["yaml", "driftcheck"], ["driftcheck", "yaml"]):
        document.rule_blocks.append((line + 1, node.content))
    elif node.level == 0 and node.map and len(node.content.splitlines()) == node.map[1] - line:
        document.problems.append((line, "this code fence is never closed, so nothing below it is read"))


def _items(node: SyntaxTreeNode, references: dict[str, Any]) -> tuple[Passage, ...]:
    items = []
    for item in node.children:
        passages: list[Passage] = []
        for child in _blocks(item):
            if child.type == "paragraph":
                passages += _paragraph(child, references)
            elif child.type.endswith("_list"):
                passages += _items(child, references)
        if passages:
            items.append(passages[0]._replace(item=True, children=(*passages[0].children, *passages[1:])))
    return tuple(items)


def _paragraph(node: SyntaxTreeNode, references: dict[str, Any]) -> list[Passage]:
    """One passage, or one for each labelled line: fields are often typed with no blank line between them."""
    runs: list[tuple[int, list[str]]] = []
    for number, line in enumerate(node.children[0].content.split("\n"), _line(node)):
        if not runs or _opens_a_field(line.strip()):
            runs.append((number, []))
        if line.lstrip().startswith("<"):
            line = _WRAPPER.sub(" ", line)
        runs[-1][1].append(line)
    passages = []
    for number, lines in runs:
        passage = _passage(number, "\n".join(lines).strip(), references)
        if passage.text:
            passages.append(passage)
    return passages


def _opens_a_field(line: str) -> bool:
    if match := _BOLD_LEAD.match(line):
        lead = match[1] or match[2]
        return _joint(lead, match[3]) == ":" or bool(field_role(lead))
    if match := _PLAIN_LEAD.match(line):
        return not line[0].islower() and bool(field_role(match[1]))
    return False


def _passage(line: int, source: str, references: dict[str, Any]) -> Passage:
    unticked = False
    if box := _CHECKBOX.match(source):
        unticked = box[1] == " "
        source = source[box.end() :]
    passage = Passage(line, unquoted(marked(source, references)), unticked=unticked)
    if match := _BOLD_LEAD.match(source):
        return _with_bold_lead(
            passage, marked(match[1] or match[2], references), marked(match[3], references)
        )
    if match := _PLAIN_LEAD.match(passage.text):
        return passage._replace(lead=match[1].strip(), rest=match[2].strip(), joint=":")
    return passage


def _with_bold_lead(passage: Passage, lead: str, rest: str) -> Passage:
    if aside := re.match(r"(\([^()]*\))\s*(?=[:：])", rest):
        lead = f"{lead} {aside[1]}"
        rest = rest[aside.end() :]
    field = _PLAIN_LEAD.match(lead)
    if field and field[2].strip() and field_role(field[1]):
        # The label and the value are bold together.
        colon = lead[len(field[1])]
        return passage._replace(lead=field[1], rest=passage.text.partition(colon)[2].strip(), joint=":")
    joint = _joint(lead, rest)
    rest = re.sub(r"^(?:[:：—–]|(?:--?|\.|→)(?=\s|$))\s*", "", rest)
    return passage._replace(lead=lead.rstrip(":：. "), rest=rest, bold=True, joint=joint)


def _joint(lead: str, rest: str) -> str:
    if lead.endswith(_COLONS) or rest.startswith(_COLONS):
        return ":"
    if lead.endswith((".", "。")) or rest.startswith(". "):
        return "."
    if rest.startswith(("- ", "-- ", "—", "–", "→")):
        return "-"
    return ""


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
