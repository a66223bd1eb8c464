"""What the tree says of imports: all of Python's, and in any language those that are only for types."""

from collections.abc import Iterator

from driftcheck.basics.errors import Unreadable
from driftcheck.changes.model import Source
from driftcheck.inspectors.configuration.literals import literal_facts
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code, Span
from driftcheck.syntax.node import NOTHING, Node
from driftcheck.syntax.tree import python_tree_of, tree_of

_TYPE_CHECKING = "TYPE_CHECKING"


def python_facts(text: str, path: str = "") -> list[Fact]:
    """The imports, and the strings that select a technology."""
    nodes = list(python_tree_of(text, _last_telling_line(text)).walk())
    found: list[Fact] = []
    spans = []
    for node in nodes:
        if node.kind == "import":
            found += _imported(node)
        elif node.kind in ("string", "comment") or "template" in node.modifiers:
            spans.append(Span(*node.span, is_comment=node.kind == "comment"))
    found += _loaded(nodes, found)
    found += literal_facts(Code(text, spans), "python", path)
    return found


def with_type_only_marked(source: Source, facts: list[Fact]) -> list[Fact]:
    """The facts, with `type_only` set on `import type` and on imports under `if TYPE_CHECKING:`."""
    guarded = _TYPE_CHECKING in source.text
    candidates = set()
    for fact in facts:
        if fact.kind == "import" and fact.line and (guarded or " type" in source.line(fact.line)):
            candidates.add(fact.line)
    if not candidates:
        return facts
    try:
        lines = set(_type_only_lines(tree_of(source, tolerant=True, last_line=max(candidates))))
    except Unreadable:
        # With no tree to ask, any import that may be under the guard has the benefit of the doubt.
        lines = {line for line in candidates if guarded and source.line(line)[:1].isspace()}
    marked = []
    for fact in facts:
        marked.append(fact._replace(type_only=fact.kind == "import" and fact.line in lines))
    return marked


def _last_telling_line(text: str) -> int | None:
    """The line after which there are no facts, if the text shows one. Imports mostly stand at the top."""
    if "import_module" in text or any(literal_facts(Code(text), "python", "")):
        return None
    return text.count("\n", 0, max(text.rfind("import"), 0)) + 1


def _imported(node: Node) -> Iterator[Fact]:
    from driftcheck.languages.python.imports import named

    if not node.named:
        yield Fact("import", node.text, node.line, "python")
    for local, imported in node.named:
        if imported != NOTHING:
            name, binds = named(node.text, imported.text, local)
        elif local == node.text:
            name, binds = named(None, node.text, None)
        else:
            name, binds = named(None, node.text, local)
        yield Fact("import", name, node.line, "python", binds=binds)


def _loaded(nodes: list[Node], imports: list[Fact]) -> list[Fact]:
    """The modules that calls such as `import_module("name")` load."""
    from driftcheck.languages.python.imports import LOADERS

    loaders = set(LOADERS)
    for fact in imports:
        if fact.name == "importlib.import_module":
            loaders.update(fact.binds)
    found = []
    for node in nodes:
        if node.kind == "call" and node.text in loaders:
            name = node.argument(0, "name").string
            if name.replace(".", "_").isidentifier():
                found.append(Fact("import", name, node.line, "python"))
    return found


def _type_only_lines(tree: Node) -> Iterator[int]:
    for node in tree.walk():
        if node.kind == "import" and "type" in node.modifiers:
            yield node.line
        elif node.kind == "if" and node.items and _is_type_checking(node.receiver or NOTHING):
            yield from range(node.line, node.items[-1].last_line + 1)


def _is_type_checking(condition: Node) -> bool:
    if condition.modifiers in (("and",), ("or",)):
        return _is_type_checking(condition.items[0])
    names = (condition.text, condition.resolved)
    return condition.kind == "name" and any(name.rpartition(".")[2] == _TYPE_CHECKING for name in names)
