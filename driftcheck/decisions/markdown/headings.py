"""What a heading says of the things below it."""

import re
from typing import NamedTuple

from driftcheck.decisions import cues
from driftcheck.decisions.markdown.inline import bare, split_outside
from driftcheck.decisions.markdown.statuses import heading_status

_NUMBERING = re.compile(
    r"^[^\w`~.@\[(]*(?:\d{1,3}(?:\.\d+)*[.):]\s+|\d{1,3}(?:\.\d+)+\s+|\d{1,4}\s[-–—]\s|\d{1,3}、)?"
)
_SEPARATORS = " :：·|–—-"
_DATE = re.compile(r"[\[(]?(\d{4}-\d\d-\d\d)[\])]?")
_OWN_ID = re.compile(
    r"\[?((?:ADR|DEC|DR|AD|TD|DD|D|(?i:decision))[-_ ]?#?\d+(?:[-.]\d+)*[a-z]?"
    r"|(?!SHA|AES|UTF|ISO|RFC|CVE|RSA)[A-Z]{2,6}-\d{2,}|D(?:EC)?-[A-Z]+(?:-[A-Z\d]+)*)"
    r"(?![\w-])\]?[\s.:：)·|–—-]*"
)


class Title(NamedTuple):
    text: str
    id: str = ""
    date: str = ""


class HeadingContext(NamedTuple):
    """Where in a document something stands, and what the headings above say of it."""

    path: str
    section: str = ""
    kind: str = ""  # of the nearest heading: decisions, stack, forbidden, aside, ignored or nothing
    within: str = ""  # the nearest of those kinds among all the headings above
    status: str = ""

    def below(self, title: str) -> "HeadingContext":
        kind = heading_kind(title)
        status = self.status
        # "Rejected" heads a list of bans that are in force, not of rejected decisions.
        if kind != "forbidden":
            status = heading_status(title) or status
        return HeadingContext(self.path, bare(title), kind, kind or self.within, status)


def parse_title(title: str) -> Title:
    """Take the number, id and date off a heading or a list item."""
    own_id = date = ""
    if dated := _DATE.match(title.lstrip("~")) or re.search(_DATE.pattern + "$", title):
        date = dated[1]
        title = title.replace(dated[0], "", 1).strip(_SEPARATORS)
    title = _NUMBERING.sub("", title)
    if identified := _OWN_ID.match(title):
        own_id = identified[1]
        title = title[identified.end() :]
        if not date and (dated := _DATE.match(title)):
            date = dated[1]
            title = title[dated.end() :].strip(_SEPARATORS)
    title = re.sub(r"^(?i:decision|adr)\s*[:：–—]\s*", "", title)
    return Title(title, own_id, date)


def date_in(text: str) -> str:
    """The first ISO 8601 date in the text, if any."""
    match = _DATE.search(text)
    return match[1] if match else ""


def heading_kind(title: str) -> str:
    text = cues.without_asides(parse_title(title).text)
    if cues.is_one_of(text, "headings.ignored"):
        return "ignored"
    if cues.folded(text).startswith("why "):
        return "aside"
    if _forbids(text):
        return "forbidden"
    parts = split_outside(text, r"\s[-–—|]+\s|:\s|—")
    for kind in ("stack", "decisions"):
        if any(cues.ends_with(part, f"headings.{kind}") for part in parts) and not is_statement(text):
            return kind
    if cues.opening(text, "headings.decisions_first"):
        return "decisions"
    if cues.field_role(text) in ("other", "options", "pros_and_cons"):
        return "aside"
    if len(text.split()) <= 4 and cues.ends_with(text, "headings.aside") and not is_statement(text):
        return "aside"
    return ""


def is_question(title: str) -> bool:
    """Whether a title leaves the choice open: "Redux vs Zustand", "Vite or webpack"."""
    if title.endswith("?") or cues.contains(title, "words.comparing"):
        return True
    return " or " in title and len(title.split()) <= 5 and not cues.opening(title, "words.commanding")


def is_statement(title: str) -> bool:
    """Whether a title states a choice ("Use Vite", "Vite over webpack") and does not just name a topic."""
    if is_question(title):
        return False
    is_order = bool(cues.opening(title, "words.commanding")) and " " in title and not cues.field_role(title)
    return is_order or is_contrast(title)


def is_contrast(title: str) -> bool:
    """Whether a title states a choice by naming the option that lost: "Vite over webpack"."""
    return not is_question(title) and cues.contains(title, "words.contrasting")


def _forbids(text: str) -> bool:
    """True of "Forbidden libraries", but not of "Banned users keep their data" or "Redis not used"."""
    if cues.field_role(text) == "rejected":
        return True
    words = [word for word in text.split() if not cues.is_one_of(word, "headings.filler")]
    telling = " ".join(word for word in words if not cues.is_one_of(word, "words.bannable"))
    if cues.is_one_of(telling, "names.rejected") or cues.is_one_of(telling, "headings.forbidden"):
        return True
    if len(text.split()) > 6 or any(map(cues.is_technology, words[:1])):
        return False
    if cues.ends_with(text, "headings.forbidden"):
        return True
    return cues.contains(text, "headings.forbidden") and cues.ends_with(text, "names.technology")
