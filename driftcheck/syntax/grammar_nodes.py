"""Short cuts over ast-grep's nodes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from driftcheck.syntax.node import Node, NodeKind

if TYPE_CHECKING:
    from ast_grep_py import SgNode


def parts(node: SgNode | None, *kinds: str) -> list[SgNode]:
    """The children of these kinds; with no kinds, all that are neither punctuation nor comments."""
    if node is None:
        return []
    if kinds:
        return [child for child in node.children() if child.kind() in kinds]
    return [child for child in node.named_children() if not child.kind().endswith("comment")]


def field_text(node: SgNode, name: str) -> str:
    field = node.field(name)
    if field is None:
        return ""
    return field.text()


def located(place: SgNode, kind: NodeKind, text: str = "", **fields: Any) -> Node:
    """A neutral node with the position of ast-grep's."""
    where = place.range()
    start, end = where.start, where.end
    return Node(kind, text, start.line + 1, last_line=end.line + 1, span=(start.index, end.index), **fields)
