"""The ways in which a sentence can go against a decision."""

from collections.abc import Collection, Iterator, Sequence
from math import inf
from typing import NamedTuple

from driftcheck.decisions.model import Alternative
from driftcheck.proposals.lexicon import listed
from driftcheck.proposals.overlap import Overlap, score_target, topic_worth
from driftcheck.proposals.removals import dropped
from driftcheck.proposals.sides import ProseWord, proposed_among, unit_of
from driftcheck.proposals.targets import IndexEntry, RejectedPhrase
from driftcheck.wording.cues import words as cue_words

_ON_TOPIC = 0.7  # one rare word of the decision, or two usual ones
_SURE = 2.0  # times the usual evidence


class Hit(NamedTuple):
    score: float
    basis: str
    words: Sequence[ProseWord]
    alternative: Alternative | None = None
    sure: bool = False


def hits_in(entry: IndexEntry, words: Sequence[ProseWord], bar: float) -> Iterator[Hit]:
    """`bar` is how many times the usual evidence a hit needs, unless a name settles it."""
    yield from _rivals(entry, words, bar)
    yield from _rejections(entry, words, bar)
    if matched := dropped(entry, words, min(bar, _SURE)):
        yield Hit(0.7, "dropped", matched)
    yield from _languages(entry, proposed_among(words))
    yield from _opposites(entry, words, bar)
    yield from _versions(entry, words, bar)
    yield from _amounts(entry, words, bar)


def _rivals(entry: IndexEntry, words: Sequence[ProseWord], bar: float) -> Iterator[Hit]:
    proposed = proposed_among(words)
    is_about_tests = any(word.text in cue_words("scopes", "tests") for word in words)
    for word in proposed:
        for technology in sorted(entry.rivals.keys() & word.technologies):
            rival = entry.rivals[technology]
            in_passing = _is_in_passing(word, rival.choices or entry.chosen, proposed)
            if (in_passing and bar > 1) or (rival.when == "untested" and is_about_tests):
                continue
            name = [other for other in proposed if other.name == word.name]
            topic = topic_worth(entry, words, name)
            if topic >= _topic_needed(rival.when, word, words, bar):
                sure = rival.when != "topic" and not in_passing
                yield Hit(1.0 if topic else 0.95, rival.basis, name, rival.alternative, sure)


def _is_in_passing(word: ProseWord, choices: Collection[str], proposed: list[ProseWord]) -> bool:
    """A plan names many tools without taking them up: as everyday words, in conditions, beside the choice."""
    if word.may_be_english or word.link in listed("conditions"):
        return True
    return not word.cue and any(name in choices for other in proposed for name in other.technologies)


def _topic_needed(when: str, word: ProseWord, words: Sequence[ProseWord], bar: float) -> float:
    is_taken_up = word.cue == "choose"
    if when == "topic":
        return _ON_TOPIC / 2 if is_taken_up and bar == 1 else _ON_TOPIC * bar
    opening = next(other for other in words if other.statement == word.statement)
    is_ordered = opening.text in listed("verbs") and word.link in listed("places")  # "*store* it *in* X"
    if when == "role" and bar > 1 and not is_taken_up and not is_ordered:
        return _ON_TOPIC / 2
    return 0.0


def _rejections(entry: IndexEntry, words: Sequence[ProseWord], bar: float) -> Iterator[Hit]:
    for target in entry.targets:
        overlap = score_target(target, entry, words)
        needed = _overlap_needed(target, overlap, bar)
        if overlap.evidence >= needed:
            score = 1 - 0.5 * needed / overlap.evidence
            sure = overlap.is_quoted or (overlap.is_named and overlap.evidence >= _SURE)
            yield Hit(score, target.basis, overlap.words, target.alternative, sure and needed == 1)


def _overlap_needed(target: RejectedPhrase, overlap: Overlap, bar: float) -> float:
    """In a long text a part of a phrase, or a single word of a sentence, turns up by chance."""
    if bar == 1:
        return 1.0
    if overlap.is_quoted:
        signs_of_intent = (target.is_listed, len(overlap.words) > 1, overlap.words[0].cue == "choose")
        if sum(signs_of_intent) >= 2 or target.basis == "trigger":
            return 1.0
    if not overlap.is_named or len(overlap.words) == 1:
        return inf
    return bar


def _opposites(entry: IndexEntry, words: Sequence[ProseWord], bar: float) -> Iterator[Hit]:
    proposed = proposed_among(words)
    for chosen, other in entry.opposites:
        matched = [word for word in proposed if other in word.senses and (word.technologies or not word.name)]
        if entry.topic_stems.issuperset(word.stem for word in matched):
            continue
        if any(chosen in word.senses for word in proposed if word not in matched):
            continue
        evidence = topic_worth(entry, words, matched) / _ON_TOPIC
        settles = any(f"{other}!" in word.senses for word in matched)
        if evidence + settles >= bar and (settles or bar == 1):
            yield Hit(0.6, "opposite", matched)


def _languages(entry: IndexEntry, proposed: list[ProseWord]) -> Iterator[Hit]:
    """ "Rewrite the importer in Go"."""
    is_written = False
    for word in proposed:
        if is_written and word.link in ("in", "to") and word.text in entry.other_languages:
            yield Hit(0.9, "rival", [word])
        if word.text in listed("writing"):
            is_written = True


def _versions(entry: IndexEntry, words: Sequence[ProseWord], bar: float) -> Iterator[Hit]:
    for word in proposed_among(words):
        major = word.version.rstrip("+").partition(".")[0]
        # A long plan also talks of the versions that it passes over.
        if not major.isdecimal() or len(major) > 3 or (bar > 1 and not word.cue):
            continue
        for name in entry.majors.keys() & word.technologies:
            stated, or_later = entry.majors[name]
            if int(major) < stated or (int(major) > stated and not or_later):
                yield Hit(0.9, "value", [word])


def _amounts(entry: IndexEntry, words: Sequence[ProseWord], bar: float) -> Iterator[Hit]:
    """A stated amount set to another: "extend the trial to 21 days", "raise the retries to 10"."""
    if not any(word.text in listed("adjusting") for word in words):
        return
    for at, number in enumerate(words):
        is_set = number.stem[0].isdigit() and number.stance == "chosen" and number.link == "to"
        if not is_set or number.stem in entry.amounts:
            continue
        after = [word for word in words[at + 1 : at + 3] if word.phrase == number.phrase]
        units = [word for word in after or words[:at] if unit_of(word) in entry.amounts.values()]
        if units and topic_worth(entry, words, after) >= _ON_TOPIC * bar:
            yield Hit(0.65, "value", [number, units[0]])
