"""Resolves the names in a tree through its imports and the language's built-ins, honouring shadowing."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from driftcheck.syntax.node import Node


class _Binding(NamedTuple):
    name: str
    offset: int  # where it takes effect
    origin: str = ""  # the full name of what is imported; empty for something of the file's own


class _Scope(NamedTuple):
    bindings: dict[str, list[_Binding]]
    parent: _Scope | None
    in_order: bool = False  # its own code sees only what is bound above
    is_class: bool = False  # the functions within it do not see its names


def with_resolved_names(tree: Node, builtins: Container[str], binds_in_order: bool = False) -> Node:
    """`binds_in_order` is for a language that runs the body of a file or a class from top to bottom."""
    scope = _Scope(_bindings_in(tree.items), None, binds_in_order)
    return _Resolver(builtins, binds_in_order).resolve(tree, scope)


def spelled_name(node: Node) -> str:
    """The dotted name that a node reads or calls. Empty for anything else, such as `f().g()`."""
    if node.kind == "name":
        return node.text
    if node.kind != "call":
        return ""
    if node.receiver is None:
        return node.text
    if node.receiver.kind == "name" and node.text:
        return f"{node.receiver.text}.{node.text}"
    return ""


class _Resolver:
    def __init__(self, builtins: Container[str], binds_in_order: bool) -> None:
        self._builtins = builtins
        self._binds_in_order = binds_in_order

    def resolve(self, node: Node, scope: _Scope) -> Node:
        if node.kind in ("string", "comment", "import", "nothing"):
            return node
        if node.kind != "name":
            node = self._with_resolved_parts(node, scope)
        spelled = spelled_name(node)
        if not spelled or "bound" in node.modifiers:
            return node
        head, dot, rest = spelled.partition(".")
        names = [origin + dot + rest for origin in self._origins(head, node.span[0], scope)]
        if not names:
            return node
        return node._replace(resolved=names[0], alternatives=tuple(names[1:]))

    def _with_resolved_parts(self, node: Node, scope: _Scope) -> Node:
        # Decorators, bases, defaults and annotations belong to the scope around a definition.
        inner = self._scope_of(node, scope)
        receiver = node.receiver
        if receiver:
            receiver = self.resolve(receiver, scope)
        return node._replace(
            items=tuple([self.resolve(item, inner) for item in node.items]),
            named=tuple([(name, self.resolve(value, scope)) for name, value in node.named]),
            receiver=receiver,
            decorators=tuple([self.resolve(decorator, scope) for decorator in node.decorators]),
        )

    def _scope_of(self, node: Node, around: _Scope) -> _Scope:
        if node.kind == "function":
            return _Scope(_bindings_in(node.inner()), around)
        if node.kind in ("class", "type"):
            return _Scope(_bindings_in(node.items), around, self._binds_in_order, is_class=True)
        if "scope" in node.modifiers:
            return _Scope(_bindings_in(node.items), around)
        return around

    def _origins(self, name: str, offset: int, own: _Scope) -> list[str]:
        scope: _Scope | None = own
        while scope:
            bindings = scope.bindings.get(name, [])
            if scope is own and scope.in_order:
                bindings = [binding for binding in bindings if binding.offset <= offset]
            if bindings and (scope is own or not scope.is_class):
                return sorted({binding.origin for binding in bindings if binding.origin})
            scope = scope.parent
        if name in self._builtins:
            return [f"builtins.{name}"]
        return []


def _bindings_in(nodes: Iterable[Node]) -> dict[str, list[_Binding]]:
    """What the code binds, apart from the scopes within it."""
    bindings: dict[str, list[_Binding]] = {}
    outer = []
    waiting = list(nodes)
    while waiting:
        node = waiting.pop()
        if "outer" in node.modifiers:
            outer.append(node.text)
            continue
        for binding in _bound_by(node):
            bindings.setdefault(binding.name, []).append(binding)
        if node.kind not in ("name", "function", "class", "type", "import") and "scope" not in node.modifiers:
            waiting += node.inner()
    for name in outer:
        bindings[name] = [binding for binding in bindings.get(name, []) if binding.origin]
    return bindings


def _bound_by(node: Node) -> Iterator[_Binding]:
    start, end = node.span
    if node.kind == "import":
        for local, imported in node.named:
            yield _imported(node, local, imported.text)
    elif node.kind in ("function", "class", "type"):
        is_method = node.receiver is not None or "shorthand" in node.modifiers
        if not is_method and "expression" not in node.modifiers:
            yield _Binding(node.text, end)
    elif node.kind == "assign" and "reassigned" not in node.modifiers:
        yield _Binding(node.text, end, _required_module(node.items[0]))
    elif node.kind in ("parameter", "catch") or "bound" in node.modifiers:
        yield _Binding(node.text, start)


def _imported(node: Node, local: str, name: str) -> _Binding:
    module, offset = node.text, node.span[0]
    if name not in ("", "default"):
        if not module.endswith("."):
            module += "."
        return _Binding(local, offset, module + name)
    if local == module:
        # `import os.path` binds `os`.
        top = local.partition(".")[0]
        return _Binding(top, offset, top)
    return _Binding(local, offset, module)


def _required_module(value: Node) -> str:
    if value.kind == "call" and spelled_name(value) == "require":
        return value.argument(0).string
    return ""
