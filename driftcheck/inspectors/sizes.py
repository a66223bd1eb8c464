"""How large each function of a file is."""

from typing import NamedTuple

from driftcheck.changes.model import Source
from driftcheck.syntax.tree import tree_of

_RECEIVERS = ("self", "cls", "this")


class FunctionSize(NamedTuple):
    name: str
    line: int
    lines: int  # without blank lines, comments and its docstring
    parameters: int


def function_sizes(source: Source) -> tuple[FunctionSize, ...]:
    """Only of the functions that have a name."""
    nodes = list(tree_of(source, tolerant=True).walk())
    idle = {number for number, line in enumerate(source.lines, 1) if not line.strip()}
    for node in nodes:
        if node.kind == "comment" and node.quoted(source.text).startswith(source.line(node.line).strip()):
            idle.update(range(node.line, node.last_line + 1))
    sizes = []
    for node in nodes:
        function = node
        if node.kind == "assign" and node.items and node.items[0].kind == "function":
            function = node.items[0]
        elif node.kind != "function" or "expression" in node.modifiers:
            continue
        lines = set(range(function.line, function.last_line + 1)) - idle
        parameters = [name for name, part in function.named if part.kind == "parameter"]
        count = sum(name not in _RECEIVERS for name in parameters)
        if node.text:
            sizes.append(FunctionSize(node.text, node.line, len(lines), count))
    return tuple(dict.fromkeys(sizes))
