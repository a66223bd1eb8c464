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
    scored = [(*score_target(target, entry, words), target) for target in entry.targets]
    scored = [each for each in scored if each[0]]
    for evidence, matched, target in scored:
        # Other words that point to another rejected option of the same decision bear it out.
        others = [(more, found) for more, found, _ in scored if not any(word in matched for word in found)]
        more, found = max(others, key=lambda each: each[0], default=(0.0, []))
        if evidence < 1 and more <= evidence:
            evidence, matched = evidence + _BORNE_OUT * more, [*matched, *found]
        if evidence >= 1:
            yield Hit(1 - 0.5 / evidence, target.basis, matched, target.alternative)


def _rivals(entry: IndexEntry, words: Sequence[ProseWord], proposed: list[ProseWord]) -> Iterator[Hit]:
    for word in proposed:
        for rival in (entry.rivals[name] for name in word.technologies if name in entry.rivals):
            if rival.when == "untested" and any(each.text in cue_words("scopes", "tests") for each in words):
                continue
            name = [each for each in proposed if each.name == word.name]
            topic = topic_worth(entry, words, name)
            moves = any(each.cue in ("move", "replace") for each in words if each.statement == word.statement)
            if rival.when != "topic" or topic >= _ON_TOPIC / (2 if moves else 1):
                yield Hit(1.0 if topic else 0.95, rival.basis, name, rival.alternative)


def _opposites(entry: IndexEntry, words: Sequence[ProseWord], proposed: list[ProseWord]) -> Iterator[Hit]:
    for chosen, other in entry.opposites:
        matched = [word for word in proposed if other in word.senses]
        if all(any(word.stem in term.stems for term in entry.topic) for word in matched):
            continue
        if any(chosen in word.senses for word in proposed if word not in matched):
            continue
        settles = any(f"{other}!" in word.senses for word in matched)
        moves = any(word.cue in ("move", "replace") for word in words)
        if settles or topic_worth(entry, words, matched) >= _ON_TOPIC / (2 if moves else 1):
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
            before = [each for each in proposed[: proposed.index(word)] if each.statement == word.statement]
            if topic_worth(entry, before) >= _NEWCOMER:
                yield Hit(0.55, "rival", [each for each in proposed if each.name == word.name])


def _reversals(entry: IndexEntry, words: Sequence[ProseWord], proposed: list[ProseWord]) -> Iterator[Hit]:
    """ "Unhashed" against a choice of hashing."""
    for word in (each for each in proposed if each.stem.startswith("un") and each.text.endswith("ed")):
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
        written = any(each.text in listed("writing") for each in proposed[:at])
        if written and word.link in ("in", "to") and word.text in entry.other_languages:
            yield Hit(0.9, "rival", [word])


def _versions(entry: IndexEntry, proposed: list[ProseWord]) -> Iterator[Hit]:
    for word in proposed:
        major = word.version.rstrip("+").partition(".")[0]
        for name in word.technologies:
            if name in entry.majors and major.isdecimal() and len(major) < 4:
                stated, or_later = entry.majors[name]
                if int(major) < stated or (int(major) > stated and not or_later):
                    yield Hit(0.9, "value", [word])


def _quantities(entry: IndexEntry, words: Sequence[ProseWord]) -> Iterator[Hit]:
    """A stated amount set to another: "extend the trial to 21 days", "raise the retries to 10"."""
    stated = {each.number for each in entry.quantities}
    units = {each.unit for each in entry.quantities}
    if not stated or any(
        word.stem in stated and word.side == "proposed" and word.link != "from" for word in words
    ):
        return
    for at, word in enumerate(words):
        if not word.stem[0].isdigit() or word.side != "proposed" or word.stem in stated:
            continue
        unit = [each for each in words[at + 1 : at + 3] if each.phrase == word.phrase]
        named = [each for each in unit or words[:at] if unit_of(each) in units]
        resets = word.link == "to" and any(each.text in listed("adjusting") for each in words[:at])
        alike = any((word.link, unit_of(each)) == (q.link, q.unit) for q in entry.quantities for each in unit)
        needed = _ON_TOPIC if resets else 2 * _ON_TOPIC
        if (
            named
            and (resets or alike)
            and topic_worth(entry, words, [e for e in named if unit and unit_of(e) == "time"]) >= needed
        ):
            yield Hit(0.65, "value", [word, named[0]])
