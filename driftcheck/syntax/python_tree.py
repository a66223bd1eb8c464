"""Turns libcst's tree of a Python file into the neutral one."""

import builtins
import re
from collections.abc import Callable, Iterable
from dataclasses import fields
from functools import cache
from typing import Any

import libcst as cst
from libcst.helpers import get_full_name_for_node

from driftcheck.syntax.lexing import line_starts
from driftcheck.syntax.node import NOTHING, Node, NodeKind
from driftcheck.syntax.parsers import python_positions
from driftcheck.syntax.scopes import with_resolved_names

_BUILTINS = frozenset(dir(builtins)) - {"True", "False", "None"}
# The fields of libcst's nodes that hold no code.
_LAYOUT = (
    r".*(?:whitespace|lines|colon).*|[lr](?:par|bracket|brace)|comma|header|footer|operator|asynchronous"
)
_OPERATORS: dict[type, str] = {cst.Not: "not", cst.And: "and", cst.Or: "or"}


def python_tree(module: cst.Module, text: str) -> Node:
    tree = _Walker(module, text).file()
    return with_resolved_names(tree, _BUILTINS, binds_in_order=True)


def opening_statements(module: cst.Module, last_line: int) -> cst.Module:
    """The module without the statements that start after the line."""
    lines = len(module.header)
    for count, statement in enumerate(module.body):
        if lines >= last_line:
            return module.with_changes(body=module.body[:count])
        lines += module.code_for_node(statement).count("\n")
    return module


def imported_module(node: cst.ImportFrom) -> str:
    """What stands between `from` and `import`, with its leading dots."""
    dots = "." * len(node.relative)
    if not node.module:
        return dots
    return dots + (get_full_name_for_node(node.module) or "")


class _Walker:
    def __init__(self, module: cst.Module, text: str) -> None:
        self._module = module
        self._positions = python_positions(module)
        self._line_starts = line_starts(text)

    def file(self) -> Node:
        items = self._all(self._module.body)
        for node in self._positions:
            if type(node) is cst.Comment:
                items += (self._at(node, "comment", node.value),)
        return self._at(self._module, "group", items=items)

    def read(self, node: cst.CSTNode | None) -> Node:
        if node is None:
            return NOTHING
        return _READERS.get(type(node).__name__, _Walker._group)(self, node)

    def _all(self, nodes: Iterable[cst.CSTNode]) -> tuple[Node, ...]:
        return tuple([self.read(node) for node in nodes])

    def _at(self, place: cst.CSTNode, kind: NodeKind, text: str = "", **parts: Any) -> Node:
        """A node with the position of libcst's. A sum's brackets are part of it, so that it can be quoted."""
        start, end = self._positions[place].start, self._positions[place].end
        line = start.line
        if kind in ("group", "join") and isinstance(place, cst.BinaryOperation) and place.lpar:
            start = self._positions[place.lpar[0]].start
            end = self._positions[place.rpar[-1]].end
        span = (self._offset(start.line, start.column), self._offset(end.line, end.column))
        return Node(kind, text, line, last_line=end.line, span=span, **parts)

    def _offset(self, line: int, column: int) -> int:
        return self._line_starts[min(line, len(self._line_starts)) - 1] + column

    def _line(self, node: cst.CSTNode) -> int:
        return self._positions[node].start.line

    def _children(self, node: cst.CSTNode) -> tuple[Node, ...]:
        # libcst's own `children` rebuilds the node, which is several times slower.
        found = []
        for field in _code_fields(type(node)):
            value = getattr(node, field)
            if isinstance(value, cst.CSTNode):
                found.append(self.read(value))
            elif isinstance(value, tuple | list):
                found += self._all(value)
        found.sort(key=lambda child: child.span)
        return tuple(found)

    def _group(self, node: cst.CSTNode, *modifiers: str) -> Node:
        return self._at(node, "group", items=self._children(node), modifiers=modifiers)

    def _wrapper(self, node: cst.CSTNode) -> Node:
        items = self._children(node)
        if len(items) == 1:
            return items[0]
        return self._at(node, "group", items=items)

    def _body(self, owner: Any) -> tuple[Node, ...]:
        return self._all(owner.body.body)

    # Expressions

    def _name(self, node: cst.Name | cst.Integer | cst.Float) -> Node:
        return self._at(node, "name", node.value)

    def _attribute(self, node: cst.Attribute) -> Node:
        owner = self.read(node.value)
        if owner.kind == "name":
            return self._at(node, "name", f"{owner.text}.{node.attr.value}")
        return self._at(node, "group", node.attr.value, items=(owner,), modifiers=("member",))

    def _subscript(self, node: cst.Subscript) -> Node:
        return self._group(node, "index")

    def _tuple(self, node: cst.Tuple) -> Node:
        return self._group(node, "tuple")

    def _string(self, node: cst.SimpleString) -> Node:
        return self._at(node, "string", _unescaped(node.raw_value))

    def _template(self, node: cst.FormattedString) -> Node:
        return self._at(node, "join", items=self._all(node.parts), modifiers=("template",))

    def _template_text(self, node: cst.FormattedStringText) -> Node:
        return self._at(node, "string", _unescaped(node.value))

    def _template_hole(self, node: cst.FormattedStringExpression) -> Node:
        value = self.read(node.expression)
        if not node.format_spec:
            return value
        computed = [part for part in self._all(node.format_spec) if part.kind != "string"]
        if not computed:
            return value
        return self._at(node, "group", items=(value, *computed))

    def _adjacent_strings(self, node: cst.ConcatenatedString) -> Node:
        return self._at(node, "join", items=self._all((node.left, node.right)), modifiers=("adjacent",))

    def _binary(self, node: cst.BinaryOperation) -> Node:
        if isinstance(node.operator, cst.Add):
            return self._at(node, "join", items=self._all((node.left, node.right)))
        return self._group(node)

    def _logical(self, node: cst.BooleanOperation | cst.UnaryOperation) -> Node:
        if operator := _OPERATORS.get(type(node.operator)):
            return self._group(node, operator)
        return self._group(node)

    def _dict(self, node: cst.Dict) -> Node:
        keys, entries = [], []
        for element in node.elements:
            name = ""
            if isinstance(element, cst.DictElement):
                keys.append(self.read(element.key))
                name = keys[-1].string
            entries.append((name, self.read(element.value)))
        return self._at(node, "object", items=tuple(keys), named=tuple(entries))

    def _call(self, node: cst.Call) -> Node:
        items, named = [], []
        for argument in node.args:
            if argument.keyword:
                named.append((argument.keyword.value, self.read(argument.value)))
            else:
                items.append(self.read(argument.value))
        call = self._at(node, "call", items=tuple(items), named=tuple(named))
        callee = node.func
        if isinstance(callee, cst.Name):
            return call._replace(text=callee.value)
        if isinstance(callee, cst.Attribute):
            name = callee.attr
            return call._replace(text=name.value, line=self._line(name), receiver=self.read(callee.value))
        return call._replace(receiver=self.read(callee))

    def _comprehension(self, node: cst.BaseComp) -> Node:
        return self._group(node, "scope")

    # Bindings

    def _target(self, node: cst.BaseExpression, *modifiers: str) -> Node:
        """What is assigned to. Its plain names are bound there, and not read."""
        if isinstance(node, cst.Name):
            return self._at(node, "name", node.value, modifiers=("bound", *modifiers))
        if isinstance(node, cst.Tuple | cst.List):
            items = tuple(self._target(element.value, *modifiers) for element in node.elements)
            return self._at(node, "group", items=items, modifiers=("tuple",))
        return self.read(node)

    def _assign(self, node: cst.Assign | cst.AnnAssign | cst.AugAssign) -> Node:
        if isinstance(node, cst.Assign):
            targets = tuple(self._target(target.target) for target in node.targets)
        else:
            targets = (self._target(node.target),)
        assign = self._at(node, "assign", items=(self.read(node.value),))
        if targets[0].kind == "name":
            assign = assign._replace(text=targets[0].text)
        if len(targets) > 1 or "bound" not in targets[0].modifiers:
            assign = assign._replace(receiver=Node("group", items=targets))
        if isinstance(node, cst.AnnAssign):
            return assign._replace(named=(("type", self.read(node.annotation)),))
        if isinstance(node, cst.AugAssign):
            return assign._replace(modifiers=("augmented",))
        return assign

    def _for(self, node: cst.For) -> Node:
        items = [self._target(node.target, "loop"), self.read(node.iter), self.read(node.body)]
        if node.orelse:
            items.append(self.read(node.orelse))
        return self._at(node, "group", items=tuple(items))

    def _comprehension_loop(self, node: cst.CompFor) -> Node:
        items = [self._target(node.target), self.read(node.iter), *self._all(node.ifs)]
        if node.inner_for_in:
            items.append(self.read(node.inner_for_in))
        return self._at(node, "group", items=tuple(items))

    def _walrus(self, node: cst.NamedExpr) -> Node:
        return self._at(node, "group", items=(self._target(node.target), self.read(node.value)))

    def _as_name(self, node: cst.AsName) -> Node:
        return self._target(node.name)

    def _capture(self, node: cst.MatchAs | cst.MatchStar) -> Node:
        items = list(self._children(node))
        if node.name:
            items[-1] = self._target(node.name)
        return self._at(node, "group", items=tuple(items))

    def _keyword_pattern(self, node: cst.MatchKeywordElement) -> Node:
        return self.read(node.pattern)

    def _outer_name(self, node: cst.NameItem) -> Node:
        return self._target(node.name, "outer")

    def _import(self, node: cst.Import) -> Node:
        imports = []
        for alias in node.names:
            local = alias.evaluated_alias or alias.evaluated_name
            imports.append(self._at(node, "import", alias.evaluated_name, named=((local, NOTHING),)))
        return self._at(node, "group", items=tuple(imports))

    def _import_from(self, node: cst.ImportFrom) -> Node:
        named = []
        if not isinstance(node.names, cst.ImportStar):
            for alias in node.names:
                local = alias.evaluated_alias or alias.evaluated_name
                named.append((local, self._at(alias.name, "name", alias.evaluated_name)))
        return self._at(node, "import", imported_module(node), named=tuple(named))

    # Definitions

    def _function(self, node: cst.FunctionDef) -> Node:
        named = self._parameters(node.params)
        if node.returns:
            named += (("return", self.read(node.returns)),)
        function = self._definition(node, "function", named)
        if node.asynchronous:
            return function._replace(modifiers=("async",))
        return function

    def _lambda(self, node: cst.Lambda) -> Node:
        named = self._parameters(node.params)
        body = (self.read(node.body),)
        return self._at(node, "function", items=body, named=named, modifiers=("expression",))

    def _parameters(self, given: cst.Parameters) -> tuple[tuple[str, Node], ...]:
        named = []
        listed = (
            *given.posonly_params,
            *given.params,
            given.star_arg,
            *given.kwonly_params,
            given.star_kwarg,
        )
        for parameter in listed:
            if not isinstance(parameter, cst.Param):
                continue
            name = parameter.name.value
            node = self._at(parameter, "parameter", name, items=(self.read(parameter.default),))
            if parameter.annotation:
                node = node._replace(named=(("type", self.read(parameter.annotation)),))
            named.append((name, node))
        return tuple(named)

    def _class(self, node: cst.ClassDef) -> Node:
        named = []
        for argument in (*node.bases, *node.keywords):
            value = self.read(argument.value)
            if argument.keyword:
                named.append((argument.keyword.value, value))
            else:
                named.append((get_full_name_for_node(argument.value) or "", value.marked("base")))
        return self._definition(node, "class", tuple(named))

    def _definition(
        self, node: cst.FunctionDef | cst.ClassDef, kind: NodeKind, named: tuple[tuple[str, Node], ...]
    ) -> Node:
        decorators = self._all(decorator.decorator for decorator in node.decorators)
        name = node.name.value
        return self._at(node, kind, name, items=self._body(node), named=named, decorators=decorators)

    # Statements

    def _statement(self, node: cst.Expr) -> Node:
        value = self.read(node.value)
        if isinstance(node.value, cst.BaseString) and all(_is_text(part) for part in value.walk()):
            return self._at(node.value, "comment", value.text)
        return value

    def _return(self, node: cst.Return) -> Node:
        return self._at(node, "return", items=(self.read(node.value),))

    def _raise(self, node: cst.Raise) -> Node:
        raised = self._at(node, "raise")
        if node.exc:
            raised = raised._replace(items=(self.read(node.exc),))
        if node.cause:
            raised = raised._replace(named=(("cause", self.read(node.cause.item)),))
        return raised

    def _if(self, node: cst.If) -> Node:
        branch = self._at(node, "if", receiver=self.read(node.test), items=self._body(node))
        if node.orelse:
            return branch._replace(named=(("else", self.read(node.orelse)),))
        return branch

    def _clause(self, node: cst.Else | cst.Finally) -> Node:
        return self._at(node, "group", items=self._body(node))

    def _try(self, node: cst.Try | cst.TryStar) -> Node:
        named = [("catch", self.read(handler)) for handler in node.handlers]
        if node.orelse:
            named.append(("else", self.read(node.orelse)))
        if node.finalbody:
            named.append(("finally", self.read(node.finalbody)))
        return self._at(node, "try", items=self._body(node), named=tuple(named))

    def _catch(self, node: cst.ExceptHandler | cst.ExceptStarHandler) -> Node:
        catch = self._at(node, "catch", self.read(node.name).text, items=self._body(node))
        if node.type:
            return catch._replace(receiver=self.read(node.type))
        return catch


@cache
def _code_fields(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind) if not re.fullmatch(_LAYOUT, field.name))


def _is_text(node: Node) -> bool:
    """Whether this part of a string that stands alone runs no code."""
    return node.kind in ("string", "join", "name")


def _unescaped(text: str) -> str:
    return text.replace("\\n", " ").replace('\\"', '"').replace("\\'", "'")


# By the names of libcst's classes, since its older releases lack some of them.
_CLASSES: dict[Callable[[_Walker, Any], Node], str] = {
    _Walker._wrapper: "SimpleStatementLine Element Await Annotation SubscriptElement Index ComparisonTarget",
    _Walker._name: "Name Integer Float",
    _Walker._attribute: "Attribute",
    _Walker._subscript: "Subscript",
    _Walker._tuple: "Tuple",
    _Walker._string: "SimpleString",
    _Walker._template: "FormattedString TemplatedString",
    _Walker._template_text: "FormattedStringText TemplatedStringText",
    _Walker._template_hole: "FormattedStringExpression TemplatedStringExpression",
    _Walker._adjacent_strings: "ConcatenatedString",
    _Walker._binary: "BinaryOperation",
    _Walker._logical: "BooleanOperation UnaryOperation",
    _Walker._dict: "Dict",
    _Walker._call: "Call",
    _Walker._comprehension: "ListComp SetComp DictComp StarredDictComp GeneratorExp",
    _Walker._assign: "Assign AnnAssign AugAssign",
    _Walker._for: "For",
    _Walker._comprehension_loop: "CompFor",
    _Walker._walrus: "NamedExpr",
    _Walker._as_name: "AsName",
    _Walker._capture: "MatchAs MatchStar",
    _Walker._keyword_pattern: "MatchKeywordElement",
    _Walker._outer_name: "NameItem",
    _Walker._import: "Import LazyImport",
    _Walker._import_from: "ImportFrom LazyImportFrom",
    _Walker._function: "FunctionDef",
    _Walker._lambda: "Lambda",
    _Walker._class: "ClassDef",
    _Walker._statement: "Expr",
    _Walker._return: "Return",
    _Walker._raise: "Raise",
    _Walker._if: "If",
    _Walker._clause: "Else Finally",
    _Walker._try: "Try TryStar",
    _Walker._catch: "ExceptHandler ExceptStarHandler",
}
_READERS = {name: reader for reader, names in _CLASSES.items() for name in names.split()}
