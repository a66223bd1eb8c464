"""The declarations of a Go file."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from driftcheck.basics.errors import Unreadable
from driftcheck.changes.model import Source
from driftcheck.languages.symbols import Exports, Parameter, Symbol
from driftcheck.syntax.grammar_nodes import field_text, parts
from driftcheck.syntax.parsers import line_of, syntax_tree

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_VALUES = {"const_spec": "constant", "var_spec": "variable"}


def go_exports(source: Source) -> Exports:
    root = syntax_tree(source.text, "go")
    if errors := parts(root, "ERROR"):
        raise Unreadable(f"Go syntax error near line {line_of(errors[0])}")
    symbols = {}
    for node in parts(root):
        for symbol in _declared(node):
            symbols[symbol.name] = symbol
    methods = []
    for node in parts(root, "method_declaration"):
        for receiver in parts(node.field("receiver")):
            methods.append((_type_name(field_text(receiver, "type")), _function(node, "method")))
    return Exports(symbols, methods=tuple(methods))


def _declared(node: SgNode) -> Iterator[Symbol]:
    kind = node.kind()
    if kind == "function_declaration":
        yield _function(node, "function")
    elif kind == "type_declaration":
        yield from map(_type, parts(node))
    elif kind in ("const_declaration", "var_declaration", "var_spec_list"):
        for inner in parts(node):
            yield from _declared(inner)
    elif kind in _VALUES:
        for name in parts(node, "identifier"):
            yield _symbol(name.text(), _VALUES[kind], name)


def _symbol(name: str, kind: str, node: SgNode) -> Symbol:
    return Symbol(name, kind, line_of(node), name[:1].isupper())


def _type(node: SgNode) -> Symbol:
    symbol, body = _symbol(field_text(node, "name"), "type", node), node.field("type")
    if node.kind() == "type_alias":
        return symbol._replace(kind="alias", type=_spelling(body))
    if body and body.kind() == "struct_type":
        return _struct(symbol, body)
    if body and body.kind() == "interface_type":
        return _interface(symbol, body)
    return symbol


def _interface(symbol: Symbol, body: SgNode) -> Symbol:
    methods = [_function(node, "method") for node in parts(body, "method_elem")]
    # A private method keeps other packages from implementing it.
    is_open = all(method.public for method in methods)
    return symbol._replace(
        kind="interface",
        members=tuple(method._replace(required=is_open) for method in methods),
        bases=tuple(_type_name(node.text()) for node in parts(body, "type_elem")),
    )


def _struct(symbol: Symbol, body: SgNode) -> Symbol:
    fields: list[Symbol] = []
    embedded = []
    for node in parts(parts(body)[0], "field_declaration"):
        names, spelling = parts(node, "field_identifier"), _spelling(node.field("type"))
        for name in names:
            fields.append(_symbol(name.text(), "field", name)._replace(type=spelling))
        if not names:
            embedded.append(_type_name(field_text(node, "type")))
    return symbol._replace(kind="struct", members=tuple(fields), bases=tuple(embedded))


def _function(node: SgNode, kind: str) -> Symbol:
    generics = set()
    for declaration in parts(node.field("type_parameters")):
        for name in parts(declaration, "identifier"):
            generics.add(name.text())
    parameters = []
    for parameter in _parameters(node.field("parameters")):
        if not generics.isdisjoint(re.findall(r"\w+", parameter.type)):
            parameter = parameter._replace(type="")
        parameters.append(parameter)
    result = ""
    if not generics:
        result = _spelling(node.field("result")) or "()"
    symbol = _symbol(field_text(node, "name"), kind, node)
    return symbol._replace(parameters=tuple(parameters), type=result)


def _parameters(node: SgNode | None) -> Iterator[Parameter]:
    for declaration in parts(node):
        spelling = _spelling(declaration.field("type"))
        names = [name.text() for name in parts(declaration, "identifier")]
        for name in names or [spelling]:
            if declaration.kind() == "variadic_parameter_declaration":
                yield Parameter(name, "rest", False, spelling)
            else:
                yield Parameter(name, type=spelling)


def _spelling(node: SgNode | None) -> str:
    """A type without what its users never see: parameter names, package aliases, layout."""
    if not node:
        return ""
    kind = node.kind()
    if kind == "parameter_list":
        return _list_spelling(node)
    if kind == "qualified_type":
        return field_text(node, "name")
    if kind == "interface_type" and not parts(node):
        return "any"
    children = [child for child in node.children() if child.kind() not in ("comment", "raw_string_literal")]
    if not children:
        return node.text().strip()
    return re.sub(r"\bchan(?=\w)", "chan ", "".join(map(_spelling, children)))


def _list_spelling(node: SgNode) -> str:
    types = []
    for parameter in _parameters(node):
        if parameter.passing == "rest":
            types.append(f"...{parameter.type}")
        else:
            types.append(parameter.type)
    parent = node.parent()
    inside_function = parent and parent.kind() == "function_type"
    if len(types) == 1 and not inside_function:
        return types[0]
    return f"({', '.join(types)})"


def _type_name(text: str) -> str:
    return text.lstrip("*").partition("[")[0]
