"""Reads the words that say where a clause holds."""

from collections.abc import Iterable, Sequence

from driftcheck.basics.paths import named_paths
from driftcheck.wording.cues import area_words, ecosystems_among, words
from driftcheck.wording.items import Item
from driftcheck.wording.model import Scope
from driftcheck.wording.tokens import is_path
from driftcheck.wording.units import Unit

_LIST_LINKS: tuple[str, ...] = ("and", "or", "plus", "via", "resume")


def read_scope(text: str, units: Sequence[Unit]) -> Scope:
    """The scope that the units give, their opening "in", "for" or "except" included."""
    opener = units[0].cue.joiners if units else ""
    if opener == "condition":
        return Scope(text)
    said = [unit for unit in units if unit.says_something and not unit.key.isdigit()]
    keys = {unit.key for unit in said} - words("scopes", "everywhere")
    keys |= words("scopes", "narrowing").intersection(unit.key for unit in units)
    outside = opener == "exception"
    if not keys and not outside:
        return Scope()
    paths = tuple(unit.text for unit in said if is_place(unit, opener))
    if paths:
        return Scope(text, paths=named_paths(paths), outside=outside)
    if keys and keys <= words("scopes", "production"):
        return Scope(text, tests=True, outside=not outside)
    # "For tests and local development" reaches beyond test code.
    tests = words("scopes", "tests")
    if keys & tests and keys <= tests | words("scopes", "kinds_of_test"):
        return Scope(text, tests=True, outside=outside)
    ecosystems = ecosystems_among(unit.key for unit in said)
    return Scope(text, ecosystems=ecosystems, outside=outside, area=area_among(keys))


def area_among(keys: Iterable[str]) -> str:
    """The one part of a project that the words name, if they name just one."""
    areas = {area_words()[key] for key in keys if key in area_words()}
    return areas.pop() if len(areas) == 1 else ""


def is_place(unit: Unit, opener: str) -> bool:
    if is_path(unit.text):
        return not unit.text.startswith(("/", "~"))
    # "async/await" and "read/write" are no folders, unless an "in" or an "except" leads to them.
    fits = unit.kind == "code" or (opener in ("place", "exception") and unit.text.islower())
    return fits and "/" in unit.text and " " not in unit.text and unit.text[0] != "@" and not unit.spellings


def settle_scopes(text: str, items: list[Item]) -> None:
    """Give each item its scope. One reaches back over a list, and forward where it opens the sentence."""
    for index, item in enumerate(items):
        if item.scope_from is None:
            continue
        scope = read_scope(item.text_in(text, item.scope_from), item.units[item.scope_from :])
        if scope.text:
            item.scope = scope
        _reach_back(items, index)
        opens_sentence = not item.said and not item.joiner and not item.cue
        if opens_sentence:
            for later in items[index + 1 :]:
                if later.sentence == item.sentence and not later.scope.text:
                    later.scope = item.scope


def _reach_back(items: list[Item], index: int) -> None:
    item = items[index]
    # A scope that stands alone, as in "A, in tests", is tied to what comes before by a mark.
    links = _LIST_LINKS if item.said else ("comma", "resume", "pause", "open")
    while index > 0 and items[index].joiner in links and items[index - 1].scope_from is None:
        index -= 1
        items[index].scope = item.scope
        links = (*_LIST_LINKS, "open")
        if item.joiner == "or":
            links += ("comma",)
