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
    """The size of each function that has a name."""
    nodes = list(tree_of(source, tolerant=True).walk())
    without_code = {number for number, line in enumerate(source.lines, 1) if not line.strip()}
    for node in nodes:
        if node.kind == "comment" and node.quoted(source.text).startswith(source.line(node.line).strip()):
            without_code.update(range(node.line, node.last_line + 1))
    sizes = []
    for node in nodes:
        function = node
        if node.kind == "assign" and node.items and node.items[0].kind == "function":
            function = node.items[0]
        elif node.kind != "function" or "expression" in node.modifiers:
            continue
        lines = set(range(function.line, function.last_line + 1)) - without_code
        parameters = [parameter for parameter in function.parameters if parameter.text not in _RECEIVERS]
        if node.text:
            sizes.append(FunctionSize(node.text, node.line, len(lines), len(parameters)))
    return tuple(dict.fromkeys(sizes))
