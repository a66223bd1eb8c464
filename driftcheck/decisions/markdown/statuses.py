"""Tells whether a record is in force, from its status, its heading or a mark in its own text."""

import re

from driftcheck.catalog.loader import vocabulary
from driftcheck.decisions import cues
from driftcheck.decisions.markdown.inline import bare, is_struck, split_outside, standing

_INACTIVE = ("superseded", "rejected", "proposed", "open")
# As a sentence of its own. In "Moment was replaced by Day.js" it is not the record that is replaced.
_SAYS_SUPERSEDED = re.compile(
    r"(?i)^\W*replaced by\b|(?:^\W*|[.(\[—]\s*)super[sc]eded(?: by\b|\s*[:.)\]—]|$)"
)
_BREAK = r"\s[-–—]+\s|[—:：;,.]\s*"


def stated_status(text: str) -> str:
    """The status that a Status cell or field gives, or nothing if its words are unknown."""
    text = standing(text)
    last = re.split(r"→|->", text)[-1]
    status = opening_status(last) or opening_status(text)
    if status in ("active", "") and successor(text):
        return "superseded"
    if status:
        return status
    for name in (*_INACTIVE, "active"):
        if cues.contains(text, f"statuses.{name}"):
            return name
    marks = vocabulary("layouts")["status_marks"]
    return next((str(name) for name in marks if any(mark in text for mark in marks[name])), "")


def opening_status(text: str) -> str:
    found = {name: cues.opening(text, f"statuses.{name}") for name in (*_INACTIVE, "active")}
    longest = max(found, key=lambda name: len(found[name]))
    return longest if found[longest] else ""


def is_only_a_status(text: str) -> str:
    """The status, if the text is no more than that: "Deferred to phase 3", but not "Deferred imports"."""
    head = next(iter(split_outside(cues.without_asides(text), _BREAK)), "")
    status = opening_status(head)
    if not status:
        return ""
    phrase = cues.opening(head, f"statuses.{status}")
    rest = cues.folded(head)[len(phrase) :]
    if cues.is_one_of(phrase, "words.not_markers") and rest.split()[:1] not in ([], ["by"]):
        return ""
    return status if not rest or phrase in ("tbd", "tbc") or cues.opening(rest, "words.after_status") else ""


def marked_status(text: str) -> str:
    """The inactive status of a choice or a title that carries one: "Sentry (proposed)", "TBD"."""
    if is_struck(text) or (text.startswith("~~") and is_only_a_status(standing(text).strip(" -–—→()"))):
        return "struck"
    text = standing(text)
    if (status := is_only_a_status(text)) in _INACTIVE:
        return status
    # Within a list of things, a mark belongs to one of them: "REST, GraphQL (deferred)".
    closing = re.fullmatch(r"([^()\[\],;+]*)(?:[(\[]([^()\[\]]*)[)\]]|\s[-–—]+\s([^,;+]*))\.?", text)
    opening = re.match(r"\W{0,3}[(\[]([^()\[\]]*)[)\]]", text)
    for mark in filter(None, (closing and (closing[2] or closing[3]), opening and opening[1])):
        status = is_only_a_status(mark)
        if status in _INACTIVE and (successor(mark) or not cues.opening(mark, "words.not_markers")):
            return status
    return ""


def heading_status(title: str) -> str:
    """The status that a heading gives to all below it: "Open questions", "Superseded decisions"."""
    words = cues.folded(cues.without_asides(title)).lstrip("0123456789 ").split()
    if len(words) <= 6 and any(cues.is_one_of(word, "headings.decisions") for word in words):
        found = [name for name in _INACTIVE if cues.contains(" ".join(words), f"statuses.{name}")]
        if (
            found
            and not cues.contains(title, "statuses.active")
            and not cues.contains(title, "words.not_statuses")
        ):
            return found[0]
    telling = [word for word in words if not cues.is_one_of(word, "headings.filler")]
    for name in _INACTIVE:
        if cues.is_one_of(" ".join(telling), f"statuses.{name}"):
            return name
    return marked_status(title) if cues.asides(title) or is_struck(title) else ""


def successor(text: str) -> str:
    """What follows "superseded by", unless only a part is said to be superseded."""
    match = re.search(
        r"(\w+ )?\b(?:super[sc]eded|replaced|reversed|overridden)\W{1,3}(?:by|in|see)\b:?(.*)", text, re.I
    )
    if not match or cues.folded(match[1] or "") in ("partially", "partly", "not", "be"):
        return ""
    if cues.folded(match[2]).split()[:1] == ["part"]:
        return ""
    return bare(match[2])


def record_status(subject: str, choice: str, stated: str, rationale: str, inherited: str) -> str:
    """The status from all that a record says. Its own Status outranks its heading's, but not a TBD."""
    if _SAYS_SUPERSEDED.search(rationale) or _SAYS_SUPERSEDED.search(choice):
        return "superseded"
    if stated and stated != "active":
        return stated
    own = "open" if choice.rstrip().endswith(("?", "？")) else marked_status(choice)
    # A subject such as "Draft" or "Deferred" may name a topic. Only a mark beside it is a status.
    if not own and (subject.startswith("~~") or not is_only_a_status(cues.without_asides(subject))):
        own = marked_status(subject)
    return own or stated or inherited or "active"
