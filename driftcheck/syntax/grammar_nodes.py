"""Short cuts over ast-grep's nodes."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ast_grep_py import SgNode


def parts(node: SgNode | None, *kinds: str) -> list[SgNode]:
    """The children of these kinds; with no kinds, all that are neither punctuation nor comments."""
    children = node.children() if node else []
    if kinds:
        return [child for child in children if child.kind() in kinds]
    return [child for child in children if child.is_named() and not child.kind().endswith("comment")]


def field_text(node: SgNode, name: str) -> str:
    field = node.field(name)
    return field.text() if field else ""
