"""Reads instruction files and plans, which are mostly not decisions.

Every item, paragraph and row that could bind code becomes a decision, marked with how its place frames it.
Which of them do bind is settled later, from their wording.
"""

import re
from collections.abc import Sequence

from driftcheck.decisions import cues
from driftcheck.decisions.markdown import bullets, entry
from driftcheck.decisions.markdown.fields import fields_of, split_records
from driftcheck.decisions.markdown.generated import without_generated_blocks
from driftcheck.decisions.markdown.headings import HeadingContext, is_statement, parse_title
from driftcheck.decisions.markdown.inline import bare, first_sentence, wording_of
from driftcheck.decisions.markdown.sections import BOLD_LINE_LEVEL, Passage, Section, Table, parse
from driftcheck.decisions.markdown.surroundings import Surroundings
from driftcheck.decisions.markdown.table import (
    columns_of,
    header_roles,
    names_decisions,
    read_bans,
    read_table,
)
from driftcheck.decisions.model import Decision, Framing, Ledger, RuleBlock
from driftcheck.decisions.sources.model import Excerpt

_MARKS = " ❌🚫⛔✅✓✔⚠\ufe0f"
# Names in backticks, with nothing after them or only a remark: "`a/`, `b/` - kept for the audit".
_NAMES_ALONE = r"`[^`]+`(?:(?:,|,? and|,? or) `[^`]+`)*(?=\.?$|:| ?[(—–]| --? )"


def read_instructions(path: str, excerpt: Excerpt) -> Ledger:
    # People list what to do and what not with these marks, and no bullets.
    markdown = re.sub(r"(?m)^(?=[❌🚫⛔✅])", "- ", without_generated_blocks(excerpt.markdown))
    document = parse(markdown)
    reader = _Reader(excerpt)
    reader.visit(document.root, Surroundings(HeadingContext(path)))
    decisions = sorted(reader.decisions, key=lambda decision: decision.line or 0)
    blocks = tuple(RuleBlock(path, line, rules) for line, rules in document.rule_blocks)
    remarks = tuple(f"{path}:{line}: {problem}" for line, problem in document.problems)
    return Ledger(tuple(decisions), blocks, remarks)


class _Reader:
    def __init__(self, excerpt: Excerpt) -> None:
        self.decisions: list[Decision] = []
        self._excerpt = excerpt

    def visit(self, section: Section, around: Surroundings) -> None:
        children = section.children
        if self._read_entries(section, around):
            children = [child for child in children if "decision" in fields_of(child)]
        else:
            around = self._read_title(section, around)
            for table in section.tables:
                self._read_table(table, around)
            for passage in section.passages:
                if _is_next_bold_title(passage, section):
                    around = around._replace(headings=(*around.headings[:-1], passage.lead))
                self._read_passage(passage, around)
        for child in children:
            # The title of a whole file is often the project's name, and may be any word.
            is_title = child.level == 1 and child is section.children[0]
            inner = around.below(child.title, may_skip=not is_title)
            if inner and cues.folded(child.title) not in self._excerpt.skipped_headings:
                self.visit(child, inner)

    def _read_entries(self, section: Section, around: Surroundings) -> bool:
        """Returns whether the section is one or more records with a Decision field."""
        fields = fields_of(section)
        if "decision" not in fields and entry.is_titled_as_decision(section):
            self._add([entry.read_entry(section, fields, around.place)], around, "decision")
            return True
        if "decision" not in fields or not entry.is_labelled(section, fields):
            return False
        # A label such as "Recommended" opens that field too, and in instructions it is only a label.
        if cues.field_role(fields["decision"].title) != "decision" and around.framing != "decision":
            return False
        for record in split_records(section) or [section]:
            self._add([entry.read_entry(record, fields_of(record), around.place)], around, "decision")
        return True

    def _read_title(self, section: Section, around: Surroundings) -> Surroundings:
        """A heading may state the rule or the choice. Returns the surroundings of the text below it."""
        title = parse_title(section.title)
        if section.level <= 1 or around.place.kind:
            return around
        if around.framing == "decision" and (title.id or is_statement(title.text)):
            self._add([entry.read_entry(section, fields_of(section), around.place)], around, "decision")
            return around._replace(framing="rule")
        if is_statement(title.text):
            self._add_sentences(Passage(section.line, title.text), "", title.text, around)
        return around

    def _read_table(self, table: Table, around: Surroundings) -> None:
        place = around.place
        if around.framing == "ban" and not names_decisions(table):
            self._add(read_bans(table, place), around, "rule")
        elif names_decisions(table):
            self._add(read_table(table, place).decisions, around, "decision")
        elif around.framing in ("stack", "decision") and columns_of(table):
            self._add(read_table(table, place).decisions, around, "stack")
        elif around.framing == "rule" and "answer" in header_roles(table) and columns_of(table):
            self._add(read_table(table, place).decisions, around, "rule")

    def _read_passage(self, passage: Passage, around: Surroundings) -> None:
        if passage.unticked or _is_unfilled(passage.text):
            return
        if around.freezes_paths and passage.item and (names := re.match(_NAMES_ALONE, passage.text)):
            self._read_frozen(passage, names[0], around)
            return
        if passage.is_label or (passage.children and passage.text.endswith(":")):
            self._read_introduced(passage, around)
            return
        has_label = bool(passage.joint) and len(passage.lead.split()) <= bullets.LONGEST_SUBJECT
        inner: Surroundings | None = around
        if has_label:
            inner = around.labelled(passage.lead)
        if not inner:
            return
        if inner.framing == "ban":
            self._read_ban(passage, inner, has_label and around.framing != "ban")
            return  # what lies below gives the reasons, or what to use instead
        if around.framing == "decision" and passage.item:
            self._add(bullets.read_item(passage, around.place), around, "decision")
            return
        if has_label:
            self._read_labelled(passage, inner)
        else:
            self._add_sentences(passage, "", passage.text, around)
        # What lies below a named technology says more about it, and is no further part of the stack.
        if inner.framing == "stack":
            inner = inner._replace(framing="prose")
        for child in passage.children:
            self._read_passage(child, inner)

    def _read_introduced(self, passage: Passage, around: Surroundings) -> None:
        """A label, or a sentence that ends with a colon, is to its list as a heading is."""
        label = passage.lead if passage.is_label else passage.text
        inner = around.below(label.rstrip(":"))
        if not inner:
            return
        if inner.framing != "ban":
            # As a title it names a topic, so it counts only if it instructs.
            self._add_sentences(passage, "", passage.text.rstrip(":"), around._replace(framing="prose"))
        for child in passage.children:
            self._read_passage(child, inner)

    def _read_labelled(self, passage: Passage, around: Surroundings) -> None:
        lead = passage.lead
        if cues.is_technology(lead) and around.framing != "prose" and (passage.item or passage.bold):
            # "**Zustand** - client state"
            alone = passage._replace(children=())
            self._add(bullets.read_item(alone, around.place), around, around.framing)
        elif around.framing == "stack" and _names_packages(lead):
            self._add_sentences(passage, first_sentence(passage.rest), lead, around)
        elif is_statement(lead) or passage.joint == ".":
            self._add_sentences(passage, "", f"{lead}. {passage.rest}", around)
        elif cues.is_one_of(lead, "instructions.emphasis"):
            self._add_sentences(passage, "", passage.rest, around)
        else:
            self._add_sentences(passage, _subject_of(lead, around), passage.rest, around)

    def _read_frozen(self, passage: Passage, names: str, around: Surroundings) -> None:
        """An item under a heading such as "Do not edit". A generator may still change what it writes."""
        manner = ""
        if cues.contains(" ".join((*around.headings[-2:], passage.text)), "instructions.generating"):
            manner = " by hand"
        for name in re.findall("`[^`]+`", names):
            self._add_sentences(passage, "", f"Do not edit {name}{manner}", around._replace(framing="rule"))

    def _read_ban(self, passage: Passage, around: Surroundings, is_after_label: bool) -> None:
        """An item under a heading such as "Don't", or the text after such a label."""
        if is_after_label:
            passage = Passage(passage.line, passage.rest)
        text = passage.text.lstrip(_MARKS)
        as_rule = around._replace(framing="rule")
        if cues.opening(text, "instructions.refusing") or passage.text.startswith("✅"):
            self._add_sentences(passage, "", text, as_rule)
        elif cues.opening(text, "instructions.verbs"):
            if around.negates_verbs:
                self._add_sentences(passage, "", f"Do not {text[0].lower()}{text[1:]}", as_rule)
        elif passage.item or is_after_label:
            self._add(
                bullets.read_ban(passage._replace(text=text, children=()), around.place), around, "rule"
            )

    def _add_sentences(self, passage: Passage, subject: str, text: str, around: Surroundings) -> None:
        # A cross before "Never" says the same again.
        if cues.opening(text, "instructions.refusing"):
            text = text.lstrip(_MARKS)
        if not cues.folded(text):
            return
        subject = bare(subject or text)
        decision = Decision(
            id=subject,
            subject=subject,
            choice=bare(text),
            wording=wording_of(text),
            path=around.place.path,
            line=passage.line,
            layout="list",
            section=around.place.section,
        )
        framing = around.framing
        is_paragraph = not passage.item and subject == decision.choice
        if framing == "decision" or (framing == "stack" and is_paragraph):
            framing = "rule"
        self._add([decision], around, framing)

    def _add(self, decisions: Sequence[Decision], around: Surroundings, framing: Framing) -> None:
        if framing == "prose" and not self._excerpt.has_free_prose:
            return
        for decision in decisions:
            if decision.active and not _is_unfilled(decision.choice):
                self.decisions.append(decision._replace(framing=framing, headings=around.headings))


def _is_next_bold_title(passage: Passage, section: Section) -> bool:
    """Below "**Backend**", the line "**Frontend** (in `web/`)" ends that topic."""
    return section.level == BOLD_LINE_LEVEL and passage.bold and not passage.item and not passage.joint


def _subject_of(label: str, around: Surroundings) -> str:
    """Under "File naming", the label "Components" stands for their files."""
    heading = "".join(around.headings[-1:])
    if cues.is_one_of(heading, "instructions.file_naming") and "file" not in label.lower():
        return f"{label} files"
    return label


def _names_packages(lead: str) -> bool:
    """Whether it is a name in backticks, or several technologies: "npm/yarn"."""
    return bool(re.fullmatch(r"`[^`\s]+`", lead)) or all(map(cues.is_technology, lead.split("/")))


def _is_unfilled(text: str) -> bool:
    """Whether it is a template's placeholder, or leaves the matter open."""
    return "NEEDS CLARIFICATION" in text or bool(
        re.search(r"\[(?:e\.g\.|if applicable|[A-Z_\d]{6,}\])", text)
    )
