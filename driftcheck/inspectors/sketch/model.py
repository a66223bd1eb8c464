"""The parts of a sketch."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple


class Part(NamedTuple):
    """One piece of code. By kind:

    string     `text` is its value
    join       a string made of `items`
    name       `text` is dotted; numbers, `True` and `null` are names too
    call       `text` is the last name called, on `receiver`; `items` and `named` are the arguments
    object     `named` holds the entries
    assign     `text` is the target, the one item the value, and `named` may hold its `type`
    function   `items` is the body; `named` maps each parameter to its type
    class      `items` is the body, and `named` has an entry for each base
    return     the one item is the value
    import     `text` is the module; `named` maps each local name to the imported one, empty for the whole
    group      anything else; `items` is what it holds
    """

    kind: str
    text: str = ""
    line: int = 0
    items: tuple[Part, ...] = ()
    named: tuple[tuple[str, Part], ...] = ()
    receiver: Part | None = None
    decorators: tuple[Part, ...] = ()

    @property
    def string(self) -> str:
        return self.text if self.kind == "string" else ""

    def argument(self, position: int | None, *names: str) -> Part:
        """An argument by name, in an options object or by position. NOTHING if it is absent."""
        options = [entry for item in self.items if item.kind == "object" for entry in item.named]
        for name, value in (*self.named, *options):
            if name in names:
                return value
        return self.items[position] if position is not None and position < len(self.items) else NOTHING

    def inner(self) -> list[Part]:
        receiver = [self.receiver] if self.receiver else []
        return [*self.decorators, *receiver, *self.items, *(value for _, value in self.named)]

    def walk(self) -> Iterator[Part]:
        """This part and all within it."""
        waiting = [self]
        while waiting:
            part = waiting.pop()
            yield part
            waiting += reversed(part.inner())

    def strings(self) -> list[str]:
        return [part.text for part in self.walk() if part.kind == "string"]

    def chain(self) -> list[Part]:
        """The calls of `a().b().c()`, first to last."""
        calls: list[Part] = []
        part: Part | None = self
        while part and part.kind == "call":
            calls.insert(0, part)
            part = part.receiver
        return calls


NOTHING = Part("nothing")
