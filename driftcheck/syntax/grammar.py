"""What `grammars.yaml` says of one of ast-grep's grammars."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any

from driftcheck.catalog.loader import vocabulary

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_Path = list[tuple[str, str]]  # steps such as ("field", "name") and ("child", "arguments")


class Grammar:
    def __init__(self, entry: dict[str, Any], shared_parts: dict[str, list[str]]) -> None:
        self.roles: dict[str, str] = {}
        for role, kinds in entry["roles"].items():
            self.roles |= dict.fromkeys(kinds, role)
        self.decorators = frozenset(entry.get("decorators", ()))
        self.builtins = frozenset(entry.get("builtins", ()))
        self.raising_calls = frozenset(entry.get("raising_calls", ()))
        self.joiner: str = entry.get("joiner", "+")
        self._parts: dict[str, list[_Path]] = {}
        for part, paths in (shared_parts | entry.get("parts", {})).items():
            self._parts[part] = [_steps(path) for path in paths]

    def role(self, node: SgNode) -> str:
        return self.roles.get(node.kind(), "")

    def children(self, node: SgNode) -> list[SgNode]:
        """The children that are code: no punctuation, keywords or comments."""
        return [child for child in node.named_children() if self.role(child) not in ("comment", "ignored")]

    def part(self, node: SgNode, part: str) -> SgNode | None:
        """The first node that any of the part's paths leads to."""
        for path in self._parts[part]:
            if found := self._follow(node, path):
                return found[0]
        return None

    def parts(self, node: SgNode, part: str) -> list[SgNode]:
        """The nodes that all of the part's paths lead to."""
        found = []
        for path in self._parts[part]:
            found += self._follow(node, path)
        return found

    def text(self, node: SgNode, part: str) -> str:
        found = self.part(node, part)
        if found is None:
            return ""
        return found.text()

    def _follow(self, node: SgNode, path: _Path) -> list[SgNode]:
        nodes = self._step(node, *path[0])
        for way, name in path[1:]:
            parents, nodes = nodes, []
            for parent in parents:
                nodes += self._step(parent, way, name)
        return nodes

    def _step(self, node: SgNode, way: str, name: str) -> list[SgNode]:
        """One step of a part's path. `grammars.yaml` lists the ways, above `parts`."""
        if way == "field":
            return [child for child in node.field_children(name) if child.is_named() or self.role(child)]
        if way == "child":
            return [child for child in node.named_children() if child.kind() == name]
        children = self.children(node)
        if way == "first":
            return children[:1]
        if way == "last":
            return children[-1:]
        if way == "all":
            return children
        tokens = [child for child in node.children() if child.kind() == name]
        if not tokens:
            return []
        if way == "before":
            return [child for child in tokens[0].prev_all() if child in children][:1]
        return [child for child in tokens[0].next_all() if child in children][:1]


@cache
def grammar_named(name: str) -> Grammar | None:
    known = vocabulary("grammars")
    if name not in known["grammars"]:
        return None
    return Grammar(known["grammars"][name], known["parts"])


def _steps(path: str) -> _Path:
    steps = []
    for step in path.split(" / "):
        way, _, name = step.partition(" ")
        steps.append((way, name))
    return steps
