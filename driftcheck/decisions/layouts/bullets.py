"""Lists with a decision, or a banned thing, to an item."""

from driftcheck.decisions import alternatives, cues, statuses
from driftcheck.decisions.fields import INLINE_LEVEL, fields_of, role_of
from driftcheck.decisions.headings import Place, is_statement, parse_title
from driftcheck.decisions.inline import bare, split_outside, wording_of
from driftcheck.decisions.layouts.entry import read_entry
from driftcheck.decisions.model import Decision
from driftcheck.decisions.outline import Note, Section
from driftcheck.decisions.supersession import claimed_ids

_LONGEST_SUBJECT = 5


def read_item(note: Note, place: Place) -> list[Decision]:
    """The decision that an item states; several if it only groups the items below it."""
    if role_of(note.lead) == "decision" and note.rest:
        note = Note(note.line, note.rest, item=True, children=note.children)
    elif (role_of(note.lead) and not _is_topic_too(note.lead)) or not cues.folded(note.text):
        return []
    section = Section(note.text, INLINE_LEVEL, note.line, list(note.children), [])
    fields = fields_of(section)
    if "decision" in fields:
        return [
            read_entry(section._replace(title=note.text.rstrip(":")), fields, place)._replace(layout="list")
        ]
    if note.lead and not note.rest and fields[""].notes and not _states_a_choice(note):
        inner = place.below(note.lead)
        if inner.kind in ("aside", "ignored"):
            return []
        read = read_ban if inner.kind == "forbidden" else read_item
        return [decision for child in fields[""].notes for decision in read(child, inner)]
    own_id, date, subject, choice, rationale = _parts(note, place)
    details = read_entry(section._replace(title=""), fields, place._replace(status=""))
    stated = details.status if "status" in fields or details.superseded_by else ""
    status = statuses.record_status(
        subject,
        choice,
        stated,
        rationale,
        statuses.marked_status(note.text) if note.text.startswith(("~~", "[", "(")) else "",
    )
    if status == "active" and not stated:
        status = place.status or ("open" if note.unticked or choice.endswith("?") else status)
    decision = details._replace(
        id=own_id or bare(subject),
        subject=bare(subject),
        choice=bare(choice),
        wording=wording_of(choice),
        rationale=bare(rationale) or details.rationale,
        status=status,
        layout="list",
        date=date or details.date,
        supersedes=details.supersedes + claimed_ids(note.text),
        superseded_by="" if status == "active" else details.superseded_by or statuses.successor(note.text),
    )
    return [decision]


def read_ban(note: Note, place: Place) -> list[Decision]:
    """An item under a heading such as "Forbidden". One that says "no" itself is left to say so."""
    if cues.opening(note.text, "words.negating"):
        return read_item(note, place)
    return [
        Decision(
            bare(option),
            bare(option),
            bare(option),
            option,
            why_not,
            place.status or "active",
            place.path,
            note.line,
        )._replace(layout="list", section=place.section, forbids=True)
        for option, why_not, _ in alternatives.from_notes([note._replace(item=True)])
    ]


def _is_topic_too(label: str) -> bool:
    """ "State: Zustand" and "Dates: date-fns" are choices, though both words also name fields."""
    return cues.folded(label) in ("state", "drivers", "links", "tags")


def _states_a_choice(note: Note) -> bool:
    words = note.lead.split()
    phrase = (
        len(words) > 2
        and cues.is_technology(" ".join(words[:-2]))
        and words[-2] in ("as", "for", "with", "via")
    )
    return (
        note.joint == "."
        or is_statement(note.lead)
        or cues.is_technology(note.lead)
        or phrase
        or any(word in ("as", "via") for word in words)
    )


def _parts(note: Note, place: Place) -> tuple[str, str, str, str, str]:
    """The id, date, subject, choice and rationale."""
    title = parse_title(note.text)
    if title.id or title.date:
        topic = split_outside(title.text, r":\s")
        if len(topic) == 2 and len(topic[0].split()) <= 3:
            return title.id, title.date, topic[0], topic[1], ""
        return title.id, title.date, title.text, title.text, ""
    # Below a heading such as "Styling", a bare name takes the heading as its subject.
    topic_above = place.section if not place.kind and place.within == "stack" else ""
    if note.lead and note.rest and note.joint:
        if _states_a_choice(note) and not (note.joint == ":" and cues.is_technology(note.rest)):
            is_purpose = cues.is_technology(note.lead) and len(note.rest.split()) <= _LONGEST_SUBJECT
            subject = (
                note.rest
                if is_purpose
                else topic_above
                if topic_above and cues.is_technology(note.lead)
                else note.lead
            )
            return "", "", subject, note.lead, note.rest
        if note.bold or len(note.lead.split()) <= _LONGEST_SUBJECT:
            return "", "", note.lead, note.rest, ""
    if topic_above and len(note.text.split()) <= _LONGEST_SUBJECT:
        return "", "", topic_above, note.text, ""
    return "", "", note.text, note.text, ""
