"""A quick test, with the standard parser, that a change to a Python file has broken no export."""

import ast
import warnings
from collections.abc import Iterator

from driftcheck.changes.model import Source

_Function = ast.FunctionDef | ast.AsyncFunctionDef


def python_signatures(source: Source) -> frozenset[str] | None:
    """A line for each thing that importers can see. A file that keeps all of its lines broke nothing."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return frozenset(_lines(ast.parse(source.text).body, ""))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _lines(body: list[ast.stmt], owner: str) -> Iterator[str]:
    for node in body:
        if isinstance(node, _Function):
            yield f"{owner} {type(node).__name__} {node.name} {_signature(node)}"
        elif isinstance(node, ast.ClassDef):
            yield f"{owner} class {node.name} {_class_heading(node)}"
            yield from _lines(node.body, f"{owner}.{node.name}")
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield f"{owner} {node.level} {node.module} {alias.name} {alias.asname}"
        elif isinstance(node, ast.Assign):
            # Only a value that is another name can be seen from outside.
            aliased = getattr(node.value, "id", "")
            for target in node.targets:
                yield f"{owner} {ast.dump(target)} {aliased}"
        elif not isinstance(node, ast.Expr):
            yield f"{owner} {ast.dump(node)}"


def _class_heading(node: ast.ClassDef) -> list[str]:
    heading = list(map(ast.dump, (*node.bases, *node.keywords, *node.decorator_list)))
    # A new field or constructor can break callers, so they belong to the class's own line.
    for statement in node.body:
        if isinstance(statement, ast.AnnAssign):
            heading.append(ast.dump(statement))
        elif isinstance(statement, _Function) and statement.name == "__init__":
            heading.append(statement.name)
    return heading


def _signature(node: _Function) -> object:
    given = node.args
    names = []
    for group in (given.posonlyargs, given.args, [given.vararg], given.kwonlyargs, [given.kwarg]):
        names.append([parameter.arg for parameter in group if parameter])
    defaults = len(given.defaults), [default is None for default in given.kw_defaults]
    return names, defaults, list(map(ast.dump, node.decorator_list))
