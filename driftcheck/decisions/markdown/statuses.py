"""Tells whether a record is in force, from its status, its heading or a remark in its own text."""

import re

from driftcheck.catalog.loader import vocabulary
from driftcheck.decisions import cues
from driftcheck.decisions.markdown.inline import bare, is_struck, split_outside, standing

_INACTIVE = ("superseded", "rejected", "proposed", "open")
# As a sentence of its own. In "Moment was replaced by Day.js" it is not the record that is replaced.
_SAYS_SUPERSEDED = re.compile(
    r"(?i)^\W*replaced by\b|(?:^\W*|[.(\[—]\s*)super[sc]eded(?: by\b|\s*[:.)\]—]|$)"
)
_SUPERSEDED_BY = re.compile(
    r"(?i)(\w+ )?\b(?:super[sc]eded|replaced|reversed|overridden)\W{1,3}(?:by|in|see)\b:?(.*)"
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
    for name, symbols in vocabulary("layouts")["status_marks"].items():
        if not set(symbols).isdisjoint(text):
            return str(name)
    return ""


def opening_status(text: str) -> str:
    """The status with the longest phrase that the text opens with."""
    status = longest = ""
    for name in (*_INACTIVE, "active"):
        phrase = cues.opening(text, f"statuses.{name}")
        if len(phrase) > len(longest):
            status = name
            longest = phrase
    return status


def lone_status(text: str) -> str:
    """The status, if the text is no more than that: "Deferred to phase 3", but not "Deferred imports"."""
    head = next(iter(split_outside(cues.without_asides(text), _BREAK)), "")
    status = opening_status(head)
    if not status:
        return ""
    phrase = cues.opening(head, f"statuses.{status}")
    rest = cues.folded(head)[len(phrase) :]
    if not rest:
        return status
    if cues.is_one_of(phrase, "words.not_markers") and rest.split()[0] != "by":
        return ""
    if phrase in ("tbd", "tbc") or cues.opening(rest, "words.after_status"):
        return status
    return ""


def marked_status(text: str) -> str:
    """The inactive status of a choice or a title that carries one: "Sentry (proposed)", "TBD"."""
    if is_struck(text):
        return "struck"
    if text.startswith("~~") and lone_status(standing(text).strip(" -–—→()")):
        return "struck"
    text = standing(text)
    if (status := lone_status(text)) in _INACTIVE:
        return status
    for remark in _outer_remarks(text):
        status = lone_status(remark)
        if status not in _INACTIVE:
            continue
        if successor(remark) or not cues.opening(remark, "words.not_markers"):
            return status
    return ""


def _outer_remarks(text: str) -> list[str]:
    """What closes the text in brackets or after a dash, and what opens it in brackets."""
    remarks: list[str] = []
    # Within a list of things, a remark belongs to one of them: "REST, GraphQL (deferred)".
    if closing := re.fullmatch(r"[^()\[\],;+]*(?:[(\[]([^()\[\]]*)[)\]]|\s[-–—]+\s([^,;+]*))\.?", text):
        remarks += filter(None, closing.groups())
    if opening := re.match(r"\W{0,3}[(\[]([^()\[\]]*)[)\]]", text):
        remarks.append(opening[1])
    return remarks


def heading_status(title: str) -> str:
    """The status that a heading gives to all below it: "Open questions", "Superseded decisions"."""
    words = cues.folded(cues.without_asides(title)).lstrip("0123456789 ").split()
    if words[:1] == ["future"] and cues.is_one_of(words[-1], "headings.plans"):
        return "proposed"
    if _may_head_inactive_decisions(title, words):
        for name in _INACTIVE:
            if cues.contains(" ".join(words), f"statuses.{name}"):
                return name
    telling = [word for word in words if not cues.is_one_of(word, "headings.filler")]
    for name in _INACTIVE:
        if cues.is_one_of(" ".join(telling), f"statuses.{name}"):
            return name
    if cues.asides(title) or is_struck(title):
        return marked_status(title)
    return ""


def _may_head_inactive_decisions(title: str, words: list[str]) -> bool:
    if len(words) > 6:
        return False
    if cues.contains(title, "statuses.active") or cues.contains(title, "words.not_statuses"):
        return False
    return any(cues.is_one_of(word, "headings.decisions") for word in words)


def successor(*texts: str) -> str:
    """What follows the first "superseded by", unless only a part is said to be superseded."""
    for text in texts:
        match = _SUPERSEDED_BY.search(text)
        if not match:
            continue
        word_before, rest = match.groups(default="")
        if cues.folded(word_before) in ("partially", "partly", "not", "be"):
            continue
        if cues.folded(rest).split()[:1] != ["part"] and bare(rest):
            return bare(rest)
    return ""


def record_status(subject: str, choice: str, stated: str, rationale: str, inherited: str) -> str:
    """The status from all that a record says. Its own Status outranks its heading's, but not a TBD."""
    if _SAYS_SUPERSEDED.search(rationale) or _SAYS_SUPERSEDED.search(choice):
        return "superseded"
    if stated not in ("", "active"):
        return stated
    if choice.rstrip().endswith(("?", "？")):
        return "open"
    return marked_status(choice) or _subject_status(subject) or stated or inherited or "active"


def _subject_status(subject: str) -> str:
    # A subject such as "Draft" or "Deferred" may name a topic. Only a remark beside it is a status.
    status = lone_status(cues.without_asides(subject))
    if status == "open" and cues.asides(subject):
        return status  # "Deferred (post-MVP)"
    if status and not subject.startswith("~~"):
        return ""
    return marked_status(subject)
