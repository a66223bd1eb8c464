"""setup.py, read and never run: the literals that reach `setup()`, directly or through variables."""

import re
from collections import defaultdict
from collections.abc import Iterator

from driftcheck.basics.errors import Unreadable
from driftcheck.catalog.file_types import is_development
from driftcheck.changes.model import Source
from driftcheck.languages.python.requirements import requirement
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.node import Node

_REQUIREMENT_KEYS = ("install_requires", "tests_require", "extras_require")
_INSTALL_REQUIRES = r"""install_requires\s*=\s*\[((?:[^\]"'#]|#.*|"[^"\n]*"|'[^'\n]*')*+)"""
# The code that opens a file is not followed, so its name has to say what it holds.
_REQUIREMENTS_FILE = r"[\w./-]*(?:deps|depend|req)[\w./-]*\.(?:txt|in)"


def read_setup_py(source: Source) -> Iterator[Fact]:
    if not _may_declare(source.text):
        return
    from driftcheck.syntax.tree import tree_of

    try:
        tree = tree_of(source)
    except Unreadable as error:
        yield Fact("problem", str(error))
        yield from _from_broken_text(source.text)
        return
    for node in tree.walk():
        if node.kind == "string" and re.fullmatch(_REQUIREMENTS_FILE, node.string):
            yield Fact("include", node.string, node.line, "python", "requirements")
    script = _SetupScript(tree, source.text)
    for key, argument in script.arguments():
        for group, text, line in script.strings(argument):
            if key in _REQUIREMENT_KEYS:
                development = key == "tests_require" or is_development(group)
                for number, entry in enumerate(text.split("\n"), line):
                    yield from requirement(entry, number, development)
            elif key == "python_requires":
                yield Fact("runtime", "python", line, "python", text)
            elif key == "name":
                yield Fact("module", text, line, "python")


def skim_setup_py(source: Source) -> Iterator[Fact]:
    """Without a parser, any line of any string may be a requirement or the project's name."""
    if not _may_declare(source.text):
        return
    yield Fact("runtime", "python", None, "python")
    for piece in filter(None, re.split(r"""["'\n]""", source.text)):
        yield Fact("module", piece, None, "python")
        yield from requirement(piece, 0)


def _may_declare(text: str) -> bool:
    if not re.search("setuptools|distutils|skbuild|install_requires", text):
        return False
    # Many only call `setup()`, and leave the rest to setup.cfg or pyproject.toml.
    return bool(re.search(r"_require|\bname\b", text))


class _SetupScript:
    def __init__(self, tree: Node, text: str) -> None:
        self._text = text
        self._nodes = list(tree.walk())
        self._values: dict[str, list[Node]] = defaultdict(list)  # all that each variable is given
        for node in self._nodes:
            if variable := _variable_written(node):
                self._values[variable] += node.items

    def arguments(self) -> Iterator[tuple[str, Node]]:
        """The keywords of `setup()`, or of a dictionary that is made for it."""
        for node in self._nodes:
            is_setup = (node.kind, node.text) == ("call", "setup")
            if is_setup or (node.kind in ("call", "object") and "install_requires" in dict(node.named)):
                yield from node.named

    def strings(self, value: Node) -> Iterator[tuple[str, str, int]]:
        """Each string that the value may hold: the key of its dictionary, its text and its line."""
        waiting = [("", value)]
        followed = set()
        for group, node in waiting:
            if node.kind == "string" or "adjacent" in node.modifiers:
                if (text := _literal(node)) is not None:
                    yield group, text, node.line
            elif node.kind == "name" and node.text not in followed:
                followed.add(node.text)
                waiting += [(group, given) for given in self._values.get(node.text, ())]
            elif node.kind == "object" or (node.kind, node.text) == ("call", "dict"):
                waiting += node.named
            else:
                waiting += [(group, part) for part in self._parts(node)]

    def _parts(self, node: Node) -> tuple[Node, ...]:
        """What a list, a sum, a choice or a split text is made of. Anything else would have to be run."""
        if node.kind == "call" and node.text in ("split", "splitlines") and node.receiver:
            return (node.receiver,)
        if "tuple" in node.modifiers or (node.kind == "join" and not node.modifiers):
            return node.items
        if node.kind != "group" or node.modifiers or not node.items:
            return ()
        first = node.items[0]
        if self._text.startswith(("[", "{", "*"), node.span[0], first.span[0]):
            return node.items
        # In `a if condition else b`, the strings of the condition are no requirements.
        if len(node.items) == 3 and re.search(r"\bif\b", self._text[first.span[1] : node.items[1].span[0]]):
            return first, node.items[2]
        return ()


def _variable_written(node: Node) -> str:
    """The variable that an assignment, an `append` or an `extend` puts its item in."""
    if node.kind == "assign":
        if node.receiver and "index" in node.receiver.items[0].modifiers:
            return node.receiver.items[0].items[0].text
        return node.text
    is_addition = node.kind == "call" and node.text in ("append", "extend")
    if is_addition and node.receiver and node.receiver.kind == "name":
        return node.receiver.text
    return ""


def _literal(node: Node) -> str | None:
    """The text of strings that stand side by side, or None if one of them is an f-string."""
    parts = list(node.walk())
    if any("template" in part.modifiers for part in parts):
        return None
    return "".join(part.string for part in parts)


def _from_broken_text(text: str) -> Iterator[Fact]:
    listed = re.search(_INSTALL_REQUIRES, text)
    if not listed:
        return
    for item in re.compile(r"""#.*|(["'])(.*?)\1""").finditer(text, *listed.span(1)):
        if item[2]:
            yield from requirement(item[2], text.count("\n", 0, item.start()) + 1)
