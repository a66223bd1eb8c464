"""The two parsers, wrapped so that no input can take a run down."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from driftcheck.basics.errors import Unreadable

if TYPE_CHECKING:
    from ast_grep_py import SgNode
    from libcst import Module

T = TypeVar("T")

# libcst needs about 3 s and 100 MB for each megabyte, and recurses once per term of an expression.
MAX_PYTHON_CHARACTERS = 500_000
_STACK_BYTES = 255 << 20  # Windows refuses 256 MB
_RECURSION_LIMIT = 60_000
# In characters. Even on that stack, a chain a few times as long ends the process.
_LONGEST_CHAIN = 20_000
_MOST_BRANCHES = 2000


def with_python_tree(text: str, work: Callable[[Module], T]) -> T:
    """Parse with libcst and run `work` on the tree, on a stack deep enough for any file within the limit."""
    if len(text) > MAX_PYTHON_CHARACTERS:
        raise Unreadable(f"larger than {MAX_PYTHON_CHARACTERS:,} characters of Python")
    if len(text) > _LONGEST_CHAIN and _has_long_chain(text):
        raise Unreadable("nested too deeply")
    import libcst

    try:
        return on_deep_stack(lambda: work(libcst.parse_module(text)))
    except libcst.ParserSyntaxError as error:
        raise Unreadable(f"Python syntax error near line {error.raw_line}") from None
    except (SyntaxError, libcst.CSTValidationError, libcst.CSTLogicError) as error:
        raise Unreadable(f"Python syntax error: {error}") from None
    except RecursionError:
        raise Unreadable("nested too deeply") from None


def _has_long_chain(text: str) -> bool:
    """Whether some expression runs on too far with no comma, counting those that it stands within."""
    from driftcheck.languages.python.imports import HIDING

    # An f-string holds code.
    code = re.sub(HIDING, lambda found: found[0] if text[found.start() - 1] in "fFtT" else "0", text)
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


def on_deep_stack(work: Callable[[], T]) -> T:
    import threading

    results: list[T] = []
    errors: list[BaseException] = []

    def run() -> None:
        try:
            results.append(work())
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
    from ast_grep_py import SgRoot

    return SgRoot(text, grammar).root()


def line_of(node: SgNode) -> int:
    return node.range().start.line + 1
