"""What a file offers to the code that imports it, in one shape for every language."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

# Whether callers still work once the first type is replaced by the second.
Fits = Callable[[str, str], bool]

# How an argument may be given. `rest` and `keywords` take any number.
Passing = Literal["position", "either", "keyword", "rest", "keywords"]


class Parameter(NamedTuple):
    name: str
    passing: Passing = "position"
    required: bool = True
    type: str = ""  # empty where it is unknown, or too general to compare


class ImportedFrom(NamedTuple):
    """Where an imported or re-exported name comes from."""

    module: str  # as the import spells it; empty for the same file
    name: str  # empty for the module as a whole


class Symbol(NamedTuple):
    name: str
    kind: str  # what a message calls it: function, method, class, field, constant, …
    line: int
    public: bool = True
    parameters: tuple[Parameter, ...] | None = None  # None where no one signature is known
    type: str = ""  # a function's result, a field's type, or what an alias stands for
    members: tuple[Symbol, ...] = ()
    bases: tuple[str, ...] = ()  # the types whose members it has too
    origin: ImportedFrom | None = None
    required: bool = False  # a member that whoever builds or implements the type must supply
    asynchronous: bool | None = None  # None where the signature does not tell
    exhaustive: bool = False  # callers may list all of the type's members, to match it or to build it
    path: str = ""  # set where one module has several files

    def without_lines(self) -> Symbol:
        return self._replace(line=0, path="", members=tuple(map(Symbol.without_lines, self.members)))

    def same_as(self, other: Symbol) -> bool:
        return self.without_lines() == other.without_lines()


class Exports(NamedTuple):
    symbols: dict[str, Symbol]
    stars: tuple[str, ...] = ()  # the modules that it re-exports whole
    methods: tuple[tuple[str, Symbol], ...] = ()  # declared apart from their type, with the type's name
    dynamic: bool = False  # it may have more names, which are made as it runs
