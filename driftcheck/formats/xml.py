"""XML with line numbers, read as far as it goes. No entity is ever expanded."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from driftcheck.formats.entries import MAX_DEPTH
from driftcheck.syntax.lexing import lexed

_NO_MARKUP = r"(?P<comment>(?s:<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:\]\]>|\Z)))"
_TAG = r"""<(/?)(?:\w+:)?([\w.-]++)((?:[^<>"']|"[^"<]*+"|'[^'<]*+')*+)>([^<]*+)"""


class Element(NamedTuple):
    path: tuple[str, ...]  # its ancestors' tags, then its own
    text: str
    line: int
    attributes: dict[str, str]
    children: list["Element"]

    def value(self, name: str) -> str:
        """The attribute of this name, or else the text of such a child."""
        if value := self.attributes.get(name):
            return value
        if child := self.child(name):
            return child.text
        return ""

    def child(self, name: str) -> "Element | None":
        for child in self.children:
            if child.path[-1] == name:
                return child
        return None


def xml_elements(text: str) -> list[Element]:
    """Every element, in the order of the file. Comments and CDATA sections are passed over."""
    found: list[Element] = []
    opened = [Element((), "", 1, {}, [])]
    for tag, line in _tags(lexed(text, _NO_MARKUP).text):
        closing, name, attributes, content = tag.groups()
        if closing:
            _close(opened, name)
            continue
        pairs = re.findall(r"""(?<![\w.-])([\w.-]++)\s*=\s*["']([^"']*)""", attributes)
        element = Element((*opened[-1].path, name), content.strip(), line, dict(pairs), [])
        opened[-1].children.append(element)
        found.append(element)
        if not attributes.endswith("/") and len(opened) < MAX_DEPTH:
            opened.append(element)
    return found


def xml_problem(text: str) -> str:
    from xml.parsers import expat

    parser = expat.ParserCreate()
    # With a default handler, expat leaves entities unexpanded.
    parser.DefaultHandler = lambda _: None
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        return f"not valid XML near line {error.lineno}"
    return ""


def _close(opened: list[Element], name: str) -> None:
    """Ends the innermost element of this name, and any that were left open within it."""
    for depth in range(len(opened) - 1, 0, -1):
        if opened[depth].path[-1] == name:
            del opened[depth:]
            return


def _tags(text: str) -> Iterator[tuple[re.Match[str], int]]:
    line, counted = 1, 0
    for tag in re.finditer(_TAG, text):
        line += text.count("\n", counted, tag.start())
        counted = tag.start()
        yield tag, line
