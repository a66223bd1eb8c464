"""Whether a sentence gives up a decision's choice."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from driftcheck.proposals.lexicon import listed
from driftcheck.proposals.overlap import best_matches, likeness, share_of, topic_worth
from driftcheck.proposals.sides import ProseWord, proposed_among
from driftcheck.proposals.targets import IndexEntry

# Removing a thing says more than a "no" before it, so it needs less evidence.
_ENOUGH_REMOVED = 1.1
_ENOUGH_DENIED = 1.5


def dropped(entry: IndexEntry, words: Sequence[ProseWord], bar: float) -> list[ProseWord]:
    """The words that name the choice as the thing to go."""
    going = [word for word in words if word.head and word.stance == "rejected" and not word.is_cue]
    # The choice may be one entry of a list, or all of it: "remove the border and the shadow".
    things = [list(group) for _, group in groupby(going, key=attrgetter("statement", "item"))]
    things += [list(group) for _, group in groupby(going, key=attrgetter("statement"))]
    for thing in things:
        # A long plan is full of "no" and "without", and they are about details.
        if bar > 1 and thing[0].cue not in ("remove", "replace"):
            continue
        if any(word.technologies for word in thing):
            if _is_technology(entry, thing, words):
                return thing
        elif _evidence_for_choice(entry, thing, words) >= bar:
            return thing
    return []


def _is_technology(entry: IndexEntry, thing: list[ProseWord], words: Sequence[ProseWord]) -> bool:
    """ "The Redis cache" is Redis, and "the Redis keys" are not."""
    named = [at for at, word in enumerate(thing) if entry.chosen.intersection(word.technologies)]
    proposed = proposed_among(words)
    if not named or any(entry.chosen.intersection(word.technologies) for word in proposed):
        return False
    for word in thing[named[-1] + 1 :]:
        if word.text not in listed("wrappers") and word.stem not in entry.role_stems:
            return False
    # "Runs without Redis" drops nothing.
    return thing[0].is_left or "use" in thing[0].link.split()


def _evidence_for_choice(entry: IndexEntry, thing: list[ProseWord], words: Sequence[ProseWord]) -> float:
    """How well the thing that goes fits the choice itself, and not a part of it. 1 is just enough."""
    matches = best_matches(entry.core, list(enumerate(thing)))
    if not any(match.quality == 1 or not match.word.usual for match in matches):
        return 0.0
    evidence = sum(match.worth for match in matches) + 0.6 * share_of(matches, entry.core)
    evidence += min(0.5, 0.5 * topic_worth(entry, words, [match.word for match in matches]))
    for word in thing:
        if word.text not in listed("wrappers") and not any(likeness(term, word) for term in entry.topic):
            evidence -= 0.35
    if thing[0].is_left:
        return evidence / _ENOUGH_REMOVED
    return evidence / _ENOUGH_DENIED
