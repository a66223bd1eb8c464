"""Picks out of a plan, in plain text or Markdown, the sentences and the code that may propose something."""

from __future__ import annotations

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from driftcheck.basics.text import plain
from driftcheck.catalog.loader import vocabulary
from driftcheck.decisions.markdown.inline import sentences
from driftcheck.proposals.lexicon import listed

if TYPE_CHECKING:
    from driftcheck.decisions.markdown.sections import Fence, Passage, Section

_MOST_LABEL_WORDS = 6
# Reading a sentence takes more than linear time, so one that never ends is read in pieces.
_PIECE = r"(?:\S{1,200} ?){1,120}"
_ITEM_NUMBER = r"(?<!\S)\(?\d\d?\) "  # of a list that is run into a line
_OPENING_TAG = r"\s*<([a-z][\w-]*)(?:\s[^<>]*)?>"


class PlanSentence(NamedTuple):
    text: str
    line: int
    heading: str = ""


class Outline(NamedTuple):
    sentences: list[PlanSentence]
    fences: list[tuple[str, Fence]]  # each with the text that leads up to it


def read_outline(text: str) -> Outline:
    """Leaves out front matter, and whatever stands under a heading, label or tag such as "Out of scope"."""
    if "\n" not in text.strip():
        if _puts_aside(text.partition(":")[0], whole=True) and ":" in text:
            return Outline([], [])
        text = re.sub(r"^\s*(?:[-*+>]|#+)\s+(?:\[.\] )?", "", text)
        return Outline([PlanSentence(sentence, 1) for sentence in sentences_of(text)], [])
    from driftcheck.decisions.markdown.sections import parse

    lines = re.split(r"\r\n?|\n", text)
    document = parse("\n".join(_without_tags(lines)))
    blocks = sorted(_blocks(document.root, is_aside=False), key=attrgetter("line"))
    outline = Outline([], [])
    for block in blocks:
        line = block.line
        for sentence in sentences_of(block.text):
            if lines[line : line + 1] not in ([], [""]):
                line = _line_of(sentence, lines, line)
            outline.sentences.append(PlanSentence(sentence, line, block.heading))
    for fence in document.fences:
        lead_in = blocks[bisect(blocks, fence.line, key=attrgetter("line")) - 1].text
        if lead_in:
            outline.fences.append((lead_in, fence))
            # The rules see a removal only in a real manifest, so it is read as a sentence.
            for line, command in enumerate(fence.code.split("\n"), fence.line):
                if re.match(vocabulary("prose")["uninstalling"], command):
                    outline.sentences.append(PlanSentence(command[:200], line))
    return outline


def sentences_of(text: str) -> Iterator[str]:
    for stretch in re.split(rf"\n|{_ITEM_NUMBER}", text):
        for sentence in sentences(stretch):
            for piece in re.findall(_PIECE, " ".join(sentence.split())):
                yield piece.strip()


def _without_tags(lines: list[str]) -> Iterator[str]:
    """Each line as Markdown. What a tag such as `<action>` holds is indented, but is no block of code."""
    closed = set(re.findall(r"</([\w-]+)>", "\n".join(lines)))
    skipping = ""  # the tag whose content is left out
    margin: int | None = 0  # None until the first line within a tag has shown it
    in_fence = False
    for line in lines:
        opening = re.match(_OPENING_TAG, line)
        if opening and opening[1] in closed and not in_fence and not skipping:
            if _puts_aside(opening[1].replace("_", " "), whole=True):
                skipping = opening[1]
            line = line[opening.end() :].strip()
            if line:
                line = f"- {line}"  # so that it does not run on from the tag before
            margin = None
        elif margin is None and line.strip():
            margin = len(line) - len(line.lstrip())
        if skipping:
            if f"</{skipping}>" in line:
                skipping = ""
            yield ""
            continue
        if line.lstrip().startswith(("```", "~~~")):
            in_fence = not in_fence
        elif not in_fence and line.rstrip().endswith(">"):
            line = re.sub(r"</[a-z][\w-]*>\s*$", "", line)
        yield re.sub(rf"^[ \t]{{0,{margin or 0}}}", "", line)


def _blocks(section: Section, is_aside: bool) -> Iterator[PlanSentence]:
    """The headings, passages and rows. One that is put aside has no text, and only marks its place."""
    # A title names the work, so "Order history" must not pass for a history.
    is_aside = is_aside or _puts_aside(section.title, whole=section.level == 1)
    if is_aside:
        yield PlanSentence("", section.line)
    else:
        yield PlanSentence(section.title or " ", section.line)
        for passage in section.passages:
            yield from _passages(passage, section.title)
        for table in section.tables:
            if not any(_puts_aside(cell, whole=True) for cell in table.header_cells):
                for row in table.rows:
                    yield PlanSentence("; ".join(row.cells), row.line, section.title)
    for child in section.children:
        yield from _blocks(child, is_aside)


def _passages(passage: Passage, heading: str) -> Iterator[PlanSentence]:
    if _puts_aside(passage.lead, whole=bool(passage.rest) and not passage.bold):
        yield PlanSentence("", passage.line)
        return
    yield PlanSentence(passage.text, passage.line, heading)
    for child in passage.children:
        yield from _passages(child, passage.lead or heading)


def _puts_aside(label: str, whole: bool) -> bool:
    """Whether the label is one of `aside_labels` or, unless it must be `whole`, starts or ends with one."""
    words = re.findall(r"[a-z]+", re.sub(r"\([^()]*\)", "", label.lower()))
    if " ".join(words) in listed("aside_labels"):
        return True
    if whole or not 1 < len(words) <= _MOST_LABEL_WORDS or words[0] in listed("verbs") | listed("steps"):
        return False
    for cut in range(1, len(words)):
        if not listed("aside_labels").isdisjoint((" ".join(words[:cut]), " ".join(words[cut:]))):
            return True
    return False


def _line_of(sentence: str, lines: list[str], first: int) -> int:
    """The line on which a sentence starts, in a paragraph that is at line `first` so far."""
    opening = plain(sentence[:20])
    nearby = [plain(line[:2000]) for line in lines[first - 1 : first + 8]]
    for number, (line, following) in enumerate(pairwise([*nearby, ""]), first):
        if 0 <= f"{line} {following}".find(opening) < len(line):
            return number
    return first
