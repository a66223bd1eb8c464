"""How much of a rejected phrase a sentence proposes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from driftcheck.proposals.sides import Word
from driftcheck.proposals.targets import Entry, Target, Term

SYNONYM = 0.75  # what a word of the same meaning is worth beside the word itself
_NEAR = 3  # words between the parts of a loose phrase
_ENOUGH = 1.0  # evidence, which one rare word gives where it is the whole of a rejected phrase


class Match(NamedTuple):
    term: Term
    at: int
    word: Word
    quality: float

    @property
    def worth(self) -> float:
        return self.term.weight * self.quality


def likeness(term: Term, word: Word) -> float:
    if word.stem in term.stems or any(name in term.technologies for name in word.technologies):
        return 1.0
    return SYNONYM if any(sense in term.senses for sense in word.senses) else 0.0


def best_matches(terms: Iterable[Term], words: Sequence[tuple[int, Word]]) -> list[Match]:
    """Each term with the word that is most like it. No word stands for two terms."""
    pairs = [
        Match(t, at, word, quality) for t in terms for at, word in words if (quality := likeness(t, word))
    ]
    found: list[Match] = []
    for pair in sorted(pairs, key=lambda each: -each.quality):
        if all(pair.term != each.term and pair.at != each.at for each in found):
            found.append(pair)
    return found


def on_topic(entry: Entry, words: Sequence[Word], besides: Iterable[int] = ()) -> list[Match]:
    """The words that show the sentence to be about the decision, on whatever side."""
    used = set(besides)
    return best_matches(entry.topic, [(at, word) for at, word in enumerate(words) if at not in used])


def score_target(target: Target, entry: Entry, words: Sequence[Word]) -> tuple[float, list[Word]]:
    """The evidence that the sentence proposes the target, where 1 is just enough, and the words that give it."""
    own = [term for term in target.terms if term.own]
    placed = list(enumerate(words))
    proposed = [(at, word) for at, word in placed if word.side == "proposed"]
    lacking = [(at, word) for at, word in placed if word.side in ("denied", "left") and word.head]
    hits = best_matches((term for term in own if not term.absent), proposed)
    hits += best_matches((term for term in own if term.absent), lacking)
    if not hits:
        return 0.0, []
    taken = {each.at for each in hits}
    rest = [(at, word) for at, word in placed if at not in taken and word.side != "aside"]
    shared = best_matches((term for term in target.terms if not term.own), rest)
    topic = on_topic(entry, words, taken | {each.at for each in shared})
    evidence = _evidence(target, hits, shared, topic) * _agreement(target, entry, hits, proposed)
    return evidence / _ENOUGH, [each.word for each in sorted([*hits, *shared], key=lambda each: each.at)]


def _evidence(target: Target, hits: list[Match], shared: list[Match], topic: list[Match]) -> float:
    own = [term for term in target.terms if term.own]
    subject = [term for term in target.terms if term.subject]
    coverage = sum(each.term.weight for each in hits) / sum(term.weight for term in own)
    whole = sum(each.term.weight for each in (*hits, *shared)) / sum(term.weight for term in target.terms)
    if subject and not any(each.term.subject for each in shared):
        return 0.0
    if any(term.absent for term in own) and not any(each.term.absent for each in hits):
        coverage /= 2
    places = sorted(each.at for each in (*hits, *shared))
    gaps = [later - earlier for earlier, later in zip(places, places[1:], strict=False)]
    closeness = sum(0.35 if gap == 1 else 0.15 if gap <= _NEAR else -0.1 for gap in gaps)
    support = 0.7 * sum(each.worth for each in shared) + min(0.8, 0.6 * sum(each.worth for each in topic))
    total = sum(each.worth for each in hits) + closeness + support
    return total * (0.2 + 0.5 * coverage + 0.3 * whole)


def _agreement(target: Target, entry: Entry, hits: list[Match], proposed: list[tuple[int, Word]]) -> float:
    """A sentence that names the choice, and only a part of the rejected phrase, most likely agrees."""
    if len(hits) == sum(term.own for term in target.terms):
        return 1.0
    stems = {stem for term in target.terms for stem in term.stems}
    core = [term for term in entry.core if stems.isdisjoint(term.stems)]
    named = [each for each in best_matches(core, proposed) if each.quality == 1]
    share = sum(each.worth for each in named) / sum(term.weight for term in core) if core else 0
    return 1 - 0.6 * share
