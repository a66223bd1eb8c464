"""The ways in which a sentence can go against a decision."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from driftcheck.decisions.model import Alternative
from driftcheck.proposals.lexicon import listed
from driftcheck.proposals.overlap import score_target, topic_worth
from driftcheck.proposals.removals import dropped, unknown_rival
from driftcheck.proposals.sides import ProseWord, unit_of
from driftcheck.proposals.targets import IndexEntry
from driftcheck.wording.cues import words as cue_words

_ON_TOPIC = 0.7  # one rare word of the decision, or two usual ones
_BORNE_OUT = 0.4
_NEWCOMER = 1.0


class Hit(NamedTuple):
    score: float
    basis: str
    words: Sequence[ProseWord]
    alternative: Alternative | None = None


def hits_in(
    entry: IndexEntry, words: Sequence[ProseWord], taken: frozenset[str], known: frozenset[str]
) -> Iterator[Hit]:
    """`taken` holds the technologies that any decision chooses, and `known` the stems of all choices."""
    proposed = [word for word in words if word.side == "proposed"]
    yield from _rivals(entry, words, proposed)
    yield from _rejections(entry, words)
    if matched := dropped(entry, words, taken):
        yield Hit(0.7, "dropped", matched)
    if matched := unknown_rival(entry, words):
        yield Hit(0.7, "rival", matched)
    yield from _newcomers(entry, words, proposed, known)
    yield from _reversals(entry, words, proposed)
    yield from _other_means(entry, words, proposed)
    yield from _languages(entry, proposed)
    yield from _opposites(entry, words, proposed)
    yield from _versions(entry, proposed)
    yield from _quantities(entry, words)


def _rejections(entry: IndexEntry, words: Sequence[ProseWord]) -> Iterator[Hit]:
    scored = []
    for target in entry.targets:
        evidence, matched = score_target(target, entry, words)
        if evidence:
            scored.append((evidence, matched, target))
    for evidence, matched, target in scored:
        # Other words that point to another rejected option of the same decision bear it out.
        support = 0.0
        supporting: list[ProseWord] = []
        for other_evidence, other_words, _ in scored:
            if other_evidence > support and set(matched).isdisjoint(other_words):
                support = other_evidence
                supporting = other_words
        if support <= evidence < 1:
            evidence += _BORNE_OUT * support
            matched = [*matched, *supporting]
        if evidence >= 1:
            yield Hit(1 - 0.5 / evidence, target.basis, matched, target.alternative)


def _topic_needed(words: Sequence[ProseWord]) -> float:
    """Words that move or replace something need to say less of the topic."""
    if any(word.cue in ("move", "replace") for word in words):
        return _ON_TOPIC / 2
    return _ON_TOPIC


def _rivals(entry: IndexEntry, words: Sequence[ProseWord], proposed: list[ProseWord]) -> Iterator[Hit]:
    for word in proposed:
        for rival in (entry.rivals[name] for name in word.technologies if name in entry.rivals):
            if rival.when == "untested" and any(
                other.text in cue_words("scopes", "tests") for other in words
            ):
                continue
            name = [other for other in proposed if other.name == word.name]
            topic = topic_worth(entry, words, name)
            statement = [other for other in words if other.statement == word.statement]
            if rival.when != "topic" or topic >= _topic_needed(statement):
                yield Hit(1.0 if topic else 0.95, rival.basis, name, rival.alternative)


def _opposites(entry: IndexEntry, words: Sequence[ProseWord], proposed: list[ProseWord]) -> Iterator[Hit]:
    for chosen, other in entry.opposites:
        matched = [word for word in proposed if other in word.senses]
        if all(any(word.stem in term.stems for term in entry.topic) for word in matched):
            continue
        if any(chosen in word.senses for word in proposed if word not in matched):
            continue
        settles = any(f"{other}!" in word.senses for word in matched)
        if settles or topic_worth(entry, words, matched) >= _topic_needed(words):
            yield Hit(0.6, "opposite", matched)


def _newcomers(
    entry: IndexEntry, words: Sequence[ProseWord], proposed: list[ProseWord], known: frozenset[str]
) -> Iterator[Hit]:
    """A name that the ledger has never heard of, put to the very job for which this row names another."""
    if not entry.names or any(word.stem in entry.names for word in words):
        return
    for word in proposed:
        is_name = word.name and not word.name.isupper() and word.name[0].isupper() and word.stem not in known
        if is_name and word.link in listed("employing"):
            before = [
                other for other in proposed[: proposed.index(word)] if other.statement == word.statement
            ]
            if topic_worth(entry, before) >= _NEWCOMER:
                yield Hit(0.55, "rival", [other for other in proposed if other.name == word.name])


def _reversals(entry: IndexEntry, words: Sequence[ProseWord], proposed: list[ProseWord]) -> Iterator[Hit]:
    """ "Unhashed" against a choice of hashing."""
    for word in proposed:
        if not word.stem.startswith("un") or not word.text.endswith("ed"):
            continue
        if any(word.stem[2:] in term.stems and term.weight > 0.5 for term in entry.core):
            yield Hit(0.65, "dropped", [word])


def _other_means(entry: IndexEntry, words: Sequence[ProseWord], proposed: list[ProseWord]) -> Iterator[Hit]:
    """ "Updates over the radio" against "Updates: USB only"."""
    if not entry.exclusive or any(word.stem in entry.exclusive for word in words):
        return
    means = [word for word in proposed if word.link in listed("channels") and word.text != word.link]
    if means and topic_worth(entry, words, means) >= 1.5 * _ON_TOPIC:
        yield Hit(0.6, "opposite", means)


def _languages(entry: IndexEntry, proposed: list[ProseWord]) -> Iterator[Hit]:
    for at, word in enumerate(proposed):
        written = any(other.text in listed("writing") for other in proposed[:at])
        if written and word.link in ("in", "to") and word.text in entry.other_languages:
            yield Hit(0.9, "rival", [word])


def _versions(entry: IndexEntry, proposed: list[ProseWord]) -> Iterator[Hit]:
    for word in proposed:
        major = word.version.rstrip("+").partition(".")[0]
        if not major.isdecimal() or len(major) > 3:
            continue
        for name in word.technologies:
            if name not in entry.majors:
                continue
            stated, or_later = entry.majors[name]
            if int(major) < stated or (int(major) > stated and not or_later):
                yield Hit(0.9, "value", [word])


def _quantities(entry: IndexEntry, words: Sequence[ProseWord]) -> Iterator[Hit]:
    """A stated amount set to another: "extend the trial to 21 days", "raise the retries to 10"."""
    stated = {quantity.number for quantity in entry.quantities}
    if not stated:
        return
    for word in words:
        if word.stem in stated and word.side == "proposed" and word.link != "from":
            return
    for at, word in enumerate(words):
        is_other_number = word.stem[0].isdigit() and word.side == "proposed" and word.stem not in stated
        if is_other_number and (unit := _unit_changed(entry, words, at)):
            yield Hit(0.65, "value", [word, unit])


def _unit_changed(entry: IndexEntry, words: Sequence[ProseWord], at: int) -> ProseWord | None:
    """The word for what the number at that position counts, if the decision counts the same thing."""
    number = words[at]
    before = words[:at]
    after = [word for word in words[at + 1 : at + 3] if word.phrase == number.phrase]
    units = {quantity.unit for quantity in entry.quantities}
    named = [word for word in after or before if unit_of(word) in units]
    if not named:
        return None
    forms = {(quantity.link, quantity.unit) for quantity in entry.quantities}
    if number.link == "to" and any(word.text in listed("adjusting") for word in before):
        needed = _ON_TOPIC
    elif any((number.link, unit_of(word)) in forms for word in after):
        needed = 2 * _ON_TOPIC
    else:
        return None
    # "Days" says nothing of the topic.
    durations = [word for word in named if after and unit_of(word) == "time"]
    return named[0] if topic_worth(entry, words, durations) >= needed else None
