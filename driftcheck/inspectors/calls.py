"""What a file calls, in any language."""

import re

from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source
from driftcheck.inspectors.python.references import references
from driftcheck.syntax.embedded import script_of
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import without_conflict_markers
from driftcheck.syntax.parsers import line_of, syntax_tree

_JS = ("call_expression", "new_expression")
_CALL_KINDS = {
    "javascript": _JS,
    "typescript": _JS,
    "tsx": _JS,
    "go": ("call_expression",),
    "rust": ("call_expression", "macro_invocation"),
    "java": ("method_invocation", "object_creation_expression"),
    "kotlin": ("call_expression",),
    "scala": ("call_expression", "instance_expression"),
    "ruby": ("call",),
    "php": (
        "function_call_expression",
        "member_call_expression",
        "nullsafe_member_call_expression",
        "scoped_call_expression",
        "object_creation_expression",
    ),
    "csharp": ("invocation_expression", "object_creation_expression"),
}
_AFTER_CALLEE = (
    "arguments argument_list call_suffix token_tree template_string type_arguments type_argument_list "
    "block do_block initializer_expression class_body"
)
_LONGEST_NAME = 200


def calls(source: Source) -> tuple[Fact, ...]:
    """A "call" for each call, `new` and macro.

    Python's names are resolved (`builtins.eval`). Elsewhere the name is the callee as written, without
    spaces, `new` or inner arguments: `console.log`, `Function`, `println!`, `fetch().then`, `Foo::bar`.
    """
    language = language_of(source.path)
    if language.ecosystem == "python":
        return tuple(fact for fact in references(source) if fact.kind == "call")
    text, grammar = script_of(source)
    if grammar not in _CALL_KINDS:
        return ()
    root = syntax_tree(without_conflict_markers(text), grammar)
    ending = _AFTER_CALLEE.split()
    found = []
    for node in root.find_all(any=[{"kind": kind} for kind in _CALL_KINDS[grammar]]):
        parts = [part for part in node.children() if part.kind() not in (*ending, "new", "comment")]
        if parts:
            name = _simplified("".join(part.text()[-10 * _LONGEST_NAME :] for part in parts))
            line = parts[-1].range().end.line + 1 if len(parts[-1].children()) else line_of(parts[-1])
            found.append(Fact("call", name, line, language.ecosystem))
    return tuple(sorted(found, key=lambda fact: fact.line or 0))


def _simplified(callee: str) -> str:
    callee = "".join(callee.split()).replace("?.", ".").replace("!.", ".")
    count = 1
    while count:
        callee, count = re.subn(r"\([^()]*\)", "\0", callee)
    callee = re.sub(r"(?:::)?<[\w:,.<>\[\]&']*>", "", callee)
    return callee.replace("\0", "()").removesuffix(".")[-_LONGEST_NAME:]
