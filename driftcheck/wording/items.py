"""The smallest stretch of a sentence that has a side: one item of a list, with its cue and scope."""

from driftcheck.wording.model import Clause, Scope, Stance
from driftcheck.wording.units import Unit

_ONE_CLAUSE = ("and", "or", "plus", "via", "comma", "colon", "arrow")


class Item:
    """Filled in as the sentence is read, since later words may change the side of earlier ones."""

    def __init__(self, stance: Stance, cue: str, joiner: str, sentence: int, depth: int) -> None:
        self.stance = stance
        self.cue = cue  # the kind of cue that gave the stance
        self.joiner = joiner  # what links it to the item before; empty where it has a cue of its own
        self.sentence = sentence
        self.depth = depth  # of brackets
        self.units: list[Unit] = []
        self.scope_from: int | None = None  # the index of the unit that opens its scope
        self.scope = Scope()

    @property
    def body(self) -> list[Unit]:
        return self.units[: self.scope_from]

    @property
    def said(self) -> list[Unit]:
        """The units of the body that carry meaning."""
        return [unit for unit in self.body if unit.says_something]

    @property
    def aside(self) -> bool:
        return self.depth > 0 or self.sentence > 0

    def text_in(self, text: str, first: int = 0) -> str:
        return text[self.units[first].start : self.units[-1].end]


def clauses_from(text: str, items: list[Item], owners: dict[int, int]) -> tuple[Clause, ...]:
    """Neighbouring items of one part, on one side and in one scope, make one clause."""

    def sameness(item: Item) -> tuple[object, ...]:
        return item.stance, item.scope, item.depth, owners.get(item.units[0].start)

    runs: list[list[Item]] = []
    for item in items:
        if runs and item.joiner in _ONE_CLAUSE and sameness(runs[-1][-1]) == sameness(item):
            runs[-1].append(item)
        else:
            runs.append([item])
    clauses = []
    for run in runs:
        start, end = run[0].units[0].start, run[-1].units[-1].end
        clauses.append(Clause(text[start:end], run[0].stance, run[0].scope, run[0].aside, start))
    return tuple(clauses)
