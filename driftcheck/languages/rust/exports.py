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
    """The file's own exports under "", and those of each module written inside it under `::name`."""
    root = syntax_tree(source.text, "rust")
    broken = [error for error in parts(root, "ERROR") if "pub " in error.text()]
    if root.kind() == "ERROR":
        broken.append(root)
    if broken:
        raise Unreadable(f"Rust syntax error near line {line_of(broken[0])}")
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
                if symbol.public:
                    stars.append(symbol.origin.module)
            elif symbol.name in symbols:
                symbols[symbol.name] = _either(symbols[symbol.name], symbol)
            else:
                symbols[symbol.name] = symbol
    # A macro may define any name that it is given.
    symbols = {word: Symbol(word, "macro output", 1, public=False) for word in expanded} | symbols
    yield name, Exports(symbols, tuple(stars), tuple(methods))


def _either(one: Symbol, other: Symbol) -> Symbol:
    """One name for two items: under different `cfg`s, or a module and what it holds."""
    kept = one
    if other.public and not one.public:
        kept = other
    if one.kind == other.kind:
        return kept._replace(parameters=None, type="")
    return kept


def _attributes(node: SgNode) -> str:
    found = []
    above = node.prev()
    while above:
        if above.kind() == "attribute_item":
            found.append(above.text())
        elif not above.kind().endswith("comment"):
            break
        above = above.prev()
    return "".join(found).replace(" ", "")


def _is_shown(node: SgNode) -> bool:
    return not re.search(r"doc\(hidden\)|cfg\(test\)", _attributes(node))


def _symbol(node: SgNode, kind: str, always_public: bool = False) -> Symbol:
    public = always_public or any(word.text() == "pub" for word in parts(node, "visibility_modifier"))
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
        members = tuple(_members(node))
        symbol = _symbol(node, kind.removesuffix("_item"))
        yield symbol._replace(members=members, exhaustive=_is_exhaustive(node, members))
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
        for item in parts(node.field("list") or node):
            yield from _used(item, path)
        return
    path = above + re.findall(r"\w+|\*", field_text(node, "path") or node.text())
    if node.kind() == "scoped_identifier":
        path.append(field_text(node, "name"))
    if above and path[-1] == "self":
        path.pop()
    yield field_text(node, "alias") or path[-1], path


def _members(node: SgNode) -> Iterator[Symbol]:
    body = node.field("body")
    fields = []
    for declaration in parts(body, "field_declaration"):
        fields.append(_symbol(declaration, "field")._replace(type=_spelling(field_text(declaration, "type"))))
    # With every field public, users may build the struct by naming them all.
    is_open = all(field.public for field in fields) and "non_exhaustive" not in _attributes(node)
    for field in fields:
        yield field._replace(required=is_open)
    for variant in parts(body, "enum_variant"):
        yield _symbol(variant, "variant", always_public=True)._replace(type=_payload(variant))
    for method in parts(body, *_FUNCTIONS):
        yield _function(method, "method", always_public=True)._replace(required=not method.field("body"))


def _is_exhaustive(node: SgNode, members: tuple[Symbol, ...]) -> bool:
    """Whether callers may list all of its members. A hidden one is the old way to say they may not."""
    if node.kind() == "trait_item" or "non_exhaustive" in _attributes(node):
        return False
    return bool(members) and all(member.public for member in members)


def _payload(variant: SgNode) -> str:
    """What a variant holds. Empty if it may gain fields."""
    if "non_exhaustive" in _attributes(variant):
        return ""
    body = variant.field("body")
    if body is None:
        return "()"
    if body.kind() == "ordered_field_declaration_list":
        types = [_spelling(part.text()) for part in body.field_children("type")]
        return f"({', '.join(types)})"
    fields = []
    for field in parts(body, "field_declaration"):
        fields.append(f"{field_text(field, 'name')}: {_spelling(field_text(field, 'type'))}")
    return "{" + ", ".join(sorted(fields)) + "}"


def _methods(node: SgNode) -> Iterator[tuple[str, Symbol]]:
    owner = _spelling(field_text(node, "type")).partition("<")[0]
    for item in parts(node.field("body"), "function_item", "const_item"):
        if node.field("trait"):
            # It is compared as part of the trait. Here it only shows that the type still has the method.
            yield owner, Symbol(field_text(item, "name"), "trait method", line_of(item), public=False)
        elif item.kind() == "function_item":
            yield owner, _with_self_for(owner, _function(item, "method"))
        else:
            yield owner, _symbol(item, "constant")


def _with_self_for(owner: str, method: Symbol) -> Symbol:
    """`Self` and the type's name mean the same, so both are spelled `Self`."""
    own_name = re.compile(rf"\b{re.escape(owner)}\b(<[^<>]*>)?")
    parameters = []
    for parameter in method.parameters or ():
        parameters.append(parameter._replace(type=own_name.sub("Self", parameter.type)))
    return method._replace(parameters=tuple(parameters), type=own_name.sub("Self", method.type))


def _function(node: SgNode, kind: str, always_public: bool = False) -> Symbol:
    generics = {"impl", *re.findall(r"(?:^<|,)\s*(?:const )?(\w+)", field_text(node, "type_parameters"))}

    def comparable(text: str) -> str:
        if not generics.isdisjoint(re.findall(r"\w+", text)):
            return ""
        return _spelling(text)

    parameters = []
    for given in parts(node.field("parameters"), "self_parameter", "parameter"):
        if given.kind() == "self_parameter":
            parameters.append(Parameter("self", type=_spelling(given.text()).removeprefix("mut ")))
        else:
            name = field_text(given, "pattern").lstrip("_")
            parameters.append(Parameter(name, type=comparable(field_text(given, "type"))))
    return _symbol(node, kind, always_public)._replace(
        parameters=tuple(parameters),
        type=comparable(field_text(node, "return_type") or "()"),
        asynchronous=any("async" in words.text() for words in parts(node, "function_modifiers")),
    )


def _spelling(text: str) -> str:
    """A type without its module paths, lifetimes and layout."""
    text = re.sub(r"'\w+\s*,?\s*|\b[a-z_]\w*::", "", " ".join(text.split()))
    return re.sub(r"\s*([^\w\s])\s*", r"\1", text).replace(",>", ">").replace("<>", "")
