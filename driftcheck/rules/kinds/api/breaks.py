"""The kinds of break, and the comparison of two signatures."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from driftcheck.languages.symbols import Fits, Parameter, Symbol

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
}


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
    if old.parameters is None or new.parameters is None:
        if old.kind == new.kind == "field" and old.type and new.type and not same(old.type, new.type):
            yield Break("type", name, old=old.type, new=new.type)
        return
    if None not in (old.asynchronous, new.asynchronous) and old.asynchronous != new.asynchronous:
        yield Break("awaiting", name, new="asynchronous" if new.asynchronous else "synchronous")
    elif old.type and new.type and not same(old.type, new.type):
        yield Break("result", name, old=old.type, new=new.type)
    by_name = any(
        each.passing in ("either", "keyword", "keywords") for each in (*old.parameters, *new.parameters)
    )
    found = list(
        _by_name(old.parameters, new.parameters)
        if by_name
        else _by_position(old.parameters, new.parameters, takes)
    )
    # One edit shifts every later parameter, and the cause says it all.
    causes = [each for each in found if each.kind != "parameter moved"]
    yield from (each._replace(name=name) for each in causes or found[:1])


def _positional(parameters: Sequence[Parameter]) -> list[Parameter]:
    return [each for each in parameters if each.passing in ("position", "either")]


def _by_name(old: Sequence[Parameter], new: Sequence[Parameter]) -> Iterator[Break]:
    now = {each.name: each for each in new if each.passing not in ("rest", "keywords")}
    before, after = _positional(old), _positional(new)
    open_ends = {str(each.passing) for each in new} & {"rest", "keywords"}
    fresh = {name: each for name, each in now.items() if all(name != was.name for was in old)}
    for was in old:
        index = before.index(was) if was in before else None
        in_place = after[index] if index is not None and index < len(after) else None
        # The name of a positional-only or an underscored parameter is its own business.
        nameless = was.passing == "position" or was.name.startswith("_")
        current = in_place if nameless and was.name not in now else now.get(was.name)
        if was.passing in ("rest", "keywords"):
            # Spelling out what `**options` took is no break, and only running the code could tell.
            if was.passing not in open_ends and not fresh:
                yield Break("parameter removed", "", part=("*" if was.passing == "rest" else "**") + was.name)
        elif current:
            fresh.pop(current.name, None)
            yield from _kept(was, current, in_place, "rest" in open_ends)
        elif in_place and in_place.name in fresh:
            del fresh[in_place.name]
            if "keywords" not in open_ends or in_place.required:
                yield Break("parameter renamed", "", part=was.name, new=in_place.name)
        elif not _absorbed(was, open_ends, in_place) and not (nameless and not was.required):
            yield Break("parameter removed", "", part=was.name)
    if not any(each.passing == "rest" for each in old):
        yield from (
            Break("parameter required", "", part=name) for name, each in fresh.items() if each.required
        )


def _absorbed(was: Parameter, open_ends: set[str], in_place: Parameter | None) -> bool:
    return in_place is None and ("rest" if was.passing == "position" else "keywords") in open_ends


def _kept(was: Parameter, now: Parameter, in_place: Parameter | None, has_rest: bool) -> Iterator[Break]:
    if now.required and not was.required:
        yield Break("parameter required", "", part=was.name)
    if was.passing != "keyword" and now.passing == "keyword":
        yield from () if has_rest and not in_place else [Break("keyword only", "", part=was.name)]
    elif was.passing != "position" and now.passing == "position":
        yield Break("position only", "", part=was.name)
    elif was.passing != "keyword" and now != in_place:
        yield Break("parameter moved", "", part=was.name)


def _by_position(old: Sequence[Parameter], new: Sequence[Parameter], takes: Fits) -> Iterator[Break]:
    before, after = _positional(old), _positional(new)
    old_names, new_names = [each.name for each in before], [each.name for each in after]
    had_rest, has_rest = len(before) < len(old), len(after) < len(new)
    added = [each for each in after if each.name not in old_names]
    if len(after) < len(before) and not has_rest:
        gone = [name for name in old_names if name not in new_names] or old_names
        yield Break("parameter removed", "", part=gone[-1])
    elif had_rest and not has_rest and len(after) == len(before):
        yield Break("parameter removed", "", part=f"...{old[-1].name}")
    elif any(each.required for each in after[len(before) :]):
        yield Break(
            "parameter required", "", part=next((each for each in added if each.required), after[-1]).name
        )
    else:
        for was, now in zip(before, after, strict=False):
            named = re.fullmatch(r"[^\W_]\w*", was.name) and new_names.count(was.name) == 1
            if was.name != now.name and named and (now.name in old_names or len(after) > len(before)):
                yield Break("parameter moved", "", part=was.name)
            elif was.type and now.type and not takes(was.type, now.type):
                yield Break("parameter type", "", part=was.name, old=was.type, new=now.type)
            elif now.required and not was.required:
                yield Break("parameter required", "", part=now.name)
