"""Sketches JavaScript, TypeScript, Go, Rust, Ruby, Java and PHP with ast-grep."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from driftcheck.basics.errors import Unreadable
from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source
from driftcheck.syntax.grammar_nodes import field_text, parts
from driftcheck.syntax.node import NOTHING, Node, NodeKind
from driftcheck.syntax.parsers import line_of, on_deep_stack, syntax_tree

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_DECORATORS = ("decorator", "attribute_item", "annotation", "marker_annotation")
_HOLES = ("template_substitution", "interpolation")


def grammar_tree(source: Source) -> Node:
    root = syntax_tree(source.text, language_of(source.path).grammar)
    if root.kind() == "ERROR":
        raise Unreadable("syntax error")
    return on_deep_stack(lambda: _group(root))


def _part(node: SgNode | None) -> Node:
    return _READERS.get(node.kind(), _group)(node) if node else NOTHING


def _first(node: SgNode, *fields: str) -> SgNode | None:
    return next(filter(None, map(node.field, fields)), None)


def _group(node: SgNode) -> Node:
    items: list[Node] = []
    decorators: list[Node] = []
    for child in parts(node):
        if child.kind() in _DECORATORS:
            decorators.append(_decorator(child))
        else:
            part = _part(child)
            items.append(part._replace(decorators=(*decorators, *part.decorators)) if decorators else part)
            decorators = []
    return Node("group", items=tuple(items)) if node.children() else _name(node)


def _unwrapped(node: SgNode) -> Node:
    return _part(next(iter(parts(node)), None))


def _decorator(node: SgNode) -> Node:
    if node.kind() == "decorator":
        return _unwrapped(node)
    if node.kind() == "attribute_item":
        name = re.match(r"#\[\s*(?:\w+::)*(\w*)", node.text())
        strings = tuple(map(_string, node.find_all(kind="string_literal")))
        return Node("call", name[1] if name else "", line_of(node), strings)
    return _call(node)


def _name(node: SgNode) -> Node:
    return Node("name", node.text().replace("::", "."), line_of(node))


def _member(node: SgNode) -> Node:
    owner, name = _part(_first(node, "object", "operand", "value")), _first(node, "property", "field")
    if owner.kind == "name" and name:
        return owner._replace(text=f"{owner.text}.{name.text()}")
    return Node("group", items=(owner,))


def _string(node: SgNode) -> Node:
    line = line_of(node)
    if any(child.kind() in _HOLES for child in node.children()):
        pieces = (
            _unwrapped(p) if p.kind() in _HOLES else Node("string", p.text(), line_of(p)) for p in parts(node)
        )
        return Node("join", "", line, tuple(pieces))
    text = node.text()
    if node.kind() == "heredoc_body":
        return Node("string", text.rpartition("\n")[0], line)
    quoted = re.fullmatch(r'[a-z]*#*("""|["\'`])(.*)\1#*', text, re.DOTALL)
    value = quoted[2] if quoted else text.lstrip(":")
    return Node("string", re.sub(r"\\([\"'`])", r"\1", value.replace("\\n", " ")), line)


def _binary(node: SgNode) -> Node:
    kind: NodeKind = "join" if field_text(node, "operator") == "+" else "group"
    return Node(kind, "", line_of(node), (_part(node.field("left")), _part(node.field("right"))))


def _call(node: SgNode) -> Node:
    called = _first(node, "function", "constructor", "method", "name")
    if called and called.kind() == "generic_function":
        called = called.field("function")
    owner = _first(node, "receiver", "object", "scope")
    if called and not owner and (last := _first(called, "property", "field", "name")):
        owner, called = _first(called, "object", "operand", "value", "path"), last
    if called and called.is_named() and parts(called) and not owner:
        owner, called = called, None
    given = node.field("arguments")
    arguments = [given] if given and given.kind() == "template_string" else parts(given)
    pairs = [each for each in arguments if each.kind() in ("pair", "element_value_pair")]
    items = [_part(each) for each in arguments if each.kind() not in ("pair", "element_value_pair")]
    items += [_function(block) for block in parts(node, "do_block", "block")]
    name, receiver = called.text() if called else "", _part(owner) if owner else None
    return Node("call", name, line_of(called or node), tuple(items), tuple(map(_entry, pairs)), receiver)


def _entry(node: SgNode) -> tuple[str, Node]:
    key = field_text(node, "key") or field_text(node, "name")
    value = _part(node.field("value") if node.field("key") else node)
    return (key or value.text).strip("'\":"), value


def _object(node: SgNode) -> Node:
    return Node("object", "", line_of(node), named=tuple(map(_entry, parts(node))))


def _assign(node: SgNode) -> Node:
    target, value = _first(node, "name", "left", "pattern"), _part(_first(node, "value", "right"))
    if target and target.kind() == "object_pattern" and value.text == "require" and value.items:
        names = (
            (field_text(each, "value") or each.text(), field_text(each, "key") or each.text())
            for each in parts(target)
        )
        return Node(
            "import", value.items[0].string, named=tuple((local, Node("name", name)) for local, name in names)
        )
    name = target.text().partition(",")[0] if target else ""
    decorators = tuple(map(_decorator, parts(node, *_DECORATORS)))
    return Node("assign", name, line_of(node), (value,), decorators=decorators)


def _function(node: SgNode) -> Node:
    lone = node.field("parameter")
    named = []
    for each in [lone] if lone else parts(node.field("parameters")):
        names = [name.text() for name in parts(each, "identifier")] or [each.text()]
        named += [(name, Node("name", field_text(each, "type"))) for name in names]
    body = node.field("body")
    items = _group(body).items if body and re.search("block|body", body.kind()) else (_part(body),)
    name = field_text(node, "name")
    # A Go method is known by its receiver's type too, since many types have a `Routes`.
    owner = next(
        (Node("name", field_text(each, "type").lstrip("*")) for each in parts(node.field("receiver"))), None
    )
    return Node("function", name, line_of(node), items, tuple(named), owner, _own_decorators(node))


def _own_decorators(node: SgNode) -> tuple[Node, ...]:
    holders = [node, *parts(node, "modifiers")]
    return tuple(_decorator(each) for holder in holders for each in parts(holder, *_DECORATORS))


def _class(node: SgNode) -> Node:
    body = node.field("body")
    items = _group(body).items if body else ()
    return Node("class", field_text(node, "name"), line_of(node), items, decorators=_own_decorators(node))


def _export(node: SgNode) -> Node:
    if node.field("source"):
        return _import(node)
    if clause := parts(node, "export_clause"):
        aliases = (each for each in parts(clause[0]) if each.field("alias"))
        renamed = (
            Node("assign", field_text(each, "alias"), line_of(each), (_part(each.field("name")),))
            for each in aliases
        )
        return Node("group", items=tuple(renamed))
    inner = _group(node)
    return (
        Node("assign", "default", line_of(node), inner.items[:1])
        if parts(node, "default") and inner.items
        else inner
    )


def _import(node: SgNode) -> Node:
    names = [
        (each.text(), "default")
        for clause in parts(node, "import_clause")
        for each in parts(clause, "identifier")
    ]
    if node.kind() == "import_spec":
        module = field_text(node, "path").strip('"')
        local = field_text(node, "name") or re.sub(r"/v\d+$", "", module).rpartition("/")[2]
        return Node("import", module, named=((local, NOTHING),))
    names += [(each.text().split()[-1], "") for each in node.find_all(kind="namespace_import")]
    for each in node.find_all(any=[{"kind": "import_specifier"}, {"kind": "export_specifier"}]):
        names.append((field_text(each, "alias") or field_text(each, "name"), field_text(each, "name")))
    return Node(
        "import", field_text(node, "source")[1:-1], named=tuple((a, Node("name", b)) for a, b in names)
    )


def _list(node: SgNode) -> Node:
    return _unwrapped(node) if len(parts(node)) == 1 else _group(node)


def _return(node: SgNode) -> Node:
    return Node("return", items=(_unwrapped(node),))


_KINDS: dict[Callable[[SgNode], Node], str] = {
    _name: "scoped_identifier scope_resolution true false nil null this self",
    _member: "member_expression selector_expression field_expression field_access",
    _string: "string template_string interpreted_string_literal raw_string_literal string_literal "
    "simple_symbol heredoc_body encapsed_string",
    _binary: "binary_expression",
    _call: "call_expression new_expression call method_invocation member_call_expression "
    "scoped_call_expression",
    _object: "object hash",
    _assign: "variable_declarator assignment_expression short_var_declaration assignment_statement "
    "const_spec var_spec let_declaration const_item public_field_definition",
    _function: "function_declaration function_expression arrow_function method_definition "
    "method_declaration func_literal function_item closure_expression method singleton_method "
    "anonymous_function",
    _class: "class_declaration abstract_class_declaration",
    _export: "export_statement",
    _import: "import_statement import_spec",
    _unwrapped: "expression_statement parenthesized_expression await_expression as_expression "
    "satisfies_expression non_null_expression unary_expression argument",
    _list: "expression_list lexical_declaration",
    _return: "return_statement return_expression",
}
_READERS = {kind: reader for reader, kinds in _KINDS.items() for kind in kinds.split()}
