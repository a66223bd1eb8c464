"""The names that a file's code introduces or gives a value."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.inspectors.definitions.model import Definition
from driftcheck.syntax.node import NOTHING, Node

# Longer expressions are never a locked value.
_LONGEST_VALUE = 200
_NAME = re.compile(r"[\w$#@.?!-]+")
_LITERAL = re.compile(r"-?\d[\w.]*( ?[*+] ?\d[\w.]*)*|(['\"]).*\2|true|false")
_PYTHON_NUMBER = re.compile(r"\.?\d.*")


class _Place(NamedTuple):
    """What stands around a node."""

    local: bool = False
    in_class: bool = False  # directly, with no function in between
    inherits: tuple[str, ...] = ()  # what the class around it extends


def definitions_in(tree: Node, text: str, is_python: bool) -> tuple[Definition, ...]:
    if is_python:
        return _with_rebound_as_variables(_PythonReader(text).read(tree))
    return tuple(_DeclaringReader(text).read(tree))


def script_lines_in(tree: Node, text: str) -> tuple[tuple[int, int], ...]:
    """The lines under `if __name__ == "__main__":`."""
    if "__main__" not in text:
        return ()
    ranges = []
    for node in tree.walk():
        if node.kind == "if" and node.items and "__main__" in (node.receiver or NOTHING).quoted(text):
            ranges.append((node.line, node.items[-1].last_line))
    return tuple(ranges)


class _Reader(ABC):
    """Walks the tree. Its two subclasses say what declares a constant, and what is local."""

    def __init__(self, text: str) -> None:
        self._text = text

    def read(self, tree: Node) -> list[Definition]:
        found: list[Definition] = []
        waiting = [(tree, _Place())]
        while waiting:
            node, place = waiting.pop()
            if node.kind in ("function", "class", "type") and "expression" not in node.modifiers:
                found += self._definition(node, place)
            elif node.kind == "assign":
                found += self._assigned(node, place)
            elif node.named and node.kind in ("call", "object"):
                found += self._entries(node, place)
            found += self._bound(node, place)
            if inner := node.inner():
                within = self._within(node, place)
                waiting += [(child, within) for child in reversed(inner)]
        return sorted(found, key=lambda definition: definition.line)

    @abstractmethod
    def _within(self, node: Node, place: _Place) -> _Place:
        """The place of what the node holds."""

    @abstractmethod
    def _definition(self, node: Node, place: _Place) -> Iterator[Definition]:
        """What a function, a class or a type defines."""

    @abstractmethod
    def _assigned(self, node: Node, place: _Place) -> Iterator[Definition]:
        """What an assignment defines."""

    def _bound(self, node: Node, place: _Place) -> Iterator[Definition]:
        """The parameters and the loop variables that count as definitions."""
        return iter(())

    def _entries(self, node: Node, place: _Place) -> Iterator[Definition]:
        for key, value in node.named:
            if not key or value == NOTHING or not {"shorthand", "base"}.isdisjoint(value.modifiers):
                continue
            key_at = self._text.rfind(key, node.span[0], value.span[0])
            if key_at >= 0:
                line = self._line_before(value, key_at)
                yield Definition("entry", key, line, value.last_line, self._written(value), place.local)

    def _line_before(self, node: Node, offset: int) -> int:
        """The line of an offset shortly before the node."""
        return node.last_line - self._text.count("\n", offset, node.span[1])

    def _written(self, value: Node) -> str:
        start, end = value.span
        if end - start > _LONGEST_VALUE:
            return ""
        return value.quoted(self._text)


class _PythonReader(_Reader):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._outside_bases: dict[str, tuple[str, ...]] = {}

    def _within(self, node: Node, place: _Place) -> _Place:
        if node.kind == "function" and "expression" not in node.modifiers:
            return place._replace(local=True, in_class=False)
        if node.kind != "class":
            return place
        inherits: list[str] = []
        for base in node.bases:
            inherits += self._outside_bases.get(base, (base or "?",))
        self._outside_bases[node.text] = tuple(inherits)
        return place._replace(in_class=True, inherits=tuple(inherits))

    def _definition(self, node: Node, place: _Place) -> Iterator[Definition]:
        marks = tuple(decorator.text for decorator in node.decorators)
        yield self._placed(node.kind, node.text, node, NOTHING, place)._replace(marks=marks)
        if node.kind == "class":
            yield from self._entries(node, place)

    def _assigned(self, node: Node, place: _Place) -> Iterator[Definition]:
        if "augmented" in node.modifiers:
            return
        if node.receiver is None:
            yield self._variable(node, node.items[0], place)
            return
        for target in node.receiver.items:
            yield from self._target(target, node.items[0], place)

    def _target(self, target: Node, value: Node, place: _Place) -> Iterator[Definition]:
        if "bound" in target.modifiers:
            yield self._variable(target, value, place)
        elif target.kind == "name" or "member" in target.modifiers:
            yield self._placed("entry", target.text.rpartition(".")[2], target, value, place)
        elif "index" in target.modifiers and target.items[1].string:
            yield self._placed("entry", target.items[1].string, target, value, place)
        elif "tuple" in target.modifiers:
            values = value.items
            if "tuple" not in value.modifiers or len(values) != len(target.items):
                values = (NOTHING,) * len(target.items)
            for element, element_value in zip(target.items, values, strict=True):
                yield from self._target(element, element_value, place)

    def _bound(self, node: Node, place: _Place) -> Iterator[Definition]:
        if node.kind == "parameter":
            parameter = self._placed("parameter", node.text, node, node.items[0], place)
            yield parameter._replace(inherits=place.inherits)
        elif "loop" in node.modifiers:
            yield self._variable(node, NOTHING, place)

    def _variable(self, target: Node, value: Node, place: _Place) -> Definition:
        kind = "variable"
        if place.in_class:
            kind = "field"
        elif not place.local and _is_python_literal(value):
            kind = "constant"
        return self._placed(kind, target.text, target, value, place)

    def _placed(self, kind: str, name: str, node: Node, value: Node, place: _Place) -> Definition:
        definition = Definition(kind, name, node.line, node.last_line, self._written(value), place.local)
        if place.in_class:
            return definition._replace(inherits=place.inherits)
        return definition


class _DeclaringReader(_Reader):
    """For the languages in which keywords declare a name, and a block is a scope."""

    def _within(self, node: Node, place: _Place) -> _Place:
        if node.kind in ("function", "if", "try") or "block" in node.modifiers:
            return _Place(local=True)
        if node.kind in ("class", "type") and not place.local:
            return _Place(in_class=True, inherits=node.bases)
        return place

    def _definition(self, node: Node, place: _Place) -> Iterator[Definition]:
        if "shorthand" in node.modifiers and not place.local:
            # The methods of an object literal are named by whatever receives it.
            place = place._replace(inherits=("?",))
        if _NAME.fullmatch(name := node.text.strip("'\"")):
            yield self._declared(node.kind, name, node, "", place)

    def _assigned(self, node: Node, place: _Place) -> Iterator[Definition]:
        name, value = node.text.strip("'\""), node.items[0]
        # The text of `a, b := f()` is its first name, which has no value of its own.
        if "alias" in node.modifiers or not _NAME.fullmatch(name) or _has_several_targets(node):
            return
        kind = self._kind_of(node, value, place)
        if kind == "function":
            yield self._declared(kind, name, node, "", place)
        else:
            yield self._declared(kind, name.rpartition(".")[2], node, self._written(value), place)

    def _entries(self, node: Node, place: _Place) -> Iterator[Definition]:
        for entry in super()._entries(node, place):
            if _NAME.fullmatch(entry.name):
                yield entry._replace(name=entry.name.rpartition(".")[2].lstrip("$#@"))

    def _kind_of(self, node: Node, value: Node, place: _Place) -> str:
        if "constant" in node.modifiers:
            return "constant"
        if "reassigned" in node.modifiers or "." in node.text or node.text.startswith("@"):
            return "entry"
        if value.kind == "function" and "closure" not in value.modifiers:
            return "function"
        if place.local:
            return "variable"
        is_fixed = "const" in node.modifiers or {"static", "final"} <= set(node.modifiers)
        if is_fixed and _LITERAL.fullmatch(value.quoted(self._text).removesuffix(" as const")):
            return "constant"
        if place.in_class:
            return "field"
        return "variable"

    def _declared(self, kind: str, name: str, node: Node, value: str, place: _Place) -> Definition:
        marks = list(node.modifiers)
        name_from = node.span[0]
        for decorator in node.decorators:
            marks += re.findall(r"\w+", decorator.quoted(self._text)[:300])
            name_from = max(name_from, decorator.span[1])
        name_at = max(self._text.find(name, name_from, node.span[1]), node.span[0])
        line = node.line + self._text.count("\n", node.span[0], name_at)
        name = name.lstrip("$#@")
        return Definition(kind, name, line, node.last_line, value, place.local, place.inherits, tuple(marks))


def _has_several_targets(assign: Node) -> bool:
    if assign.receiver is None:
        return False
    target = assign.receiver.items[0]
    return target.kind == "group" and "member" not in target.modifiers


def _is_python_literal(value: Node) -> bool:
    return value.kind == "string" or (value.kind == "name" and bool(_PYTHON_NUMBER.match(value.text)))


def _with_rebound_as_variables(definitions: list[Definition]) -> tuple[Definition, ...]:
    """Python declares no constants. A literal is one only if its name is bound once."""
    bindings = Counter(found.name for found in definitions if found.kind in ("constant", "variable"))
    settled = []
    for definition in definitions:
        if definition.kind == "constant" and bindings[definition.name] > 1:
            definition = definition._replace(kind="variable")
        settled.append(definition)
    return tuple(settled)
