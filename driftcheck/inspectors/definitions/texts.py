"""The strings that a file's code spells out."""

from driftcheck.inspectors.definitions.model import Text
from driftcheck.syntax.node import Node

# The start of a string is enough to tell what it holds.
_LONGEST_TEXT = 2000
_LONGEST_LEAD = 120


def texts_in(tree: Node, text: str) -> tuple[Text, ...]:
    """Each string. Where `+` joins several, as in a long query, the first holds the text of all."""
    found: dict[int, Text] = {}
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if _is_literal(node):
            found.setdefault(node.span[0], _text(node, node, text))
            waiting += [piece for piece in _pieces(node) if piece.kind != "string"]
        elif node.kind == "join":
            operands = _operands(node)
            if operands and _is_literal(operands[0]):
                found[operands[0].span[0]] = _text(node, operands[0], text)
            waiting += operands
        else:
            waiting += node.inner()
    return tuple(found[start] for start in sorted(found))


def content_of(node: Node) -> str:
    """What a string or a join says, with `{}` for each part that is computed."""
    content = []
    for piece in _pieces(node):
        if piece.kind == "string":
            content.append(piece.text)
        else:
            content.append("{}")
    return "".join(content)


def _is_literal(node: Node) -> bool:
    return node.kind == "string" or (node.kind == "join" and bool(node.modifiers))


def _pieces(node: Node) -> list[Node]:
    pieces = []
    waiting = [node]
    while waiting:
        piece = waiting.pop()
        if piece.kind == "join":
            waiting += reversed(piece.items)
        else:
            pieces.append(piece)
    return pieces


def _operands(join: Node) -> list[Node]:
    """The terms of `a + b + c`."""
    operands = []
    waiting = [join]
    while waiting:
        term = waiting.pop()
        if term.kind == "join" and not _is_literal(term):
            waiting += reversed(term.items)
        else:
            operands.append(term)
    return operands


def _text(whole: Node, first: Node, text: str) -> Text:
    return Text(content_of(whole)[:_LONGEST_TEXT], first.line, _lead(text, first.span[0]))


def _lead(text: str, offset: int) -> str:
    """The code before the offset on its line, or else the end of the line above."""
    lines = text[max(0, offset - 2 * _LONGEST_LEAD) : offset].split("\n")
    lead = lines[-1]
    if len(lines) > 1 and not lead.strip():
        lead = lines[-2]
    return " ".join(lead[-_LONGEST_LEAD:].split())
