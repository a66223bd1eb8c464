"""Picks, from the prose of a record, the sentences that state the choice."""

from collections.abc import Iterator, Sequence

from driftcheck.decisions import cues
from driftcheck.decisions.markdown.inline import first_sentence, sentences, wording_of
from driftcheck.decisions.markdown.sections import Passage


def _decides(sentence: str) -> bool:
    if cues.contains(sentence, "words.deciding"):
        return True
    return not _explains(sentence) and bool(cues.opening(sentence, "words.commanding"))


def _obliges(sentence: str) -> bool:
    return cues.contains(sentence, "words.obliging") and not _explains(sentence)


def _explains(sentence: str) -> bool:
    return bool(cues.opening(sentence, "words.explaining"))


def stated_choice(passages: Sequence[Passage], *, labelled: bool) -> str:
    """The statement within a Decision field. After an inline label, the first words are always part of it."""
    if not passages:
        return ""
    if passages[0].item:
        return _listed([passage for passage in passages if passage.item])
    opening = _sentences_of(passages[0])
    later = [one for one in _prose_sentences(passages[1:]) if _decides(one) or _obliges(one)]
    # Where the text opens by telling how the choice was reached, only what decides is kept.
    if not labelled and cues.contains("".join(opening[:1]), "words.narrating"):
        deciding = [*filter(_decides, opening), *later]
        if deciding:
            return _joined(deciding)
    further = [sentence for sentence in opening[1:] if not _explains(sentence)]
    return _joined(opening[:1] + further + later)


def deciding_sentences(passages: Sequence[Passage]) -> str:
    """Of prose with no label, only what plainly says that something was chosen."""
    deciding = []
    for sentence in _prose_sentences(passages):
        if cues.contains(sentence, "words.deciding") and not _explains(sentence):
            deciding.append(sentence)
    return _joined(deciding)


def _prose_sentences(passages: Sequence[Passage]) -> Iterator[str]:
    for passage in passages:
        if not passage.item:
            yield from _sentences_of(passage)


def _sentences_of(passage: Passage) -> list[str]:
    """The sentences of a paragraph. A list that it introduces ends the last one, unless it gives reasons."""
    parts = sentences(wording_of(passage.text))
    if parts and passage.children and not cues.contains(parts[-1], "words.reasons"):
        parts[-1] += " " + _listed(passage.children)
    return parts


def _listed(items: Sequence[Passage]) -> str:
    """The first sentence of each item. A list of technologies makes one sentence, as all weigh the same."""
    parts = [first_sentence(item.text) for item in items]
    naming = 0
    for item in items:
        if cues.opening_technology(item.text) or (item.joint and cues.opening_technology(item.rest)):
            naming += 1
    if naming > len(items) / 2:
        parts[:-1] = [part.removesuffix(".") for part in parts[:-1]]
    return _joined(parts)


def _joined(parts: Sequence[str]) -> str:
    """The parts as one text, with a semicolon after any that has no punctuation of its own."""
    text = ""
    for part in filter(None, parts):
        if text.endswith((".", "!", "?", ";", ":", "。")):
            text += " "
        elif text:
            text += "; "
        text += part
    return text
