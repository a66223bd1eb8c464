"""The neutral tree of any file. Every view of the file's code is a query on it."""

from driftcheck.basics.errors import Unreadable
from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source
from driftcheck.syntax import parsers
from driftcheck.syntax.embedded import script_of
from driftcheck.syntax.lexing import without_conflict_markers
from driftcheck.syntax.node import Node
from driftcheck.syntax.recent import Recent

# By text and grammar, limited by the characters of the texts.
_trees: Recent[Node] = Recent(2_000_000)
# Python's trees once libcst's are dropped: by text, limited by their bytes.
_packed: Recent[bytes] = Recent(200_000_000)


def tree_of(source: Source, tolerant: bool = False, last_line: int | None = None) -> Node:
    """The tree of a file. It is empty in a language whose grammar `grammars.yaml` does not describe.

    Raises Unreadable for a file that cannot be parsed; if `tolerant`, only where no part can be made out.
    With `last_line`, the statements after that line may be left out, which saves most of the time.
    """
    if language_of(source.path).name == "python":
        return python_tree_of(source.text, last_line)
    from driftcheck.syntax.grammar import grammar_named
    from driftcheck.syntax.grammar_tree import grammar_tree

    text, name = script_of(source)
    grammar = grammar_named(name)
    if grammar is None:
        return Node("group")
    text = without_conflict_markers(text)
    root = parsers.syntax_tree(text, name)
    if root.kind() == "ERROR" and not tolerant:
        raise Unreadable("syntax error")
    tree = _trees.get((text, name))
    if tree is None:
        tree = parsers.on_deep_stack(lambda: grammar_tree(root, text, grammar, last_line))
        if last_line is None:
            _trees.put((text, name), tree, len(text))
    return tree


def python_tree_of(text: str, last_line: int | None = None) -> Node:
    """`tree_of` for Python that need not be a file, such as a notebook's cells."""
    tree = _trees.get((text, "python"))
    if tree is not None:
        return tree
    if packed := _packed.get(text):
        tree = _unpacked(packed)
    else:
        from driftcheck.syntax.python_tree import opening_statements, python_tree

        if last_line is not None:
            return parsers.with_python_tree(
                text, lambda module: python_tree(opening_statements(module, last_line), text)
            )
        tree = parsers.with_python_tree(text, lambda module: python_tree(module, text))
    _trees.put((text, "python"), tree, len(text))
    return tree


def pack_python_tree(text: str) -> bytes:
    """Drop libcst's tree of the text, and give the neutral one in a form that is far smaller.

    Empty if libcst's tree is not held, or if the code is nested too deeply to be packed.
    """
    if not parsers.holds_python_tree(text):
        return b""
    from pickle import dumps

    try:
        tree = python_tree_of(text)
        return parsers.on_deep_stack(lambda: dumps(tree))
    except Unreadable:
        return b""
    finally:
        parsers.drop_python_tree(text)
        _trees.forget((text, "python"))


def keep_packed_tree(text: str, packed: bytes) -> None:
    """Let `tree_of` use what `pack_python_tree` gave, in this process or in a worker."""
    if packed:
        _packed.put(text, packed, len(packed))


def is_parsed_python(text: str) -> bool:
    return _packed.get(text) is not None or parsers.holds_python_tree(text)


def _unpacked(packed: bytes) -> Node:
    from pickle import loads

    tree: Node = loads(packed)
    return tree
