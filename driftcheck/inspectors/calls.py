"""What a file calls, in any language."""

import re

from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source
from driftcheck.inspectors.definitions.texts import content_of
from driftcheck.inspectors.references import references
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.node import Node
from driftcheck.syntax.tree import tree_of

_LONGEST_NAME = 200
_LONGEST_TEXT = 600


def calls(source: Source) -> tuple[Fact, ...]:
    """A "call" for each call, `new` and macro.

    Python's names are resolved (`builtins.eval`). Elsewhere they are those of `written_calls`.
    """
    if language_of(source.path).ecosystem == "python":
        return tuple(fact for fact in references(source) if fact.kind == "call")
    return tuple(fact._replace(detail="") for fact in written_calls(source))


def written_calls(source: Source) -> tuple[Fact, ...]:
    """Each call by its callee as written, without spaces, `new` or inner arguments.

    So `db.query`, `Function`, `println!`, `fetch().then`, `Foo::bar`. The detail is the start of the text
    that the call is given, if any.
    """
    ecosystem = language_of(source.path).ecosystem
    found = []
    for node in tree_of(source, tolerant=True).walk():
        if node.kind == "call" and "annotation" not in node.modifiers:
            name = _simplified(_callee(node, source.text))
            found.append(Fact("call", name, node.line, ecosystem, _given_text(node)[:_LONGEST_TEXT]))
    return tuple(sorted(found, key=lambda fact: fact.line or 0))


def _callee(call: Node, text: str) -> str:
    """The call's text up to the end of the name that is called."""
    start, end = call.span
    if "new" in call.modifiers and text.startswith("new", start):
        start += len("new")
    after_receiver = start
    if call.receiver:
        after_receiver = max(start, call.receiver.span[1])
        # A comment on the lines in between may hold the same word.
        for _ in range(call.receiver.last_line, call.line):
            after_receiver = max(after_receiver, text.find("\n", after_receiver, end) + 1)
    name_at = text.find(call.text or "(", after_receiver, end)
    if name_at < 0:
        return call.text
    name_end = name_at + len(call.text)
    return text[max(start, name_end - 10 * _LONGEST_NAME) : name_end]


def _simplified(callee: str) -> str:
    """The callee without spaces, type arguments and the arguments of inner calls."""
    callee = "".join(callee.split()).replace("?.", ".").replace("!.", ".")
    # Brackets are taken out from the innermost on, and a NUL marks where they stood.
    count = 1
    while count:
        callee, count = re.subn(r"\([^()]*\)", "\0", callee)
    callee = re.sub(r"(?:::)?<[\w:,.<>\[\]&']*>", "", callee)
    return callee.replace("\0", "()").removesuffix(".")[-_LONGEST_NAME:]


def _given_text(call: Node) -> str:
    """The first string among the arguments. A context may stand before it, and `text(…)` around it."""
    for argument in call.items:
        if argument.kind == "call" and not argument.receiver:
            argument = argument.argument(0)
        if argument.kind in ("string", "join"):
            return content_of(argument)
        is_context = argument.kind == "call" and argument.receiver and not argument.items
        if argument.kind != "name" and not is_context:
            break
    return ""
