"""What the headings and labels above a line of an instruction file say of it."""

from typing import NamedTuple

from driftcheck.decisions import cues
from driftcheck.decisions.markdown.fields import role_of
from driftcheck.decisions.markdown.headings import HeadingContext, heading_kind, is_statement, parse_title
from driftcheck.decisions.markdown.statuses import heading_status
from driftcheck.decisions.model import Framing

_LONGEST_TOPIC = 6


class Surroundings(NamedTuple):
    place: HeadingContext
    framing: Framing = "prose"
    headings: tuple[str, ...] = ()  # outermost first
    negates_verbs: bool = False  # under "Don't", the item "Use Redux" forbids it
    freezes_paths: bool = False  # under "Never edit these files", the item "`legacy/`" is off limits

    def below(self, title: str, *, may_skip: bool = True) -> "Surroundings | None":
        """None if nothing below the heading binds code."""
        text = parse_title(title).text
        if may_skip and _is_skipped(text):
            return None
        framing = _framing_of(text) or self.framing
        # "Repository Guidelines" heads descriptions too, and the title of a record heads its discussion.
        if not may_skip and (framing == "ban" or cues.contains(text, "instructions.general")):
            framing = self.framing
        place = self.place.below(title)._replace(status="")
        if framing == "stack":
            place = place._replace(within="stack")
        negates_verbs = cues.contains(text, "instructions.refusing")
        return Surroundings(place, framing, (*self.headings, text), negates_verbs, _freezes_paths(text))

    def labelled(self, label: str) -> "Surroundings | None":
        """The same for the text after a label, which says less than a heading does."""
        if cues.is_technology(label):
            return self
        if cues.is_one_of(cues.without_asides(label), "instructions.skipped_labels") or _is_field(label):
            return None
        framing = _framing_of(label)
        if framing in ("stack", "ban"):
            return self._replace(framing=framing, negates_verbs=cues.contains(label, "instructions.refusing"))
        return self


def _freezes_paths(title: str) -> bool:
    """Whether the title forbids edits, and leaves it to the list below to say of what."""
    words = [word for word in cues.folded(title).split() if not cues.is_one_of(word, "instructions.pointing")]
    return cues.is_one_of(" ".join(words), "instructions.freezing")


def _is_skipped(title: str) -> bool:
    text = cues.without_asides(title)
    if cues.opening(text, "instructions.conditions") or cues.ends_with(text, "instructions.conditions"):
        return not cues.contains(text, "instructions.always_true")
    if cues.opening(text, "instructions.skipped_openings"):
        return True
    if len(text.split()) > _LONGEST_TOPIC:
        return cues.ends_with(text, "instructions.skipped_endings")
    if is_statement(text) or cues.is_one_of(text, "instructions.banning"):
        return False
    if heading_kind(text) == "ignored" or heading_status(title) or _is_field(text):
        return True
    if cues.folded(text).startswith("why ") or cues.contains(title, "instructions.skipped"):
        return True
    return cues.ends_with(text, "instructions.skipped_endings")


def _is_field(label: str) -> bool:
    """Whether it opens the reasons for a choice, or the options that were weighed."""
    return role_of(label) in ("rationale", "options", "pros_and_cons", "why_not", "status", "date")


def _framing_of(title: str) -> Framing | None:
    text = cues.without_asides(title)
    if cues.is_one_of(text, "instructions.habits"):
        return "habit"
    if cues.is_one_of(text, "instructions.banning") or heading_kind(text) == "forbidden":
        return "ban"
    if cues.opening(text, "instructions.banning_first"):
        return "ban"
    if heading_kind(text) == "stack" or cues.ends_with(text, "instructions.stack"):
        return "stack"
    if len(text.split()) > _LONGEST_TOPIC:
        return None
    if heading_kind(text) == "decisions":
        return "decision"
    if cues.contains(title, "instructions.rules"):
        return "rule"
    if cues.ends_with(text, "instructions.describing"):
        return "prose"
    return None
