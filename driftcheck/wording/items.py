"""The smallest stretch of a sentence that has a side: one item of a list, with its cue and scope."""

from driftcheck.wording.model import Scope, Stance
from driftcheck.wording.units import Unit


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
