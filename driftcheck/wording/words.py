"""Turns units into the words that a kind's vocabulary is looked up by."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.names import stems
from driftcheck.wording.model import Word
from driftcheck.wording.tokens import is_path, tokenise
from driftcheck.wording.units import Unit


def words_of(text: str, units: Sequence[Unit]) -> tuple[Word, ...]:
    words = []
    for unit in units:
        if unit.kind == "cue":
            # The clause reader's phrases are taken apart, since a vocabulary may have its own.
            for token in tokenise(unit.text):
                start, end = unit.start + token.start, unit.start + token.end
                words.append(Word(token.text, stems_of(token.text), start, end))
            continue
        if unit.kind == "code" or is_path(unit.text):
            found: tuple[str, ...] = ()
        elif unit.version:
            found = stems_of(unit.text)
        else:
            found = stems_of(text[unit.start : unit.end])
        words.append(Word(unit.text, found, unit.start, unit.end, unit.kind == "code", unit.technologies))
    return tuple(words)


def split_word(word: Word, parts: Iterable[str]) -> list[Word]:
    """A word for each of the parts, all in the place of the whole."""
    return [word._replace(text=part, stems=stems_of(part)) for part in parts]


@lru_cache(maxsize=8192)
def stems_of(phrase: str) -> tuple[str, ...]:
    """A phrase as it is compared: without case, hyphens, plurals or contractions. A mark is itself."""
    spelled = []
    for word in phrase.lower().replace("’", "'").split():
        word = vocabulary("grammar")["contractions"].get(word, word)
        spelled.append(re.sub(r"'(?:s|re|ll|ve|d)$", "", word).replace("n't", " not"))
    return stems(" ".join(spelled)) or (phrase,)
