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

    An object's `items` are its keys that are strings or are computed. Where an assignment's target is not one
    plain name, its `receiver` is a group of the targets. Comments stand last in the root's `items`, and
    docstrings where they are written.

    `modifiers` holds the keywords of a declaration, and these words:

    bound       a name that is given a value there, as by a loop or a pattern; in a Python `for`, also `loop`
    outer       a name that Python's `global` or `nonlocal` lists
    base        what a class extends or implements
    shorthand   an object's entry that is written without a key
    member      a group for `f().text`; its one item is the owner
    index       a Python group for `a[b]`; `tuple`, `not`, `and` and `or` likewise say what a group is
    block       a group whose variables are its own; `scope` for a comprehension; `body` for a mere list
    template    a join that is one string with holes; `adjacent` for strings side by side
    annotation  a call that is only an annotation or an attribute; `new` for one that makes an object
    expression  a function or a class that declares no name, even if it has one
    closure     such a function that is mere data, as against one that a variable gives its name
    constant    an assignment that declares a constant; `reassigned`, `augmented` and `alias` declare nothing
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
    alternatives: tuple[str, ...] = ()  # further values of `resolved`, where several imports bind the name

    @property
    def string(self) -> str:
        """The value of a string. Empty for any other node."""
        if self.kind == "string":
            return self.text
        return ""

    @property
    def bases(self) -> tuple[str, ...]:
        """The names of what a class extends or implements."""
        return tuple(name for name, value in self.named if "base" in value.modifiers)

    @property
    def parameters(self) -> list[Node]:
        return [value for _, value in self.named if value.kind == "parameter"]

    def marked(self, *modifiers: str) -> Node:
        return self._replace(modifiers=(*self.modifiers, *modifiers))

    def quoted(self, text: str) -> str:
        """This node as the file's text spells it."""
        return text[self.span[0] : self.span[1]]

    def argument(self, position: int | None, *names: str) -> Node:
        """An argument by name, in an options object or by position. NOTHING if it is absent."""
        entries = list(self.named)
        for item in self.items:
            if item.kind == "object":
                entries += item.named
        for name, value in entries:
            if name in names:
                return value
        if position is None or position >= len(self.items):
            return NOTHING
        return self.items[position]

    def inner(self) -> list[Node]:
        nodes = list(self.decorators)
        if self.receiver:
            nodes.append(self.receiver)
        nodes += self.items
        for _, value in self.named:
            nodes.append(value)
        return nodes

    def walk(self) -> Iterator[Node]:
        """This node and all within it."""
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
