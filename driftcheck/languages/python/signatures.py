"""A quick look with the standard parser, which can only rule a Python file out."""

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
            # A new field or constructor can break callers, so they belong to the class's own line.
            fields = [ast.dump(each) for each in node.body if isinstance(each, ast.AnnAssign)]
            built = any(isinstance(each, _Function) and each.name == "__init__" for each in node.body)
            heading = [ast.dump(each) for each in (*node.bases, *node.keywords, *node.decorator_list)]
            yield f"{owner} class {node.name} {heading} {fields} {built}"
            yield from _lines(node.body, f"{owner}.{node.name}")
        elif isinstance(node, ast.ImportFrom):
            yield from (
                f"{owner} {node.level} {node.module} {each.name} {each.asname}" for each in node.names
            )
        elif isinstance(node, ast.Assign):
            alias = node.value.id if isinstance(node.value, ast.Name) else ""
            yield from (f"{owner} {ast.dump(target)} {alias}" for target in node.targets)
        elif not isinstance(node, ast.Expr):
            yield f"{owner} {ast.dump(node)}"


def _signature(node: _Function) -> object:
    given = node.args
    groups = (given.posonlyargs, given.args, [given.vararg], given.kwonlyargs, [given.kwarg])
    names = [[each.arg for each in group if each] for group in groups]
    defaults = len(given.defaults), [each is None for each in given.kw_defaults]
    return names, defaults, [ast.dump(each) for each in node.decorator_list]
