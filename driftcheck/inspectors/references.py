"""The names that a file calls or reads."""

from collections.abc import Iterator

from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.node import Node
from driftcheck.syntax.scopes import spelled_name
from driftcheck.syntax.tree import python_tree_of, tree_of


def references(source: Source) -> tuple[Fact, ...]:
    """A "call" or a "reference" for each use of a built-in or imported name: `os.path.join`, `builtins.eval`.

    A dotted name gives one fact, for the whole of it. The detail is the name as the source spells it.
    """
    language = language_of(source.path)
    if language.name != "notebook":
        return tuple(_resolved(tree_of(source, tolerant=True), language.ecosystem))
    from driftcheck.languages.python.notebook import notebook_script

    script = notebook_script(source.text)
    found = _resolved(python_tree_of(script.text), language.ecosystem)
    return tuple(fact._replace(line=script.file_line(fact.line)) for fact in found)


def written_names(source: Source) -> tuple[Fact, ...]:
    """A "call" or a "reference" for each dotted or built-in name, as it is written, with `.` for `::`.

    The detail is its full name, where that is known.
    """
    ecosystem = language_of(source.path).ecosystem
    found = []
    for node, use in _uses(tree_of(source, tolerant=True), ecosystem):
        if "." in use.name or node.resolved:
            found.append(use._replace(detail=node.resolved))
    return tuple(found)


def _resolved(tree: Node, ecosystem: str) -> Iterator[Fact]:
    for node, use in _uses(tree, ecosystem):
        if node.resolved:
            for name in (node.resolved, *node.alternatives):
                yield use._replace(name=name, detail=use.name)


def _uses(tree: Node, ecosystem: str) -> list[tuple[Node, Fact]]:
    """Each name that is called or read, in the order of the text."""
    uses = []
    called_on = set()
    for node in tree.walk():
        name = spelled_name(node)
        if not name or id(node) in called_on:
            continue
        if node.kind == "name":
            uses.append((node, Fact("reference", name, node.line, ecosystem)))
            continue
        first = node.receiver or node
        called_on.add(id(first))
        uses.append((node, Fact("call", name, first.line, ecosystem)))
    return sorted(uses, key=lambda use: use[0].span[0])
