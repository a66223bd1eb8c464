"""Entries of a decision log: a heading, then labelled fields or plain prose."""

import re

from driftcheck.decisions import cues
from driftcheck.decisions.markdown import alternatives, statuses
from driftcheck.decisions.markdown.fields import INLINE_LEVEL, Fields, heading_role, text_of
from driftcheck.decisions.markdown.headings import HeadingContext, is_question, is_statement, parse_title
from driftcheck.decisions.markdown.inline import bare, masked, sentences, unquoted, wording_of
from driftcheck.decisions.markdown.sections import Passage, Section
from driftcheck.decisions.markdown.statements import deciding_sentences, stated_choice
from driftcheck.decisions.model import Alternative, Decision
from driftcheck.decisions.supersession import claimed_ids, named_records

_CHOSEN_OPTION = re.compile(r"(?i)^chosen (?:option|alternative|solution)s?(?: is)?\W*?[:\s]\s*")
_BECAUSE = re.compile(r"(?:,\s*|\s)(?:because|since)\s|,\s*as\s")
_LONGEST_BARE_CHOICE = 14


def is_labelled(section: Section, fields: Fields) -> bool:
    """Whether the section says that it is one decision, by a field or in its heading."""
    if "decision" in fields:
        return bool(fields["decision"].blocks or fields["decision"].children)
    title = parse_title(section.title)
    return bool(title.text and (title.id or re.match(r"(?i)\W*\d*\W*decision\s*:", section.title)))


def read_entry(section: Section, fields: Fields, place: HeadingContext) -> Decision:
    title = parse_title(section.title)
    subject, choice, reason = _subject_and_choice(title.text, fields)
    subject = subject or choice or title.id
    rationale = reason or text_of(fields.get("rationale"))
    stated = text_of(fields.get("status"))
    banner = next((note.text for note in fields[""].notes[:2] if statuses.is_only_a_status(note.text)), "")
    replaced = text_of(fields.get("superseded_by"))
    replaced = replaced if named_records(replaced) else ""
    status = "superseded" if replaced else _latest_status(stated) or statuses.stated_status(banner)
    status = statuses.record_status(
        section.title, choice, status, rationale, statuses.marked_status(title.text) or place.status
    )
    date = re.search(r"\d{4}-\d\d-\d\d", f"{text_of(fields.get('date'))} {stated}")
    wording = choice
    if subject != choice and is_statement(subject) and cues.contains(subject, "words.contrasting"):
        wording = f"{subject}. {choice}"
    remarks = (stated, banner, section.title)
    version = bare(text_of(fields.get("version")))
    return Decision(
        id=title.id or bare(subject),
        subject=bare(subject),
        choice=bare(choice or subject),
        wording=wording,
        rationale=bare(rationale),
        status=status,
        path=place.path,
        line=section.line,
        layout="heading",
        section=place.section,
        version=version if re.match(r"[v^~>=]*\d", version) else "",
        rejected=_rejected(choice, fields),
        supersedes=named_records(text_of(fields.get("supersedes")))
        + claimed_ids(*remarks, choice, rationale, text_of(fields[""])),
        date=title.date or (date[0] if date else ""),
        triggers=named_records(text_of(fields.get("triggers"))),
        body=bare(f"{text_of(fields[''])} {text_of(fields.get('other'))}"),
        revisit_if=bare(text_of(fields.get("revisit"))),
        superseded_by=""
        if status == "active"
        else bare(replaced) or next(filter(None, map(statuses.successor, remarks)), ""),
    )


def _latest_status(text: str) -> str:
    """A Status section may keep its history, a line to a step, among links to other records."""
    lines = text.split("\n")
    found = [
        statuses.stated_status(line)
        for line in lines
        if statuses.opening_status(line.lstrip("0123456789-: "))
    ]
    if "superseded" in found:
        return "superseded"
    return found[-1] if found else statuses.stated_status(lines[0])


def _subject_and_choice(title: str, fields: Fields) -> tuple[str, str, str]:
    """Also the reason, where the statement of the choice gives one."""
    field = fields.get("decision")
    if not field:
        return *_from_title_and_prose(title, fields[""].notes), ""
    choice, reason = stated_choice(_statement_notes(field), labelled=field.level == INLINE_LEVEL), ""
    if cues.field_role(field.title) == "choice" or _CHOSEN_OPTION.match(choice):
        choice, reason = _chosen_option(_CHOSEN_OPTION.sub("", choice))
    subject = title or wording_of(text_of(fields.get("subject")))
    return subject, alternatives.labelled_option(choice, _option_names(fields)), reason


def _statement_notes(field: Section) -> list[Passage]:
    """The notes of a Decision field. If it only announces its subheadings, they state the choices."""
    notes = field.notes
    if not field.children or (notes and (notes[0].children or not notes[0].text.endswith(":"))):
        return notes
    parts = (_from_title_and_prose(parse_title(each.title).text, each.notes) for each in field.children)
    return [Passage(field.line, choice, item=True) for _, choice in parts]


def _from_title_and_prose(title: str, notes: list[Passage]) -> tuple[str, str]:
    topic = re.match(r"(.{2,60}?)(?::\s|：|\s(?:→|->)\s)", masked(title))
    if topic and not is_question(title):
        head, tail = title[: topic.end(1)], title[topic.end() :].strip()
        return (title, title) if is_statement(head) or cues.is_technology(head) else (head, tail)
    if is_statement(title):
        return title, title
    if said := deciding_sentences(notes):
        return title, said
    answers = [note.rest for note in notes if cues.field_role(note.lead) in ("answer", "technology")]
    first = next(iter(sentences(wording_of(answers[0] if answers else notes[0].text if notes else ""))), "")
    is_answer = 0 < len(first.split()) <= _LONGEST_BARE_CHOICE and not cues.opening(first, "words.explaining")
    if is_question(title):
        return title, first if is_answer and (answers or cues.is_technology(first.rstrip("."))) else ""
    is_topic = len(title.split()) <= 3 and not any(map(cues.is_technology, (title, *title.split())))
    return title, first if is_answer and is_topic else title


def _chosen_option(text: str) -> tuple[str, str]:
    """Part MADR's `"X", because Y`."""
    if quoted := re.match(
        r"[\"“']([^\"“”]+?)[\"”'](?=[,.]|\s+(?:because|since|as)\b|$)[,.\s]*(?:because|since|as)?:?(.*)", text
    ):
        return quoted[1], quoted[2].strip()
    if cut := _BECAUSE.search(masked(text)):
        return unquoted(text[: cut.start()]), text[cut.end() :]
    return text, ""


def _option_names(fields: Fields) -> list[str]:
    field = fields.get("options") or fields.get("rejected")
    if not field:
        return []
    return [note.text for note in _listed(field) if note.item] or [child.title for child in field.children]


def _listed(field: Section) -> list[Passage]:
    return [
        inner
        for note in field.notes
        for inner in (note.children if not note.item and note.children else [note])
    ]


def _options_in(field: Section | None) -> list[Alternative]:
    if not field:
        return []
    headed = [child for child in field.children if not heading_role(child)]
    found = [each for table in field.tables for each in alternatives.from_table(table)]
    found += alternatives.from_notes(
        Passage(child.line, child.title, child.title, _objections(child), True, ":", True) for child in headed
    )
    notes = _listed(field)
    # Beside a list, a table or subheadings, a paragraph only introduces them.
    if found or any(note.item for note in notes):
        notes = [note for note in notes if note.item]
    return found + alternatives.from_notes(notes)


def _objections(option: Section) -> str:
    lines = text_of(option).split("\n")
    against = [
        match[1] for line in lines if (match := re.match(r"(?i)(?:bad|cons?|❌)\W*(?:because\s)?(.+)", line))
    ]
    return "; ".join(against) or lines[0]


def _rejected(choice: str, fields: Fields) -> tuple[Alternative, ...]:
    discussed = _options_in(fields.get("pros_and_cons"))
    options = _options_in(fields.get("options"))
    losers = alternatives.unchosen(choice, options or discussed)
    if not losers and any(
        alternatives.is_spared(alternatives.option_and_reason(name).why_not) for name in _option_names(fields)
    ):
        losers = options
    reasons = {cues.folded(each.option): each.why_not for each in discussed}
    losers = [each._replace(why_not=reasons.get(cues.folded(each.option)) or each.why_not) for each in losers]
    turned_down = _options_in(fields.get("rejected"))
    if "rejected" in fields and not cues.contains(fields["rejected"].title, "words.turned_down"):
        # "Alternatives considered" often lists the winner too.
        named = f" {cues.folded(re.split(r'(?i) (?:instead of|rather than|over|not|no) ', choice)[0])} "
        turned_down = [each for each in turned_down if f" {cues.folded(each.option)} " not in named]
    return alternatives.other_than(choice, [*turned_down, *losers])
