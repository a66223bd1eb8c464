"""Tells cheaply which decisions a sentence of a long plan may be about, since reading one is slow."""

import re
from functools import cache
from itertools import pairwise

from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.proposals.lexicon import stems_of
from driftcheck.proposals.targets import Index, IndexEntry, stems_in


class Clues:
    def __init__(self, index: Index, catalog: Catalog) -> None:
        self._index = index
        self._spelled = cache(catalog.spelled)
        self._leaving = _leaving_stems()
        # By stem, sense or technology: an entry's position, its clues, and how many of them it takes.
        self._sets: dict[str, list[tuple[int, frozenset[str], float]]] = {}
        for position, entry in enumerate(index.entries):
            for clues, needed in _clues_of(entry):
                for clue in clues:
                    self._sets.setdefault(clue, []).append((position, clues, needed))

    def entries_for(self, sentence: str) -> list[IndexEntry]:
        stems = stems_of(sentence)
        found = set(stems).union(*self._index.lexicon.senses(stems))
        may_leave = not self._leaving.isdisjoint(stems)
        if may_leave:
            found.update(f"-{stem}" for stem in stems)
        names = re.findall(r"[@\w][\w./-]*\w", sentence, re.ASCII) + re.findall(r"\w+", sentence, re.ASCII)
        for name in (*names, *map(" ".join, pairwise(names))):
            for spelling in self._spelled(name):
                found.add(f"={spelling.technology}")
                if may_leave:
                    found.add(f"-{spelling.technology}")
        positions = set()
        for clue in found:
            for position, clues, needed in self._sets.get(clue, ()):
                if len(clues & found) >= needed:
                    positions.add(position)
        return [self._index.entries[position] for position in positions]


def _clues_of(entry: IndexEntry) -> list[tuple[frozenset[str], float]]:
    """One name or opposite is enough. Of a phrase, most of the words must be there.

    `=name` is a technology that a sentence names, and `-name` a technology or a word that it may give up.
    """
    single = {f"={name}" for name in (*entry.rivals, *entry.majors)}
    single.update(f"-{name}" for name in entry.chosen)
    single.update(f"{other}!" for _, other in entry.opposites)
    single.update(entry.other_languages)
    given_up = frozenset(f"-{stem}" for stem in stems_in(entry.core))
    clues = [(frozenset(single), 1.0), (given_up, 3.0)]
    phrases = [entry.topic_stems]
    for target in entry.targets:
        phrases.append(stems_in(term for term in target.terms if term.own and term.part != "tail"))
    return clues + [(stems, 0.6 * len(stems)) for stems in phrases]


def _leaving_stems() -> set[str]:
    """The verbs with which a sentence removes or replaces something."""
    prose = vocabulary("prose")
    phrases = [*prose["parted"], "rm"]
    for cues in (vocabulary("cues")["leading"], prose["leading"]):
        phrases += [*cues["remove"], *cues["replace"]]
    return {stems_of(phrase)[0] for phrase in phrases}
