"""How much of a rejected phrase a sentence proposes."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from driftcheck.proposals.sides import ProseWord
from driftcheck.proposals.targets import IndexEntry, Keyword, RejectedPhrase

# Evidence is counted in rare words: one that is the whole of a rejected phrase is just enough.
_SYNONYM = 0.75
_USUAL_WORD = 0.5
_SHARED_WITH_CHOICE = 0.7
_TOPIC_WORD = 0.6
_RATIONALE_WORD = 0.15
_MOST_FOR_TOPIC = 0.8
# What is added for two matched words, by where they stand.
_SIDE_BY_SIDE = 0.35
_CLOSE = 0.15
_DISTANT = -0.1
_SPLIT = -0.3
_TORN_APART = -0.5
# How the evidence grows with the share of the phrase that is met: of its own words, and of all of them.
_FLOOR = 0.2
_FOR_OWN_WORDS = 0.5
_FOR_ALL_WORDS = 0.3
# What is left of the evidence.
_WITHOUT_HEAD = 0.55
_WITHOUT_PLACE = 0.6
_WITHOUT_ABSENCE = 0.8
_BESIDE_CHOICE = 0.35
_PARTLY_DENIED = 0.5
_LONE_WORD = 0.8
_SCATTERED = 0.5
_NEAR = 3  # words between the parts of a loose phrase

Placed = Sequence[tuple[int, ProseWord]]


class Match(NamedTuple):
    term: Keyword
    at: int
    word: ProseWord
    quality: float

    @property
    def worth(self) -> float:
        """A usual word is weak evidence even where it stands for a rare one."""
        is_weak = self.word.usual and not (self.term.absent and self.quality == 1)
        return self.quality * min(self.term.weight, _USUAL_WORD if is_weak else 1)


def likeness(term: Keyword, word: ProseWord) -> float:
    if word.stem in term.stems or any(name in term.technologies for name in word.technologies):
        return 1.0
    return _SYNONYM if any(sense in term.senses or sense in term.stems for sense in word.senses) else 0.0


def best_matches(terms: Iterable[Keyword], words: Placed) -> list[Match]:
    """Each term with the word that is most like it. No word stands for two terms."""
    pairs = []
    for term in terms:
        for at, word in words:
            if quality := likeness(term, word):
                pairs.append(Match(term, at, word, quality))
    found: list[Match] = []
    for pair in sorted(pairs, key=lambda match: -match.quality):
        if all(pair.term != match.term and pair.at != match.at for match in found):
            found.append(pair)
    return found


def topic_worth(entry: IndexEntry, words: Sequence[ProseWord], besides: Sequence[ProseWord] = ()) -> float:
    """How plainly the other words, on whatever side, show the sentence to be about the decision."""
    used = {word.stem for word in besides}
    others = [word for word in words if word.stem not in used]
    matches = best_matches(entry.topic, list(enumerate(others)))
    reasons = {word.stem for word in others if word.stem in entry.context} - {
        match.word.stem for match in matches
    }
    return sum(match.worth for match in matches) + _RATIONALE_WORD * min(len(reasons), 2)


def score_target(
    target: RejectedPhrase, entry: IndexEntry, words: Sequence[ProseWord]
) -> tuple[float, list[ProseWord]]:
    """The evidence that the sentence proposes the target, where 1 is just enough, and the words behind it."""
    own = [term for term in target.terms if term.own]
    placed = list(enumerate(words))
    proposed = [(at, word) for at, word in placed if word.side == "proposed"]
    lacking = [(at, word) for at, word in placed if word.is_refused and word.head]
    hits = best_matches((term for term in own if not term.absent), proposed)
    named_whole = [(at, word) for at, word in lacking if not _only_describes(words[at : at + 2], target)]
    hits += best_matches((term for term in own if term.absent), named_whole)
    if not hits or _is_moved_to_choice(hits, entry, proposed):
        return 0.0, []
    taken = {match.at for match in hits}
    rest = [(at, word) for at, word in placed if at not in taken and word.side != "aside"]
    matches = sorted(
        [*hits, *best_matches((term for term in target.terms if not term.own), rest)], key=_place
    )
    matched = [match.word for match in matches]

    evidence = sum(match.worth * (1 if match.term.own else _SHARED_WITH_CHOICE) for match in matches)
    evidence += sum(_closeness(*pair) for pair in pairwise(matches))
    topic = topic_worth(entry, words, matched)
    evidence += min(_MOST_FOR_TOPIC, _TOPIC_WORD * topic)
    if len(matched) == 1 and _is_taken_up(matches[0], words):
        evidence = max(evidence, matches[0].quality if len(target.terms) == 1 else 0.0)
    elif len(matched) == 1 and not matched[0].name and topic < _USUAL_WORD:
        evidence *= _LONE_WORD
    # The head of a phrase names the option, and the rest only describes it.
    heads = [term for term in own if term.part == "head"]
    named = _share((match for match in hits if match.term in heads), heads) if heads else 0
    evidence *= (
        _FLOOR
        + _FOR_OWN_WORDS * max(_share(hits, own), named)
        + _FOR_ALL_WORDS * _share(matches, target.terms)
    )
    evidence *= _completeness(target, matches)
    if len(matches) > 1 and not any(_go_together(*pair, target) for pair in pairwise(matches)):
        evidence *= _SCATTERED
    if len(hits) < len(own):
        evidence *= _disagreement(target, entry, hits, proposed, lacking)
    return evidence, matched


def _in_one_phrase(first: ProseWord, second: ProseWord) -> bool:
    return first.statement == second.statement and first.phrase == second.phrase


def _only_describes(pair: Sequence[ProseWord], target: RejectedPhrase) -> bool:
    """To want "no persistent process" is not to want "no persistence"."""
    word, following = pair[0], pair[-1]
    adjective = word.text.endswith(("ent", "ant", "ive", "al", "ed", "ic", "ble"))
    goes_on = following is not word and _in_one_phrase(word, following)
    return adjective and goes_on and not any(likeness(term, following) for term in target.terms)


def _is_taken_up(match: Match, words: Sequence[ProseWord]) -> bool:
    """Whether it is what "add", "use" or "switch to" is about, and not just a word of the sentence."""
    word, following = match.word, words[match.at + 1 : match.at + 2]
    describes = any(_in_one_phrase(word, later) for later in following)
    return word.cue in ("choose", "prefer") and word.head and not (describes and word.usual)


def _is_moved_to_choice(hits: list[Match], entry: IndexEntry, proposed: Placed) -> bool:
    """ "Port the stored procedures to dbt" does away with them."""
    arrivals = [(at, word) for at, word in proposed if word.link in ("to", "into") and at > hits[0].at]
    chosen = any(match.quality == 1 for match in best_matches(entry.core, arrivals))
    return chosen and all(match.word.cue == "move" and match.word.head for match in hits)


def _place(match: Match) -> int:
    return match.at


def _share(matches: Iterable[Match], terms: Iterable[Keyword]) -> float:
    return sum(match.term.weight for match in matches) / sum(term.weight for term in terms)


def _closeness(earlier: Match, later: Match) -> float:
    if earlier.word.statement != later.word.statement:
        return _TORN_APART if earlier.term.part == later.term.part else _DISTANT
    gap = later.at - earlier.at
    # "The text on error messages" is no text message.
    if (
        earlier.term.part == later.term.part == "head"
        and earlier.word.phrase != later.word.phrase
        and gap > 1
    ):
        return _SPLIT
    if gap == 1:
        return _SIDE_BY_SIDE
    return _CLOSE if gap <= _NEAR else _DISTANT


def _go_together(earlier: Match, later: Match, target: RejectedPhrase) -> bool:
    """Whether two words stand as the phrase has them, or at least in one breath."""
    in_order = target.terms.index(earlier.term) < target.terms.index(later.term)
    gap = later.at - earlier.at
    return (in_order and gap <= 2 * _NEAR) or (earlier.word.phrase == later.word.phrase and gap <= _NEAR)


def _completeness(target: RejectedPhrase, matches: list[Match]) -> float:
    """What is left of the evidence when a whole part of the phrase is missing."""
    # What a part has in common with the choice does not show that part.
    telling = {term.part for term in target.terms if term.own}
    found = {match.term.part for match in matches if match.term.own or match.term.part not in telling}
    missing = {term.part for term in target.terms} - found
    if missing & {"subject", "condition"}:
        return 0.0
    factor = _WITHOUT_HEAD if "head" in missing & telling else 1.0
    if any(term.absent for term in target.terms) and not any(match.term.absent for match in matches):
        factor *= _WITHOUT_ABSENCE
    return factor * (_WITHOUT_PLACE if "place" in missing else 1.0)


def _disagreement(
    target: RejectedPhrase, entry: IndexEntry, hits: list[Match], proposed: Placed, lacking: Placed
) -> float:
    """With only a part of the phrase, a sentence that names the choice or denies the rest likely agrees."""
    stems = {stem for term in target.terms for stem in term.stems}
    core = [term for term in entry.core if stems.isdisjoint(term.stems)]
    named = [match for match in best_matches(core, proposed) if match.quality == 1]
    factor = 1 - (1 - _BESIDE_CHOICE) * (_share(named, core) if core else 0)
    present = [term for term in target.terms if term.own and not term.absent]
    # Where the whole record is a rejection, to deny its topic is to agree with it.
    present += entry.topic if entry.decision.forbids else ()
    denied = any(word.stem in term.stems for term in present for _, word in lacking)
    return factor * (_PARTLY_DENIED if denied else 1.0)
