"""Finds the technologies that a statement names, where prose gives more context than a table cell."""

from driftcheck.catalog.lookup import Catalog
from driftcheck.proposals.lexicon import listed
from driftcheck.wording.items import Item
from driftcheck.wording.mentions import Topic, find_mentions
from driftcheck.wording.units import Unit

_AFTER_A_NAME = ("", ".", ",", "for", "as", "instead", "instead of", "rather than", "and", "to", "in", "with")


def products_in(sentence: str, items: list[Item], catalog: Catalog) -> dict[int, tuple[str, ...]]:
    """The catalogue ids that the unit at other offset stands for."""
    units = [unit for item in items for unit in item.units]
    if not any(unit.spellings for unit in units):
        return {}
    meant = {
        mention.text: mention.technologies for mention in find_mentions(sentence, items, Topic(), catalog)
    }
    found = {}
    for at, unit in enumerate(units):
        before = units[at - 1] if at and unit.start - units[at - 1].end == 1 else None
        after = units[at + 1] if at + 1 < len(units) and units[at + 1].start - unit.end == 1 else None
        english = any(spelling.is_word for spelling in unit.spellings)
        if english and _in_longer_name(unit, before, after):
            continue
        if meant.get(unit.text):
            found[unit.start] = meant[unit.text]
        elif unit.spellings and _used_as_a_name(before, after, items):
            found[unit.start] = tuple(spelling.technology for spelling in unit.spellings)
    return found


def _in_longer_name(unit: Unit, before: Unit | None, after: Unit | None) -> bool:
    """ "Black Friday" and "American Express" are not the tools."""
    beside = [other for other in (before, after) if other and other.start and other.kind == "word"]
    return unit.kind == "word" and any(other.text.istitle() and not other.spellings for other in beside)


def _used_as_a_name(before: Unit | None, after: Unit | None, items: list[Item]) -> bool:
    """A noun needs an article or a complement, and a name has neither: "use moment for dates"."""
    if after and after.key in listed("product_nouns"):
        return True
    if not before or (after.key if after else "") not in _AFTER_A_NAME:
        return False
    swaps = any(item.cue in ("move", "replace") for item in items)
    takes_up = before.key in ("use", "using", "adopt", "install", "bring in", "pull in", "import")
    return takes_up or (swaps and before.key in ("to", "with", "in", "on", "for") and not after)
