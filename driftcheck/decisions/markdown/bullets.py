"""Lists with a decision, or a banned thing, to an item."""

import re

from driftcheck.decisions import cues
from driftcheck.decisions.markdown import alternatives, statuses
from driftcheck.decisions.markdown.entry import read_entry
from driftcheck.decisions.markdown.fields import INLINE_LEVEL, Fields, fields_of, role_of
from driftcheck.decisions.markdown.headings import HeadingContext, is_statement, parse_title
from driftcheck.decisions.markdown.inline import after_cross, bare, split_outside, wording_of
from driftcheck.decisions.markdown.sections import Passage, Section
from driftcheck.decisions.model import Alternative, Decision
from driftcheck.decisions.supersession import claimed_ids

LONGEST_SUBJECT = 5  # words


def read_item(passage: Passage, place: HeadingContext) -> list[Decision]:
    """The decision that an item states; several if it only groups the items below it."""
    if role_of(passage.lead) == "decision" and passage.rest:
        passage = Passage(passage.line, passage.rest, item=True, children=passage.children)
    elif role_of(passage.lead) or not cues.folded(passage.text):
        return []
    if banned := _crossed_out(passage):
        return [ban_of(banned, place, passage.line, "list")]
    section = Section(passage.text.rstrip(":"), INLINE_LEVEL, passage.line, list(passage.children), [])
    fields = fields_of(section)
    if "decision" in fields:
        return [read_entry(section, fields, place)._replace(layout="list")]
    if not _is_group(passage, fields[""].passages):
        return [_decision(passage, section, fields, place)]
    inner = place.below(passage.lead or passage.text)
    if inner.kind in ("aside", "ignored"):
        return []
    decisions = []
    for child in fields[""].passages:
        if inner.kind == "forbidden":
            decisions += read_ban(child, inner)
        else:
            decisions += read_item(child, inner)
    return decisions


def read_ban(passage: Passage, place: HeadingContext) -> list[Decision]:
    """An item under a heading such as "Forbidden". One that says "no" itself is left to say so."""
    if cues.opening(passage.text, "words.negating"):
        return read_item(passage, place)
    options = alternatives.from_passages([passage._replace(item=True)])
    return [ban_of(option, place, passage.line, "list") for option in options]


def ban_of(banned: Alternative, place: HeadingContext, line: int, layout: str) -> Decision:
    name = bare(banned.option)
    return Decision(
        id=name,
        subject=name,
        choice=name,
        wording=banned.option,
        rationale=banned.why_not,
        status=place.status or "active",
        path=place.path,
        line=line,
        layout=layout,
        section=place.section,
        forbids=True,
        revisit_if=banned.revisit_if,
    )


def _crossed_out(passage: Passage) -> Alternative | None:
    """The technology of an item that is marked with a cross, with or without a subject before it."""
    crossed = after_cross(passage.text)
    if not crossed:
        return None
    for text in (crossed, passage.rest):
        found = alternatives.option_and_reason(text)
        if cues.is_technology(found.option):
            return found
    return None


def _is_group(passage: Passage, below: list[Passage]) -> bool:
    """Whether an item is only a label, and what is below it are the choices and not their details."""
    if passage.rest or not below:
        return False
    label = passage.lead or passage.text
    if len(label.split()) > LONGEST_SUBJECT or _states_a_choice(label):
        return False
    if passage.joint == ":":
        return True
    return any(child.rest or cues.is_technology(child.lead or child.text) for child in below)


def _states_a_choice(lead: str) -> bool:
    """Whether the words that open an item are the choice itself, so that the rest is the reason."""
    head = re.split(r" (?:as|for|with|via) ", lead)[0]
    return is_statement(lead) or cues.is_technology(head) or " as " in lead


def _decision(passage: Passage, section: Section, fields: Fields, place: HeadingContext) -> Decision:
    title = parse_title(passage.text)
    if title.id or title.date:
        lead, *rest = split_outside(title.text, r":\s") or [""]
        passage = passage._replace(text=title.text, lead=lead, rest=": ".join(rest), bold=False, joint=":")
    subject, choice, rationale = _parts(passage, place)
    # The items below it may give its status, rationale and alternatives.
    details = read_entry(section._replace(title=choice), fields, place._replace(status=""))
    stated = ""
    if fields.keys() & {"status", "superseded_by"}:
        stated = details.status
    status = statuses.record_status(
        subject, choice, stated, rationale, _implied_status(passage, choice, place)
    )
    superseded_by = ""
    if status != "active":
        superseded_by = details.superseded_by or statuses.successor(passage.text)
    return details._replace(
        id=title.id or bare(subject),
        subject=bare(subject),
        choice=bare(choice),
        wording=wording_of(choice),
        rationale=bare(rationale) or details.rationale,
        status=status,
        layout="list",
        date=title.date or details.date,
        supersedes=details.supersedes + claimed_ids(passage.text),
        superseded_by=superseded_by,
    )


def _implied_status(passage: Passage, choice: str, place: HeadingContext) -> str:
    """The status from a remark that opens the item, from its heading, or from an empty checkbox."""
    if passage.text.startswith(("~~", "[", "(")) and (status := statuses.marked_status(passage.text)):
        return status
    if place.status:
        return place.status
    if passage.unticked or choice.endswith("?"):
        return "open"
    return ""


def _parts(passage: Passage, place: HeadingContext) -> tuple[str, str, str]:
    """The subject, the choice and the rationale."""
    # Below a heading such as "Styling", a bare name takes the heading as its subject.
    topic = ""
    if not place.kind and place.within == "stack":
        topic = place.section
    if after_cross(passage.text):
        return passage.text, passage.text, ""  # the cross governs all of it
    if passage.lead and passage.rest and passage.joint:
        if _leads_with_the_choice(passage):
            return _subject_of_lead(passage, topic), passage.lead, passage.rest
        if passage.bold or len(passage.lead.split()) <= LONGEST_SUBJECT:
            return passage.lead, passage.rest, ""
    if topic and len(passage.text.split()) <= LONGEST_SUBJECT:
        return topic, passage.text, ""
    subject, dash, choice = passage.text.lstrip("✅✓✔\ufe0f ").partition(" - ")
    if dash and cues.is_topic(subject):
        return subject, choice, ""
    return passage.text, passage.text, ""


def _leads_with_the_choice(passage: Passage) -> bool:
    if passage.joint == ".":
        return True
    if passage.joint == ":" and _answers(passage.rest):
        return False
    return _states_a_choice(passage.lead)


def _subject_of_lead(passage: Passage, topic: str) -> str:
    """The subject of an item that opens with its choice: "state" in "Zustand - state"."""
    if not cues.is_technology(passage.lead):
        return passage.lead
    if len(passage.rest.split()) <= LONGEST_SUBJECT:
        return passage.rest
    return topic or passage.lead


def _answers(rest: str) -> bool:
    """Whether what follows a colon settles the lead, as in "Python: 3.12" or "Redis: not used"."""
    if cues.opening(rest, "words.negating") in ("no", "not", "never") and len(rest.split()) <= 3:
        return True
    if re.match(r"[v^~>=\s]*\d", rest):
        return True
    return cues.is_technology(rest) or bool(statuses.lone_status(rest))
