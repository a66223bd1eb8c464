"""The names that Python code calls or refers to, resolved by libcst through imports and aliases."""

from __future__ import annotations

from typing import TYPE_CHECKING

from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.parsers import with_python_tree

if TYPE_CHECKING:
    from libcst import CSTNode, Module


def references(source: Source) -> tuple[Fact, ...]:
    """A "call" or a "reference" for each use of a built-in or imported name: `os.path.join`, `builtins.eval`.

    A dotted name gives one fact, for the whole of it. The detail is the name as the source spells it.
    """
    if language_of(source.path).name != "notebook":
        return with_python_tree(source.text, _references)
    from driftcheck.languages.python.notebook import notebook_script

    script = notebook_script(source.text)
    found = with_python_tree(script.text, _references)
    return tuple(fact._replace(line=script.file_line(fact.line)) for fact in found)


def _references(module: Module) -> tuple[Fact, ...]:
    import libcst as cst
    from libcst import metadata

    wrapper = metadata.MetadataWrapper(module, unsafe_skip_copy=True)
    resolved = wrapper.resolve_many([metadata.PositionProvider, metadata.ScopeProvider])
    found = []
    waiting: list[tuple[CSTNode, bool]] = [(module, False)]
    while waiting:
        node, called = waiting.pop()
        if spelled := _dotted(node):
            scope = resolved[metadata.ScopeProvider].get(node)
            position = resolved[metadata.PositionProvider][node]
            assert isinstance(position, metadata.CodeRange)
            names = scope.get_qualified_names_for(node) if isinstance(scope, metadata.Scope) else ()
            kind = "call" if called else "reference"
            outside = sorted(n.name for n in names if n.source is not metadata.QualifiedNameSource.LOCAL)
            found += [Fact(kind, name, position.start.line, "python", spelled) for name in outside]
        elif not type(node).__name__.endswith(("Import", "ImportFrom")):
            callee = node.func if isinstance(node, cst.Call) else None
            # An attribute or keyword named `eval` is not the built-in.
            label = getattr(node, "attr", None) or getattr(node, "keyword", None)
            waiting += [(child, child is callee) for child in reversed(node.children) if child is not label]
    return tuple(found)


def _dotted(node: CSTNode) -> str:
    import libcst as cst

    parts = []
    while isinstance(node, cst.Attribute):
        parts.append(node.attr.value)
        node = node.value
    if not isinstance(node, cst.Name) or node.value in ("True", "False", "None"):
        return ""
    return ".".join([node.value, *reversed(parts)])
