"""The items of a Rust file."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from driftcheck.basics.errors import Unreadable
from driftcheck.changes.model import Source
from driftcheck.languages.symbols import Exports, ImportedFrom, Parameter, Symbol
from driftcheck.syntax.grammar_nodes import field_text, parts
from driftcheck.syntax.parsers import line_of, syntax_tree

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_PLAIN_ITEMS = {
    "const_item": "constant",
    "static_item": "static",
    "union_item": "union",
    "associated_type": "type",
}
_FUNCTIONS = ("function_item", "function_signature_item")


def rust_exports(source: Source) -> dict[str, Exports]:
    """The file's own exports under "", and that of each module written inside it under `::name`."""
    root = syntax_tree(source.text, "rust")
    broken = [error for error in parts(root, "ERROR") if "pub " in error.text()]
    if broken or root.kind() == "ERROR":
        raise Unreadable(f"Rust syntax error near line {line_of((broken or [root])[0])}")
    return dict(_modules(root, ""))


def _modules(body: SgNode, name: str) -> Iterator[tuple[str, Exports]]:
    symbols: dict[str, Symbol] = {}
    stars: list[str] = []
    methods: list[tuple[str, Symbol]] = []
    expanded: list[str] = []
    for node in parts(body):
        kind = node.kind()
        if kind == "impl_item":
            methods += _methods(node)
        elif kind in ("macro_invocation", "expression_statement"):
            expanded += re.findall(r"\w+", node.text())
        elif kind == "mod_item" and (inner := node.field("body")):
            yield from _modules(inner, f"{name}::{field_text(node, 'name')}")
        for symbol in _declared(node):
            if symbol.name == "*" and symbol.origin:
                stars += [symbol.origin.module] if symbol.public else []
            elif symbol.name in symbols:
                symbols[symbol.name] = _either(symbols[symbol.name], symbol)
            else:
                symbols[symbol.name] = symbol
    # A macro may define any name that it is given.
    symbols = {word: Symbol(word, "macro output", 1, public=False) for word in expanded} | symbols
    yield name, Exports(symbols, tuple(stars), tuple(methods))


def _either(one: Symbol, other: Symbol) -> Symbol:
    """One name for two items: under different `cfg`s, or a module and what it holds."""
    kept = one if one.public or not other.public else other
    return kept._replace(parameters=None, type="") if one.kind == other.kind else kept


def _attributes(node: SgNode) -> str:
    found = []
    above = node.prev()
    while above and (above.kind() == "attribute_item" or above.kind().endswith("comment")):
        found += [above.text()] if above.kind() == "attribute_item" else []
        above = above.prev()
    return "".join(found).replace(" ", "")


def _is_shown(node: SgNode) -> bool:
    return not re.search(r"doc\(hidden\)|cfg\(test\)", _attributes(node))


def _symbol(node: SgNode, kind: str, always_public: bool = False) -> Symbol:
    public = always_public or any(each.text() == "pub" for each in parts(node, "visibility_modifier"))
    return Symbol(field_text(node, "name"), kind, line_of(node), public and _is_shown(node))


def _declared(node: SgNode) -> Iterator[Symbol]:
    kind = node.kind()
    if kind in _FUNCTIONS:
        yield _function(node, "function")
    elif kind in _PLAIN_ITEMS:
        yield _symbol(node, _PLAIN_ITEMS[kind])
    elif kind == "type_item":
        yield _symbol(node, "alias")._replace(type=_spelling(field_text(node, "type")))
    elif kind in ("struct_item", "enum_item", "trait_item"):
        yield _symbol(node, kind.removesuffix("_item"))._replace(members=tuple(_members(node)))
    elif kind == "mod_item":
        yield _symbol(node, "module")
    elif kind == "macro_definition":
        macro = _symbol(node, "macro", "macro_export" in _attributes(node))
        yield macro._replace(name=f"{macro.name}!")
    elif kind == "use_declaration" and (argument := node.field("argument")):
        for name, path in _used(argument, []):
            origin = ImportedFrom("::".join(path[:-1]) or "self", path[-1])
            yield _symbol(node, "name")._replace(name=name, origin=origin)


def _used(node: SgNode, above: list[str]) -> Iterator[tuple[str, list[str]]]:
    if node.kind() in ("use_list", "scoped_use_list"):
        path = above + re.findall(r"\w+", field_text(node, "path"))
        for each in parts(node.field("list") or node):
            yield from _used(each, path)
    else:
        path = above + re.findall(r"\w+|\*", field_text(node, "path") or node.text())
        if node.kind() == "scoped_identifier":
            path.append(field_text(node, "name"))
        path = path[:-1] if above and path[-1] == "self" else path
        yield field_text(node, "alias") or path[-1], path


def _members(node: SgNode) -> Iterator[Symbol]:
    body = node.field("body")
    fields = [(each, _symbol(each, "field")) for each in parts(body, "field_declaration")]
    # With every field public, users may build the struct by naming them all.
    literal = all(field.public for _, field in fields) and "non_exhaustive" not in _attributes(node)
    for each, field in fields:
        yield field._replace(type=_spelling(field_text(each, "type")), required=literal)
    yield from (_symbol(each, "variant", True) for each in parts(body, "enum_variant"))
    for each in parts(body, *_FUNCTIONS):
        yield _function(each, "method", True)._replace(required=not each.field("body"))


def _methods(node: SgNode) -> Iterator[tuple[str, Symbol]]:
    owner = _spelling(field_text(node, "type")).partition("<")[0]
    for each in parts(node.field("body"), "function_item", "const_item"):
        member = _function(each, "method") if each.kind() == "function_item" else _symbol(each, "constant")
        if node.field("trait"):
            # The trait answers for it, but it may take the place of a method of the type's own.
            member = Symbol(member.name, "trait method", member.line, public=False)
        own = re.compile(rf"\b{re.escape(owner)}\b(<[^<>]*>)?")
        given = member.parameters and tuple(
            p._replace(type=own.sub("Self", p.type)) for p in member.parameters
        )
        yield owner, member._replace(parameters=given, type=own.sub("Self", member.type))


def _function(node: SgNode, kind: str, always_public: bool = False) -> Symbol:
    generics = {"impl", *re.findall(r"(?:^<|,)\s*(?:const )?(\w+)", field_text(node, "type_parameters"))}

    def comparable(text: str) -> str:
        return _spelling(text) if generics.isdisjoint(re.findall(r"\w+", text)) else ""

    parameters = (
        Parameter("self", type=_spelling(each.text()).removeprefix("mut "))
        if each.kind() == "self_parameter"
        else Parameter(field_text(each, "pattern").lstrip("_"), type=comparable(field_text(each, "type")))
        for each in parts(node.field("parameters"), "self_parameter", "parameter")
    )
    return _symbol(node, kind, always_public)._replace(
        parameters=tuple(parameters),
        type=comparable(field_text(node, "return_type") or "()"),
        asynchronous=any("async" in each.text() for each in parts(node, "function_modifiers")),
    )


def _spelling(text: str) -> str:
    """A type without its module paths, lifetimes and layout."""
    text = re.sub(r"'\w+\s*,?\s*|\b[a-z_]\w*::", "", " ".join(text.split()))
    return re.sub(r"\s*([^\w\s])\s*", r"\1", text).replace(",>", ">").replace("<>", "")
