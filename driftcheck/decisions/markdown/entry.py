"""Entries of a decision log: a heading, then labelled fields or plain prose."""

import re
from collections.abc import Iterator

from driftcheck.decisions import cues
from driftcheck.decisions.markdown import alternatives, statuses
from driftcheck.decisions.markdown.fields import INLINE_LEVEL, Fields, heading_role, text_of
from driftcheck.decisions.markdown.headings import (
    HeadingContext,
    date_in,
    is_contrast,
    is_question,
    is_statement,
    parse_title,
)
from driftcheck.decisions.markdown.inline import bare, first_sentence, masked, unquoted, wording_of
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
    if not title.text:
        return False
    return bool(title.id) or is_titled_as_decision(section)


def is_titled_as_decision(section: Section) -> bool:
    """As in "Decision: aiosqlite, no ORM"."""
    return bool(re.match(r"(?i)\W*\d*\W*decision\s*:\s*\S", section.title))


def read_entry(section: Section, fields: Fields, place: HeadingContext) -> Decision:
    title = parse_title(section.title)
    subject, choice, reason = _subject_and_choice(title.text, fields)
    subject = subject or choice or title.id
    rationale = reason or text_of(fields.get("rationale"))
    status_field = text_of(fields.get("status"))
    banner = _status_banner(fields)
    replaced_by = text_of(fields.get("superseded_by"))
    if named_records(replaced_by):
        stated = "superseded"
    else:
        stated = _latest_status(status_field) or statuses.stated_status(banner)
        replaced_by = ""
    inherited = statuses.marked_status(title.text) or place.status
    status = statuses.record_status(section.title, choice, stated, rationale, inherited)

    remarks = (status_field, banner, section.title)
    supersedes = named_records(text_of(fields.get("supersedes")))
    supersedes += claimed_ids(*remarks, choice, rationale, text_of(fields[""]))
    superseded_by = ""
    if status != "active":
        superseded_by = bare(replaced_by) or statuses.successor(*remarks)
    version = bare(text_of(fields.get("version")))
    if not re.match(r"[v^~>=]*\d", version):
        version = ""
    return Decision(
        id=title.id or bare(subject),
        subject=bare(subject),
        choice=bare(choice or subject),
        wording=_wording(subject, choice),
        rationale=bare(rationale),
        status=status,
        path=place.path,
        line=section.line,
        layout="heading",
        section=place.section,
        version=version,
        rejected=_rejected(choice, fields),
        supersedes=supersedes,
        date=title.date or date_in(f"{text_of(fields.get('date'))} {status_field}"),
        triggers=named_records(text_of(fields.get("triggers"))),
        body=bare(f"{text_of(fields[''])} {text_of(fields.get('other'))}"),
        revisit_if=bare(text_of(fields.get("revisit"))),
        superseded_by=superseded_by,
    )


def _wording(subject: str, choice: str) -> str:
    """A title such as "Vite over webpack" names the loser, which the choice below it may not."""
    if subject != choice and is_contrast(subject):
        return f"{subject}. {choice}"
    for aside in cues.asides(subject):
        if cues.opening(aside, "words.refusing") and aside not in choice:
            return f"{choice.removesuffix('.')}. ({aside})"
    return choice


def _status_banner(fields: Fields) -> str:
    """A status that stands at the top of the entry with no label."""
    for passage in fields[""].passages[:2]:
        if statuses.lone_status(passage.text):
            return passage.text
    return ""


def _latest_status(text: str) -> str:
    """A Status section may keep its history, a line to a step, among links to other records."""
    lines = text.split("\n")
    found = []
    for line in lines:
        if statuses.opening_status(line.lstrip("0123456789-: ")):
            found.append(statuses.stated_status(line))
    if "superseded" in found:
        return "superseded"
    if found:
        return found[-1]
    return statuses.stated_status(lines[0])


def _subject_and_choice(title: str, fields: Fields) -> tuple[str, str, str]:
    """The subject, the choice, and any reason that is stated with the choice."""
    field = fields.get("decision")
    if not field:
        return *_from_title_and_prose(title, fields[""].passages), ""
    choice = stated_choice(_statement_passages(field), labelled=field.level == INLINE_LEVEL)
    reason = ""
    if cues.field_role(field.title) == "choice" or _CHOSEN_OPTION.match(choice):
        choice, reason = _chosen_option(_CHOSEN_OPTION.sub("", choice))
    subject = title or wording_of(text_of(fields.get("subject")))
    return subject, alternatives.labelled_option(choice, _option_names(fields)), reason


def _statement_passages(field: Section) -> list[Passage]:
    """The passages of a Decision field. If it only announces its subheadings, they state the choices."""
    passages = field.passages
    if not field.children:
        return passages
    if passages and (passages[0].children or not passages[0].text.endswith(":")):
        return passages
    items = []
    for child in field.children:
        _, choice = _from_title_and_prose(parse_title(child.title).text, child.passages)
        items.append(Passage(field.line, choice, item=True))
    return items


def _from_title_and_prose(title: str, passages: list[Passage]) -> tuple[str, str]:
    """The subject and the choice of an entry that has no Decision field."""
    topic = re.match(r"(.{2,60}?)(?::\s|：|\s(?:→|->)\s)", masked(title))
    if topic and not is_question(title):
        head = title[: topic.end(1)]
        if is_statement(head) or cues.is_technology(head):
            return title, title
        return head, title[topic.end() :].strip()
    if is_statement(title):
        return title, title
    if said := deciding_sentences(passages):
        return title, said
    answer, has_label = _short_answer(passages)
    if is_question(title):
        if has_label or cues.is_technology(answer.rstrip(".")):
            return title, answer
        return title, ""
    is_topic = len(title.split()) <= 3 and not any(map(cues.is_technology, (title, *title.split())))
    if answer and is_topic:
        return title, answer
    return title, title


def _short_answer(passages: list[Passage]) -> tuple[str, bool]:
    """The first sentence if it could be a bare choice, and whether a label such as "Answer" gives it."""
    labelled = [
        passage.rest for passage in passages if cues.field_role(passage.lead) in ("answer", "technology")
    ]
    answer = ""
    if labelled:
        answer = first_sentence(labelled[0])
    elif passages:
        answer = first_sentence(passages[0].text)
    if len(answer.split()) > _LONGEST_BARE_CHOICE or cues.opening(answer, "words.explaining"):
        answer = ""
    return answer, bool(labelled)


def _chosen_option(text: str) -> tuple[str, str]:
    """Split MADR's `"X", because Y` into the choice and the reason."""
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
    if items := [passage.text for passage in _listed(field) if passage.item]:
        return items
    return [child.title for child in field.children]


def _listed(field: Section) -> list[Passage]:
    """The field's passages, with a list in the place of the paragraph that introduces it."""
    passages: list[Passage] = []
    for passage in field.passages:
        if passage.children and not passage.item:
            passages += passage.children
        else:
            passages.append(passage)
    return passages


def _options_in(field: Section | None) -> list[Alternative]:
    if not field:
        return []
    found = []
    for table in field.tables:
        found += alternatives.from_table(table)
    for child in field.children:
        if not heading_role(child):
            item = Passage(
                child.line, child.title, child.title, _objections(child), bold=True, joint=":", item=True
            )
            found += alternatives.from_passages([item])
    passages = _listed(field)
    items = [passage for passage in passages if passage.item]
    # Beside a list, a table or subheadings, a paragraph only introduces them.
    if found or items:
        passages = items
    return found + alternatives.from_passages(passages)


def _objections(option: Section) -> str:
    lines = text_of(option).split("\n")
    against = []
    for line in lines:
        if match := re.match(r"(?i)(?:bad|cons?|❌)\W*(?:because\s)?(.+)", line):
            against.append(match[1])
    return "; ".join(against) or lines[0]


def _rejected(choice: str, fields: Fields) -> tuple[Alternative, ...]:
    turned_down = _options_in(fields.get("rejected"))
    if "rejected" in fields and not cues.contains(fields["rejected"].title, "words.turned_down"):
        # "Alternatives considered" often lists the winner too.
        winner = re.split(r"(?i) (?:instead of|rather than|over|not|no) ", choice)[0]
        turned_down = alternatives.unnamed_in(winner, turned_down)
    return alternatives.other_than(choice, [*turned_down, *_losing_options(choice, fields)])


def _losing_options(choice: str, fields: Fields) -> Iterator[Alternative]:
    """The considered options that were not chosen, with their reasons from the pros and cons."""
    discussed = _options_in(fields.get("pros_and_cons"))
    options = _options_in(fields.get("options"))
    losers = alternatives.unchosen(choice, options or discussed)
    if not losers and any(map(_says_it_won, _option_names(fields))):
        losers = options
    reasons = {cues.folded(option.option): option.why_not for option in discussed}
    for loser in losers:
        yield loser._replace(why_not=reasons.get(cues.folded(loser.option)) or loser.why_not)


def _says_it_won(option: str) -> bool:
    return alternatives.is_spared(alternatives.option_and_reason(option).why_not)
