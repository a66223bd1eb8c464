"""The two parsers, wrapped so that no input can take a run down and no text is parsed twice."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

from driftcheck.basics.errors import Unreadable
from driftcheck.syntax.lexing import PYTHON_HIDING
from driftcheck.syntax.recent import Recent

if TYPE_CHECKING:
    from ast_grep_py import SgNode
    from libcst import CSTNode, Module
    from libcst.metadata import CodeRange

T = TypeVar("T")

# libcst needs about 3 s and 100 MB for each megabyte, and recurses once per term of an expression.
MAX_PYTHON_CHARACTERS = 500_000
_STACK_BYTES = 255 << 20  # Windows refuses 256 MB
_RECURSION_LIMIT = 60_000
# In characters. Even on that stack, a chain a few times as long ends the process.
_LONGEST_CHAIN = 20_000
_MOST_BRANCHES = 2000
_TOO_DEEP = "nested too deeply"

# The trees that are kept for the next reader, limited by the characters of their texts.
_modules: Recent[Module | str] = Recent(2 * MAX_PYTHON_CHARACTERS)
_roots: Recent[SgNode] = Recent(8_000_000)


def with_python_tree(text: str, work: Callable[[Module], T]) -> T:
    """Run `work` on libcst's tree, on a stack deep enough for any file within the limit."""
    module = _modules.get(text)
    if module is None:
        module = _parsed_python(text)
        _modules.put(text, module, len(text))
    if isinstance(module, str):
        raise Unreadable(module)
    return on_deep_stack(lambda: work(module))


def holds_python_tree(text: str) -> bool:
    module = _modules.get(text)
    return module is not None and not isinstance(module, str)


def drop_python_tree(text: str) -> None:
    _modules.forget(text)


@lru_cache(maxsize=1)
def python_positions(module: Module) -> Mapping[CSTNode, CodeRange]:
    """Where each node stands. This costs more than the parse, so readers of one file share it."""
    from libcst.metadata import MetadataWrapper, PositionProvider

    return MetadataWrapper(module, unsafe_skip_copy=True).resolve(PositionProvider)


def _parsed_python(text: str) -> Module | str:
    """The tree, or why there is none."""
    if len(text) > MAX_PYTHON_CHARACTERS:
        return f"larger than {MAX_PYTHON_CHARACTERS:,} characters of Python"
    if len(text) > _LONGEST_CHAIN and _has_long_chain(text):
        return _TOO_DEEP
    import libcst

    try:
        return on_deep_stack(lambda: libcst.parse_module(text))
    except libcst.ParserSyntaxError as error:
        return f"Python syntax error near line {error.raw_line}"
    except (SyntaxError, libcst.CSTValidationError, libcst.CSTLogicError) as error:
        return f"Python syntax error: {error}"
    except Unreadable as error:
        return str(error)


def _has_long_chain(text: str) -> bool:
    """Whether some expression runs on too far with no comma, counting those that it stands within."""
    code = re.sub(PYTHON_HIDING, _code_in, text)
    outer, length = [0], 0
    for run, mark in re.findall(r"([^()\[\]{},\n]*)(.|\n|$)", code.replace("\\\n", "")):
        length += len(run.strip()) + 1
        if length > _LONGEST_CHAIN:
            return True
        if mark in ("(", "[", "{"):
            outer.append(length)
        elif mark in (")", "]", "}") and len(outer) > 1:
            length = outer.pop()
        elif mark == "," or len(outer) == 1:
            length = outer[-1]
    return code.count("elif") > _MOST_BRANCHES


def _code_in(literal: re.Match[str]) -> str:
    """An f-string holds code. Any other string, or a comment, counts as one character."""
    prefix = literal.string[max(literal.start() - 2, 0) : literal.start()]
    if prefix.lower().endswith(("f", "t", "fr", "tr")):
        return literal[0]
    return "0"


def on_deep_stack(work: Callable[[], T]) -> T:
    import threading

    results: list[T] = []
    errors: list[BaseException] = []

    def run() -> None:
        try:
            results.append(work())
        except RecursionError:
            errors.append(Unreadable(_TOO_DEEP))
        except BaseException as error:
            errors.append(error)

    stack, limit = threading.stack_size(_STACK_BYTES), sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, _RECURSION_LIMIT))
    try:
        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        thread.join()
    finally:
        threading.stack_size(stack)
        sys.setrecursionlimit(limit)
    if errors:
        raise errors[0]
    return results[0]


def syntax_tree(text: str, grammar: str) -> SgNode:
    """The root of ast-grep's tree. It recovers from syntax errors, and may lose nodes near one."""
    root = _roots.get((text, grammar))
    if root is None:
        from ast_grep_py import SgRoot

        root = SgRoot(text, grammar).root()
        _roots.put((text, grammar), root, len(text))
    return root


def line_of(node: SgNode) -> int:
    return node.range().start.line + 1
