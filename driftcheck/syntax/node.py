"""The one tree that every language's code is read into. Views of a file are queries on it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

NodeKind = Literal[
    "string", "join", "name", "call", "object", "assign", "function", "class", "type", "parameter",
    "return", "import", "if", "try", "catch", "raise", "comment", "group", "nothing",
]  # fmt: skip


class Node(NamedTuple):
    """One piece of code. By kind:

    string     `text` is its value
    join       a string made of `items`
    name       `text` is dotted, as written; numbers, `True` and `null` are names too
    call       `text` is the last name called, on `receiver`; `items` and `named` are the arguments
    object     `named` holds the entries
    assign     `text` is the target, the one item the value, and `named` may hold its `type`
    function   `items` is the body; `named` maps each parameter's name to its node
    parameter  `text` is its name, the one item its default, and `named` may hold its `type`
    class      `items` is the body, and `named` has an entry for each base
    type       an interface, an enum, a trait or an alias; as for a class
    return     the one item is the value
    import     `text` is the module; `named` maps each local name to the imported one, empty for the whole
    if         `receiver` is the condition, `items` the body, and `named` may hold its `else`
    try        `items` is the body; `named` holds each `catch`, and may hold `else` and `finally`
    catch      `receiver` is what it catches, None for everything; `text` the name it binds; `items` the body
    raise      the one item is what is raised or thrown; there is none where it raises again
    comment    `text` is a comment or a docstring
    group      anything else; `items` is what it holds
    """

    kind: NodeKind
    text: str = ""
    line: int = 0
    items: tuple[Node, ...] = ()
    named: tuple[tuple[str, Node], ...] = ()
    receiver: Node | None = None
    decorators: tuple[Node, ...] = ()  # annotations and attributes too
    last_line: int = 0
    span: tuple[int, int] = (0, 0)  # offsets in the file's text, from which it can be quoted
    # For a name or a call, its full name through the file's imports and aliases: `os.path.join`,
    # `builtins.eval`. Empty where it is the file's own, or where there is no telling.
    resolved: str = ""
    modifiers: tuple[str, ...] = ()  # such as `export`, `const`, `async`, `override`, or `type` on an import

    @property
    def string(self) -> str:
        return self.text if self.kind == "string" else ""

    def argument(self, position: int | None, *names: str) -> Node:
        """An argument by name, in an options object or by position. NOTHING if it is absent."""
        options = [entry for item in self.items if item.kind == "object" for entry in item.named]
        for name, value in (*self.named, *options):
            if name in names:
                return value
        return self.items[position] if position is not None and position < len(self.items) else NOTHING

    def inner(self) -> list[Node]:
        receiver = [self.receiver] if self.receiver else []
        return [*self.decorators, *receiver, *self.items, *(value for _, value in self.named)]

    def walk(self) -> Iterator[Node]:
        """This part and all within it."""
        waiting = [self]
        while waiting:
            part = waiting.pop()
            yield part
            waiting += reversed(part.inner())

    def chain(self) -> list[Node]:
        """The calls of `a().b().c()`, first to last."""
        calls: list[Node] = []
        part: Node | None = self
        while part and part.kind == "call":
            calls.insert(0, part)
            part = part.receiver
        return calls


NOTHING = Node("nothing")
