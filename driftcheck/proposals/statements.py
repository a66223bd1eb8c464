"""Prepares a sentence for the clause reader, which is made for the few words of a table cell.

In running prose a cue reaches only to the end of its own statement, and many cues are ordinary words.
"""

from functools import cache
from typing import NamedTuple

from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.proposals.lexicon import listed
from driftcheck.wording.cues import Cue
from driftcheck.wording.units import Unit, read_units

_LONGEST = 5


class ProseStatement(NamedTuple):
    units: list[Unit]
    frame: str = ""  # reason, talk, guard or dismissed: why it proposes nothing


def split_statements(sentence: str, catalog: Catalog) -> list[ProseStatement]:
    units = _with_prose_cues(sentence, read_units(sentence, catalog))
    statements = [ProseStatement([])]
    for at, unit in enumerate(units):
        current = statements[-1]
        role = "dismissal" if _dismisses(units, at) else _role_of(unit, current, units[at + 1 : at + 4])
        if role == "dismissal":
            statements = [*_dismissed(statements), ProseStatement([], "reason")]
        elif role in ("reason", "talk", "guard"):
            statements.append(ProseStatement([], current.frame if current.frame == "talk" else role))
        elif role == "break":
            # "Close the ticket, which asks for X" goes on talking.
            goes_on = current.frame == "talk" and unit.key in ("which", "whose", "while", "whereas", "so")
            statements.append(ProseStatement([], "talk" if goes_on else ""))
        else:
            current.units.append(_as_meant(units, at, current))
    return [statement for statement in statements if statement.units or statement.frame == "dismissed"]


def _dismisses(units: list[Unit], at: int) -> bool:
    """ "X and Y were both rejected", "X would be nice, but we stay on Y"."""
    key = units[at].key
    if key in listed("refused"):
        return any(unit.key in listed("auxiliaries") for unit in units[max(at - 2, 0) : at])
    if key not in ("but", "however"):
        return False
    following = {word for unit in units[at + 1 : at + 5] for word in unit.key.split()}
    return bool(following & listed("staying")) and any(unit.key in listed("musing") for unit in units[:at])


def _dismissed(statements: list[ProseStatement]) -> list[ProseStatement]:
    return [statement._replace(frame="dismissed") for statement in statements]


@cache
def _phrases() -> dict[str, tuple[str, Cue]]:
    """The kind of unit that each phrase of prose.yaml becomes, and its cue."""
    data = vocabulary("prose")
    found = {phrase: ("word", Cue()) for phrase in data["plain"]}
    for group in ("leading", "trailing"):
        for role, phrases in data[group].items():
            for phrase in phrases:
                found[phrase] = ("cue", found.get(phrase, ("", Cue()))[1]._replace(**{group: role}))
    for role, phrases in data["roles"].items():
        if not role.endswith("_verb"):
            found |= dict.fromkeys(phrases, (role, Cue()))
    return found


def _with_prose_cues(sentence: str, units: list[Unit]) -> list[Unit]:
    found, at = [], 0
    while at < len(units):
        keys = [unit.key for unit in units[at : at + _LONGEST]]
        length = next((n for n in range(len(keys), 0, -1) if " ".join(keys[:n]) in _phrases()), 0)
        unit = units[at]
        if length > 1 or (length and not (unit.spellings and unit.text[0].isupper())):
            key, end = " ".join(keys[:length]), units[at + length - 1].end
            unit = Unit(sentence[unit.start : end], key, unit.start, end, *_phrases()[key])
        elif any(particle in keys[2:] for particle in vocabulary("prose")["parted"].get(unit.key, ())):
            unit = unit._replace(kind="cue", cue=Cue(leading="remove"))
        found.append(unit)
        at += length or 1
    return found


def _role_of(unit: Unit, current: ProseStatement, following: list[Unit]) -> str:
    """Whether the unit starts a statement, and of what kind."""
    if unit.kind in vocabulary("prose")["roles"]:
        return unit.kind
    if all(unit.key in listed("pronouns") for unit in current.units) and not current.frame:
        for role in ("talk", "guard"):
            if unit.key in vocabulary("prose")["roles"][f"{role}_verb"] and _is_verb(following):
                return role
    joiner = unit.cue.joiners
    if joiner in ("stop", "pause") or (joiner == "colon" and _has_words(current) and current.frame != "talk"):
        return "break"
    if current.frame == "guard" and unit.key in ("by", "with", "using", "via", "through"):
        return "break"
    if joiner == "comma" and (current.frame == "reason" or _opens_with_condition(current)):
        return "break"
    return "break" if joiner in ("comma", "and") and _starts_statement(following, current, joiner) else ""


def _is_verb(following: list[Unit]) -> bool:
    """ "Review comments are stored in X" opens with a noun."""
    return not any(
        unit.key in ("is", "are", "will", "go", "goes", "should", "move") for unit in following[:2]
    )


def _has_words(statement: ProseStatement) -> bool:
    return any(unit.kind != "cue" for unit in statement.units)


def _opens_with_condition(statement: ProseStatement) -> bool:
    first = statement.units[0] if statement.units else None
    return bool(first and (first.cue.joiners == "condition" or first.cue.leading == "contrast"))


def _starts_statement(following: list[Unit], current: ProseStatement, joiner: str) -> bool:
    if not following:
        return False
    first, keys = following[0], [unit.key for unit in following]
    if first.key in listed("pronouns") or first.cue.leading in (
        "choose",
        "remove",
        "replace",
        "move",
        "forbid",
    ):
        return True
    if first.key in vocabulary("prose")["roles"]["talk_verb"]:
        return len(keys) > 1 and keys[1] in listed("determiners")
    verb = first.key in listed("verbs") or (joiner == "and" and first.key[:-1] in listed("verbs"))
    has_object = len(following) > 1 and following[1].cue.joiners not in ("end", "comma", "or", "and", "stop")
    if verb and has_object:
        return True
    governed = current.frame or any(
        unit.cue.leading in ("negate", "deny", "forbid", "remove") for unit in current.units
    )
    return bool(governed) and any(key in ("is", "are", "will", "can", "should", "goes") for key in keys[1:])


def _as_meant(units: list[Unit], at: int, current: ProseStatement) -> Unit:
    """The unit, as a plain word if its place shows that it is no cue."""
    unit = units[at]
    if unit.kind != "cue":
        return unit
    before = current.units[-1].key if current.units else ""
    cues = {unit.cue.leading for unit in current.units}
    verbal = unit.cue.leading in ("choose", "prefer", "remove", "replace", "move") or unit.cue.trailing
    plain = (
        (verbal and before in listed("determiners") and before not in ("that", "this", "all"))
        or (unit.key == "over" and "prefer" not in cues)
        or (unit.cue.joiners == "from" and not cues & {"move", "remove"})
        or (unit.cue.leading == "example" and not _compares(unit, current))
    )
    return unit._replace(kind="word", cue=Cue()) if plain else unit


def _compares(unit: Unit, current: ProseStatement) -> bool:
    """ "Make it look like X" compares, and "use a queue like X" proposes."""
    recent = [unit.key for unit in current.units[-4:]]
    return unit.key == "like" and not {"a", "an", "something"} & set(recent)
