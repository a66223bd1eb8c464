"""The outline of a file in any language that ast-grep parses. The node kinds are in `outlines.yaml`."""

import re
from collections.abc import Mapping
from typing import Any

from ast_grep_py import SgNode

from driftcheck.catalog.loader import vocabulary
from driftcheck.inspectors.definitions.model import MAX_TEXT, MAX_VALUE, Definition, Outline, Text, lead_of
from driftcheck.syntax.parsers import line_of

_NAME_FIELDS = ("name", "left", "key", "pattern", "property", "field")
_LITERAL = re.compile(r"-?\d[\w.]*( ?[*+] ?\d[\w.]*)*|(['\"]).*\2|true|false")


def outline_of_tree(root: SgNode, grammar: str, lines: list[str]) -> Outline:
    kinds = vocabulary("outlines").get(grammar)
    if not kinds:
        return Outline()
    definitions = (_definition(node, kinds) for node in _of_kinds(root, kinds["defines"]))
    texts = (_text(node, lines) for node in _of_kinds(root, kinds["strings"]))
    return Outline(tuple(filter(None, definitions)), tuple(texts))


def _of_kinds(root: SgNode, kinds: list[str]) -> list[SgNode]:
    return root.find_all(any=[{"kind": kind} for kind in kinds])


def _text(node: SgNode, lines: list[str]) -> Text:
    content = node.text()
    # A long query is often written as several strings with `+` between them.
    whole = node
    while (
        (parent := whole.parent()) and parent.kind().startswith(("binary", "additive")) and not whole.prev()
    ):
        whole = parent
        content = re.sub(r"[\"'`]\s*[+.]\s*[\"'`]", "", whole.text()[:MAX_TEXT])
    content = re.sub(r"^(?:[\w@$]{0,2}#*[\"'`]+|<<<\S+)|[\"'`]+#*$", "", content[:MAX_TEXT])
    start = node.range().start
    return Text(content, start.line + 1, lead_of(lines, start.line + 1, start.column))


def _definition(node: SgNode, kinds: Mapping[str, Any]) -> Definition | None:
    named = next(filter(None, map(node.field, _NAME_FIELDS)), None) or _first_name(node)
    name = named.text().strip("'\"") if named else ""
    if not named or not re.fullmatch(r"[\w$#@.?!-]+", name):
        return None
    kind, value = kinds["defines"][node.kind()], _value(node)
    above = node.ancestors()
    local = any(each.kind() in kinds["bodies"] for each in above)
    marks = _marks(node, named, above)
    if kind == "variable":
        kind = _kind_of_binding(name, value, marks, local, above, kinds)
    written = value.text() if value and kind != "function" else ""
    return Definition(
        kind,
        name.rpartition(".")[2].lstrip("$#@") if kind == "entry" else name.lstrip("$#@"),
        line_of(named),
        node.range().end.line + 1,
        written if len(written) <= MAX_VALUE else "",
        local,
        () if local else _inherited(above, kinds),
        marks,
    )


def _first_name(node: SgNode) -> SgNode | None:
    for child in node.children():
        if child.kind().endswith(("identifier", "name")) or child.kind() == "literal_element":
            return child
        if child.kind() == "variable_declaration":
            return _first_name(child)
    return None


def _value(node: SgNode) -> SgNode | None:
    sign = next((child for child in node.children() if child.kind() == "="), None)
    return node.field("value") or node.field("right") or (sign.next() if sign else None)


def _marks(node: SgNode, named: SgNode, above: list[SgNode]) -> tuple[str, ...]:
    """The words between the start of the declaration and its name."""
    declarations = [each for each in above[:2] if "declarat" in node.kind() + each.kind()]
    owner = node
    if node.kind() == "variable_declarator":
        owner = next((each for each in reversed(declarations) if each.kind().endswith("declaration")), node)
    head = owner.text()[: named.range().start.index - owner.range().start.index]
    previous = node.prev()
    if previous and previous.kind() in ("attribute_item", "decorator"):
        head += " " + previous.text()
    exported = ("export",) if any(each.kind() == "export_statement" for each in above[:2]) else ()
    return (*re.findall(r"\w+", head[:300]), *exported)


def _kind_of_binding(
    name: str,
    value: SgNode | None,
    marks: tuple[str, ...],
    local: bool,
    above: list[SgNode],
    kinds: Mapping[str, Any],
) -> str:
    if "." in name or name.startswith("@"):
        return "entry"
    if value and value.kind() in ("arrow_function", "function_expression"):
        return "function"
    if local:
        return "variable"
    declared = "const" in marks or {"static", "final"} <= set(marks)
    if declared and value and _LITERAL.fullmatch(value.text().removesuffix(" as const")):
        return "constant"
    return "field" if any(each.kind() in kinds["classes"] for each in above) else "variable"


def _inherited(above: list[SgNode], kinds: Mapping[str, Any]) -> tuple[str, ...]:
    if above and above[0].kind() == "object":
        return ("?",)  # the methods of an object literal are named by whatever receives it
    owner = next((each for each in above if each.kind() in kinds["classes"]), None)
    head = owner.text()[:400].partition("{")[0].partition("\n")[0] if owner else ""
    return tuple(re.findall(r"(?:\bextends|\bimplements|\bimpl(?=.* for )|\w <|:) +([\w.:\\]+)", head))
