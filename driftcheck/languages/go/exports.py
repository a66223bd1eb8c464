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


def go_exports(source: Source) -> Exports:
    root = syntax_tree(source.text, "go")
    if errors := parts(root, "ERROR"):
        raise Unreadable(f"Go syntax error near line {line_of(errors[0])}")
    symbols = {symbol.name: symbol for node in parts(root) for symbol in _declared(node)}
    methods = tuple(
        (_type_name(field_text(receiver, "type")), _function(node, "method"))
        for node in parts(root, "method_declaration")
        for receiver in parts(node.field("receiver"))
    )
    return Exports(symbols, methods=methods)


def _declared(node: SgNode) -> Iterator[Symbol]:
    kind = node.kind()
    if kind == "function_declaration":
        yield _function(node, "function")
    elif kind == "type_declaration":
        yield from map(_type, parts(node))
    elif kind in ("const_declaration", "var_declaration", "var_spec_list"):
        for inner in parts(node):
            yield from _declared(inner)
    elif kind in ("const_spec", "var_spec"):
        noun = "constant" if kind == "const_spec" else "variable"
        yield from (_symbol(name.text(), noun, name) for name in parts(node, "identifier"))


def _symbol(name: str, kind: str, node: SgNode) -> Symbol:
    return Symbol(name, kind, line_of(node), name[:1].isupper())


def _type(node: SgNode) -> Symbol:
    symbol, body = _symbol(field_text(node, "name"), "type", node), node.field("type")
    if node.kind() == "type_alias":
        return symbol._replace(kind="alias", type=_spelling(body))
    if body and body.kind() == "struct_type":
        return _struct(symbol, body)
    if body and body.kind() == "interface_type":
        methods = [_function(each, "method") for each in parts(body, "method_elem")]
        sealed = not all(each.public for each in methods)
        return symbol._replace(
            kind="interface",
            members=tuple(each._replace(required=not sealed) for each in methods),
            bases=tuple(_type_name(each.text()) for each in parts(body, "type_elem")),
        )
    return symbol


def _struct(symbol: Symbol, body: SgNode) -> Symbol:
    fields: list[Symbol] = []
    embedded = []
    for node in parts(parts(body)[0], "field_declaration"):
        names, spelling = parts(node, "field_identifier"), _spelling(node.field("type"))
        fields += [_symbol(name.text(), "field", name)._replace(type=spelling) for name in names]
        if not names:
            embedded.append(_type_name(field_text(node, "type")))
    return symbol._replace(kind="struct", members=tuple(fields), bases=tuple(embedded))


def _function(node: SgNode, kind: str) -> Symbol:
    generics = {
        name.text() for each in parts(node.field("type_parameters")) for name in parts(each, "identifier")
    }
    parameters = tuple(
        each._replace(type="") if generics & set(re.findall(r"\w+", each.type)) else each
        for each in _parameters(node.field("parameters"))
    )
    result = "" if generics else _spelling(node.field("result")) or "()"
    return _symbol(field_text(node, "name"), kind, node)._replace(parameters=parameters, type=result)


def _parameters(node: SgNode | None) -> Iterator[Parameter]:
    for each in parts(node):
        spelling = _spelling(each.field("type"))
        for name in [name.text() for name in parts(each, "identifier")] or [spelling]:
            if each.kind() == "variadic_parameter_declaration":
                yield Parameter(name, "rest", False, spelling)
            else:
                yield Parameter(name, type=spelling)


def _spelling(node: SgNode | None) -> str:
    """A type without what its users never see: parameter names, package aliases, layout."""
    if not node:
        return ""
    kind = node.kind()
    if kind == "parameter_list":
        types = [("..." if each.passing == "rest" else "") + each.type for each in _parameters(node)]
        inside_function = (parent := node.parent()) and parent.kind() == "function_type"
        return types[0] if len(types) == 1 and not inside_function else f"({', '.join(types)})"
    if kind == "qualified_type":
        return field_text(node, "name")
    if kind == "interface_type" and not parts(node):
        return "any"
    children = [each for each in node.children() if each.kind() not in ("comment", "raw_string_literal")]
    return (
        re.sub(r"\bchan(?=\w)", "chan ", "".join(map(_spelling, children)))
        if children
        else node.text().strip()
    )


def _type_name(text: str) -> str:
    return text.lstrip("*").partition("[")[0]
