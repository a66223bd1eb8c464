"""Reads the words that say where a clause holds."""

from collections.abc import Iterable, Sequence

from driftcheck.wording.cues import area_words, ecosystem_words, words
from driftcheck.wording.model import Scope
from driftcheck.wording.tokens import is_path
from driftcheck.wording.units import Unit


def read_scope(text: str, units: Sequence[Unit]) -> Scope:
    """The scope that the units give, their opening "in", "for" or "except" included."""
    opener = units[0].cue.joiners if units else ""
    if opener == "condition":
        return Scope(text)
    said = [unit for unit in units if unit.says_something and not unit.key.isdigit()]
    keys = {unit.key for unit in said} - words("scopes", "everywhere")
    outside = opener == "exception"
    if not keys and not outside:
        return Scope()
    paths = tuple(unit.text for unit in said if _is_place(unit, opener))
    if paths:
        return Scope(text, paths=paths, outside=outside)
    if keys and keys <= words("scopes", "production"):
        return Scope(text, tests=True, outside=not outside)
    # "For tests and local development" reaches beyond test code.
    if keys & words("scopes", "tests") and keys <= words("scopes", "tests") | words(
        "scopes", "kinds_of_test"
    ):
        return Scope(text, tests=True, outside=outside)
    ecosystems = tuple(dict.fromkeys(ecosystem_words()[u.key] for u in said if u.key in ecosystem_words()))
    return Scope(text, ecosystems=ecosystems, outside=outside, area=area_among(keys))


def area_among(keys: Iterable[str]) -> str:
    """The one part of a project that the words name, if they name just one."""
    areas = {area_words()[key] for key in keys if key in area_words()}
    return areas.pop() if len(areas) == 1 else ""


def _is_place(unit: Unit, opener: str) -> bool:
    if is_path(unit.text):
        return not unit.text.startswith(("/", "~"))
    # "async/await" and "read/write" are no folders, unless an "in" or an "except" leads to them.
    fits = unit.kind == "code" or (opener in ("place", "exception") and unit.text.islower())
    return fits and "/" in unit.text and " " not in unit.text and unit.text[0] != "@" and not unit.spellings
