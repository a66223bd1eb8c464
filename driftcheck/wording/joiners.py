"""What the state machine does at a preposition, a conjunction or a punctuation mark."""

from collections.abc import Callable

from driftcheck.catalog.loader import vocabulary
from driftcheck.wording.cues import words
from driftcheck.wording.cursor import BREAKS, NEGATIONS, Cursor
from driftcheck.wording.model import Scope, Stance
from driftcheck.wording.scopes import read_scope
from driftcheck.wording.units import Unit

_SHORT = 3  # words in an item that is plainly one more entry of a list


def on_joiner(cursor: Cursor, unit: Unit) -> None:
    _ACTIONS[unit.cue.joiners](cursor, unit)


def _on_list(cursor: Cursor, unit: Unit) -> None:
    joiner, item = unit.cue.joiners, cursor.item
    if item.scope_from is not None and joiner in ("and", "or") and _extends_scope(cursor):
        cursor.take(unit)
    elif item.cue == "trailing" or (item.stance != cursor.default and not _list_goes_on(cursor, joiner)):
        cursor.begin(_stance_after_list(cursor), "", joiner)
    else:
        cursor.go_on(joiner)
        if not item.units or item.scope_from is None:
            cursor.item.scope = item.scope


def _extends_scope(cursor: Cursor) -> bool:
    """Whether the list is of places, as in "in tests and scripts", and does not begin a new choice."""
    for unit in cursor.ahead():
        if unit.kind == "cue" or (unit.spellings and not unit.spellings[0].is_word):
            return False
    return True


def _list_goes_on(cursor: Cursor, joiner: str) -> bool:
    """Whether a cue reaches the next item: "no A, B or C" against "no ORM, plain SQL"."""
    item = cursor.item
    if joiner == "or" or not item.cue or (not item.units and item.joiner == "comma"):
        return True
    following = cursor.ahead()
    if item.scope_from is not None or sum(unit.says_something for unit in following) > _SHORT:
        return False
    if item.cue not in NEGATIONS:
        has_own_scope = any(unit.cue.joiners == "purpose" for unit in following)
        return joiner != "comma" or not (has_own_scope or item.cue == "allow")
    if joiner == "and":
        return not any(unit.kind == "cue" or unit.key == "only" for unit in following)
    if joiner != "comma":
        return False
    if _ends_in_or(cursor) or _is_list_of_code(cursor):
        return True
    # "Zustand; no Redux, MobX"
    has_choice = any(other.stance == "chosen" and other.said for other in cursor.items)
    return has_choice and cursor.are_rivals(item.said, following)


def _ends_in_or(cursor: Cursor) -> bool:
    for unit in cursor.ahead(("end", "stop", "pause", "close")):
        if unit.kind == "cue" and unit.cue.joiners != "comma":
            return unit.cue.joiners == "or"
    return False


def _is_list_of_code(cursor: Cursor) -> bool:
    """As in "avoid `a`, `b` and `c`", where nothing but the names follows."""
    rest = cursor.ahead(("end", "stop", "pause", "close"))
    if [unit.kind for unit in cursor.item.said] != ["code"] or not any(one.key == "and" for one in rest):
        return False
    return all(unit.kind == "code" or unit.cue.joiners in ("comma", "and") for unit in rest)


def _stance_after_list(cursor: Cursor) -> Stance:
    """A lone name after "no A," may be banned or chosen, so it is neither."""
    following = [unit for unit in cursor.ahead() if unit.says_something or unit.kind == "cue"]
    is_lone = cursor.item.cue in NEGATIONS and len(following) == 1
    if is_lone and cursor.are_rivals(cursor.item.said, following):
        return "mentioned"
    return cursor.default


def _on_via(cursor: Cursor, unit: Unit) -> None:
    replaces = cursor.verb == "replace" and unit.key in ("with", "by")
    moves = cursor.verb == "move" and unit.key in ("with", "on") and cursor.faces_rival()
    if replaces or moves:
        _turn_to_successor(cursor, unit)
    elif cursor.item.stance == "rejected" and cursor.item.said:
        cursor.take_as_word(unit)  # "no Redux with sagas" bans less than Redux
    elif cursor.item.cue == "trailing":
        cursor.begin(cursor.default, "", "via")
    else:
        cursor.go_on("via")
        cursor.take(unit)


def _on_over(cursor: Cursor, unit: Unit) -> None:
    if _over_rejects(cursor):
        cursor.begin("rejected", "contrast")
    elif _may_have_lost(cursor):
        cursor.begin("allowed", "", "via")
    else:
        cursor.go_on("via")
    cursor.take(unit)


def _may_have_lost(cursor: Cursor) -> bool:
    """Whether "over" may be a comparison, as in "YAML over SQLite", and unlike "Prisma over SQLite"."""
    said, following = cursor.item.said, cursor.next_said()
    if cursor.item.stance != "chosen" or not said or not following:
        return False
    if said[-1].key in words("layers") or following.key in words("carriers"):
        return False
    reached_through = vocabulary("choices")["reached_through"]
    above = {role for below in cursor.roles([following]) for role in reached_through.get(below, ())}
    return above.isdisjoint(cursor.roles(said))


def _over_rejects(cursor: Cursor) -> bool:
    """Whether "over" rejects what follows: "Zod over Yup", but not "JSON over HTTP"."""
    said, following = cursor.item.said, cursor.next_said()
    if said and said[-1].key in words("layers"):
        return False
    if cursor.verb == "prefer" or cursor.faces_rival():
        return True
    if any(unit.cue.leading == "choose" for unit in cursor.ahead()[:1]):
        return True  # "A over keeping B"
    if following is None or following.key in words("carriers") or following.key[:1].isdigit():
        return False
    # Two known technologies that are no rivals stand one on the other.
    return not (cursor.roles([following]) and cursor.roles(said))


def _on_from(cursor: Cursor, unit: Unit) -> None:
    arrives = any(later.cue.joiners in ("to", "arrow") for later in cursor.ahead(("end", "stop", "comma")))
    if cursor.verb == "move" or (arrives and cursor.roles(cursor.ahead(("to", "arrow", *BREAKS)))):
        cursor.verb = "move"
        cursor.begin(_side_of_predecessor(cursor), "leave")
        cursor.take(unit)
    elif cursor.item.stance == "rejected":
        _on_purpose(cursor, unit)
    else:
        cursor.take_as_word(unit)


def _on_to(cursor: Cursor, unit: Unit) -> None:
    if cursor.verb in ("move", "replace"):
        _turn_to_successor(cursor, unit)
    elif cursor.verb == "prefer" and (cursor.faces_rival() or _is_between_code(cursor)):
        _on_over(cursor, unit)
    elif cursor.item.said:
        cursor.take_as_word(unit)
    else:
        cursor.take(unit)


def _is_between_code(cursor: Cursor) -> bool:
    """Whether code stands on both sides, as in "prefer `match` to `switch`"."""
    said, following = cursor.item.said, cursor.ahead()
    return bool(said and following) and said[-1].kind == following[0].kind == "code"


def _on_arrow(cursor: Cursor, unit: Unit) -> None:
    if cursor.verb in ("move", "replace"):
        _turn_to_successor(cursor, unit)
    else:
        cursor.begin(cursor.default, "", "arrow")


def _turn_to_successor(cursor: Cursor, unit: Unit) -> None:
    """At the "to" or "with" of a move or a replacement: what follows is the new choice."""
    if cursor.item.cue == "move" and cursor.are_rivals(cursor.item.units, cursor.ahead()):
        cursor.item.stance = _side_of_predecessor(cursor)
    if cursor.denied:
        cursor.begin("rejected", "contrast")
    else:
        cursor.begin("chosen", "choose")
    cursor.take(unit)
    # "Move to B from A" has yet to say what it leaves.
    leaves_later = any(later.cue.joiners == "from" for later in cursor.ahead())
    if cursor.verb != "move" or cursor.denied or not leaves_later:
        cursor.verb = ""


def _side_of_predecessor(cursor: Cursor) -> Stance:
    return "chosen" if cursor.denied else "rejected"


def _on_purpose(cursor: Cursor, unit: Unit) -> None:
    swaps = cursor.verb == "replace" or (cursor.item.cue == "remove" and cursor.faces_rival())
    if unit.key == "for" and swaps and not any(later.key == "with" for later in cursor.ahead()):
        _turn_to_successor(cursor, unit)
    elif unit.key == "as" and not cursor.roles(cursor.item.said):
        cursor.take_as_word(unit)  # "store it as JSON"
    else:
        _on_scope(cursor, unit)


def _on_place(cursor: Cursor, unit: Unit) -> None:
    item, following = cursor.item, cursor.next_said()
    if following is None or not following.spellings:
        _on_scope(cursor, unit)
    elif cursor.verb == "move" and item.cue == "move":
        _turn_to_successor(cursor, unit)
    elif not cursor.roles(item.said) and item.scope_from is None:
        cursor.take_as_word(unit)  # "keep sessions in Redis"
    else:
        _on_scope(cursor, unit)


def _on_scope(cursor: Cursor, unit: Unit) -> None:
    if cursor.item.scope_from is None:
        cursor.item.scope_from = len(cursor.item.units)
    cursor.take(unit)


def _on_colon(cursor: Cursor, unit: Unit) -> None:
    item = cursor.item
    if not item.said:
        cursor.take(unit)
        if item.cue in NEGATIONS:
            item.cue = "contrast"  # "Avoid: A, B" heads a list
    elif not item.cue:
        label = read_scope(item.text_in(cursor.text), item.said)
        cursor.label = Scope() if label.vague else label
        cursor.begin(item.stance, "", "colon")
    elif item.cue == "contrast":
        cursor.begin("mentioned", "", "colon")
    else:
        cursor.begin(cursor.default, "", "colon")


def _on_pause(cursor: Cursor, unit: Unit) -> None:
    cursor.verb, cursor.denied = "", False
    # What follows a rejected option is its reason.
    if cursor.default == "rejected" or (unit.key == "so" and _tells_a_purpose(cursor)):
        cursor.begin("mentioned", "mention", "pause")
    else:
        cursor.begin(cursor.default, "", "pause")


def _tells_a_purpose(cursor: Cursor) -> bool:
    """Whether "so" gives a purpose, as in "use A so B can share it", unlike "A is too heavy, so B"."""
    has_comma = cursor.item.joiner == "comma" and not cursor.item.units
    return not has_comma and not any(unit.cue.leading == "choose" for unit in cursor.ahead()[:3])


def _on_stop(cursor: Cursor, unit: Unit) -> None:
    cursor.verb, cursor.denied, cursor.label = "", False, Scope()
    cursor.begin(cursor.default)


def _on_end(cursor: Cursor, unit: Unit) -> None:
    if any(item.said for item in cursor.items if item.sentence == cursor.sentence):
        cursor.sentence += 1
    cursor.outer.clear()
    _on_stop(cursor, unit)


def _on_open(cursor: Cursor, unit: Unit) -> None:
    owner = cursor.item
    cursor.outer.append(owner)
    # What follows a rejected name in brackets may be a reason, an example or the thing to use.
    cursor.begin("mentioned" if owner.stance == "rejected" else owner.stance, "", "open")


def _on_close(cursor: Cursor, unit: Unit) -> None:
    if not cursor.outer:
        return
    owner, inner = cursor.outer.pop(), cursor.item
    is_one_plain_item = inner.joiner == "open" and inner.units and not inner.cue
    if is_one_plain_item and owner.scope_from is None:
        # It may say where its owner holds: "SQLite (tests)".
        units = [word for word in inner.units if word.kind != "cue" or not inner.said]
        scope = read_scope(inner.text_in(cursor.text), units)
        is_limit = inner.units[0].cue.joiners in ("exception", "condition")
        if scope.text and (is_limit or scope.area or not scope.vague):
            owner.scope = scope
    cursor.begin(owner.stance, owner.cue, "resume")


# One for each group under `joiners` in cues.yaml.
_ACTIONS: dict[str, Callable[[Cursor, Unit], None]] = {
    "comma": _on_list,
    "and": _on_list,
    "or": _on_list,
    "plus": _on_list,
    "via": _on_via,
    "over": _on_over,
    "to": _on_to,
    "from": _on_from,
    "arrow": _on_arrow,
    "pause": _on_pause,
    "colon": _on_colon,
    "stop": _on_stop,
    "end": _on_end,
    "open": _on_open,
    "close": _on_close,
    "purpose": _on_purpose,
    "place": _on_place,
    "condition": _on_scope,
    "exception": _on_scope,
}
