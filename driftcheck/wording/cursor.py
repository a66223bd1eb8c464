"""Where the clause reader stands in a text, and what it can see from there."""

from driftcheck.catalog.lookup import Catalog
from driftcheck.wording.items import Item
from driftcheck.wording.model import Scope, Stance
from driftcheck.wording.roles import roles_of
from driftcheck.wording.units import Unit

NEGATIONS = ("negate", "deny", "forbid")
_LISTING = ("comma", "and", "or", "plus")
BREAKS = ("end", "stop", "pause", "close", "open", *_LISTING)


class Cursor:
    def __init__(self, text: str, catalog: Catalog, default: Stance, units: list[Unit]) -> None:
        self.text = text
        self.catalog = catalog
        self.default = default
        self.units = units
        self.at = 0
        self.sentence = 0
        self.outer: list[Item] = []  # the items that open brackets or strikes interrupted
        self.verb = ""  # a cue that waits for its "with", "to" or "over"
        self.denied = False  # that cue was negated: "do not replace A with B"
        self.label = Scope()  # "Tests: ..."
        self.item = Item(default, "", "", 0, 0)
        self.items = [self.item]

    def begin(self, stance: Stance, cue: str = "", joiner: str = "") -> None:
        self.item = Item(stance, cue, joiner, self.sentence, len(self.outer))
        self.item.scope = self.label
        self.items.append(self.item)

    def go_on(self, joiner: str) -> None:
        """Begin another item on the same side."""
        self.begin(self.item.stance, self.item.cue, joiner)

    def take(self, unit: Unit) -> None:
        self.item.units.append(unit)

    def take_as_word(self, unit: Unit) -> None:
        """Take a cue as an ordinary word."""
        self.take(unit._replace(kind="word"))

    def ahead(self, stops: tuple[str, ...] = BREAKS) -> list[Unit]:
        """The units from here to the next break."""
        found = []
        for unit in self.units[self.at + 1 : self.at + 40]:
            if unit.cue.joiners in stops:
                break
            found.append(unit)
        return found

    def next_said(self) -> Unit | None:
        """The next word that carries meaning, if no cue comes first."""
        for unit in self.ahead():
            if unit.kind == "cue":
                return None
            if unit.says_something:
                return unit
        return None

    def list_so_far(self) -> list[Item]:
        """The latest item that says something, and those that are listed with it."""
        found: list[Item] = []
        for item in reversed(self.items[-30:]):
            if item.sentence != self.sentence:
                break
            if found and item.depth > found[0].depth:
                continue
            if item.said:
                found.append(item)
            joined = item.joiner in ("and", "or", "resume") or (item.joiner == "comma" and len(found) > 1)
            if found and not joined:
                break
        return found

    def roles(self, units: list[Unit]) -> set[str]:
        """The roles that the names among the units can play."""
        return set(roles_of((name for unit in units for name in unit.technologies), self.catalog))

    def are_rivals(self, first: list[Unit], second: list[Unit]) -> bool:
        """Whether a name of each can play one role."""
        return not self.roles(first).isdisjoint(self.roles(second))

    def faces_rival(self) -> bool:
        """Whether the names on both sides of this unit can play one role."""
        before = [unit for item in self.items[-4:] if item.sentence == self.sentence for unit in item.units]
        return self.are_rivals(before, self.ahead())
