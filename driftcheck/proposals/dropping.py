"""Whether a sentence gives up a decision's choice."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from driftcheck.proposals.lexicon import listed
from driftcheck.proposals.overlap import best_matches, likeness, on_topic
from driftcheck.proposals.sides import Word
from driftcheck.proposals.targets import Entry

_PASSED_OVER = ("leave", "contrast", "move")


def dropped(entry: Entry, words: Sequence[Word], taken: frozenset[str]) -> list[Word]:
    """The words that name the choice as the thing to go. `taken` is what all the decisions choose."""
    proposed = [word for word in words if word.side == "proposed"]
    names = {name for word in proposed for name in word.technologies}
    for head in _heads(words):
        if head[0].cue in _PASSED_OVER and (names & taken):
            continue  # work moves between two things that are both chosen
        if _is_technology(entry, head) and names.isdisjoint(entry.chosen) and _means_it(head, words):
            return head
        if not any(word.technologies for word in head) and _is_choice(entry, head, words):
            return head
    return []


def _heads(words: Sequence[Word]) -> Iterator[list[Word]]:
    """Each thing that the sentence removes or denies, less the nouns that only wrap it."""
    going = (word for word in words if word.head and word.side in ("left", "denied"))
    for _, found in groupby(going, key=lambda word: (word.statement, word.item)):
        head = [word for word in found if word.text not in word.link.split()]
        if head:
            yield head


def _unwrapped(entry: Entry, head: list[Word]) -> list[Word]:
    head = list(head)
    while len(head) > 1 and head[-1].text in listed("wrappers") and not head[-1].technologies:
        if any(likeness(term, head[-1]) == 1 for term in entry.core):
            break
        head.pop()
    return head


def _is_technology(entry: Entry, head: list[Word]) -> bool:
    """ "The Redis cache" is Redis, and "the Redis keys" are not."""
    stems = tuple(word.stem for word in head)
    if any(stems[-len(role) :] == role for role in entry.roles) and not any(w.technologies for w in head):
        return head[0].side == "left" and stems in entry.roles
    head = _unwrapped(entry, head)
    role_words = {stem for role in entry.roles for stem in role} | {
        s for term in entry.topic for s in term.stems
    }
    while (
        len(head) > 1 and not head[-1].technologies and (head[-1].stem in role_words or head[0].cue == "move")
    ):
        head.pop()
    return any(name in entry.chosen for name in head[-1].technologies)


def _means_it(head: list[Word], words: Sequence[Word]) -> bool:
    """ "Runs without Redis" drops nothing, unless something takes its place."""
    by_hand = any(word.text in listed("by_hand") for word in words if word.side == "proposed")
    return head[0].side == "left" or by_hand or "use" in head[0].link.split()


def _is_choice(entry: Entry, head: list[Word], words: Sequence[Word]) -> bool:
    head = _unwrapped(entry, head)
    matches = best_matches(entry.core, list(enumerate(head)))
    if not any(
        each.at == len(head) - 1 or (each.at == 0 and each.word.text.endswith("ing")) for each in matches
    ):
        return False
    again = best_matches(
        [each.term for each in matches], [(at, w) for at, w in enumerate(words) if w.side == "proposed"]
    )
    if sum(each.quality == 1 for each in again) == len(matches):
        return False  # "replace the signed webhooks with new signed webhooks"
    share = sum(each.term.weight for each in matches) / sum(term.weight for term in entry.core)
    others = [word for word in words if word not in head]
    support = min(0.5, 0.5 * sum(each.worth for each in on_topic(entry, others)))
    unexplained = len(head) - len(best_matches(entry.topic, list(enumerate(head))))
    evidence = sum(each.worth for each in matches) + 0.6 * share + support - 0.35 * unexplained
    return evidence >= (1.1 if head[0].side == "left" else 1.5)
