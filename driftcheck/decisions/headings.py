"""What a heading says of the things below it."""

import re
from typing import NamedTuple

from driftcheck.decisions import cues
from driftcheck.decisions.inline import bare, split_outside
from driftcheck.decisions.statuses import heading_status

_NUMBERING = re.compile(
    r"^[^\w`~.@\[(]*(?:\d{1,3}(?:\.\d+)*[.):]\s+|\d{1,3}(?:\.\d+)+\s+|\d{1,4}\s[-–—]\s|\d{1,3}、)?"
)
_DATE = re.compile(r"[\[(]?(\d{4}-\d\d-\d\d)[\])]?")
_OWN_ID = re.compile(
    r"\[?((?:ADR|DEC|DR|AD|TD|DD|D|(?i:decision))[-_ ]?#?\d+(?:[-.]\d+)*[a-z]?|[A-Z]{2,6}-\d{2,}|D(?:EC)?-[A-Z]+(?:-[A-Z\d]+)*)"
    r"(?![\w-])\]?[\s.:：)·|–—-]*"
)


class Title(NamedTuple):
    text: str
    id: str = ""
    date: str = ""


class Place(NamedTuple):
    """Where in a document something stands."""

    path: str
    section: str = ""
    kind: str = ""  # of the nearest heading: decisions, stack, forbidden, aside, ignored or nothing
    within: str = ""  # the nearest of those kinds among all the headings above
    status: str = ""

    def below(self, title: str) -> "Place":
        kind = heading_kind(title)
        status = "" if kind == "forbidden" else heading_status(title)
        return Place(self.path, bare(title), kind, kind or self.within, status or self.status)


def parse_title(title: str) -> Title:
    """Take the number, id and date off a heading or a list item."""
    date = _DATE.match(title.lstrip("~")) or re.search(_DATE.pattern + "$", title)
    if date:
        title = title.replace(date[0], "", 1).strip(" :：·|–—-")
    title = _NUMBERING.sub("", title)
    own = _OWN_ID.match(title)
    if own:
        title = title[own.end() :]
        if not date and (date := _DATE.match(title)):
            title = title[date.end() :].strip(" :：·|–—-")
    title = re.sub(r"^(?i:decision|adr)\s*[:：–—]\s*", "", title)
    return Title(title, own[1] if own else "", date[1] if date else "")


def heading_kind(title: str) -> str:
    text = cues.without_asides(parse_title(title).text)
    if cues.is_one_of(text, "headings.ignored"):
        return "ignored"
    if _forbids(text):
        return "forbidden"
    parts = split_outside(text, r"\s[-–—|]+\s|:\s|—")
    if any(cues.ends_with(part, "headings.stack") for part in parts):
        return "stack"
    if any(cues.ends_with(part, "headings.decisions") for part in parts):
        return "decisions"
    if cues.opening(text, "headings.decisions_first"):
        return "decisions"
    is_aside = cues.ends_with(text, "headings.aside") or cues.field_role(text) in (
        "other",
        "options",
        "pros_and_cons",
    )
    return "aside" if is_aside or cues.folded(text).startswith("why ") else ""


def is_statement(title: str) -> bool:
    """Whether a title states a choice ("Use Vite", "Vite over webpack") and does not just name a topic."""
    if title.endswith("?") or cues.contains(title, "words.comparing"):
        return False
    commands = cues.opening(title, "words.commanding") and " " in title and not cues.field_role(title)
    return bool(commands) or cues.contains(title, "words.contrasting")


def _forbids(text: str) -> bool:
    words = [word for word in cues.folded(text).split() if not cues.is_one_of(word, "headings.filler")]
    if cues.field_role(text) == "rejected" or cues.is_one_of(" ".join(words), "names.rejected"):
        return True
    # "Forbidden libraries" lists bans, but "Banned users keep their data" is a decision about something else.
    ends = cues.ends_with(text, "headings.forbidden") and not cues.is_technology(text.split()[0])
    return (
        (ends and len(text.split()) <= 5)
        or any(
            cues.is_one_of(" ".join(words[:end]), "headings.forbidden")
            and all(
                cues.field_role(word) or word in ("patterns", "apis", "imports", "modules")
                for word in words[end:]
            )
            for end in range(1, min(len(words), 4) + 1)
        )
        or (cues.contains(text, "headings.forbidden") and cues.ends_with(text, "names.technology"))
    )
