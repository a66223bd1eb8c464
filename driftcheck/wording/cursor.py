"""Where the clause reader stands in a text, and what it can see from there."""

from driftcheck.catalog.lookup import Catalog
from driftcheck.wording.items import Item
from driftcheck.wording.model import Scope, Stance
from driftcheck.wording.units import Unit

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

    def _begin(self, stance: Stance, cue: str = "", joiner: str = "") -> None:
        self.item = Item(stance, cue, joiner, self.sentence, len(self.outer))
        self.item.scope = self.label
        self.items.append(self.item)

    def _continue(self, joiner: str) -> None:
        self._begin(self.item.stance, self.item.cue, joiner)

    def _ahead(self, stops: tuple[str, ...] = BREAKS) -> list[Unit]:
        """The units from here to the next break."""
        found = []
        for unit in self.units[self.at + 1 : self.at + 40]:
            if unit.cue.joiners in stops:
                break
            found.append(unit)
        return found

    def _next_said(self) -> Unit | None:
        """The next word that carries meaning, if no cue comes first."""
        unit = next((each for each in self._ahead() if each.says_something or each.kind == "cue"), None)
        return unit if unit and unit.kind != "cue" else None

    def _list_so_far(self) -> list[Item]:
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

    def _roles(self, units: list[Unit]) -> set[str]:
        known = (self.catalog.technology(each.technology) for unit in units for each in unit.spellings)
        return {role for technology in known for role in technology.roles}

    def _faces_rival(self) -> bool:
        """Whether the names on both sides of this unit can play one role."""
        before = [unit for item in self.items[-4:] if item.sentence == self.sentence for unit in item.units]
        return bool(self._roles(before) & self._roles(self._ahead()))
