"""The state machine that gives each item of a text its side."""

from driftcheck.catalog.lookup import Catalog
from driftcheck.wording.cues import words
from driftcheck.wording.cursor import BREAKS, Cursor
from driftcheck.wording.items import Item
from driftcheck.wording.model import Scope, Stance
from driftcheck.wording.scopes import read_scope, settle_scopes
from driftcheck.wording.units import Unit, read_units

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
_NEGATIONS = ("negate", "deny", "forbid")
_SHORT = 3  # words in an item that is plainly one more entry of a list


def read_items(
    text: str, catalog: Catalog, stance: Stance = "chosen", units: list[Unit] | None = None
) -> list[Item]:
    """`stance` is the side of words that no cue governs. With `units`, only those of the text are read."""
    return _Reader(text, catalog, stance, read_units(text, catalog) if units is None else units).read()


class _Reader(Cursor):
    def read(self) -> list[Item]:
        for at, unit in enumerate(self.units):
            self.at = at
            if unit.kind == "strike":
                self._strike()
            elif unit.kind != "cue":
                self._word(unit)
            elif unit.cue.trailing and self._trails(unit):
                self._trailing(unit)
            elif unit.cue.leading:
                self._leading(unit)
            elif unit.cue.joiners:
                getattr(self, f"_on_{unit.cue.joiners}", self._on_list)(unit)
            else:
                self._word(unit._replace(kind="word"))
        items = [item for item in self.items if item.units]
        settle_scopes(self.text, items)
        return items

    def _word(self, unit: Unit) -> None:
        item = self.item
        if unit.negated:
            self._begin("rejected", "negate")
            self.item.units.append(unit)
            self._begin(item.stance, item.cue)
            return
        if unit.key in words("verbs") and item.sentence and not item.cue and item.said:
            item.stance = "mentioned" if item.stance == "chosen" else item.stance
        item.units.append(unit)

    # Cues

    def _trails(self, unit: Unit) -> bool:
        if self.item.cue in _NEGATIONS and self.item.said and unit.cue.trailing != "rejected":
            return not unit.cue.leading
        following = self._ahead()
        if following and following[0].cue.joiners == "colon":
            return bool(self.item.said) and not unit.cue.leading
        if unit.cue.leading:
            has_object = self._next_said() is not None
            return not has_object or (bool(self.item.said) and unit.cue.leading not in ("remove", "contrast"))
        return unit.cue.trailing == "replaced" or self._next_said() is None

    def _trailing(self, unit: Unit) -> None:
        stance = _STANCE_BEFORE[unit.cue.trailing]
        if self.item.cue in _NEGATIONS and not self.item.said:
            stance = "mentioned" if stance == "rejected" else "rejected"
        for item in self._list_so_far():
            # "No Redux allowed" stays a ban, and "never use Redux instead" too.
            if item.cue not in (*_NEGATIONS, "contrast") or stance == "rejected":
                item.stance, item.cue = stance, "trailing"
        self.item.units.append(unit)
        if unit.cue.trailing == "replaced":
            self._begin("chosen", "choose")

    def _leading(self, unit: Unit) -> None:
        role, item = unit.cue.leading, self.item
        negated = item.cue in _NEGATIONS and item.stance == "rejected"
        if role == "example":
            self._example(unit)
        elif self._is_plain_word(unit, negated):
            item.units.append(unit._replace(kind="word"))
        elif role in ("choose", "prefer") and not item.said and self._is_governed():
            item.units.append(unit)
        elif negated and not item.said and role in ("remove", "replace", "move", "leave", "contrast"):
            item.units.append(unit)
            self.verb, self.denied = role, True
            self._begin("mentioned" if role == "move" else "chosen", role)
        elif negated and not item.said and role == "allow":
            item.units.append(unit)
        else:
            self._open_clause(unit)

    def _is_governed(self) -> bool:
        """Whether an earlier cue decides the side of this "use": "never use", "instead of using"."""
        item = self.item
        return bool(item.cue) and item.stance != "chosen" and item.joiner in ("", "or")

    def _is_plain_word(self, unit: Unit, negated: bool) -> bool:
        """Whether a cue is a noun here, or governs nothing: "no schema change", "port 80", "drag or drop"."""
        role = unit.cue.leading
        if role in ("move", "replace"):
            turns = ("to", "from", "arrow", "via", "place", "purpose")
            ahead = self._ahead(("end", "stop"))
            turned = any(each.cue.joiners in turns or each.cue.leading == "leave" for each in ahead)
            return (negated and bool(self.item.said)) or not (turned or role == "replace")
        if role == "remove" or unit.key in ("import", "zero"):
            return not self._ahead() or (negated and bool(self.item.said))
        return (
            role == "choose"
            and negated
            and bool(self.item.said)
            and unit.key not in ("use", "just", "always")
        )

    def _open_clause(self, unit: Unit) -> None:
        role, before = unit.cue.leading, self.item
        stance = _STANCE_AFTER[role]
        if before.cue == "mention" and before.joiner in ("", "via", "or") and role != "mention":
            stance, role = "mentioned", "mention"  # a reason stays a reason, whatever verbs it holds
        if role in ("replace", "move", "prefer"):
            self.verb, self.denied = role, False
        if role == "contrast" and self._next_said() is None and unit.key.endswith("against"):
            for item in self.items:
                if item.sentence == self.sentence and item.cue in ("", "mention"):
                    item.stance = "rejected"
        self._begin(stance, role)
        self.item.units.append(unit)
        self._address(before, unit)

    def _address(self, before: Item, unit: Unit) -> None:
        """Words just before a verb say whom it binds: "tests use SQLite", "handlers must not ..."."""
        binds = unit.cue.leading == "forbid" or unit.key in ("never", "use", "uses", "may use", "can use")
        who = [each for each in before.units if each.says_something and each.key not in words("everyone")]
        if binds and who and before.cue in ("", "trailing"):
            if unit.key == "never" and len(who) == 1 and who[0].spellings:
                return
            self.item.scope = read_scope(before.text_in(self.text), who)
            # "pnpm (npm or Yarn lock files must not be committed)" chooses neither.
            for item in self._list_so_far() if before.depth and unit.cue.leading == "forbid" else ():
                item.stance = "mentioned" if item.stance == "chosen" and item.depth else item.stance

    def _example(self, unit: Unit) -> None:
        owner = self.outer[-1] if self.outer and not self.item.said else self.item
        if not owner.said and len(self.items) > 1:
            owner = self.items[-2]
        if owner.stance == "rejected":
            self._begin("rejected", "contrast")
        else:
            self._begin(
                "mentioned" if unit.key == "like" or owner.stance == "mentioned" else "allowed", "example"
            )
        self.item.units.append(unit)

    # Joiners

    def _on_list(self, unit: Unit) -> None:
        joiner, item = unit.cue.joiners, self.item
        if item.scope_from is not None and joiner in ("and", "or") and self._extends_scope():
            item.units.append(unit)
        elif item.cue == "trailing" or (item.stance != self.default and not self._list_goes_on(joiner)):
            self._begin(self._stance_after_list(), "", joiner)
        else:
            self._continue(joiner)
            if not item.units or item.scope_from is None:
                self.item.scope = item.scope

    def _extends_scope(self) -> bool:
        return not any(
            each.kind == "cue" or (each.spellings and not each.spellings[0].is_word) for each in self._ahead()
        )

    def _list_goes_on(self, joiner: str) -> bool:
        """Whether a cue reaches the next item: "no A, B or C" against "no ORM, plain SQL"."""
        item = self.item
        if joiner == "or" or not item.cue or (not item.units and item.joiner == "comma"):
            return True
        following = self._ahead()
        short = sum(each.says_something for each in following) <= _SHORT and item.scope_from is None
        if item.cue not in _NEGATIONS:
            own_scope = any(each.cue.joiners == "purpose" for each in following)
            return short and not (joiner == "comma" and (own_scope or item.cue == "allow"))
        if joiner == "and":
            return short and not any(each.kind == "cue" or each.key == "only" for each in following)
        rest = self._ahead(("end", "stop", "pause", "close"))
        ends_in_or = (
            next(
                (each.cue.joiners for each in rest if each.kind == "cue" and each.cue.joiners != "comma"), ""
            )
            == "or"
        )
        return (
            joiner == "comma"
            and short
            and (ends_in_or or bool(self._roles(item.said) & self._roles(following) and self._has_choice()))
        )

    def _has_choice(self) -> bool:
        return any(item.stance == "chosen" and item.said for item in self.items)

    def _stance_after_list(self) -> Stance:
        """A lone name after "no A," may be banned or chosen, so it is neither."""
        following = [each for each in self._ahead() if each.says_something or each.kind == "cue"]
        unclear = self.item.cue in _NEGATIONS and len(following) == 1
        if unclear and self._roles(self.item.said) & self._roles(following):
            return "mentioned"
        return self.default

    def _on_via(self, unit: Unit) -> None:
        replaces = self.verb == "replace" and unit.key in ("with", "by")
        if replaces or (self.verb == "move" and unit.key in ("with", "on") and self._faces_rival()):
            self._arrive(unit)
        elif self.item.stance == "rejected" and self.item.said:
            self.item.units.append(unit._replace(kind="word"))  # "no Redux with sagas" bans less than Redux
        elif self.item.cue == "trailing":
            self._begin(self.default, "", "via")
        else:
            self._continue("via")
            self.item.units.append(unit)

    def _on_over(self, unit: Unit) -> None:
        left, right = self.item.said[-1:], self._next_said()
        carried = not right or right.key in words("carriers") or right.key[:1].isdigit()
        layered = bool(left) and left[0].key in words("layers")
        unlike = bool(right and self._roles([right]) and self._roles(self.item.said))
        if not layered and (self.verb == "prefer" or self._faces_rival() or not (carried or unlike)):
            self._begin("rejected", "contrast")
        else:
            self._continue("via")
        self.item.units.append(unit)

    def _on_from(self, unit: Unit) -> None:
        arrives = any(each.cue.joiners in ("to", "arrow") for each in self._ahead(("end", "stop", "comma")))
        if self.verb == "move" or (arrives and self._roles(self._ahead(("to", "arrow", *BREAKS)))):
            self.verb = "move"
            self._begin("chosen" if self.denied else "rejected", "leave")
            self.item.units.append(unit)
        elif self.item.stance == "rejected":
            self._on_purpose(unit)
        else:
            self.item.units.append(unit._replace(kind="word"))

    def _on_to(self, unit: Unit) -> None:
        if self.verb in ("move", "replace"):
            self._arrive(unit)
        elif self.verb == "prefer" and self._faces_rival():
            self._on_over(unit)
        else:
            self.item.units.append(unit._replace(kind="word") if self.item.said else unit)

    def _on_arrow(self, unit: Unit) -> None:
        if self.verb in ("move", "replace"):
            self._arrive(unit)
        else:
            self._begin(self.default, "", "arrow")

    def _arrive(self, unit: Unit) -> None:
        """The "to" or "with" that turns from what is left to what is taken up."""
        if self.item.cue == "move" and self._roles(self.item.units) & self._roles(self._ahead()):
            self.item.stance = "chosen" if self.denied else "rejected"
        self._begin("rejected" if self.denied else "chosen", "contrast" if self.denied else "choose")
        self.item.units.append(unit)
        self.verb = "move" if self.verb == "move" and self.item.cue == "choose" and self._left_later() else ""

    def _left_later(self) -> bool:
        following = self._ahead()
        return any(each.cue.joiners == "from" for each in following)

    def _on_purpose(self, unit: Unit) -> None:
        swapped = self.verb == "replace" or (self.item.cue == "remove" and self._faces_rival())
        if unit.key == "for" and swapped and not any(each.key == "with" for each in self._ahead()):
            self._arrive(unit)
            return
        if unit.key == "as" and not self._roles(self.item.said):
            self.item.units.append(unit._replace(kind="word"))  # "store it as JSON"
            return
        self._on_condition(unit)

    def _on_place(self, unit: Unit) -> None:
        name = self._next_said()
        if name and name.spellings and self.verb == "move" and self.item.cue == "move":
            self._arrive(unit)
        elif name and name.spellings and not self._roles(self.item.said) and self.item.scope_from is None:
            self.item.units.append(unit._replace(kind="word"))  # "keep sessions in Redis"
        else:
            self._on_condition(unit)

    def _on_condition(self, unit: Unit) -> None:
        if self.item.scope_from is None:
            self.item.scope_from = len(self.item.units)
        self.item.units.append(unit)

    _on_exception = _on_condition

    def _on_colon(self, unit: Unit) -> None:
        item = self.item
        if item.said and not item.cue:
            label = read_scope(item.text_in(self.text), item.said)
            self.label = Scope() if label.vague else label
            self._begin(item.stance, "", "colon")
        elif item.said:
            self._begin(self.default if item.cue != "contrast" else "mentioned", "", "colon")
        else:
            item.units.append(unit)
            if item.cue in _NEGATIONS:
                item.cue = "contrast"  # "Avoid: A, B" heads a list

    def _on_pause(self, unit: Unit) -> None:
        self.verb, self.denied = "", False
        explains = self.default == "rejected" or (self.item.stance == "mentioned" and unit.kind != "cue")
        self._begin("mentioned" if explains else self.default, "mention" if explains else "", "pause")

    def _on_stop(self, unit: Unit) -> None:
        self.verb, self.denied, self.label = "", False, Scope()
        self._begin(self.default)

    def _on_end(self, unit: Unit) -> None:
        if any(item.said for item in self.items if item.sentence == self.sentence):
            self.sentence += 1
        self.outer.clear()
        self._on_stop(unit)

    def _on_open(self, unit: Unit) -> None:
        owner = self.item
        self.outer.append(owner)
        # What follows a rejected name in brackets may be a reason, an example or the thing to use.
        self._begin("mentioned" if owner.stance == "rejected" else owner.stance, "", "open")

    def _on_close(self, unit: Unit) -> None:
        if not self.outer:
            return
        owner, inner = self.outer.pop(), self.item
        if inner.joiner == "open" and not inner.cue and owner.scope_from is None and inner.units:
            scope = read_scope(
                inner.text_in(self.text), [u for u in inner.units if u.kind != "cue" or not inner.said]
            )
            if not scope.vague or scope.area or inner.units[0].cue.joiners in ("exception", "condition"):
                owner.scope = scope if scope.text else owner.scope
        self._begin(owner.stance, owner.cue, "resume")

    def _strike(self) -> None:
        if self.item.cue == "struck":
            self._begin(self.default)
        else:
            self._begin("rejected", "struck")
