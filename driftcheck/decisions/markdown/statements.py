"""Picks, from the prose of a record, the sentences that state the choice."""

import re
from collections.abc import Sequence

from driftcheck.decisions import cues
from driftcheck.decisions.markdown.inline import sentences, wording_of
from driftcheck.decisions.markdown.sections import Passage


def decides(sentence: str) -> bool:
    if cues.opening(sentence, "words.explaining") and not cues.contains(sentence, "words.deciding"):
        return False
    return cues.contains(sentence, "words.deciding") or bool(cues.opening(sentence, "words.commanding"))


def stated_choice(notes: Sequence[Passage], *, labelled: bool) -> str:
    """The statement within a Decision field. After an inline label, the first words are always part of it."""
    if not notes:
        return ""
    if notes[0].item:
        return _joined([_gist(note) for note in notes if note.item])
    opening = _said(notes[0])
    later = [part for note in notes[1:] if not note.item for part in _said(note) if decides(part)]
    deciding = [part for part in opening if decides(part)]
    if labelled or not (deciding or later) or not cues.contains("".join(opening[:1]), "words.narrating"):
        deciding = opening[:1] + [part for part in opening[1:] if not cues.opening(part, "words.explaining")]
    return _joined(deciding + later)


def deciding_sentences(notes: Sequence[Passage]) -> str:
    """Of prose with no label, only what plainly says that something was chosen."""
    said = (part for note in notes if not note.item for part in _said(note))
    return _joined(
        [
            part
            for part in said
            if cues.contains(part, "words.deciding") and not cues.opening(part, "words.explaining")
        ]
    )


def _said(note: Passage) -> list[str]:
    """The sentences of a paragraph. A list that it introduces ends the last one, unless it gives reasons."""
    parts = sentences(wording_of(note.text))
    if parts and note.children and not cues.contains(parts[-1], "words.reasons"):
        parts[-1] += " " + _joined([_gist(child) for child in note.children])
    return parts


def _gist(item: Passage) -> str:
    return next(iter(sentences(wording_of(item.text))), "")


def _joined(parts: Sequence[str]) -> str:
    parts = [part for part in parts if part]
    ended = [part if re.search(r"[.!?;:。]$", part) else part + ";" for part in parts[:-1]]
    return " ".join([*ended, *parts[-1:]])
