"""Stems, and what lexicon.yaml says of them."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from driftcheck.catalog.loader import vocabulary
from driftcheck.wording.stemming import stem

Phrase = tuple[str, ...]


class Lexicon(NamedTuple):
    """Stemming the lists takes longer than a check, so this is cached with the decisions."""

    stopwords: frozenset[str]  # as written
    ignored: frozenset[str]  # the project's own stopwords, stemmed
    common: frozenset[str]
    # Under its first stem, each phrase with a meaning: `~7` for synonyms, `3/1` for an answer to a design
    # question, and `3/1!` as well where the phrase settles that question by itself.
    phrases: dict[str, tuple[tuple[Phrase, str], ...]]

    def senses(self, stems: Sequence[str]) -> list[tuple[str, ...]]:
        """The meanings of each word of a text."""
        found: list[tuple[str, ...]] = [()] * len(stems)
        for at, first in enumerate(stems):
            for phrase, sense in self.phrases.get(first, ()):
                if tuple(stems[at : at + len(phrase)]) == phrase:
                    for place in range(at, at + len(phrase)):
                        found[place] += (sense,)
        return found


def build_lexicon(own_stopwords: Iterable[str] = ()) -> Lexicon:
    data = vocabulary("lexicon")
    lines = [(f"~{number}", line) for number, line in enumerate(data["synonyms"])]
    for question, answers in enumerate(data["opposites"]):
        lines += [(f"{question}/{number}", line) for number, line in enumerate(answers)]
    phrases: dict[str, tuple[tuple[Phrase, str], ...]] = {}
    for sense, line in lines:
        for written in line.split(", "):
            phrase = stems_of(written)
            senses = (sense, f"{sense}!") if written.endswith("!") else (sense,)
            phrases[phrase[0]] = (*phrases.get(phrase[0], ()), *((phrase, meaning) for meaning in senses))
    return Lexicon(
        stopwords=frozenset(data["stopwords"].split()),
        ignored=frozenset(stems_of(" ".join(own_stopwords))),
        common=frozenset(stems_of(data["common"])),
        phrases=phrases,
    )


def other_answers(sense: str) -> list[str]:
    """The senses that answer the same design question differently."""
    question, slash, answer = sense.partition("/")
    if not slash or answer.endswith("!"):
        return []
    count = len(vocabulary("lexicon")["opposites"][int(question)])
    return [f"{question}/{number}" for number in range(count) if number != int(answer)]


def parts_of(text: str) -> list[str]:
    """The words of "soft-deleted" or `cancelled_at`, in lower case."""
    text = text.casefold().replace("’", "'")
    if text.isalpha():
        return [text]
    head, hyphen, rest = text.partition("-")
    if hyphen and head in vocabulary("lexicon")["prefixes"]:
        text = head + rest
    return [part.removesuffix("'s") for part in re.findall(r"\d+(?:[.,]\d+)+|[^\W_]+(?:'\w+|\+\+|#)?", text)]


def stems_of(text: str) -> Phrase:
    return tuple(stem(part) for word in text.split() for part in parts_of(word))


@cache
def listed(name: str) -> frozenset[str]:
    """One of the plain lists of prose.yaml."""
    return frozenset(vocabulary("prose")[name])
