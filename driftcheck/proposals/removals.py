"""Whether a sentence gives up a decision's choice."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from driftcheck.proposals.lexicon import listed
from driftcheck.proposals.overlap import best_matches, likeness, topic_worth
from driftcheck.proposals.sides import ProseWord, without_cues
from driftcheck.proposals.targets import IndexEntry

_PASSED_OVER = ("leave", "contrast", "move")
# Removing a thing says more than a "no" before it, so it needs less evidence.
_ENOUGH_REMOVED = 1.1
_ENOUGH_DENIED = 1.5


def dropped(entry: IndexEntry, words: Sequence[ProseWord], taken: frozenset[str]) -> list[ProseWord]:
    """The words that name the choice as the thing to go. `taken` is what all the decisions choose."""
    names = {name for word in words if word.side == "proposed" for name in word.technologies}
    for head in _heads(words):
        if head[0].cue in _PASSED_OVER and names & taken:
            continue  # work moves between two things that are both chosen
        if _is_technology(entry, head) and names.isdisjoint(entry.chosen) and _means_it(head, words):
            return head
        if not any(word.technologies for word in head) and _is_choice(entry, head, words):
            return head
    return []


def unknown_rival(entry: IndexEntry, words: Sequence[ProseWord]) -> list[ProseWord]:
    """A name that the catalogue lacks, given the role of the choice: "use Foo as the task queue"."""
    if not entry.chosen or any(name in entry.chosen for word in words for name in word.technologies):
        return []
    phrases = [list(found) for _, found in groupby(words, key=lambda word: (word.statement, word.phrase))]
    for first, second in pairwise(phrases):
        for name, role in ((first, second), (second, first)):
            name, role = without_cues(name), without_cues(role)
            if not name or not role:
                continue
            given = name[0].link in listed("adopting") and role[0].link in ("as", "for")
            moved = name[0].link in ("to", "onto") and role[0].cue == "move"
            unknown = all(word.name and not word.technologies and word.side == "proposed" for word in name)
            if (given or moved) and unknown and tuple(word.stem for word in role) in entry.roles:
                return name
    return []


def _heads(words: Sequence[ProseWord]) -> Iterator[list[ProseWord]]:
    """Each thing that the sentence removes or denies."""
    going = (word for word in words if word.head and word.is_refused and not word.is_cue)
    for _, found in groupby(going, key=lambda word: (word.statement, word.item)):
        yield list(found)


def _is_technology(entry: IndexEntry, head: list[ProseWord]) -> bool:
    """ "The Redis cache" is Redis, and "the Redis keys" are not."""
    named = [at for at, word in enumerate(head) if any(name in entry.chosen for name in word.technologies)]
    if not named:
        return head[0].cue == "contrast" and tuple(word.stem for word in head) in entry.roles
    role_words = {stem for role in entry.roles for stem in role}
    after = head[named[-1] + 1 :]
    return head[0].cue == "move" or all(
        word.text in listed("wrappers") or word.stem in role_words for word in after
    )


def _means_it(head: list[ProseWord], words: Sequence[ProseWord]) -> bool:
    """ "Runs without Redis" drops nothing, unless something takes its place."""
    by_hand = any(word.text in listed("by_hand") for word in words if word.side == "proposed")
    return head[0].side == "left" or by_hand or "use" in head[0].link.split()


def _is_choice(entry: IndexEntry, head: list[ProseWord], words: Sequence[ProseWord]) -> bool:
    """Whether the thing that goes is the choice itself, and not a part or a product of it."""
    matches = best_matches(entry.core, list(enumerate(head)))
    if not matches or (len(matches) == 1 and matches[0].quality < 1 and matches[0].word.usual):
        return False
    unexplained = []
    for at, word in enumerate(head):
        if word.text not in listed("wrappers") and not any(likeness(term, word) for term in entry.topic):
            unexplained.append(at)
    # The last noun says what the thing is, unless a verb comes first: "stop encrypting uploads".
    verbal = any(match.at == 0 and match.word.text.endswith("ing") for match in matches)
    if unexplained and unexplained[-1] > max(match.at for match in matches) and not verbal:
        return False
    proposed = {word.stem for word in words if word.side == "proposed"}
    if all(match.word.stem in proposed for match in matches):
        return False  # "replace the signed webhooks with new signed webhooks"
    share = sum(match.term.weight for match in matches) / sum(term.weight for term in entry.core)
    support = min(0.5, 0.5 * topic_worth(entry, words, [match.word for match in matches]))
    evidence = sum(match.worth for match in matches) + 0.6 * share + support - 0.35 * len(unexplained)
    removed = head[0].side == "left" or head[0].link == "without"
    return evidence >= (_ENOUGH_REMOVED if removed else _ENOUGH_DENIED)
