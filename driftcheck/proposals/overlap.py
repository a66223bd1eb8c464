"""How much of a rejected phrase a sentence proposes."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from driftcheck.proposals.sides import ProseWord
from driftcheck.proposals.targets import IndexEntry, Keyword, RejectedPhrase, stems_in

# Evidence is counted in rare words: one that is the whole of a rejected phrase is just enough.
_SYNONYM = 0.75
USUAL_WORD = 0.5
_SHARED_WITH_CHOICE = 0.7
_TOPIC_WORD = 0.6
_RATIONALE_WORD = 0.15
_MOST_FOR_TOPIC = 0.8
_TAKEN_UP = 0.1  # after "add" or "use"
_SIDE_BY_SIDE = 0.35  # for two words that stand as they do in the phrase
# What is left of the evidence when a part of the phrase is missing, or the sentence seems to agree.
_WITHOUT_PART = {"subject": 0.0, "head": 0.55, "place": 0.6}
_BESIDE_CHOICE = 0.35
_PARTLY_DENIED = 0.5
_NEARLY_ALL = 0.8

Placed = Sequence[tuple[int, ProseWord]]


class Match(NamedTuple):
    at: int
    term: Keyword
    word: ProseWord
    quality: float

    @property
    def worth(self) -> float:
        """A usual word is weak evidence even where it stands for a rare one."""
        if self.word.usual and not (self.term.absent and self.quality == 1):
            return self.quality * min(self.term.weight, USUAL_WORD)
        return self.quality * self.term.weight


class Overlap(NamedTuple):
    evidence: float = 0.0  # 1 is just enough
    words: Sequence[ProseWord] = ()
    is_named: bool = False  # the sentence has nearly all that names the option
    is_quoted: bool = False  # it has the whole phrase, word for word


def likeness(term: Keyword, word: ProseWord) -> float:
    if word.stem in term.stems or not term.technologies.isdisjoint(word.technologies):
        return 1.0
    if any(sense in term.senses or sense in term.stems for sense in word.senses):
        return _SYNONYM
    return 0.0


def best_matches(terms: Iterable[Keyword], words: Placed) -> list[Match]:
    """Each term with the word that is most like it. No word stands for two terms."""
    pairs = []
    for term in terms:
        for at, word in words:
            if quality := likeness(term, word):
                pairs.append(Match(at, term, word, quality))
    found: list[Match] = []
    for pair in sorted(pairs, key=lambda match: -match.quality):
        if all(pair.term != match.term and pair.at != match.at for match in found):
            found.append(pair)
    return found


def share_of(matches: Iterable[Match], terms: Sequence[Keyword]) -> float:
    """How much of the terms' weight the matches meet, from 0 to 1."""
    met = sum(match.term.weight for match in matches if match.term in terms)
    return met / (sum(term.weight for term in terms) or 1)


def topic_worth(entry: IndexEntry, words: Sequence[ProseWord], besides: Sequence[ProseWord] = ()) -> float:
    """How plainly the other words, on whatever side, show the sentence to be about the decision."""
    used = {word.stem for word in besides}
    others = [word for word in words if word.stem not in used]
    matches = best_matches(entry.topic, list(enumerate(others)))
    reasons = set(entry.context.intersection(word.stem for word in others))
    reasons.difference_update(match.word.stem for match in matches)
    return sum(match.worth for match in matches) + _RATIONALE_WORD * min(len(reasons), 2)


def score_target(target: RejectedPhrase, entry: IndexEntry, words: Sequence[ProseWord]) -> Overlap:
    proposed: list[tuple[int, ProseWord]] = []
    lacking: list[tuple[int, ProseWord]] = []
    for at, word in enumerate(words):
        if word.stance == "chosen":
            proposed.append((at, word))
        elif word.stance == "rejected" and word.head:
            lacking.append((at, word))
    own = [term for term in target.terms if term.own]
    hits = best_matches((term for term in own if not term.absent), proposed)
    hits += best_matches((term for term in own if term.absent), lacking)
    if not hits:
        return Overlap()
    taken = {match.at for match in hits}
    rest = [(at, word) for at, word in enumerate(words) if at not in taken and word.stance != "mentioned"]
    shared = best_matches((term for term in target.terms if not term.own), rest)
    matches = sorted(hits + shared, key=lambda match: match.at)
    matched = [match.word for match in matches]

    evidence = sum(match.worth for match in hits) + _SHARED_WITH_CHOICE * sum(match.worth for match in shared)
    evidence += _SIDE_BY_SIDE * sum(_are_side_by_side(*pair, target) for pair in pairwise(matches))
    evidence += min(_MOST_FOR_TOPIC, _TOPIC_WORD * topic_worth(entry, words, matched))
    if any(match.word.cue == "choose" for match in hits):
        evidence += _TAKEN_UP
    # The head of a phrase names the option, and the rest only describes it.
    heads = [term for term in own if term.part == "head"]
    named = max(share_of(hits, own), share_of(hits, heads))
    evidence *= 0.2 + 0.5 * named + 0.3 * share_of(matches, target.terms)
    evidence *= _completeness(target, matches)
    if len(hits) < len(own):
        evidence *= _disagreement(target, entry, proposed, lacking)
    exact = [match for match in matches if match.quality == 1]
    is_named = named >= _NEARLY_ALL
    has_every_word = tuple(match.term for match in exact) == target.terms
    is_quoted = has_every_word and exact[-1].at - exact[0].at < len(exact)
    return Overlap(evidence, matched, is_named, is_quoted)


def _are_side_by_side(earlier: Match, later: Match, target: RejectedPhrase) -> bool:
    if later.at - earlier.at > 1 or earlier.word.statement != later.word.statement:
        return False
    return target.terms.index(earlier.term) < target.terms.index(later.term)


def _completeness(target: RejectedPhrase, matches: list[Match]) -> float:
    """What is left of the evidence when a whole part of the phrase is missing."""
    missing = {term.part for term in target.terms if term.own or term.part != "head"}
    missing.difference_update(match.term.part for match in matches)
    factor = 1.0
    for part in missing:
        factor *= _WITHOUT_PART.get(part, 1.0)
    return factor


def _disagreement(target: RejectedPhrase, entry: IndexEntry, proposed: Placed, lacking: Placed) -> float:
    """With only a part of the phrase, a sentence that names the choice or denies the rest likely agrees."""
    stems = stems_in(target.terms)
    core = [term for term in entry.core if stems.isdisjoint(term.stems)]
    named = [match for match in best_matches(core, proposed) if match.quality == 1]
    factor = 1 - (1 - _BESIDE_CHOICE) * share_of(named, core)
    present = stems_in(term for term in target.terms if term.own and not term.absent)
    # Where the whole record is a rejection, to deny its topic is to agree with it.
    if entry.decision.forbids:
        present |= entry.topic_stems
    if any(word.stem in present for _, word in lacking):
        return factor * _PARTLY_DENIED
    return factor
