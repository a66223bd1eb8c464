"""Prepares a sentence for the clause reader, which is made for the few words of a table cell.

In running prose a cue reaches only to the end of its own statement, and many cues are ordinary words.
"""

from functools import cache
from typing import NamedTuple

from driftcheck.catalog.loader import vocabulary
from driftcheck.proposals.lexicon import listed
from driftcheck.wording.cues import Cue, words
from driftcheck.wording.units import Unit

_LONGEST = 5
_FRAMES = ("reason", "talk", "guard")
_VERB_CUES = ("choose", "prefer", "remove", "replace", "move")


class ProseStatement(NamedTuple):
    units: list[Unit]
    frame: str = ""  # reason, talk, guard or dismissed: why it proposes nothing


def split_statements(sentence: str, units: list[Unit], is_choice: bool) -> list[ProseStatement]:
    """In a decision's choice, "A over B" turns B down, and "catch A" is no talk about A."""
    units = _with_prose_cues(sentence, units)
    statements = [ProseStatement([])]
    for at, unit in enumerate(units):
        current = statements[-1]
        role = _role_of(units, at, current)
        if is_choice and unit.key == "over" and _is_preference(units, at):
            current.units.append(unit._replace(cue=Cue(leading="contrast")))
        elif is_choice and role == "talk" and at == 0:
            current.units.append(unit._replace(kind="word"))
        elif role == "dismissal":
            statements = [statement._replace(frame="dismissed") for statement in statements]
            statements.append(ProseStatement([], "reason"))
        elif role in _FRAMES:
            statements.append(ProseStatement([], role))
        elif role == "break":
            statements.append(ProseStatement([]))
        elif _is_plain_word(unit, current):
            current.units.append(unit._replace(kind="word", cue=Cue()))
        else:
            current.units.append(unit)
    return [statement for statement in statements if statement.units]


@cache
def _phrases() -> dict[str, tuple[str, Cue]]:
    """The kind of unit that each phrase of prose.yaml becomes, and its cue."""
    data = vocabulary("prose")
    found = dict.fromkeys(data["plain"], ("word", Cue()))
    for group in ("leading", "trailing"):
        for role, phrases in data[group].items():
            for phrase in phrases:
                _, cue = found.get(phrase, ("", Cue()))
                found[phrase] = ("cue", cue._replace(**{group: role}))
    for role, phrases in data["roles"].items():
        found |= dict.fromkeys(phrases, (role, Cue()))
    return found


def _with_prose_cues(sentence: str, units: list[Unit]) -> list[Unit]:
    found = []
    at = 0
    while at < len(units):
        unit = units[at]
        keys = [later.key for later in units[at : at + _LONGEST]]
        while keys and " ".join(keys) not in _phrases():
            keys.pop()
        is_name = len(keys) == 1 and unit.spellings and unit.text[0].isupper()
        if keys and not is_name:
            key, end = " ".join(keys), units[at + len(keys) - 1].end
            unit = Unit(sentence[unit.start : end], key, unit.start, end, *_phrases()[key])
        elif _has_particle(unit, units[at + 2 : at + _LONGEST]):
            unit = unit._replace(kind="cue", cue=Cue(leading="remove"))
        found.append(unit)
        at += len(keys) or 1
    return found


def _has_particle(verb: Unit, later: list[Unit]) -> bool:
    particles = vocabulary("prose")["parted"].get(verb.key)
    return bool(particles) and any(unit.key in particles for unit in later)


def _role_of(units: list[Unit], at: int, current: ProseStatement) -> str:
    """Whether the unit ends the current statement: one of the `roles` of prose.yaml, or nothing."""
    unit = units[at]
    joiner = unit.cue.joiners
    if unit.key in listed("refused") and _has_any(units[max(at - 2, 0) : at], "auxiliaries"):
        return "dismissal"
    if unit.kind in vocabulary("prose")["roles"]:
        return unit.kind
    if all(earlier.key in listed("pronouns") for earlier in current.units):
        is_noun = _has_any(units[at + 1 : at + 3], "auxiliaries")  # "Review comments are stored in X"
        if unit.key in listed("talk_verbs") and not is_noun:
            return "talk"
    if joiner in ("end", "stop", "pause"):
        return "break"
    if joiner == "colon" and current.frame != "talk":
        return "break" if any(earlier.kind != "cue" for earlier in current.units) else ""
    if current.frame == "guard" and unit.key in listed("by_means_of"):
        return "break"
    if joiner == "comma" and current.frame == "reason":
        return "break"
    if joiner in ("comma", "and") and _starts_statement(units[at + 1 : at + 3]):
        return "break"
    return ""


def _is_preference(units: list[Unit], at: int) -> bool:
    """True of "modals over tabs", but not of "a wrapper over", "over HTTP" or "Prisma over SQLite"."""
    if not 0 < at < len(units) - 1 or units[at - 1].key in words("layers"):
        return False
    other = units[at + 1]
    return not (other.spellings or other.key[:1].isdigit() or other.key in words("carriers"))


def _has_any(units: list[Unit], word_list: str) -> bool:
    return any(unit.key in listed(word_list) for unit in units)


def _starts_statement(following: list[Unit]) -> bool:
    """Whether what follows a comma or an "and" has a subject or a verb of its own."""
    if len(following) < 2:
        return False
    first, second = following
    if first.key in listed("pronouns") or first.cue.leading in (*_VERB_CUES, "forbid"):
        return True
    has_object = second.cue.joiners not in ("end", "comma", "or", "and", "stop")
    return has_object and not listed("verbs").isdisjoint((first.key, first.key.removesuffix("s")))


def _is_plain_word(unit: Unit, current: ProseStatement) -> bool:
    """Whether its place shows that a cue is none here: "the switch", "over the air"."""
    cues = {earlier.cue.leading for earlier in current.units}
    if unit.cue.leading in _VERB_CUES or unit.cue.trailing:
        return _has_any(current.units[-1:], "determiners")
    if unit.cue.joiners == "over":
        return "prefer" not in cues
    if unit.cue.joiners == "from":
        return cues.isdisjoint(("move", "remove"))
    if unit.key == "like":
        # "Use a queue like X" proposes, and "make it look like X" only compares.
        return _has_any(current.units[-4:], "determiners")
    return unit.cue.leading == "example"
