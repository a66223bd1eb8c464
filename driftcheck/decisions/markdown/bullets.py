"""Lists with a decision, or a banned thing, to an item."""

import re

from driftcheck.decisions import cues
from driftcheck.decisions.markdown import alternatives, statuses
from driftcheck.decisions.markdown.entry import read_entry
from driftcheck.decisions.markdown.fields import INLINE_LEVEL, Fields, fields_of, role_of
from driftcheck.decisions.markdown.headings import HeadingContext, is_statement, parse_title
from driftcheck.decisions.markdown.inline import bare, split_outside, wording_of
from driftcheck.decisions.markdown.sections import Passage, Section
from driftcheck.decisions.model import Alternative, Decision
from driftcheck.decisions.supersession import claimed_ids

_LONGEST_SUBJECT = 5


def read_item(note: Passage, place: HeadingContext) -> list[Decision]:
    """The decision that an item states; several if it only groups the items below it."""
    if role_of(note.lead) == "decision" and note.rest:
        note = Passage(note.line, note.rest, item=True, children=note.children)
    elif role_of(note.lead) or not cues.folded(note.text):
        return []
    section = Section(note.text.rstrip(":"), INLINE_LEVEL, note.line, list(note.children), [])
    fields = fields_of(section)
    if "decision" in fields:
        return [read_entry(section, fields, place)._replace(layout="list")]
    if not _is_group(note, fields[""].notes):
        return [_decision(note, section, fields, place)]
    inner = place.below(note.lead or note.text)
    if inner.kind in ("aside", "ignored"):
        return []
    read = read_ban if inner.kind == "forbidden" else read_item
    return [decision for child in fields[""].notes for decision in read(child, inner)]


def read_ban(note: Passage, place: HeadingContext) -> list[Decision]:
    """An item under a heading such as "Forbidden". One that says "no" itself is left to say so."""
    if cues.opening(note.text, "words.negating"):
        return read_item(note, place)
    options = alternatives.from_notes([note._replace(item=True)])
    return [ban_of(option, place, note.line, "list") for option in options]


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


def _is_group(note: Passage, below: list[Passage]) -> bool:
    """Whether an item is only a label, and what is below it are the choices and not their details."""
    label = note.lead if note.lead and not note.rest else note.text
    if not below or len(label.split()) > _LONGEST_SUBJECT or note.rest or _states_a_choice(label):
        return False
    return note.joint == ":" or any(each.rest or cues.is_technology(each.lead or each.text) for each in below)


def _states_a_choice(lead: str) -> bool:
    """Whether the words that open an item are the choice itself, so that the rest is the reason."""
    head, *tail = re.split(r" (?:as|for|with|via) ", lead)
    return is_statement(lead) or cues.is_technology(head) or (bool(tail) and " as " in lead)


def _decision(note: Passage, section: Section, fields: Fields, place: HeadingContext) -> Decision:
    title = parse_title(note.text)
    if title.id or title.date:
        lead, *rest = split_outside(title.text, r":\s") or [""]
        note = note._replace(text=title.text, lead=lead, rest=": ".join(rest), bold=False, joint=":")
    subject, choice, rationale = _parts(note, place)
    # The items below it may give its status, rationale and alternatives.
    details = read_entry(section._replace(title=choice), fields, place._replace(status=""))
    stated = details.status if fields.keys() & {"status", "superseded_by"} else ""
    inherited = place.status or ("open" if note.unticked or choice.endswith("?") else "")
    if note.text.startswith(("~~", "[", "(")):
        inherited = statuses.marked_status(note.text) or inherited
    status = statuses.record_status(subject, choice, stated, rationale, inherited)
    return details._replace(
        id=title.id or bare(subject),
        subject=bare(subject),
        choice=bare(choice),
        wording=wording_of(choice),
        rationale=bare(rationale) or details.rationale,
        status=status,
        layout="list",
        date=title.date or details.date,
        supersedes=details.supersedes + claimed_ids(note.text),
        superseded_by="" if status == "active" else details.superseded_by or statuses.successor(note.text),
    )


def _parts(note: Passage, place: HeadingContext) -> tuple[str, str, str]:
    """The subject, the choice and the rationale."""
    # Below a heading such as "Styling", a bare name takes the heading as its subject.
    topic = place.section if not place.kind and place.within == "stack" else ""
    if note.lead and note.rest and note.joint:
        is_choice = note.joint == "." or _states_a_choice(note.lead)
        if is_choice and not (note.joint == ":" and _answers(note.rest)):
            if not cues.is_technology(note.lead):
                return note.lead, note.lead, note.rest
            is_purpose = len(note.rest.split()) <= _LONGEST_SUBJECT
            return note.rest if is_purpose else topic or note.lead, note.lead, note.rest
        if note.bold or len(note.lead.split()) <= _LONGEST_SUBJECT:
            return note.lead, note.rest, ""
    is_name = len(note.text.split()) <= _LONGEST_SUBJECT
    return topic if topic and is_name else note.text, note.text, ""


def _answers(rest: str) -> bool:
    """Whether what follows a colon settles the lead, as in "Python: 3.12" or "Redis: not used"."""
    refuses = cues.opening(rest, "words.negating") in ("no", "not", "never") and len(rest.split()) <= 3
    return (
        refuses
        or cues.is_technology(rest)
        or bool(re.match(r"[v^~>=\s]*\d", rest) or statuses.is_only_a_status(rest))
    )
