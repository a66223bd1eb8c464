"""setup.py, read and never run: the literals that reach `setup()`, directly or through variables."""

import ast
import re
import warnings
from collections import defaultdict
from collections.abc import Iterator

from driftcheck.catalog.file_types import is_development
from driftcheck.changes.model import Source
from driftcheck.languages.python.requirements import requirement
from driftcheck.syntax.fact import Fact

_Values = dict[str, list[ast.expr]]


def read_setup_py(source: Source) -> Iterator[Fact]:
    if not re.search("setuptools|distutils|skbuild|install_requires", source.text):
        return
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = list(ast.walk(ast.parse(source.text)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        yield Fact("problem", "Python syntax error")
        yield from _from_text(source.text)
        return
    variables = _variables(nodes)
    for key, argument in _arguments(nodes):
        for group, text, line in _strings(argument, variables):
            if key in ("install_requires", "tests_require", "extras_require"):
                yield from _requirements(text, line, key == "tests_require" or is_development(group))
            elif key == "python_requires":
                yield Fact("runtime", "python", line, "python", text)
            elif key == "name":
                yield Fact("module", text, line, "python")


def _requirements(text: str, line: int, development: bool) -> Iterator[Fact]:
    for offset, each in enumerate(text.split("\n")):
        yield from requirement(each, line + offset, development)


def _arguments(nodes: list[ast.AST]) -> Iterator[tuple[str, ast.expr]]:
    """The keywords of `setup()`, or of a dictionary that is made for it."""
    for node in nodes:
        if isinstance(node, ast.Call):
            named = {each.arg: each.value for each in node.keywords if each.arg}
            callee = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            if callee == "setup" or "install_requires" in named:
                yield from named.items()
        elif isinstance(node, ast.Dict) and "install_requires" in (named := _items(node)):
            yield from named.items()


def _items(node: ast.Dict) -> dict[str, ast.expr]:
    pairs = zip(node.keys, node.values, strict=True)
    return {str(key.value): value for key, value in pairs if isinstance(key, ast.Constant)}


def _variables(nodes: list[ast.AST]) -> _Values:
    values: _Values = defaultdict(list)
    for node in nodes:
        match node:
            case (
                ast.Assign(targets=[ast.Name(id=name) | ast.Subscript(value=ast.Name(id=name))], value=value)
                | ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value)
                | ast.AugAssign(target=ast.Name(id=name), value=value)
                | ast.Call(
                    func=ast.Attribute(value=ast.Name(id=name), attr="append" | "extend"), args=[value]
                )
            ):
                values[name].append(value)
    return values


def _strings(root: ast.expr, variables: _Values) -> Iterator[tuple[str, str, int]]:
    """Each string with its line, and the key of the dictionary that holds it."""
    waiting = [(root, "")]
    seen = set()
    for node, group in waiting:
        match node:
            case ast.Constant(value=str(text)):
                yield group, text, node.lineno
            case ast.Name(id=name) if name not in seen:
                seen.add(name)
                waiting += [(value, group) for value in variables.get(name, ())]
            case ast.List(elts=parts) | ast.Tuple(elts=parts) | ast.Set(elts=parts):
                waiting += [(part, group) for part in parts]
            case ast.BinOp(left=left, op=ast.Add(), right=right) | ast.IfExp(body=left, orelse=right):
                waiting += [(left, group), (right, group)]
            case (
                ast.Starred(value=part)
                | ast.Call(func=ast.Attribute(value=part, attr="split" | "splitlines"))
            ):
                waiting.append((part, group))
            case ast.Dict():
                waiting += [(value, key) for key, value in _items(node).items()]
            case ast.Call(func=ast.Name(id="dict"), keywords=keywords):
                waiting += [(each.value, each.arg or "") for each in keywords]


def _from_text(text: str) -> Iterator[Fact]:
    listed = re.search(r"""install_requires\s*=\s*\[((?:[^\]"'#]|#.*|"[^"\n]*"|'[^'\n]*')*+)""", text)
    for item in re.compile(r"""#.*|(["'])(.*?)\1""").finditer(text, *listed.span(1)) if listed else ():
        yield from requirement(item[2] or "", text.count("\n", 0, item.start()) + 1)
