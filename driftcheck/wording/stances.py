"""Gives each item of a text its side. This acts on cues that are verbs, and joiners.py on the others."""

from driftcheck.catalog.lookup import Catalog
from driftcheck.wording.cues import words
from driftcheck.wording.cursor import NEGATIONS, Cursor
from driftcheck.wording.items import Item
from driftcheck.wording.joiners import on_joiner
from driftcheck.wording.model import Stance
from driftcheck.wording.scopes import read_scope, settle_scopes
from driftcheck.wording.units import Unit, read_units

_TURNING = ("remove", "replace", "move", "leave", "contrast")
_DIRECTIONS = ("to", "from", "arrow", "via", "place", "purpose")
_STANCE_AFTER: dict[str, Stance] = {
    "choose": "chosen",
    "prefer": "chosen",
    "negate": "rejected",
    "deny": "rejected",
    "forbid": "rejected",
    "contrast": "rejected",
    "remove": "rejected",
    "replace": "rejected",
    "leave": "rejected",
    "move": "chosen",
    "allow": "allowed",
    "mention": "mentioned",
}
_STANCE_BEFORE: dict[str, Stance] = {
    "rejected": "rejected",
    "replaced": "rejected",
    "allowed": "allowed",
    "mentioned": "mentioned",
    "chosen": "chosen",
}


def read_items(
    text: str, catalog: Catalog, stance: Stance = "chosen", units: list[Unit] | None = None
) -> list[Item]:
    """`stance` is the side of words that no cue governs. With `units`, only those of the text are read."""
    if units is None:
        units = read_units(text, catalog)
    cursor = Cursor(text, catalog, stance, units)
    for position, unit in enumerate(units):
        cursor.at = position
        if unit.kind == "strike":
            _on_strike(cursor)
        elif unit.kind != "cue":
            _on_word(cursor, unit)
        elif unit.cue.trailing and _trails(cursor, unit):
            _on_trailing(cursor, unit)
        elif unit.cue.leading:
            _on_leading(cursor, unit)
        elif unit.cue.joiners:
            on_joiner(cursor, unit)
        else:
            _on_word(cursor, unit._replace(kind="word"))
    items = [item for item in cursor.items if item.units]
    settle_scopes(text, items)
    return items


def _on_strike(cursor: Cursor) -> None:
    if cursor.item.cue == "struck":
        cursor.begin(cursor.default)
    else:
        cursor.begin("rejected", "struck")


def _on_word(cursor: Cursor, unit: Unit) -> None:
    item = cursor.item
    if unit.negated:
        cursor.begin("rejected", "negate")
        cursor.take(unit)
        cursor.begin(item.stance, item.cue)
        return
    # In a later sentence, "Redux needs more code" only describes Redux.
    describes = unit.key in words("verbs") and item.sentence and item.said and not item.cue
    if describes and item.stance == "chosen":
        item.stance = "mentioned"
    if unit.key in words("dispensing") and item.said and item.units[0].key == "no" and not cursor.next_said():
        item.stance = "mentioned"
    cursor.take(unit)


def _trails(cursor: Cursor, unit: Unit) -> bool:
    """Whether a cue that can govern the words before it does so here."""
    item = cursor.item
    if item.cue in NEGATIONS and item.said and unit.cue.trailing != "rejected":
        return not unit.cue.leading
    following = cursor.ahead()
    if following and following[0].cue.joiners == "colon":
        return bool(item.said) and not unit.cue.leading
    if cursor.next_said() is None:
        return True
    if unit.cue.leading:
        return bool(item.said) and unit.cue.leading not in ("remove", "contrast")
    return unit.cue.trailing == "replaced"


def _on_trailing(cursor: Cursor, unit: Unit) -> None:
    stance = _STANCE_BEFORE[unit.cue.trailing]
    is_denied = cursor.item.cue in NEGATIONS and not cursor.item.said
    if is_denied:
        # "A is not allowed" is a ban. "A is not banned" and "A is not optional" are none.
        stance = "rejected" if unit.key in words("bans_when_denied") else "mentioned"
    for item in cursor.list_so_far():
        # "No Redux allowed" stays a ban, and "never use Redux instead" too.
        if item.cue in ("remove", "replace") and stance == "rejected":
            item.stance, item.cue = "mentioned", "trailing"  # "removing Redux is not allowed"
        elif item.cue not in (*NEGATIONS, "contrast") or stance == "rejected":
            item.stance, item.cue = stance, "trailing"
    cursor.take(unit)
    if unit.cue.trailing == "replaced":
        cursor.begin("mentioned" if is_denied else "chosen", "choose")


def _on_leading(cursor: Cursor, unit: Unit) -> None:
    role, item = unit.cue.leading, cursor.item
    is_negated = item.cue in NEGATIONS and item.stance == "rejected"
    if role == "example":
        _on_example(cursor, unit)
    elif role in _TURNING and _is_among_denied_verbs(cursor):
        _keep_what_follows(cursor, unit)
    elif _is_plain_word(cursor, unit, is_negated):
        cursor.take_as_word(unit)
    elif item.said:
        _open_clause(cursor, unit)
    elif role in ("choose", "prefer") and _is_governed(item):
        cursor.take(unit)
    elif role == "choose" and cursor.default == "rejected" and len(cursor.items) == 1:
        cursor.take(unit)  # "Using npm", in a list of things to avoid
    elif is_negated and role in _TURNING:
        _keep_what_follows(cursor, unit)
    elif is_negated and role == "allow":
        cursor.take(unit)
    else:
        _open_clause(cursor, unit)


def _keep_what_follows(cursor: Cursor, unit: Unit) -> None:
    """At a verb that is denied: "do not replace A with B" keeps A."""
    role = unit.cue.leading
    cursor.take(unit)
    cursor.verb, cursor.denied = role, True
    cursor.begin("mentioned" if role == "move" else "chosen", role)


def _is_among_denied_verbs(cursor: Cursor) -> bool:
    """Whether this verb is in a list that one "never" governs: "never bypass, remove or replace A"."""
    following = cursor.units[cursor.at + 1 : cursor.at + 2]
    is_listed = any(unit.cue.joiners in ("comma", "or") for unit in following)
    for unit in reversed(cursor.units[: cursor.at]):
        if unit.cue.leading in NEGATIONS:
            return is_listed and unit.key != "no"
        if unit.cue.joiners in ("comma", "or"):
            is_listed = True
        elif unit.cue.leading not in _TURNING:
            return False
    return False


def _is_governed(item: Item) -> bool:
    """Whether an earlier cue decides the side of this "use": "never use", "instead of using"."""
    return bool(item.cue) and item.stance != "chosen" and item.joiner in ("", "or")


def _is_plain_word(cursor: Cursor, unit: Unit, is_negated: bool) -> bool:
    """Whether a cue is a noun here, or governs nothing: "no schema change", "port 80", "drag or drop"."""
    role = unit.cue.leading
    follows_a_banned_noun = is_negated and bool(cursor.item.said)
    if role == "replace":
        return follows_a_banned_noun
    if role == "move":
        return follows_a_banned_noun or _is_routine(cursor, unit) or not _turns_later(cursor)
    if role == "remove" or unit.key in words("cues_that_are_nouns"):
        return follows_a_banned_noun or not cursor.ahead()
    if role == "choose":
        return follows_a_banned_noun and unit.key not in words("cues_that_are_never_nouns")
    return False


def _is_routine(cursor: Cursor, unit: Unit) -> bool:
    """Whether it tells what the program does to its data: "errors are converted to `HttpError`"."""
    before = [word.key for word in cursor.item.units[-1:]]
    return unit.key.endswith("ed") and before in (["is"], ["are"])


def _turns_later(cursor: Cursor) -> bool:
    """Whether the sentence goes on to say from what, or to what, the move is."""
    for unit in cursor.ahead(("end", "stop")):
        if unit.cue.joiners in _DIRECTIONS or unit.cue.leading == "leave":
            return True
    return False


def _open_clause(cursor: Cursor, unit: Unit) -> None:
    role, before = unit.cue.leading, cursor.item
    if _decides_nothing(cursor, unit):
        role = "mention"
    if role in ("replace", "move", "prefer"):
        cursor.verb, cursor.denied = role, False
    if role == "contrast" and cursor.next_said() is None and unit.key.endswith("against"):
        # "Redux was considered, and decided against"
        for item in cursor.items:
            if item.sentence == cursor.sentence and item.cue in ("", "mention"):
                item.stance = "rejected"
    if _is_proviso(before, unit):
        for item in cursor.list_so_far():
            item.stance = "mentioned"
    cursor.begin(_STANCE_AFTER[role], role)
    cursor.take(unit)
    _scope_by_subject(cursor, before, unit)


def _decides_nothing(cursor: Cursor, unit: Unit) -> bool:
    """Whether the words after the cue are only mentioned, whatever side it gives elsewhere."""
    before = cursor.item
    if before.cue == "mention" and before.joiner in ("", "via", "or"):
        return True  # a reason stays a reason, whatever verbs it holds
    if _is_proviso(before, unit):
        return True
    return unit.cue.leading == "negate" and _describes_the_choice(cursor)


def _is_proviso(before: Item, unit: Unit) -> bool:
    """Whether this is the "without" of "never use requests without a timeout", which bans neither."""
    return unit.key == "without" and before.cue in NEGATIONS and bool(before.said)


def _describes_the_choice(cursor: Cursor) -> bool:
    """Whether this is the "with no" of "Preact - a small library with no React dependency"."""
    if cursor.item.joiner != "via" or cursor.item.said:
        return False
    if not any(unit.key in words("depending") for unit in cursor.ahead()):
        return False
    for item in cursor.items:
        if item.sentence == cursor.sentence and item.joiner == "pause" and item.units:
            return item.units[0].key in ("a", "an")
    return False


def _scope_by_subject(cursor: Cursor, before: Item, unit: Unit) -> None:
    """Words just before a verb say whom it binds: "tests use SQLite", "handlers must not ..."."""
    forbids = unit.cue.leading == "forbid"
    if not forbids and unit.key not in words("cues_with_a_subject"):
        return
    who = [word for word in before.units if word.says_something and word.key not in words("everyone")]
    if not who or before.cue not in ("", "trailing"):
        return
    if unit.key == "never" and len(who) == 1 and who[0].spellings:
        return  # "Zustand never Redux"
    cursor.item.scope = read_scope(before.text_in(cursor.text), who)
    if forbids and before.depth:
        # "pnpm (npm or Yarn lock files must not be committed)" chooses neither.
        for item in cursor.list_so_far():
            if item.stance == "chosen" and item.depth:
                item.stance = "mentioned"


def _on_example(cursor: Cursor, unit: Unit) -> None:
    owner = cursor.item
    if cursor.outer and not owner.said:
        owner = cursor.outer[-1]
    if not owner.said and len(cursor.items) > 1:
        owner = cursor.items[-2]
    # After "A over B", an example may be of either.
    follows_over = bool(owner.units) and owner.units[0].cue.joiners == "over"
    if owner.stance == "rejected" and follows_over and not cursor.roles(owner.said):
        cursor.begin("mentioned", "example")
    elif owner.stance == "rejected":
        cursor.begin("rejected", "contrast")
    elif unit.key == "like" or owner.stance == "mentioned":
        cursor.begin("mentioned", "example")
    else:
        cursor.begin("allowed", "example")
    cursor.take(unit)
