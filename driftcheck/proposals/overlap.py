"""How much of a rejected phrase a sentence proposes."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from driftcheck.proposals.sides import Word
from driftcheck.proposals.targets import Entry, Target, Term

# Evidence is counted in rare words: one that is the whole of a rejected phrase is just enough.
K = {
    "syn": 0.75,
    "adj": 0.35,
    "near": 0.15,
    "far": -0.1,
    "apart": -0.5,
    "shared": 0.7,
    "topic": 0.6,
    "cap": 0.8,
    "base": 0.2,
    "cov": 0.5,
    "head": 0.55,
    "place": 0.6,
    "agree": 0.6,
    "why": 0.15,
    "thr": 1.0,
    "usual": 0.5,
    "denied": 0.5,
}
_NEAR = 3  # words between the parts of a loose phrase

Placed = Sequence[tuple[int, Word]]


class Match(NamedTuple):
    term: Term
    at: int
    word: Word
    quality: float

    @property
    def worth(self) -> float:
        """A usual word is weak evidence even where it stands for a rare one."""
        return self.quality * min(self.term.weight, K["usual"] if self.word.usual else 1)


def likeness(term: Term, word: Word) -> float:
    if word.stem in term.stems or any(name in term.technologies for name in word.technologies):
        return 1.0
    return K["syn"] if any(each in term.senses or each in term.stems for each in word.senses) else 0.0


def best_matches(terms: Iterable[Term], words: Placed) -> list[Match]:
    """Each term with the word that is most like it. No word stands for two terms."""
    pairs = [Match(t, at, word, like) for t in terms for at, word in words if (like := likeness(t, word))]
    found: list[Match] = []
    for pair in sorted(pairs, key=lambda each: -each.quality):
        if all(pair.term != each.term and pair.at != each.at for each in found):
            found.append(pair)
    return found


def topic_worth(entry: Entry, words: Sequence[Word], besides: Sequence[Word] = ()) -> float:
    """How plainly the other words, on whatever side, show the sentence to be about the decision."""
    used = {word.stem for word in besides}
    others = [word for word in words if word.stem not in used]
    matches = best_matches(entry.topic, list(enumerate(others)))
    reasons = {word.stem for word in others if word.stem in entry.context} - {m.word.stem for m in matches}
    return sum(each.worth for each in matches) + K["why"] * min(len(reasons), 2)


def score_target(target: Target, entry: Entry, words: Sequence[Word]) -> tuple[float, list[Word]]:
    """The evidence that the sentence proposes the target, where 1 is just enough, and the words behind it."""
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
    matches = sorted([*hits, *best_matches((t for t in target.terms if not t.own), rest)], key=_place)
    matched = [each.word for each in matches]

    evidence = sum(each.worth * (1 if each.term.own else K["shared"]) for each in matches)
    evidence += sum(_closeness(*pair) for pair in pairwise(matches))
    evidence += min(K["cap"], K["topic"] * topic_worth(entry, words, matched))
    evidence *= (
        K["base"] + K["cov"] * _share(hits, own) + (1 - K["base"] - K["cov"]) * _share(matches, target.terms)
    )
    evidence *= _completeness(target, matches)
    if len(hits) < len(own):
        evidence *= _disagreement(target, entry, hits, proposed, lacking)
    return evidence / K["thr"], matched


def _place(match: Match) -> int:
    return match.at


def _share(matches: Iterable[Match], terms: Iterable[Term]) -> float:
    return sum(each.term.weight for each in matches) / sum(term.weight for term in terms)


def _closeness(earlier: Match, later: Match) -> float:
    if earlier.word.statement != later.word.statement:
        return K["apart"] if earlier.term.part == later.term.part else K["far"]
    gap = later.at - earlier.at
    return K["adj"] if gap == 1 else K["near"] if gap <= _NEAR else K["far"]


def _completeness(target: Target, matches: list[Match]) -> float:
    """What is left of the evidence when a whole part of the phrase is missing."""
    # What a part has in common with the choice does not show that part.
    telling = {term.part for term in target.terms if term.own}
    found = {each.term.part for each in matches if each.term.own or each.term.part not in telling}
    missing = {term.part for term in target.terms} - found
    if missing & {"subject", "condition"}:
        return 0.0
    factor = K["head"] if "head" in missing & telling else 1.0
    if any(term.absent for term in target.terms) and not any(each.term.absent for each in matches):
        factor *= 0.8
    return factor * (K["place"] if "place" in missing else 1.0)


def _disagreement(
    target: Target, entry: Entry, hits: list[Match], proposed: Placed, lacking: Placed
) -> float:
    """With only a part of the phrase, a sentence that names the choice or denies the rest likely agrees."""
    stems = {stem for term in target.terms for stem in term.stems}
    core = [term for term in entry.core if stems.isdisjoint(term.stems)]
    named = [each for each in best_matches(core, proposed) if each.quality == 1]
    factor = 1 - K["agree"] * (_share(named, core) if core else 0)
    present = [term for term in target.terms if term.own and not term.absent]
    denied = any(word.stem in term.stems for term in present for _, word in lacking)
    return factor * (K["denied"] if denied else 1.0)
