"""The ways in which a sentence can go against a decision."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from driftcheck.decisions.model import Alternative
from driftcheck.proposals.dropping import dropped
from driftcheck.proposals.overlap import likeness, on_topic, score_target
from driftcheck.proposals.sides import Word
from driftcheck.proposals.targets import Entry
from driftcheck.wording.cues import words as cue_words

_ON_TOPIC = 0.7  # one rare word of the decision, or two usual ones


class Hit(NamedTuple):
    score: float
    basis: str
    words: Sequence[Word]
    alternative: Alternative | None = None


def hits_in(entry: Entry, words: Sequence[Word], taken: frozenset[str]) -> Iterator[Hit]:
    """`taken` holds the technologies that any decision chooses."""
    yield from _rivals(entry, words)
    for target in entry.targets:
        evidence, matched = score_target(target, entry, words)
        if evidence >= 1:
            yield Hit(1 - 0.5 / evidence, target.basis, matched, target.alternative)
    if matched := dropped(entry, words, taken):
        yield Hit(0.8, "dropped", matched)
    yield from _opposites(entry, words)
    yield from _versions(entry, words)


def _topic_worth(entry: Entry, words: Sequence[Word], besides: Sequence[Word]) -> float:
    others = [word for word in words if word not in besides]
    matches = on_topic(entry, others)
    matched = {each.word.stem for each in matches}
    reasons = {word.stem for word in others if word.stem in entry.context} - matched
    return sum(each.worth for each in matches) + 0.2 * min(len(reasons), 2)


def _rivals(entry: Entry, words: Sequence[Word]) -> Iterator[Hit]:
    for word in words:
        rival = next((entry.rivals[name] for name in word.technologies if name in entry.rivals), None)
        if not rival or word.side != "proposed":
            continue
        name = [each for each in words if each.name == word.name]
        topic = _topic_worth(entry, words, name)
        if rival.when == "untested" and any(each.text in cue_words("scopes", "tests") for each in words):
            continue
        moves = any(each.cue in ("move", "replace") for each in words if each.statement == word.statement)
        if rival.when != "topic" or topic >= (0.35 if moves else _ON_TOPIC):
            yield Hit(1.0 if topic else 0.95, rival.basis, name, rival.alternative)


def _opposites(entry: Entry, words: Sequence[Word]) -> Iterator[Hit]:
    proposed = [word for word in words if word.side == "proposed"]
    for sense in entry.opposites:
        matched = [word for word in proposed if sense in word.senses]
        if not matched or all(any(word.stem in term.stems for term in entry.topic) for word in matched):
            continue
        question = sense.partition("/")[0] + "/"
        if any(
            each.startswith(question)
            and each[:-1] != sense != each
            and each not in entry.opposites
            and each[-1] != "!"
            for word in proposed
            for each in word.senses
        ):
            continue  # it names the chosen answer as well
        settles = any(f"{sense}!" in word.senses for word in matched)
        if settles or _topic_worth(entry, words, matched) >= _ON_TOPIC:
            yield Hit(0.6, "opposite", matched)


def _versions(entry: Entry, words: Sequence[Word]) -> Iterator[Hit]:
    for word in words:
        major = word.version.rstrip("+").partition(".")[0]
        for name in word.technologies:
            if name in entry.majors and word.side == "proposed" and major.isdigit():
                stated, or_later = entry.majors[name]
                if int(major) < stated or (int(major) > stated and not or_later):
                    yield Hit(0.9, "value", [word])
