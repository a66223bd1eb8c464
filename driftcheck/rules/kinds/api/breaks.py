"""The kinds of break, and the comparison of two signatures."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from driftcheck.languages.symbols import Fits, Parameter, Passing, Symbol

# Each kind: what was found, and why callers mind.
_KINDS = {
    "removed": ("`{name}` removed", "Code that uses this public {noun} no longer finds it"),
    "renamed": (
        "`{name}` renamed to `{new}`",
        "Code that uses the old name of this public {noun} no longer finds it",
    ),
    "hidden": ("`{name}` made private", "Code outside can no longer reach this {noun}"),
    "parameter removed": ("parameter `{part}` of `{name}` removed", "Calls that pass it fail"),
    "parameter renamed": (
        "parameter `{part}` of `{name}` renamed to `{new}`",
        "Calls that pass it by name fail",
    ),
    "parameter moved": (
        "parameter `{part}` of `{name}` reordered",
        "Calls that pass it by position give it to another parameter",
    ),
    "parameter required": ("parameter `{part}` of `{name}` newly required", "Calls that leave it out fail"),
    "keyword only": (
        "parameter `{part}` of `{name}` made keyword-only",
        "Calls that pass it by position fail",
    ),
    "position only": (
        "parameter `{part}` of `{name}` made positional-only",
        "Calls that pass it by name fail",
    ),
    "parameter type": (
        "parameter `{part}` of `{name}` changed from `{old}` to `{new}`",
        "Calls that pass the old type do not compile",
    ),
    "type": (
        "type of `{name}` changed from `{old}` to `{new}`",
        "Code that expects the old type does not compile",
    ),
    "result": (
        "result of `{name}` changed from `{old}` to `{new}`",
        "Code that expects the old result does not compile",
    ),
    "awaiting": ("`{name}` made {new}", "Callers must change how they wait for it"),
    "member required": (
        "`{name}` newly required",
        "Code that builds or implements the type lacks this {noun}",
    ),
    "variant added": (
        "`{name}` added to an exhaustive enum",
        "A match that lists every variant does not compile",
    ),
    "closed": (
        "`{name}` made non-exhaustive",
        "Code that lists every member of this {noun} does not compile",
    ),
}
_STARS = {"rest": "*", "keywords": "**"}


class Break(NamedTuple):
    kind: str
    name: str  # dotted, from the module's top
    noun: str = ""
    part: str = ""
    old: str = ""
    new: str = ""

    @property
    def found(self) -> str:
        return _KINDS[self.kind][0].format(**self._asdict())

    @property
    def consequence(self) -> str:
        return _KINDS[self.kind][1].format(**self._asdict())

    @property
    def removal(self) -> bool:
        return self.kind in ("removed", "renamed")


def signature_breaks(name: str, old: Symbol, new: Symbol, takes: Fits, same: Fits) -> Iterator[Break]:
    type_changed = bool(old.type and new.type) and not same(old.type, new.type)
    if old.parameters is None or new.parameters is None:
        if type_changed and old.kind == new.kind and old.kind in ("field", "variant"):
            yield Break("type", name, old=old.type, new=new.type)
        return
    if old.asynchronous is False and new.asynchronous:
        yield Break("awaiting", name, new="asynchronous")
    elif old.asynchronous and new.asynchronous is False:
        yield Break("awaiting", name, new="synchronous")
    elif type_changed:
        yield Break("result", name, old=old.type, new=new.type)
    if _passings([*old.parameters, *new.parameters]) <= {"position", "rest"}:
        found = list(_by_position(old.parameters, new.parameters, takes))
    else:
        found = list(_by_name(old.parameters, new.parameters))
    # One edit shifts every later parameter, and the cause says it all.
    causes = [change for change in found if change.kind != "parameter moved"]
    for change in causes or found[:1]:
        yield change._replace(name=name)


def _passings(parameters: Sequence[Parameter]) -> set[Passing]:
    return {parameter.passing for parameter in parameters}


def _positional(parameters: Sequence[Parameter]) -> list[Parameter]:
    return [parameter for parameter in parameters if parameter.passing in ("position", "either")]


def _by_name(old: Sequence[Parameter], new: Sequence[Parameter]) -> Iterator[Break]:
    """For languages in which a caller may pass an argument by its name."""
    named = {parameter.name: parameter for parameter in new if parameter.passing not in _STARS}
    old_names = {parameter.name for parameter in old}
    added = {name: parameter for name, parameter in named.items() if name not in old_names}
    successors = dict(zip(_positional(old), _positional(new), strict=False))
    passings = _passings(new)
    for was in old:
        in_place = successors.get(was)
        current = named.get(was.name)
        if current is None and _is_nameless(was):
            current = in_place
        if was.passing in _STARS:
            # Spelling out what `**options` took is no break, and only running the code could tell.
            if was.passing not in passings and not added:
                yield Break("parameter removed", "", part=_STARS[was.passing] + was.name)
        elif current:
            added.pop(current.name, None)
            yield from _kept(was, current, in_place, "rest" in passings)
        elif in_place and in_place.name in added:
            del added[in_place.name]
            if "keywords" not in passings or in_place.required:
                yield Break("parameter renamed", "", part=was.name, new=in_place.name)
        elif not _may_go(was, passings, in_place):
            yield Break("parameter removed", "", part=was.name)
    if "rest" not in _passings(old):
        yield from _newly_required(added.values())


def _newly_required(added: Iterable[Parameter]) -> Iterator[Break]:
    for parameter in added:
        if parameter.required:
            yield Break("parameter required", "", part=parameter.name)


def _is_nameless(parameter: Parameter) -> bool:
    """The name of a positional-only or an underscored parameter is no concern of its callers."""
    return parameter.passing == "position" or parameter.name.startswith("_")


def _may_go(was: Parameter, passings: set[Passing], in_place: Parameter | None) -> bool:
    """Whether callers never passed the parameter, or `*args` or `**options` now takes it."""
    if _is_nameless(was) and not was.required:
        return True
    if in_place:
        return False
    if was.passing == "position":
        return "rest" in passings
    return "keywords" in passings


def _kept(was: Parameter, now: Parameter, in_place: Parameter | None, has_rest: bool) -> Iterator[Break]:
    if now.required and not was.required:
        yield Break("parameter required", "", part=was.name)
    if was.passing != "keyword" and now.passing == "keyword":
        if in_place or not has_rest:
            yield Break("keyword only", "", part=was.name)
    elif was.passing != "position" and now.passing == "position":
        yield Break("position only", "", part=was.name)
    elif was.passing != "keyword" and now != in_place:
        yield Break("parameter moved", "", part=was.name)


def _by_position(old: Sequence[Parameter], new: Sequence[Parameter], takes: Fits) -> Iterator[Break]:
    """For languages in which only an argument's place counts."""
    before, after = _positional(old), _positional(new)
    if change := _changed_count(old, new):
        yield change
        return
    for was, now in zip(before, after, strict=False):
        if was.name != now.name and _has_moved(was, now, before, after):
            yield Break("parameter moved", "", part=was.name)
        elif was.type and now.type and not takes(was.type, now.type):
            yield Break("parameter type", "", part=was.name, old=was.type, new=now.type)
        elif now.required and not was.required:
            yield Break("parameter required", "", part=now.name)


def _changed_count(old: Sequence[Parameter], new: Sequence[Parameter]) -> Break | None:
    """The break where a call may now have too many arguments, or too few."""
    before, after = _positional(old), _positional(new)
    if "rest" not in _passings(new):
        if len(after) < len(before):
            gone = [parameter for parameter in before if parameter.name not in _names(after)]
            return Break("parameter removed", "", part=(gone or before)[-1].name)
        if len(after) == len(before) and "rest" in _passings(old):
            return Break("parameter removed", "", part=f"...{old[-1].name}")
    if not any(parameter.required for parameter in after[len(before) :]):
        return None
    for parameter in after:
        if parameter.required and parameter.name not in _names(before):
            return Break("parameter required", "", part=parameter.name)
    return Break("parameter required", "", part=after[-1].name)


def _has_moved(was: Parameter, now: Parameter, before: list[Parameter], after: list[Parameter]) -> bool:
    """Whether `was` stands elsewhere, and is not merely renamed to `now`."""
    if not re.fullmatch(r"[^\W_]\w*", was.name) or _names(after).count(was.name) != 1:
        return False
    return now.name in _names(before) or len(after) > len(before)


def _names(parameters: Sequence[Parameter]) -> list[str]:
    return [parameter.name for parameter in parameters]
